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

use anyhow::{Context, Result, ensure};

use self::destination::{Destination, cannot_write};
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
    /// Fill only the gradebook's empty cells, and leave its marks and comments as they are
    #[arg(long, requires = "gradebook", conflicts_with_all = ["json", "csv"])]
    keep_marks: bool,
    /// Write to this file, which is replaced only once every student has a row; - is standard output
    #[arg(long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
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
        let ids = self.gradebook.as_deref().and_then(gradebook::canvas_ids);
        ids.unwrap_or_default()
    }

    /// Refuses an `--output` that is one of these.
    pub fn spare(&self, inputs: &[PathBuf]) -> Result<()> {
        let output = self.output.canonicalize().unwrap_or_default();
        let mut inputs = inputs.iter().flat_map(|input| input.canonicalize());
        ensure!(
            output.is_dir() || !inputs.any(|input| input == output),
            "--output: {} is being graded, and would be lost",
            output.display()
        );
        Ok(())
    }
}

/// A report that lacks only the marks.
pub struct Report {
    args: Args,
    destination: Destination,
    gradebook: Option<Gradebook>,
}

impl Report {
    /// Finds what would go wrong before the slow grading does. It leaves the disk as it is.
    pub fn prepare(args: Args, students: &[&Student]) -> Result<Self> {
        if let Some(folder) = &args.feedback {
            feedback::check(folder).with_context(|| cannot_write(folder))?;
        }
        let destination = Destination::check(&args.output);
        let open = |path: &Path| {
            Gradebook::open(path, args.column.as_deref(), students)
                .with_context(|| format!("cannot fill {}", path.display()))
        };
        Ok(Self {
            destination: destination.with_context(|| cannot_write(&args.output))?,
            gradebook: args.gradebook.as_deref().map(open).transpose()?,
            args,
        })
    }

    /// `class` is in the order of the students that [`Self::prepare`] was given.
    pub fn write(self, class: &[Marks]) -> Result<()> {
        // The feedback and the marks are each written even if the other cannot be.
        let folder = self.args.feedback.as_ref();
        let feedback = folder.map_or(Ok(()), |folder| feedback::write(folder, class));
        feedback.and(self.write_marks(class))
    }

    fn write_marks(self, class: &[Marks]) -> Result<()> {
        let (args, mut bytes) = (self.args, Vec::new());
        if let Some(gradebook) = self.gradebook {
            let replaces = matches!(&self.destination, Destination::File(path) if path.exists());
            let is_graded = |place: usize| class[place].error.is_none();
            ensure!(
                !replaces || gradebook.students().any(is_graded),
                "nobody in the gradebook was graded, so {} is left as it was",
                args.output.display()
            );
            bytes = gradebook.fill(class, args.keep_marks);
        } else if args.csv {
            spreadsheet::write(class, args.separator.unwrap_or(b','), &mut bytes)?;
        } else if args.json {
            json::write(class, &mut bytes)?;
        } else if let Destination::Stdout = self.destination {
            let mut out = output::stdout();
            table::write(class, &mut out)?;
            return Ok(out.flush()?);
        } else {
            table::write(class, &mut anstream::StripStream::new(&mut bytes))?;
        }
        let written = self.destination.write(&bytes);
        written.with_context(|| cannot_write(&args.output))
    }
}
