//! Finds students and teams in a Moodle grading worksheet.
//!
//! The number in a download is a participant's or a group's, and the two are counted apart. So a
//! number picks a row only if the name beside it agrees, and a team is found by its name alone.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::sheet::Sheet;
use super::{Layout, Person};
use crate::output::{note, warning};

// Each column's titles in English, Spanish and Catalan.
const IDENTIFIER: &[&str] = &["identifier", "identificador"];
const NAME: &[&str] = &["full name", "nombre completo", "nom complet"];
const STATUS: &[&str] = &["status", "estado", "estat"];
const GROUP: &[&str] = &["group", "grupo", "grup"];
const GRADE: &[&str] = &["grade", "calificación", "qualificació"];
const MAXIMUM: &[&str] = &[
    "maximum grade",
    "calificación máxima",
    "qualificació màxima",
];
const SCALE: &[&str] = &["scale", "escala"];
const COMMENT: &[&str] = &[
    "feedback comments",
    "comentarios de retroalimentación",
    "comentaris de retroalimentació",
    "comentaris de retroacció",
    "comentaris de la retroacció",
];

pub fn layout(sheet: &Sheet, title: Option<&str>) -> Result<Layout> {
    let id = sheet.first(IDENTIFIER).context(
        "its first line is not the header of a Moodle grading worksheet (Identifier, in English, \
         Spanish or Catalan) or of a Canvas gradebook (Student and ID)",
    )?;
    ensure!(title.is_none(), "Moodle has one grade: leave --column out");
    // Profile fields, which can have any title, stand between the name and the status.
    let last = |titles| sheet.columns(titles).pop();
    let grade = last(GRADE).context("it has no Grade column")?;
    let status = last(STATUS).filter(|&column| column < grade);
    let after_status = |titles| last(titles).filter(|&column| Some(column) > status);
    ensure!(
        after_status(SCALE).is_none(),
        "the assignment is graded with a scale, and a score cannot be turned into its words. \
         Set the grade's type to Point and download the worksheet again, or use --csv"
    );
    Ok(Layout {
        id,
        name: sheet.first(NAME),
        group: after_status(GROUP),
        grade,
        comment: after_status(COMMENT),
        maximum: after_status(MAXIMUM).context("it has no Maximum grade column")?,
        points_row: None,
    })
}

/// Changes what would make Moodle's import do nothing.
pub fn make_importable(sheet: &mut Sheet) {
    // The import takes a backslash before a quote for an escape. The cells are HTML.
    for cell in sheet.cells.iter_mut().flatten() {
        if cell.contains("\\\"") || cell.ends_with('\\') {
            *cell = cell.replace('\\', "&#92;");
        }
    }
    // Of two columns with one title, it reads the last.
    for &column in &sheet.columns(IDENTIFIER)[1..] {
        sheet.cells[0][column] += " (profile)";
    }
}

/// Says what the upload needs. `zeros` are the people whose grade is 0.
pub fn advise(sheet: &Sheet, zeros: &[&str]) {
    let (encoding, separator) = (sheet.encoding.name(), sheet.separator);
    if (encoding, separator) != ("UTF-8", ',') {
        note(format!(
            "in Moodle's upload form, choose the encoding {encoding} and the separator {separator:?}"
        ));
    }
    if sheet.first(&["identificador"]).is_some() {
        warning(
            "in Moodle's upload form, tick the box that allows updating records modified more \
             recently, even on a first import: in Spanish and Catalan, Moodle can skip students without it",
        );
    }
    if !zeros.is_empty() {
        let names = zeros.join("; ");
        warning(format!("Moodle 5.3 skips a 0: enter it for {names}"));
    }
}

