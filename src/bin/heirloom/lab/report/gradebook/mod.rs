//! Fills in the grades of a file that Moodle or Canvas exported, so that it can import them.
//!
//! Each site's module says which columns matter. [`sheet`] keeps every other cell as it is.

mod canvas;
mod comment;
mod moodle;
mod sheet;

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use self::sheet::Sheet;
use super::scores::rounded;
use crate::lab::marks::Marks;
use crate::lab::student::{Site, Student};
use crate::output::{note, warning};

/// The columns that are read or written.
#[derive(Default)]
struct Layout {
    id: usize,
    name: Option<usize>,
    group: Option<usize>,
    grade: usize,
    comment: Option<usize>,
    maximum: usize,
    /// Canvas has the maximum in a row of its own. Moodle repeats it in each person's.
    points_row: Option<usize>,
}

/// A person's row in the gradebook.
#[derive(Default)]
struct Person {
    row: usize,
    id: String,
    /// The name and the id, for notices.
    title: String,
    /// Empty under blind marking.
    name: String,
    /// Only the worksheet of a team assignment has groups.
    group: Option<String>,
    maximum: f64,
    /// Whose marks belong here, as a place in the class. A team's belong in several rows.
    student: Option<usize>,
}

pub struct Gradebook {
    sheet: Sheet,
    layout: Layout,
    people: Vec<Person>,
}

impl Gradebook {
    /// Reads the file, finds each student in it, and reports those who are on one side only.
    pub fn open(path: &Path, column: Option<&str>, students: &[&Student]) -> Result<Self> {
        let sheet = Sheet::read(&fs::read(path)?)?;
        let is_canvas = canvas::wrote(&sheet);
        let layout = if is_canvas {
            canvas::layout(&sheet, column, students)?
        } else {
            moodle::layout(&sheet, column)?
        };
        let mut people = read_people(&sheet, &layout)?;
        for (place, student) in students.iter().enumerate() {
            let name = described(&student.name, student.id());
            let found = match &student.site {
                Some(Site::Canvas { user }) if is_canvas => canvas::find(user, &people),
                Some(Site::Moodle { label, number }) if !is_canvas => {
                    moodle::find(label, number.as_deref(), &people).context(name.clone())?
                }
                _ => Vec::new(),
            };
            if found.is_empty() {
                warning(format!("{name} handed in, but is not in the gradebook"));
            }
            for index in found {
                if let Some(other) = people[index].student.replace(place) {
                    let other = described(&students[other].name, students[other].id());
                    let person = &people[index].title;
                    bail!("both {other} and {name} would give {person} a grade: keep one");
                }
            }
        }
        let absent = people.iter().filter(|person| person.student.is_none());
        let absent: Vec<&str> = absent.map(|person| person.title.as_str()).collect();
        ensure!(
            absent.len() < people.len(),
            "nobody who handed in is in it. Rows are found by the ids and groups in the names \
             that the site gave to its download, so use this assignment's, with those names"
        );
        if !absent.is_empty() {
            let names = absent.join("; ");
            note(format!("no submission, so left unchanged: {names}"));
        }
        Ok(Self {
            sheet,
            layout,
            people,
        })
    }

    /// The students who have a row, as places in the class.
    pub fn students(&self) -> impl Iterator<Item = usize> {
        self.people.iter().filter_map(|person| person.student)
    }

