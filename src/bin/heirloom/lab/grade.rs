//! `heirloom lab grade`: takes a class through the four stages, on all cores.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use rayon::iter::Either;
use rayon::prelude::*;

use super::examiner::Examiner;
use super::intake::{self, Packs, Submission, Work};
use super::marks::Marks;
use super::pack::{self, LATEST, Pack};
use super::report::{self, Report};
use super::run::{self, Lessons};
use super::slips;
use crate::output::{self, counted};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// A Moodle or Canvas download, a folder of students, or one student's folder or archive
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// A pack's folder, or a built-in version such as v1 [default: what each submission names]
    #[arg(long, value_name = "PACK")]
    pack: Option<PathBuf>,
    /// Grade these exercises, or folders of them, and no others
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    only: Vec<String>,
    /// Give credit for each test that the starter does not already pass
    #[arg(long)]
    partial: bool,
    /// How long one exercise's tests may run, not counting compiling
    #[arg(long, value_name = "SECONDS", default_value = run::TIMEOUT, value_parser = run::seconds)]
    timeout: Duration,
    #[command(flatten)]
    report: report::Args,
}

pub fn run(args: Args, lessons: Lessons) -> Result<()> {
    args.report.spare(&args.paths)?;
    let mut packs = match &args.pack {
        Some(pack) => vec![Pack::open(pack)?],
        None => (1..=LATEST).map(Pack::built_in).collect::<Result<_>>()?,
    };
    pack::select(&mut packs, &args.only)?;

    let packs_to_try = match args.pack {
        Some(_) => Packs::Chosen(&packs[0]),
        None => Packs::BuiltIn(&packs),
    };
    let (submissions, notices) =
        intake::read(&args.paths, packs_to_try, &args.report.canvas_ids())?;
    notices.iter().for_each(output::warning);
    if let Some(slip) = slips::find(&submissions) {
        ensure!(
            !args.report.fills_a_gradebook(),
            "nothing was written: {slip}"
        );
        output::warning(slip);
    }
    let settings = run::Settings {
        timeout: args.timeout,
        runs_every_test: args.partial,
        hides_private_tests: true,
        lessons: args.report.wants_lessons().then_some(lessons),
    };
    let students: Vec<_> = submissions.iter().map(|row| &row.student).collect();
    let report = Report::prepare(args.report, &students)?;

    let class = grade(&submissions, &packs, settings, args.pack.is_some())?;
    let written = report.write(&class);

    let mut errors = 0;
    for Marks { student, error, .. } in &class {
        if let Some(error) = error {
            output::error(format_args!("cannot grade {}: {error}", student.name));
            errors += 1;
        }
    }
    written?;
    let (all, graded) = (counted(class.len(), "submission"), class.len() - errors);
    let count = format!("{all}: {graded} graded, {errors} could not be graded");
    ensure!(errors == 0, "{count}");
    output::note(count);
    Ok(())
}

fn grade(
    submissions: &[Submission],
    packs: &[Pack],
    settings: run::Settings,
    is_chosen: bool,
) -> Result<Vec<Marks>> {
    run::stop_on_interrupt()?;
    let works = || submissions.iter().flat_map(|row| &row.work);
    let works_of = |pack: &Pack| -> Vec<&Work> {
        works().filter(|work| work.pack.name == pack.name).collect()
    };
    let examiners: Vec<Examiner> = packs
        .iter()
        .filter(|pack| !works_of(pack).is_empty())
        .map(|pack| Examiner::new(pack, settings, &works_of(pack)))
        .collect::<Result<_>>()?;
    // A row with an error is out of what most of the class was set, or else the latest pack.
    let usual = packs
        .iter()
        .filter(|pack| pack.set_exercises().next().is_some())
        .max_by_key(|pack| works_of(pack).len());
    let answers = works().map(|work| work.answers.len() as u64).sum();
    let progress = output::progress(answers, "exercises");

    let row = |Submission { student, work }: &Submission| {
        let pack = work.as_ref().map_or(usual, |work| Some(work.pack));
        let set: Vec<_> = pack.into_iter().flat_map(Pack::set_exercises).collect();
        let mut errors: Vec<String> = work.as_ref().err().into_iter().cloned().collect();
        let mut exercises = Vec::new();
        if let Ok(work) = work
            && let Some(examiner) = examiners
                .iter()
                .find(|examiner| examiner.runner.pack.name == work.pack.name)
        {
            let pairs = set.par_iter().zip(&work.answers).with_max_len(1);
            (exercises, errors) = pairs.partition_map(|(exercise, answer)| {
                let mark = examiner.mark(exercise, answer);
                progress.inc(1);
                match mark {
                    Ok(mark) => Either::Left(mark),
                    Err(error) => Either::Right(format!("{}: {error:#}", exercise.name)),
                }
            });
            errors.extend(work.doubt.clone());
        }
        run::ensure_not_interrupted()?;
        Ok(Marks {
            student: student.clone(),
            pack_version: pack
                .filter(|_| is_chosen || work.is_ok())
                .and_then(Pack::version),
            exercises,
            total: set.len(),
            max_score: set.iter().fold(0.0, |sum, exercise| sum + exercise.points),
            error: (!errors.is_empty()).then(|| errors.join(" | ")),
        })
    };
    submissions.par_iter().map(row).collect()
}
