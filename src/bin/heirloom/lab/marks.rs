//! The results of grading, as JSON, as a table and as CSV.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use crate::output::{BOLD, GREEN, RED, escaped};

const LONGEST_CAUSE: usize = 200;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    Failed,
    DoesNotCompile,
    TimedOut,
    Missing,
}

impl Status {
    fn words(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::DoesNotCompile => "does not compile",
            Self::TimedOut => "timed out",
            Self::Missing => "missing",
        }
    }
}

/// The result of one exercise.
#[derive(Serialize)]
pub struct Mark {
    name: String,
    status: Status,
    #[serde(skip_serializing_if = "String::is_empty")]
    cause: String,
}

impl Mark {
    pub fn new(name: &str, status: Status, cause: &str) -> Self {
        let mut short = String::from_iter(cause.chars().take(LONGEST_CAUSE));
        if short.len() < cause.len() {
            short.push('…');
        }
        Self {
            name: name.to_owned(),
            status,
            cause: short,
        }
    }
}

/// The results of one folder.
#[derive(Serialize)]
pub struct Marks {
    submission: String,
    passed: usize,
    total: usize,
    exercises: Vec<Mark>,
    pack_version: u32,
}

impl Marks {
    pub fn new(submission: &str, pack_version: u32, exercises: Vec<Mark>) -> Self {
        let passed = exercises
            .iter()
            .filter(|mark| mark.status == Status::Passed)
            .count();
        Self {
            submission: submission.to_owned(),
            passed,
            total: exercises.len(),
            exercises,
            pack_version,
        }
    }

    fn not_passed(&self) -> impl Iterator<Item = &Mark> {
        self.exercises
            .iter()
            .filter(|mark| mark.status != Status::Passed)
    }
}

/// One folder gets every exercise. A class gets those that need a look, and then the totals.
pub fn write_table(class: &[Marks], out: &mut dyn Write) -> Result<()> {
    for marks in class {
        let rows = match class {
            [_] => Vec::from_iter(&marks.exercises),
            _ => Vec::from_iter(marks.not_passed()),
        };
        if rows.is_empty() {
            continue;
        }
        writeln!(out, "{BOLD}{}{BOLD:#}", escaped(&marks.submission))?;
        for Mark {
            name,
            status,
            cause,
        } in rows
        {
            let (style, words) = (
                if *status == Status::Passed {
                    GREEN
                } else {
                    RED
                },
                status.words(),
            );
            let width = if cause.is_empty() { 0 } else { 18 };
            writeln!(
                out,
                "  {name:<17}{style}{words:<width$}{style:#}{}",
                escaped(cause)
            )?;
        }
        writeln!(out)?;
    }
    for Marks {
        submission,
        passed,
        total,
        ..
    } in class
    {
        writeln!(
            out,
            "{BOLD}{passed:>2}/{total} passed{BOLD:#}  {}",
            escaped(submission)
        )?;
    }
    Ok(())
}

pub fn write_csv(class: &[Marks], out: &mut dyn Write) -> Result<()> {
    // Folders of different pack versions may have different exercises.
    let mut names: Vec<&str> = Vec::new();
    for mark in class.iter().flat_map(|marks| &marks.exercises) {
        if !names.contains(&mark.name.as_str()) {
            names.push(&mark.name);
        }
    }

    // Without a byte-order mark, Excel reads UTF-8 as the local code page and spoils the accents.
    let buffer = Vec::from("\u{feff}");
    let mut csv = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(buffer);
    csv.write_record([&["submission", "passed", "total"], &names[..], &["causes"]].concat())?;
    for marks in class {
        let mut row = vec![
            as_text(&marks.submission),
            marks.passed.to_string(),
            marks.total.to_string(),
        ];
        row.extend(names.iter().map(|&name| {
            let mark = marks.exercises.iter().find(|mark| mark.name == name);
            mark.map_or("", |mark| mark.status.words()).to_owned()
        }));
        let causes = marks
            .not_passed()
            .map(|mark| format!("{}: {}", mark.name, mark.cause));
        row.push(as_text(&Vec::from_iter(causes).join(" | ")));
        csv.write_record(row)?;
    }
    Ok(out.write_all(&csv.into_inner()?)?)
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula. That includes what
/// follows a semicolon, where spreadsheets in much of Europe start a new cell.
fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    Vec::from_iter(escaped(text).split(';').map(guard)).join(";")
}
