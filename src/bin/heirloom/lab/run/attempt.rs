//! One check of one answer: builds it in a scratch folder of its own, and runs it.
//!
//! Each is one call to rustc, so no student's `Cargo.toml`, `build.rs` or `.cargo/` is ever read.

use std::env::{self, consts::EXE_EXTENSION};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use tempfile::TempDir;

use super::harness::{Harness, OwnTests};
use super::process::{self, Ending, Limits};
use super::{COMPILER_LIMITS, Runner, cause, sandbox, toolchain};
use crate::lab::marks::{Status, TestResult, Verdict};
use crate::lab::pack::{Check, Exercise, Suite};

pub struct Attempt<'a> {
    runner: &'a Runner<'a>,
    exercise: &'a Exercise,
    answer: &'a str,
    scratch: TempDir,
    limits: Limits,
    harness: Harness,
    /// Whether something failed in a way that the machine can cause too.
    is_in_doubt: bool,
}

impl<'a> Attempt<'a> {
    /// Returns the verdict, and whether it is surely the answer's own.
    pub fn make(
        runner: &'a Runner,
        exercise: &'a Exercise,
        answer: &'a str,
        check: &Check,
    ) -> Result<(Verdict, bool)> {
        let mut attempt = Self {
            runner,
            exercise,
            answer,
            scratch: toolchain::scratch()?,
            limits: Limits {
                time: runner.settings.timeout,
                memory_gib: 1,
            },
            harness: Harness::new(),
            is_in_doubt: false,
        };
        let verdict = match check {
            Check::Main => attempt.check_main()?,
            Check::Tests(suite) => attempt.check_tests(suite, false)?,
            Check::PrivateTests(suite) => attempt.check_tests(suite, true)?,
        };
        let is_sure = verdict.is_pass() || !attempt.is_in_doubt;
        Ok((verdict, is_sure))
    }

    fn check_main(&mut self) -> Result<Verdict> {
        let (ending, output) = self.build(self.answer, false)?;
        if ending != Ending::Succeeded {
            return self.build_failure(ending, &output);
        }
        let mut verdict = match self.run(&[], "")? {
            (Ending::Succeeded, _) => Verdict::new(Status::Passed, ""),
            (ending, output) => self.run_failure("main", ending, &output)?,
        };
        verdict.tests.push(result("main", false, verdict.is_pass()));
        Ok(verdict)
    }

    /// Builds the answer as `cargo test` would. If that fails, the student's own tests may be at
    /// fault, and those cost nothing: it is built again without them.
    fn check_tests(&mut self, suite: &Suite, is_private: bool) -> Result<Verdict> {
        let whole = self.harness.source(self.answer, suite, OwnTests::Kept);
        let without = self.harness.source(self.answer, suite, OwnTests::Dropped);
        let (mut ending, mut output) = self.build(&whole, true)?;
        if ending != Ending::Succeeded && whole != without {
            (ending, output) = self.build(&without, true)?;
        }
        if ending == Ending::Succeeded {
            return self.run_tests(suite, is_private);
        }
        let mut verdict = self.build_failure(ending, &output)?;
        // The compiler's message would quote the tests.
        if is_private && self.runner.settings.hides_private_tests {
            let cause = "the answer does not compile with the private tests";
            verdict = Verdict::new(verdict.status, cause);
            for test in &suite.tests {
                verdict.tests.push(result(&test.name, true, false));
            }
        }
        Ok(verdict)
    }

    fn build(&mut self, source: &str, has_tests: bool) -> Result<(Ending, String)> {
        let (toolchain, manifest) = (&self.runner.toolchain, &self.runner.pack.manifest);
        let path = self.scratch.path().join(self.file());
        fs::create_dir_all(path.parent().unwrap_or(self.scratch.path()))?;
        fs::write(&path, source)?;

        let crate_name = self.exercise.name.replace('-', "_");
        // Lints that a pack makes stricter would judge the harness too.
        let lints = manifest.lints().into_iter();
        let lints = lints.filter(|(_, level)| !has_tests || matches!(*level, "allow" | "warn"));
        let mut rustc = self.command(&toolchain.rustc);
        rustc
            .args([&self.file(), "--crate-name", &crate_name])
            .args(["--edition", &manifest.edition])
            .args(["--error-format=json", "-Cstrip=symbols", "-o"])
            .arg(self.program())
            .args(lints.map(|(name, level)| format!("--{level}={name}")))
            .arg("-Funsafe_code")
            .args(&toolchain.arguments)
            .env("CARGO_CRATE_NAME", crate_name)
            .env("CARGO_BIN_NAME", &self.exercise.name);
        if has_tests {
            rustc.args(["--test", "-Awarnings"]);
        } else {
            rustc.arg("--crate-type=bin");
        }
        let (ending, output) = self.execute(&mut rustc, "", COMPILER_LIMITS)?;

        // An error of the linker's or the disk's has neither a place in the code nor a number.
        let first = cause::errors(&output).next().map(|(error, _)| error);
        let is_in_the_code =
            first.is_some_and(|error| !error.spans.is_empty() || error.code.is_some());
        if ending != Ending::Succeeded && (!is_in_the_code || cause::quotes_the_system(&output)) {
            self.doubt(ending, COMPILER_LIMITS)?;
            ensure!(ending != Ending::Killed, "the compiler was killed");
        }
        Ok((ending, output))
    }

