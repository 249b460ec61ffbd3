//! `heirloom lab grade`: takes a class through the four stages, on all cores.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::examiner::Examiner;
use super::intake::{self, Packs, Submission};
use super::marks::Marks;
use super::pack::{self, LATEST, Pack};
use super::report::{self, Report};
use super::run::{self, Lessons, Workshop};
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
        lessons: args.report.wants_lessons().then_some(lessons),
    };
    let students = Vec::from_iter(submissions.iter().map(|it| &it.student));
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
    let works = || submissions.iter().flat_map(|it| &it.work);
    let users = |pack: &Pack| works().filter(|it| it.pack.name == pack.name).count();
    let in_use = Vec::from_iter(packs.iter().filter(|pack| users(pack) > 0));
    // A row with an error is out of what most of the class was set, or else the latest pack.
    let with_exercises = packs
        .iter()
        .filter(|pack| pack.set_exercises().next().is_some());
    let usual = with_exercises.max_by_key(|pack| users(pack));

    let workshop = (!in_use.is_empty()).then(Workshop::open).transpose()?;
    let examiners = Vec::from_iter(
        in_use
            .iter()
            .zip(workshop.iter().cycle())
            .map(|(pack, workshop)| Examiner::new(workshop, pack, settings)),
    );
    let progress = output::progress(works().map(|it| it.answers.len() as u64).sum(), "exercises");

    let row = |Submission { student, work }: &Submission| {
        let pack = work.as_ref().map_or(usual, |it| Some(it.pack));
        let set = Vec::from_iter(pack.into_iter().flat_map(Pack::set_exercises));
        let mut exercises = Vec::new();
        if let Ok(work) = work
            && let Some(examiner) = examiners.iter().find(|it| it.pack.name == work.pack.name)
        {
            let pairs = set.par_iter().zip(&work.answers).with_max_len(1);
            let marks = pairs.map(|(exercise, answer)| examiner.mark(exercise, answer));
            exercises = marks.inspect(|_| progress.inc(1)).collect::<Result<_>>()?;
        }
        Ok(Marks {
            student: student.clone(),
            pack_version: pack
                .filter(|_| is_chosen || work.is_ok())
                .and_then(Pack::version),
            exercises,
            total: set.len(),
            max_score: set.iter().fold(0.0, |sum, exercise| sum + exercise.points),
            error: work
                .as_ref()
                .map_or_else(|cause| Some(cause.clone()), |work| work.doubt.clone()),
        })
    };
    submissions.par_iter().map(row).collect()
}
