//! The scratch folder in which answers are built and run.
//!
//! Cargo builds the pack's dependencies once. Each answer is then one call to rustc, so answers
//! can be built side by side, and no student's `Cargo.toml`, `build.rs` or `.cargo/` is ever read.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use tempfile::TempDir;

use super::harness::{self, Harness};
use super::marks::Status;
use super::pack::Pack;
use super::process::{self, Ending, Limits};

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory_bytes: 4 << 30,
};
const ANSWER_MEMORY_BYTES: u64 = 1 << 30;

pub struct Workshop {
    folder: TempDir,
    /// The arguments that tell rustc where the dependencies are.
    libraries: Vec<OsString>,
}

impl Workshop {
    /// Gets ready to build `answers`, which belong to `pack`.
    pub fn open(pack: &Pack, answers: &[&str]) -> Result<Self> {
        let cargo = Command::new("cargo").arg("--version").output();
        cargo.context("grading needs cargo on the path; Rust is at https://rustup.rs")?;

        let folder = tempfile::Builder::new()
            .prefix("heirloom-grade-")
            .tempdir()
            .context("cannot make a scratch folder")?;
        let mut workshop = Self {
            folder,
            libraries: Vec::new(),
        };

        // A missing linker or a full disk must not pass for a class that wrote nothing right.
        let tests = "mod tests { #[test] fn works() {} }";
        let (status, cause) = workshop.try_answer("", tests, COMPILER_LIMITS.time)?;
        ensure!(
            status == Status::Passed,
            "Rust cannot build and run an empty program here: {cause}"
        );

        // The dependencies take a while to build, and early in a course no answer names them.
        let manifest: toml::Table = pack.manifest()?.parse()?;
        let dependencies = manifest.get("dependencies").and_then(toml::Value::as_table);
        let crates = Vec::from_iter(
            dependencies
                .into_iter()
                .flatten()
                .map(|(name, _)| name.replace('-', "_")),
        );
        let is_code = |line: &&str| !line.trim_start().starts_with("//");
        let mut code = answers
            .iter()
            .flat_map(|answer| answer.lines())
            .filter(is_code);
        if code.any(|line| crates.iter().any(|name| line.contains(name))) {
            workshop.build_dependencies(pack.manifest()?, &crates)?;
        }
        Ok(workshop)
    }

    fn build_dependencies(&mut self, manifest: &str, crates: &[String]) -> Result<()> {
        let folder = self.folder.path().join("dependencies");
        fs::create_dir_all(folder.join("src"))?;
        fs::write(folder.join("Cargo.toml"), manifest)?;
        fs::write(folder.join("src/lib.rs"), "")?;

        let build = |flags: &[&str]| {
            let mut cargo = Command::new("cargo");
            cargo.args([
                "build",
                "--quiet",
                "--message-format=json",
                "--target-dir=target",
            ]);
            cargo.args(flags).current_dir(&folder).output()
        };
        let mut output = build(&["--offline"])?;
        if !output.status.success() && output.status.code().is_some() {
            output = build(&[])?;
        }
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "cargo cannot build {}, which it downloads the first time: {}",
            crates.join(" and "),
            complaint
                .lines()
                .find(|line| line.starts_with("error"))
                .unwrap_or("it was stopped")
        );

        for line in String::from_utf8_lossy(&output.stdout).lines() {
            let event: Value = serde_json::from_str(line)?;
            let name = event["target"]["name"].as_str().unwrap_or_default();
            if let Some(file) = event["filenames"][0]
                .as_str()
                .filter(|_| crates.iter().any(|known| known == name))
            {
                let beside = Path::new(file).parent().unwrap_or(&folder);
                self.libraries
                    .push(format!("--extern={name}={file}").into());
                self.libraries
                    .push(format!("-Ldependency={}", beside.display()).into());
            }
        }
        Ok(())
    }

    /// The answer's status and its cause. An `Err` is a fault of ours, or of this machine.
    pub fn try_answer(
        &self,
        answer: &str,
        tests: &str,
        timeout: Duration,
    ) -> Result<(Status, String)> {
        let harness = Harness::new(answer, tests);
        let folder = tempfile::tempdir_in(self.folder.path())?;
        let program: PathBuf = folder.path().join("answer").with_extension(EXE_EXTENSION);
        fs::write(folder.path().join("answer.rs"), &harness.source)?;

        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args([
            "answer.rs",
            "--test",
            "--edition=2024",
            "--error-format=short",
            "-Cstrip=symbols",
        ]);
        rustc
            .args(["-Awarnings", "-Funsafe_code"])
            .args(&self.libraries)
            .arg("-o")
            .arg(&program);
        rustc.current_dir(folder.path());
        match process::run(rustc, "", COMPILER_LIMITS).context("rustc did not finish")? {
            (Ending::Succeeded, _) => {}
            (Ending::TimedOut, _) => {
                return Ok((
                    Status::TimedOut,
                    format!("still compiling after {:?}", COMPILER_LIMITS.time),
                ));
            }
            (_, output) if output.contains("No space left on device") => {
                bail!("the scratch disk is full")
            }
            (_, output) => return Ok((Status::DoesNotCompile, harness.compile_error(&output))),
        }

        let mut run = Command::new(program);
        run.args(["--exact", &harness.entry(), "--nocapture"])
            .env("RUST_BACKTRACE", "0")
            .current_dir(folder.path());
        let limits = Limits {
            time: timeout,
            memory_bytes: ANSWER_MEMORY_BYTES,
        };
        Ok(
            match process::run(run, &harness.secret, limits).context("a test did not finish")? {
                (Ending::TimedOut, _) => {
                    (Status::TimedOut, format!("still running after {timeout:?}"))
                }
                (Ending::TooMuchOutput, _) => {
                    (Status::Failed, "printed more than 1 MiB".to_owned())
                }
                (_, output) if output.contains(&harness.secret) => (Status::Passed, String::new()),
                (_, output) => (Status::Failed, harness::failure(&output)),
            },
        )
    }
}