    fn build_failure(&self, ending: Ending, output: &str) -> Result<Verdict> {
        let (file, lines) = (self.file(), self.answer.lines().count());
        let package = self.runner.pack.manifest.table["package"].get("name");
        let package = package.and_then(|name| name.as_str()).unwrap_or_default();
        let library = package.replace('-', "_");
        let mut errors = cause::errors(output);
        if let Some((_, json)) = errors.find(|(error, _)| cause::needs_a_file(error, &library)) {
            let cause = cause::of_compiler(ending, json, &file, lines);
            bail!("it needs a second file, and only one file is graded: {cause}");
        }
        let cause = cause::of_compiler(ending, output, &file, lines);
        let mut verdict = self.failure(Status::DoesNotCompile, ending, &cause);
        if let Some(lessons) = self.runner.settings.lessons
            && let Some((_, json)) = cause::errors(output).next()
        {
            verdict.lesson = lessons(self.scratch.path(), &self.scratch.path().join(file), json);
        }
        Ok(verdict)
    }

    /// The tests share one process, as under `cargo test`, until one fails. Those after it get another.
    fn run_tests(&mut self, suite: &Suite, is_private: bool) -> Result<Verdict> {
        let settings = self.runner.settings;
        let mut verdict = Verdict::new(Status::Passed, "");
        let mut results = Vec::new();
        while results.len() < suite.tests.len() {
            let secrets: Vec<(usize, u128)> = (results.len()..suite.tests.len())
                .map(|number| (number, rand::random()))
                .collect();
            let orders = secrets
                .iter()
                .map(|(number, secret)| format!("{number}={secret} "));
            let arguments = ["--exact", &self.harness.entry(), "--nocapture"];
            let (ending, output) = self.run(&arguments, &(orders.collect::<String>() + "\n"))?;

            let mut rest = output.as_str();
            for (number, secret) in secrets {
                let name = &suite.tests[number].name;
                let split = rest.split_once(&secret.to_string());
                results.push(result(name, is_private, split.is_some()));
                if let Some((_, after)) = split {
                    rest = after;
                    continue;
                }
                let mut failure = self.run_failure(name, ending, rest)?;
                if is_private && settings.hides_private_tests {
                    failure.cause = format!("the private test {name} {}", failure.status.words());
                }
                if verdict.is_pass() {
                    verdict = failure;
                }
                break;
            }
            if !is_private && !settings.runs_every_test {
                break;
            }
        }
        verdict.tests = results;
        Ok(verdict)
    }

    fn run(&self, arguments: &[&str], input: &str) -> Result<(Ending, String)> {
        let mut program = self.command(&self.program());
        self.execute(program.args(arguments), input, self.limits)
    }

    fn run_failure(&mut self, name: &str, ending: Ending, output: &str) -> Result<Verdict> {
        // A panic or a returned error is the answer's own, unless it holds an error of the system's.
        let says_why = output.contains("panicked at") || output.contains("Error: ");
        if ending != Ending::Failed || !says_why || cause::quotes_the_system(output) {
            self.doubt(ending, self.limits)?;
        }
        let is_ours = self.runner.pack.version().is_some();
        let cause = cause::of_program(name, ending, output, self.limits.time, is_ours);
        Ok(self.failure(Status::Failed, ending, &cause))
    }

    /// Fails if the program had less memory than it is allowed, which no second try would show.
    fn doubt(&mut self, ending: Ending, limits: Limits) -> Result<()> {
        self.is_in_doubt = true;
        match ending {
            Ending::TimedOut | Ending::TooMuchOutput => Ok(()),
            _ => limits.ensure_available(),
        }
    }

    fn failure(&self, status: Status, ending: Ending, cause: &str) -> Verdict {
        let status = match ending {
            Ending::TimedOut => Status::TimedOut,
            _ => status,
        };
        Verdict::new(status, &self.harness.hide_in(cause))
    }

    /// A command with the variables that Cargo sets both for the compiler and for a test.
    fn command(&self, program: &Path) -> Command {
        let scratch = self.scratch.path();
        let mut command = Command::new(program);
        if self.runner.is_confined {
            // The teacher's variables may hold passwords.
            let path = env::var_os("PATH").map(|path| ("PATH", path));
            command.env_clear().envs(path);
        }
        command
            .current_dir(scratch)
            .envs(self.runner.pack.manifest.variables())
            .envs([("CARGO", "cargo"), ("CARGO_PRIMARY_PACKAGE", "1")])
            .envs([("CARGO_MANIFEST_DIR", scratch), ("TMPDIR", scratch)])
            .env("CARGO_MANIFEST_PATH", scratch.join("Cargo.toml"))
            .env("RUST_BACKTRACE", "0");
        command
    }

    fn execute(
        &self,
        command: &mut Command,
        input: &str,
        limits: Limits,
    ) -> Result<(Ending, String)> {
        let (readable, scratch) = (&self.runner.toolchain.readable, self.scratch.path());
        let spawn = |command: &mut Command| {
            if self.runner.is_confined {
                sandbox::spawn(command, readable, scratch)
            } else {
                command.spawn()
            }
        };
        process::run(command, spawn, input, limits)
    }

    fn file(&self) -> String {
        format!("exercises/{}", self.exercise.path)
    }

    fn program(&self) -> PathBuf {
        let name = Path::new("answer").with_extension(EXE_EXTENSION);
        self.scratch.path().join(name)
    }
}

fn result(name: &str, is_private: bool, passed: bool) -> TestResult {
    TestResult {
        name: name.to_owned(),
        is_private,
        passed,
    }
}
