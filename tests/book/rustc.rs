//! Compiles programs against this crate. rustdoc cannot serve: it ignores the code in
//! `compile_fail,E0053`, and does not show what a program printed.

use std::collections::BTreeSet;
use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::SystemTime;

use rayon::prelude::*;
use serde_json::Value;

use crate::page::root;

/// What an example may use, besides the standard library.
pub const CRATES: [&str; 3] = ["heirloom", "dyn_clone", "enum_dispatch"];

#[derive(Default)]
pub struct Compiled {
    pub executable: Option<PathBuf>,
    /// An error without a code, such as one of syntax, is here as `nocode`.
    pub errors: BTreeSet<String>,
    pub lints: BTreeSet<String>,
    pub messages: String,
}

/// The flags that give rustc the [`CRATES`], and when each of those was built.
#[derive(Default, Hash)]
struct Libraries {
    flags: Vec<OsString>,
    built: Vec<SystemTime>,
}

static LIBRARIES: LazyLock<Libraries> = LazyLock::new(build_libraries);

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("book")
}

fn json_lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn build_libraries() -> Libraries {
    let output = Command::new(env!("CARGO"))
        .args(["build", "--offline", "--lib", "--no-default-features"])
        .args(["--config=profile.dev.debug=false", "--message-format=json"])
        .arg("--target-dir")
        .arg(scratch().join("libraries"))
        .current_dir(root())
        .env("RUSTFLAGS", "")
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "cargo failed:\n{complaint}");

    let mut libraries = Libraries::default();
    let mut search = OsString::from("-Ldependency=");
    search.push(scratch().join("libraries/debug/deps"));
    libraries.flags.push(search);
    for event in json_lines(&String::from_utf8_lossy(&output.stdout)) {
        let name = event["target"]["name"].as_str().unwrap_or_default();
        if let (true, Some(file)) = (CRATES.contains(&name), event["filenames"][0].as_str()) {
            let built = fs::metadata(file).unwrap().modified().unwrap();
            libraries.built.push(built);
            libraries
                .flags
                .push(format!("--extern={name}={file}").into());
        }
    }
    libraries
}

/// The flags that give rustc the [`CRATES`].
pub fn library_flags() -> &'static [OsString] {
    &LIBRARIES.flags
}

pub fn compile(programs: &[&str]) -> Vec<Compiled> {
    let compile_one = |code: &&str| compile_with(code, &[]);
    programs.par_iter().map(compile_one).collect()
}

pub fn compile_with(code: &str, flags: &[&str]) -> Compiled {
    read(&built(code, flags, &LIBRARIES))
}

/// The folder with the program's executable and messages. It is named after all that goes into
/// them, so a second run compiles only the programs that have changed.
fn built(code: &str, flags: &[&str], libraries: &Libraries) -> PathBuf {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((code, flags, libraries));
    let folder = scratch().join(format!("{hash:x}"));
    if !folder.exists() {
        let unfinished = tempfile::tempdir_in(scratch()).unwrap();
        fs::write(unfinished.path().join("main.rs"), code).unwrap();
        let output = Command::new("rustc")
            .args(["main.rs", "--edition=2024", "--error-format=json"])
            .args(["-Ccodegen-units=1", "-Cstrip=debuginfo"])
            .args(library_flags())
            .args(flags)
            .current_dir(&unfinished)
            .output()
            .unwrap();
        assert!(output.status.code().is_some(), "rustc was stopped");
        fs::write(unfinished.path().join("messages"), output.stderr).unwrap();
        // This fails if another thread has just built the same program, which is as good.
        let _ = fs::rename(&unfinished, &folder);
    }
    folder
}

fn read(folder: &Path) -> Compiled {
    let executable = folder.join("main").with_extension(EXE_EXTENSION);
    let mut compiled = Compiled {
        executable: executable.exists().then_some(executable),
        ..Compiled::default()
    };
    for message in json_lines(&fs::read_to_string(folder.join("messages")).unwrap()) {
        let text = message["message"].as_str().unwrap();
        let code = message["code"]["code"].as_str().unwrap_or("nocode");
        match message["level"].as_str() {
            _ if text.starts_with("aborting due to") => continue,
            Some("error") => compiled.errors.insert(code.to_owned()),
            Some("warning") => compiled.lints.insert(code.to_owned()),
            _ => continue,
        };
        compiled.messages += message["rendered"].as_str().unwrap_or_default();
    }
    compiled
}