    /// The whole file, with the class's grades and comments in it. Reports what it replaces, what
    /// it leaves, and what the site's import needs.
    pub fn fill(self, class: &[Marks], keeps_marks: bool) -> Vec<u8> {
        let (mut sheet, layout) = (self.sheet, self.layout);
        // Canvas reads either decimal mark, so it gets its own. Moodle reads 7,5 as 7 in English.
        let points = layout.points_row.map(|row| sheet.cell(row, layout.grade));
        let has_commas = points.is_some_and(|points| points.rfind(',') > points.rfind('.'));
        let decimal_mark = if has_commas { "," } else { "." };
        let mut zeros = Vec::new();
        for person in &self.people {
            let Some(place) = person.student else {
                continue;
            };
            let (marks, name, row) = (&class[place], &person.title, person.row);
            let (old, new) = (sheet.cell(row, layout.grade), scaled(marks, person.maximum));
            if canvas::EXCUSED.contains(&old.to_uppercase().as_str()) {
                note(format!("{name} handed in, but is excused: left as it was"));
                continue;
            } else if marks.error.is_some() {
                warning(format!("{name} is not graded: the row is left as it was"));
                continue;
            } else if keeps_marks && !old.is_empty() {
                note(format!("{name} keeps the mark {old}; this run gives {new}"));
                continue;
            } else if !old.is_empty() && read_number(&old) != Some(new) {
                warning(format!("{name}: the mark changes from {old} to {new}"));
            }
            sheet.cells[row][layout.grade] = new.to_string().replace('.', decimal_mark);
            if new == 0.0 {
                zeros.push(name.as_str());
            }
            if let Some(column) = layout.comment {
                let (old, new) = (sheet.cell(row, column), comment::html(marks));
                if old.is_empty() {
                    sheet.cells[row][column] = new;
                } else if !keeps_marks && old != new.trim() {
                    warning(format!("{name}: this comment is replaced: {old}"));
                    sheet.cells[row][column] = new;
                }
            }
        }
        if canvas::wrote(&sheet) {
            note(canvas::ADVICE);
        } else {
            moodle::make_importable(&mut sheet);
            moodle::advise(&sheet, &zeros);
        }
        sheet.to_bytes()
    }
}

/// The rows whose id has a number, as `7` and `Participant 7` do.
fn read_people(sheet: &Sheet, layout: &Layout) -> Result<Vec<Person>> {
    let mut people = Vec::new();
    for row in 1..sheet.cells.len() {
        let cell = |column| sheet.cell(row, column);
        let id = cell(layout.id);
        let id = id.trim_start_matches(|c: char| !c.is_ascii_digit());
        if !id.is_empty() {
            sheet.check_length(row)?;
            let name = layout.name.map(cell).unwrap_or_default();
            let maximum = sheet.cell(layout.points_row.unwrap_or(row), layout.maximum);
            people.push(Person {
                row,
                title: described(&name, Some(id)),
                id: id.to_owned(),
                name,
                group: layout.group.map(cell),
                maximum: read_maximum(&maximum)?,
                student: None,
            });
        }
    }
    Ok(people)
}

/// A file that cannot be read has none, and [`Gradebook::open`] says why.
pub fn canvas_ids(path: &Path) -> Option<HashSet<String>> {
    let sheet = Sheet::read(&fs::read(path).ok()?).ok()?;
    let column = sheet.first(&["id"]).filter(|_| canvas::wrote(&sheet))?;
    let ids = (1..sheet.cells.len()).map(|row| sheet.cell(row, column));
    Some(ids.collect())
}

fn scaled(marks: &Marks, maximum: f64) -> f64 {
    if marks.max_score == 0.0 {
        return 0.0;
    }
    // Moodle skips a grade that rounding has put above the maximum.
    rounded(marks.score() / marks.max_score * maximum, 2).min(maximum)
}

/// On both sites the last dot or comma is the decimal mark.
fn read_number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, "0"));
    let whole = whole.replace(|c: char| c.is_whitespace() || ".,".contains(c), "");
    format!("{whole}.{fraction}").parse().ok()
}

fn read_maximum(text: &str) -> Result<f64> {
    let maximum = read_number(text).filter(|number| number.is_finite() && *number > 0.0);
    maximum.with_context(|| format!("marks cannot be scaled to a maximum of \"{text}\""))
}

fn described(name: &str, id: Option<&str>) -> String {
    let id = id.map(|id| format!("(id {id})")).unwrap_or_default();
    format!("{name} {id}").trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maximum_is_read_in_any_locale() {
        for text in ["1000", "1000,00", "1,000.00", "1.000,00", "1\u{a0}000,00"] {
            assert_eq!(read_maximum(text).unwrap(), 1000.0);
        }
        for text in ["", "0.00", "-5", "inf", "(read only)"] {
            assert!(read_maximum(text).is_err(), "{text}");
        }
    }
}
