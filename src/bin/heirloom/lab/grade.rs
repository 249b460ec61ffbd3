//! `heirloom lab grade`: marks every exercise of every folder, on all cores.

use std::collections::btree_map::{BTreeMap, Entry};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::ProgressStyle;
use rayon::prelude::*;

use super::marks::{self, Mark, Marks, Status};
use super::process;
use super::submission::{self, Submission};
use super::workshop::Workshop;
use crate::output::{self, counted};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// A student's lab folder, or a folder of them
    #[arg(value_name = "DIR", required = true)]
    dirs: Vec<PathBuf>,
    /// How long one exercise's tests may run, not counting compiling
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Write one JSON object for each folder
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Write one row for each folder, for a gradebook
    #[arg(long)]
    csv: bool,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let mut submissions = Vec::new();
    let mut unreadable = 0;
    for submission in submission::read_all(&args.dirs) {
        match submission {
            Ok(submission) => submissions.push(submission),
            Err(error) => {
                output::error(format_args!("{error:#}"));
                unreadable += 1;
            }
        }
    }

    if !submissions.is_empty() {
        let class = grade(&submissions, args.timeout)?;
        match args {
            Args { json: true, .. } => class
                .iter()
                .try_for_each(|marks| output::json_line(out, marks))?,
            Args { csv: true, .. } => marks::write_csv(&class, out)?,
            _ => marks::write_table(&class, out)?,
        }
    }
    if unreadable > 0 {
        bail!("{} could not be graded", counted(unreadable, "folder"));
    }
    Ok(())
}

fn grade(submissions: &[Submission], timeout: Duration) -> Result<Vec<Marks>> {
    process::stop_on_interrupt()?;
    let exercises = submissions
        .iter()
        .map(|submission| submission.answers.len() as u64);
    let progress = output::progress(exercises.sum(), "exercises");
    let counting = progress.style();
    progress.set_style(ProgressStyle::with_template(
        "Getting the compiler and the dependencies ready…",
    )?);
    progress.tick();

    let mut workshops = BTreeMap::new();
    for Submission { pack, .. } in submissions {
        if let Entry::Vacant(place) = workshops.entry(pack.version) {
            let same_pack = submissions
                .iter()
                .filter(|other| other.pack.version == pack.version);
            let answers =
                same_pack.flat_map(|other| other.answers.iter().flatten().map(String::as_str));
            place.insert(Workshop::open(pack, &Vec::from_iter(answers))?);
        }
    }
    progress.set_style(counting);
    progress.reset_eta();

    let grade_one = |Submission {
                         name,
                         pack,
                         answers,
                     }: &Submission| {
        let pairs = pack.exercises.par_iter().zip(answers).with_max_len(1);
        let marks = pairs.map(|(exercise, answer)| {
            let (status, cause) = match answer {
                Ok(answer) => {
                    workshops[&pack.version].try_answer(answer, exercise.tests, timeout)?
                }
                Err(cause) => (Status::Missing, cause.clone()),
            };
            progress.inc(1);
            Ok(Mark::new(&exercise.name, status, &cause))
        });
        Ok(Marks::new(
            name,
            pack.version,
            marks.collect::<Result<_>>()?,
        ))
    };
    submissions.par_iter().map(grade_one).collect()
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse() {
        Ok(seconds @ 0.1..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!(
            "{text:?} is not a number of seconds from 0.1 to 3600"
        )),
    }
}
