//! The third stage: from one answer to one verdict.
//!
//! `harness` joins the answer to the pack's tests, `attempt` builds and runs the result with the
//! `toolchain`, and `cause` reads what went wrong.

mod attempt;
mod cargo;
mod cause;
mod harness;
mod process;
mod sandbox;
mod toolchain;

use std::path::Path;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use self::attempt::Attempt;
pub use self::cargo::wrap_rustc;
use self::process::Limits;
pub use self::process::{ensure_not_interrupted, stop_on_interrupt};
use self::toolchain::Toolchain;
use super::marks::{Status, Verdict};
use super::pack::{Check, Exercise, Pack, Suite};
use super::tokens;
use crate::output;

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory_gib: 4,
};

/// Shared while answers run side by side, and held alone to try one again.
static TURN: RwLock<()> = RwLock::new(());

/// In seconds.
pub const TIMEOUT: &str = "10";

/// From the compiler's folder, the file that it built and an error's JSON, to the error's lesson.
pub type Lessons = fn(&Path, &Path, &str) -> Option<String>;

#[derive(Clone, Copy)]
pub struct Settings {
    pub timeout: Duration,
    /// Whether to go on after a test has failed.
    pub runs_every_test: bool,
    /// Whether a cause must not quote a private test.
    pub hides_private_tests: bool,
    pub lessons: Option<Lessons>,
}

/// Tries answers to one pack. Many threads may use it at once.
pub struct Runner<'a> {
    pub pack: &'a Pack,
    pub settings: Settings,
    toolchain: Toolchain,
    is_confined: bool,
}

impl<'a> Runner<'a> {
    /// Fails unless an empty program passes. `code` is all that the runner will be asked to build.
    pub fn new(
        pack: &'a Pack,
        settings: Settings,
        mut code: impl Iterator<Item = String>,
    ) -> Result<Self> {
        COMPILER_LIMITS
            .ensure_available()
            .unwrap_or_else(output::warning);
        // They take a while to build, and early in a course no answer names those of our own packs.
        let mut dependencies = pack.manifest.dependencies();
        let names = dependencies.keys().map(|name| name.replace('-', "_"));
        let names: Vec<String> = names.collect();
        if pack.version().is_some() && !code.any(|code| tokens::has_word(&code, &names)) {
            dependencies.clear();
        }
        let problem = "Rust cannot build and run an empty program with the pack's libraries";
        let toolchain = Toolchain::new(pack, dependencies).context(problem)?;
        let mut confinement = sandbox::describe();
        let mut runner = Self {
            pack,
            settings,
            toolchain,
            is_confined: confinement.is_ok(),
        };
        // One failure may be chance. After two, the compiler may need files that the sandbox hides.
        if let Err(error) = runner
            .try_empty_program()
            .or_else(|_| runner.try_empty_program())
        {
            runner.is_confined = false;
            runner.try_empty_program().context(problem)?;
            confinement = confinement.and(Err(format!("the compiler fails inside it: {error:#}")));
        }
        match confinement {
            Ok(cover) => output::note(format!("confinement is on (Landlock: {cover})")),
            Err(why) => output::warning(format!(
                "confinement is off, so answers run with your rights: {why}"
            )),
        }
        Ok(runner)
    }

    /// An `Err` says why no verdict would be sure.
    pub fn judge(&self, exercise: &Exercise, answer: &str) -> Result<Verdict> {
        let Ok(checks) = &exercise.checks else {
            bail!("the pack's tests cannot be used");
        };
        let mut verdict = Verdict::new(Status::Passed, "");
        for check in checks {
            let next = self.check(exercise, answer, check)?;
            let tests = [&verdict.tests[..], &next.tests].concat();
            if verdict.is_pass() {
                verdict = next;
            }
            verdict.tests = tests;
            if verdict.tests.is_empty() {
                break; // it did not compile
            }
        }
        // The places of all the tokens that this thread has read would otherwise stay in memory.
        proc_macro2::extra::invalidate_current_thread_spans();
        Ok(verdict)
    }

    /// A failure that the machine can cause is tried again, with nothing else running. It is the
    /// answer's if it comes twice in a row, and an empty program then passes.
    fn check(&self, exercise: &Exercise, answer: &str, check: &Check) -> Result<Verdict> {
        let turn = TURN.read().unwrap_or_else(PoisonError::into_inner);
        let mut earlier = match Attempt::make(self, exercise, answer, check) {
            Ok((verdict, true)) => return Ok(verdict),
            Ok((verdict, false)) => Some((verdict.cause, verdict.tests)),
            Err(_) => None,
        };
        drop(turn);

        let _alone = TURN.write().unwrap_or_else(PoisonError::into_inner);
        for _ in 0..2 {
            let (verdict, is_sure) = Attempt::make(self, exercise, answer, check)?;
            if is_sure {
                return Ok(verdict);
            }
            self.try_empty_program()
                .context("the grading machine fails with an empty program too")?;
            let outcome = Some((verdict.cause.clone(), verdict.tests.clone()));
            if outcome == earlier {
                return Ok(verdict);
            }
            earlier = outcome;
        }
        bail!("it failed in a different way each time, so the grading machine may be at fault")
    }

    /// The program names each library, and has one test that does nothing.
    fn try_empty_program(&self) -> Result<()> {
        let arguments = self.toolchain.arguments.iter();
        let names = arguments.filter_map(|word| word.strip_prefix("--extern=")?.split('=').next());
        let answer: String = names.map(|name| format!("extern crate {name};")).collect();
        let test = "#[test] fn empty() {}";
        let check = Check::Tests(Suite::read(test, test).map_err(anyhow::Error::msg)?);
        let (verdict, _) = Attempt::make(self, &self.pack.exercises[0], &answer, &check)?;
        ensure!(verdict.is_pass(), verdict.cause);
        Ok(())
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.trim().parse() {
        Ok(seconds @ 0.1..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!(
            "{text:?} is not a number of seconds from 0.1 to 3600"
        )),
    }
}
