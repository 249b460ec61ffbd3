//! The marks as a table, for a person to read.

use std::io::{self, Write};

use super::scores::{is_untouched, out_of};
use crate::lab::marks::{Mark, Marks};
use crate::output::{BOLD, DIM, GREEN, RED, counted, escaped};

/// One student, or one with an error, gets every exercise. The others get what did not pass.
pub fn write(class: &[Marks], out: &mut dyn Write) -> io::Result<()> {
    let exercises = class.iter().flat_map(|marks| &marks.exercises);
    let widths = exercises.map(|mark| mark.name.chars().count() + 2);
    let width = widths.fold(17, usize::max);

    for marks in class {
        let shows_all = class.len() == 1 || marks.error.is_some();
        if !shows_all && marks.passed() == marks.exercises.len() {
            continue;
        }
        writeln!(out, "{BOLD}{}{BOLD:#}", title(marks, class))?;
        if let Some(error) = &marks.error {
            writeln!(out, "  {RED}not graded:{RED:#} {}", escaped(error))?;
        }
        let mut untouched = 0;
        for mark in &marks.exercises {
            if !shows_all && is_untouched(mark) {
                untouched += 1;
            } else if shows_all || !mark.verdict.is_pass() {
                write_exercise(mark, width, out)?;
            }
        }
        if untouched > 0 {
            let count = counted(untouched, "exercise");
            writeln!(out, "  {DIM}{count} not attempted{DIM:#}")?;
        }
        writeln!(out)?;
    }

    let mut graded = class.iter().filter(|marks| marks.error.is_none());
    let shows_scores = graded.any(|marks| {
        marks.score() != marks.passed() as f64 || marks.max_score != marks.total as f64
    });
    for marks in class {
        let (passed, total, title) = (marks.passed(), marks.total, title(marks, class));
        write!(out, "{BOLD}{passed:>2}/{total} passed{BOLD:#}  {title}")?;
        if marks.error.is_some() {
            write!(out, "  {RED}(not graded){RED:#}")?;
        } else if shows_scores {
            write!(out, "  (score {})", out_of(marks.score(), marks.max_score))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// The student's name, with the site's id if a classmate has that name too.
fn title(marks: &Marks, class: &[Marks]) -> String {
    let name = &marks.student.name;
    let namesakes = class.iter().filter(|other| other.student.name == *name);
    match marks.student.id() {
        Some(id) if namesakes.count() > 1 => escaped(format_args!("{name} ({id})")),
        _ => escaped(name),
    }
}

fn write_exercise(mark: &Mark, name_width: usize, out: &mut dyn Write) -> io::Result<()> {
    let Mark { name, verdict, .. } = mark;
    write!(out, "  {:name_width$}", escaped(name))?;
    let style = if verdict.is_pass() { GREEN } else { RED };
    let (words, cause) = (verdict.status.words(), escaped(&verdict.cause));
    let width = if cause.is_empty() { 0 } else { 18 };
    write!(out, "{style}{words:<width$}{style:#}{cause}")?;
    if !verdict.is_pass() && mark.score > 0.0 {
        write!(out, "  (score {})", out_of(mark.score, mark.max_score))?;
    }
    writeln!(out)
}
