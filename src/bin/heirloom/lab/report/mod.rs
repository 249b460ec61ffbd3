//! The last stage: gives the marks to the teacher, to the course site and to each student.

mod destination;
mod feedback;
mod gradebook;
mod json;
mod scores;
mod spreadsheet;
mod table;

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::destination::Destination;
use self::feedback::Feedback;
use self::gradebook::Gradebook;
use super::marks::Marks;
use super::student::Student;
use crate::output;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Write one JSON object for each student
    #[arg(long, conflicts_with_all = ["csv", "separator", "gradebook", "column"])]
    json: bool,
    /// Write one row for each student, for a spreadsheet
    #[arg(long, conflicts_with_all = ["gradebook", "column"])]
    csv: bool,
    /// What separates the CSV's cells; ';' also gives decimal commas [default: ,]
    #[arg(long, value_name = "CHAR", value_parser = spreadsheet::separator)]
    #[arg(requires = "csv", conflicts_with = "gradebook")]
    separator: Option<u8>,
    /// Write this Moodle grading worksheet or Canvas gradebook again, with the grades filled in
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The assignment to fill in a Canvas gradebook
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,
    /// Write to this file, which is replaced only once every student has a row
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write a short text for each student into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
}

impl Args {
    pub fn wants_lessons(&self) -> bool {
        self.feedback.is_some()
    }

    pub fn fills_a_gradebook(&self) -> bool {
        self.gradebook.is_some()
    }

    /// The user ids in the gradebook, if it is Canvas's.
    pub fn canvas_ids(&self) -> HashSet<String> {
        self.gradebook
            .as_deref()
            .and_then(gradebook::canvas_ids)
            .unwrap_or_default()
    }

    /// Refuses an `--output` that is one of these.
    pub fn spare(&self, inputs: &[PathBuf]) -> Result<()> {
        if let Some(Ok(output)) = self.output.as_deref().map(Path::canonicalize) {
            let is_input = inputs
                .iter()
                .any(|it| it.canonicalize().is_ok_and(|it| it == output));
            ensure!(
                !is_input || output.is_dir(),
                "--output: {} is being graded, and would be lost",
                output.display()
            );
        }
        Ok(())
    }
}

enum Format {
    Table,
    Json,
    Csv { separator: u8 },
    Gradebook(Gradebook),
}

/// A report that lacks only the marks.
pub struct Report {
    format: Format,
    destination: Destination,
    feedback: Option<Feedback>,
}

impl Report {
    /// Finds what would go wrong before the slow grading does. It leaves the disk as it is.
    pub fn prepare(args: Args, students: &[&Student]) -> Result<Self> {
        let destination = Destination::check(args.output)?;
        let format = if let Some(path) = &args.gradebook {
            Format::Gradebook(Gradebook::open(path, args.column.as_deref(), students)?)
        } else if args.csv {
            let separator = args.separator.unwrap_or(b',');
            Format::Csv { separator }
        } else if args.json {
            Format::Json
        } else {
            Format::Table
        };
        Ok(Self {
            format,
            destination,
            feedback: args.feedback.map(Feedback::check).transpose()?,
        })
    }

    /// `class` is in the order of the students that [`Self::prepare`] was given.
    pub fn write(self, class: &[Marks]) -> Result<()> {
        // The feedback and the marks are each written even if the other cannot be.
        let feedback = self.feedback.as_ref().map_or(Ok(()), |it| it.write(class));
        match (feedback, self.write_marks(class)) {
            (Err(feedback), Err(marks)) => {
                output::error(format_args!("{marks:#}"));
                Err(feedback)
            }
            (feedback, marks) => feedback.and(marks),
        }
    }

    fn write_marks(&self, class: &[Marks]) -> Result<()> {
        let mut bytes = Vec::new();
        match &self.format {
            Format::Table if matches!(self.destination, Destination::Stdout) => {
                let mut out = output::stdout();
                table::write(class, &mut out)?;
                return Ok(out.flush()?);
            }
            Format::Table => table::write(class, &mut anstream::StripStream::new(&mut bytes))?,
            Format::Json => json::write(class, &mut bytes)?,
            Format::Csv { separator } => spreadsheet::write(class, *separator, &mut bytes)?,
            Format::Gradebook(gradebook) => bytes = gradebook.filled(class),
        }
        self.destination.write(&bytes)
    }
}
