//! Fills in the grades of a file that Moodle or Canvas exported, so that it can import them.
//!
//! Each site's module says which rows are whose. [`sheet`] keeps the rest of the file as it is.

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
use crate::lab::student::Student;
use crate::output::{self, counted};

/// A person's row in the gradebook.
struct Entry {
    row: usize,
    name: String,
    maximum: f64,
    /// Whose marks belong here, as places in the class. A team's belong in several rows.
    students: Vec<usize>,
    /// The site has excused this person from the assignment.
    is_excused: bool,
}

/// What a site's module makes of the file.
struct Join {
    entries: Vec<Entry>,
    grade_column: usize,
    comment_column: Option<usize>,
    decimal_mark: &'static str,
}

pub struct Gradebook {
    sheet: Sheet,
    join: Join,
}

impl Gradebook {
    /// Reads the file, finds each student in it, and reports those who are on one side only.
    pub fn open(path: &Path, column: Option<&str>, students: &[&Student]) -> Result<Self> {
        let read = || Self::new(&fs::read(path)?, column, students);
        let gradebook = read().with_context(|| format!("cannot fill {}", path.display()))?;
        gradebook.report_gaps(students);
        Ok(gradebook)
    }

    fn new(bytes: &[u8], column: Option<&str>, students: &[&Student]) -> Result<Self> {
        let sheet = Sheet::read(bytes)?;
        let join = if moodle::wrote(&sheet) {
            ensure!(
                column.is_none(),
                "a Moodle worksheet has one grade: leave --column out"
            );
            moodle::join(&sheet, students)?
        } else if canvas::wrote(&sheet) {
            canvas::join(&sheet, column, students)?
        } else {
            bail!(
                "its first line is not the header of a Moodle grading worksheet (Identifier, \
                 in English, Spanish or Catalan) or of a Canvas gradebook (Student and ID)"
            );
        };
        for entry in &join.entries {
            if let [first, second, ..] = entry.students[..] {
                let [first, second] = [first, second].map(|it| described(students[it]));
                bail!(
                    "both {first} and {second} would give {} a grade: keep one",
                    entry.name
                );
            }
        }
        ensure!(
            join.entries.iter().any(|entry| !entry.students.is_empty()),
            "nobody who handed in is in it. Rows are found by the ids and groups in the names \
             that the site gave to its download, so use this assignment's, with those names"
        );
        Ok(Self { sheet, join })
    }

    fn report_gaps(&self, students: &[&Student]) {
        let entries = &self.join.entries;
        for (place, student) in students.iter().enumerate() {
            if !entries.iter().any(|entry| entry.students == [place]) {
                let student = described(student);
                output::warning(format_args!(
                    "{student} handed in, but is not in the gradebook"
                ));
            }
        }
        for Entry {
            name,
            students,
            is_excused,
            ..
        } in entries
        {
            if *is_excused && !students.is_empty() {
                output::note(format_args!(
                    "{name} handed in, but is excused: left as it was"
                ));
            }
        }
        let absent = entries.iter().filter(|entry| entry.students.is_empty());
        let absent = Vec::from_iter(absent.map(|entry| entry.name.as_str()));
        if !absent.is_empty() {
            let (count, names) = (counted(absent.len(), "gradebook row"), absent.join("; "));
            output::note(format_args!(
                "{count} with no submission, left unchanged: {names}"
            ));
        }
    }

    /// The whole file, with the class's grades and comments in it.
    pub fn filled(&self, class: &[Marks]) -> Vec<u8> {
        let join = &self.join;
        let mut changes = Vec::new();
        for entry in join.entries.iter().filter(|entry| !entry.is_excused) {
            let Some(marks) = entry.students.first().map(|&place| &class[place]) else {
                continue;
            };
            let grade = scaled(marks, entry.maximum).to_string();
            changes.push((
                entry.row,
                join.grade_column,
                grade.replace('.', join.decimal_mark),
            ));
            if let Some(column) = join.comment_column {
                changes.push((entry.row, column, comment::html(marks)));
            }
        }
        self.sheet.with_changes(changes)
    }
}

/// A file that cannot be read has none, and [`Gradebook::open`] says why.
pub fn canvas_ids(path: &Path) -> Option<HashSet<String>> {
    let sheet = Sheet::read(&fs::read(path).ok()?).ok()?;
    let column = sheet.column(canvas::ID)?;
    Some(sheet.rows().map(|row| sheet.cell(row, column)).collect())
}

fn scaled(marks: &Marks, maximum: f64) -> f64 {
    if marks.max_score == 0.0 {
        return 0.0;
    }
    // Moodle skips a grade that rounding has put above the maximum.
    rounded(marks.score() / marks.max_score * maximum, 2).min(maximum)
}

/// Reads a maximum grade. On both sites the last dot or comma is the decimal mark.
fn read_maximum(text: &str) -> Result<f64> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, "0"));
    let whole = whole.replace(|c: char| c.is_whitespace() || ".,".contains(c), "");
    let maximum = format!("{whole}.{fraction}").parse::<f64>().ok();
    let maximum = maximum.filter(|it| it.is_finite() && *it > 0.0);
    maximum.with_context(|| format!("marks cannot be scaled to a maximum of \"{text}\""))
}

fn described(student: &Student) -> String {
    match student.id() {
        Some(id) => format!("{} (id {id})", student.name),
        None => student.name.clone(),
    }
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
