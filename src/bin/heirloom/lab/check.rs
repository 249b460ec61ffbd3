//! `heirloom lab check`: tries a pack's starters and solutions as the grader would.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::pack::{self, Exercise, Pack};
use super::run::{self, Runner, Settings};
use crate::output::{self, BOLD, counted, escaped};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// A pack's folder, or a built-in version such as v1
    pack: PathBuf,
    /// Check these exercises, or folders of them, and no others
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    only: Vec<String>,
    /// How long one exercise's tests may run, not counting compiling
    #[arg(long, value_name = "SECONDS", default_value = run::TIMEOUT, value_parser = run::seconds)]
    timeout: Duration,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let mut pack = Pack::open(&args.pack)?;
    pack::select(std::slice::from_mut(&mut pack), &args.only)?;
    let exercises: Vec<&Exercise> = pack.set_exercises().collect();
    let settings = Settings {
        timeout: args.timeout,
        runs_every_test: false,
        hides_private_tests: false,
        lessons: None,
    };
    let code = exercises
        .iter()
        .flat_map(|exercise| exercise.solution.iter().chain([&exercise.starter]));
    run::stop_on_interrupt()?;
    let runner = Runner::new(&pack, settings, code.cloned())?;

    let progress = output::progress(exercises.len() as u64, "exercises");
    let faults = exercises
        .par_iter()
        .with_max_len(1)
        .map(|exercise| faults(&runner, exercise).context(exercise.name.clone()));
    let faults: Vec<_> = faults.inspect(|_| progress.inc(1)).collect::<Result<_>>()?;
    drop(progress);

    for (Exercise { name, .. }, faults) in exercises.iter().zip(&faults) {
        for fault in faults {
            writeln!(out, "{BOLD}{name}{BOLD:#}: {}", escaped(fault))?;
        }
    }
    let all = counted(faults.len(), "exercise");
    let unsound = faults.iter().filter(|faults| !faults.is_empty()).count();
    ensure!(
        unsound == 0,
        "{unsound} of {all} would not be marked rightly"
    );
    writeln!(out, "{all}: each starter fails, and each solution passes.")?;
    let points: f64 = exercises.iter().map(|exercise| exercise.points).sum();
    let private: usize = exercises
        .into_iter()
        .map(Exercise::private_test_count)
        .sum();
    let (points, private) = (counted(points, "point"), counted(private, "private test"));
    writeln!(out, "In all: {points}, and {private}.")?;
    Ok(())
}

fn faults(runner: &Runner, exercise: &Exercise) -> Result<Vec<String>> {
    if let Err(fault) = &exercise.checks {
        return Ok(vec![fault.clone()]);
    }
    let mut faults = Vec::new();
    let in_the_tests = if exercise.solution_changes_the_tests() {
        ". The solution changes the tests, and the grader replaces a student's with the starter's"
    } else {
        ""
    };
    if runner.judge(exercise, &exercise.starter)?.is_pass() {
        faults.push(format!(
            "the starter already passes, so it has no work in it, or only work that clippy sees{in_the_tests}"
        ));
    }
    match &exercise.solution {
        None => faults.push(format!("there is no solutions/{}", exercise.path)),
        Some(solution) => {
            let verdict = runner.judge(exercise, solution)?;
            if !verdict.is_pass() {
                let (status, cause) = (verdict.status.words(), verdict.cause);
                faults.push(format!("the solution {status}: {cause}{in_the_tests}"));
            }
        }
    }
    Ok(faults)
}