/// The people whose work was downloaded under this label and number.
pub fn find(label: &str, number: Option<&str>, people: &[Person]) -> Result<Vec<usize>> {
    let label = as_downloaded(label);
    let (mut alone, mut team, mut groups) = (Vec::new(), Vec::new(), BTreeSet::new());
    for (place, person) in people.iter().enumerate() {
        if let Some(group) = &person.group
            && as_downloaded(group) == label
        {
            team.push(place);
            groups.insert(group);
        }
        if number == Some(&person.id) && person.answers_to(&label) {
            alone.push(place);
        } else if number == Some(&person.id) && person.group.is_none() {
            bail!(
                "the participant with this number is named \"{}\", so the number could be a \
                 team's, and there is no Group column to tell. Download both files again, or, if \
                 this is the same person, correct the name in the worksheet",
                person.name
            );
        }
    }
    ensure!(
        alone.is_empty() || team.is_empty() || alone == team,
        "this could be a team or a participant. Rename the group, and download again"
    );
    ensure!(
        groups.len() < 2,
        "two groups have this name in a download. Rename one, and download again"
    );
    Ok(if team.is_empty() { alone } else { team })
}

impl Person {
    /// Whether a label is this person's. Up to Moodle 4.0, a team member's is `Group-Name`.
    fn answers_to(&self, label: &str) -> bool {
        let without = |group| label.strip_prefix(&as_downloaded(&format!("{group}-")));
        let label = self.group.as_ref().and_then(without).unwrap_or(label);
        if ["Participant", "Participante"].contains(&label.trim()) {
            return true;
        }
        // A site may show a name in another order, or leave out a part. Excel saves the letters
        // that its code page lacks as question marks.
        let legible = self.name.split(' ').filter(|word| !word.contains('?'));
        let (name, label) = (legible.flat_map(words).collect(), words(label));
        !self.name.is_empty() && (label.is_superset(&name) || label.is_subset(&name))
    }
}

/// The name without what Moodle removes or replaces in a file's name.
fn as_downloaded(name: &str) -> String {
    // A group's name has been through HTML, where `&` is `&amp;`.
    let name = name.nfc().collect::<String>().replace("amp;", "");
    let name = name.replace(|c: char| c.is_control() || "&<>\"`|':\\/".contains(c), "");
    let name = name.replace(['_', '*', '?'], " ");
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn words(name: &str) -> BTreeSet<String> {
    let plain = as_downloaded(&deunicode::deunicode(name)).to_lowercase();
    let spaced = plain.replace(|c: char| !c.is_alphanumeric(), " ");
    spaced.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Looks among people numbered from 0, each given as `name` or `name|group`.
    fn among(people: &[&str], label: &str, number: Option<&str>) -> Option<Vec<usize>> {
        let people = people.iter().enumerate().map(|(number, text)| {
            let mut parts = text.split('|').map(String::from);
            Person {
                id: number.to_string(),
                name: parts.next().unwrap(),
                group: parts.next(),
                ..Person::default()
            }
        });
        find(label, number, &people.collect::<Vec<_>>()).ok()
    }

    #[test]
    fn a_number_needs_a_name_that_agrees() {
        let people = ["O’Neil, Núria", "?ukasz Lis", ""];
        assert_eq!(among(&people, "Nuria ONeil", Some("0")), Some(vec![0]));
        assert_eq!(among(&people, "Łukasz Lis", Some("1")), Some(vec![1]));
        assert_eq!(among(&people, "Participante", Some("2")), Some(vec![2]));
        assert_eq!(among(&people, "Nuria ONeil", Some("9")), Some(vec![]));
        assert_eq!(among(&people, "Team A", Some("0")), None);
        assert_eq!(among(&people, "Team A", Some("2")), None);
    }

    #[test]
    fn a_team_is_found_by_its_name() {
        let people = ["Ana|R&D_1", "Pau|R&D_1", "Mar|Default group", "|B"];
        assert_eq!(among(&people, "RD 1", Some("2")), Some(vec![0, 1]));
        assert_eq!(among(&people, "Ramp;D 1", Some("0")), Some(vec![0, 1]));
        assert_eq!(among(&people, "Default group", None), Some(vec![2]));
        assert_eq!(among(&people, "RD_1-Pau", Some("1")), Some(vec![1]));
        assert_eq!(among(&people, "B-Participant", Some("3")), Some(vec![3]));
        assert_eq!(among(&people, "Other team", Some("0")), Some(vec![]));
    }

    #[test]
    fn a_doubt_is_an_error() {
        assert_eq!(among(&["Ana|B", "Pau|Ana"], "Ana", Some("0")), None);
        assert_eq!(among(&["Ana|A/B", "Pau|AB"], "AB", Some("9")), None);
    }
}
