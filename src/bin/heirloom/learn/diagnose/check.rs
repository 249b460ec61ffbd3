//! Runs the compiler on a project, on one of its programs, or on a file by itself.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target, TargetKind};
use proc_macro2::{TokenStream, TokenTree};

use super::messages::{self, Line};

use super::program::Program;
use crate::learn::outline::{Outline, SourceFile};
use crate::output;

/// The compiler's lines, and the code that they are about if it has been read already.
pub struct Checked {
    pub lines: Vec<Line>,
    pub program: Option<Program>,
}

impl From<Vec<Line>> for Checked {
    fn from(lines: Vec<Line>) -> Self {
        Self {
            lines,
            program: None,
        }
    }
}

/// `coloured` is about the rendered text inside the compiler's lines.
pub fn check(path: &Path, coloured: bool) -> Result<Checked> {
    let name = path.display();
    if path.is_dir() || path.ends_with("Cargo.toml") {
        let manifest = manifest_around(path).with_context(|| {
            format!("there is no Cargo.toml in {name} or above it. Name a project's folder, or one .rs file")
        })?;
        return cargo_check(&manifest, coloured, &["--all-targets", "--keep-going"])
            .map(Checked::from);
    }

    if !path.exists() {
        // In a lab folder, this is the name of an exercise.
        let is_named = |target: &Target| path == Path::new(&target.name);
        let found = find_target(Path::new("."), is_named);
        let (package, target) =
            found.with_context(|| format!("there is no file or folder {name}"))?;
        return check_target(&package, &target, coloured).map(Checked::from);
    }

    let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
    ensure!(
        str::from_utf8(&bytes).is_ok_and(|text| !text.contains('\0')),
        "{name} is not UTF-8 text, which Rust requires. Save it as UTF-8"
    );
    let file = fs::canonicalize(path)?;
    let holds_the_file = |target: &Target| {
        let root = fs::canonicalize(&target.src_path).unwrap_or_default();
        root == file
            || (root.parent().is_some_and(|folder| file.starts_with(folder))
                && Outline::crate_has_file(&root, &file))
    };
    match find_target(path, holds_the_file) {
        Some((package, target)) => check_target(&package, &target, coloured).map(Checked::from),
        None => check_alone(path, coloured),
    }
}

fn manifest_around(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    // `a/..` is not below `a`.
    let path = if path.iter().any(|part| part == "..") {
        fs::canonicalize(path).ok()?
    } else {
        path
    };
    let mut manifests = path.ancestors().map(|folder| folder.join("Cargo.toml"));
    manifests.find(|manifest| manifest.is_file())
}

fn find_target(near: &Path, is_wanted: impl Fn(&Target) -> bool) -> Option<(Package, Target)> {
    let manifest = manifest_around(near)?;
    let listed = MetadataCommand::new()
        .manifest_path(&manifest)
        .no_deps()
        .exec();
    let unread = |error: &cargo_metadata::Error| {
        output::warning(format_args!(
            "{} is not used, for this reason:",
            manifest.display()
        ));
        error.to_string().trim_end().lines().for_each(output::quote);
    };
    let Metadata { packages, .. } = listed.inspect_err(unread).ok()?;
    packages.into_iter().find_map(|package| {
        let target = package
            .targets
            .iter()
            .find(|target| is_wanted(target))?
            .clone();
        Some((package, target))
    })
}

/// With its tests first, and then without, which shows what is wrong with `main`.
fn check_target(package: &Package, target: &Target, coloured: bool) -> Result<Vec<Line>> {
    let chosen = match target.kind.first() {
        Some(TargetKind::CustomBuild) => "--all-targets".to_owned(),
        Some(
            kind @ (TargetKind::Bin | TargetKind::Test | TargetKind::Bench | TargetKind::Example),
        ) => {
            format!("--{kind}={}", target.name)
        }
        _ => "--lib".to_owned(),
    };
    let manifest = package.manifest_path.as_std_path();
    let lines = cargo_check(manifest, coloured, &[&chosen, "--profile=test"])?;
    if has_errors(&lines) {
        Ok(lines)
    } else {
        cargo_check(manifest, coloured, &[&chosen])
    }
}

fn cargo_check(manifest: &Path, coloured: bool, flags: &[&str]) -> Result<Vec<Line>> {
    let format = if coloured {
        "json-diagnostic-rendered-ansi"
    } else {
        "json"
    };
    let mut cargo = Command::new("cargo");
    cargo
        .args([
            "check",
            "--quiet",
            "--color=never",
            "--message-format",
            format,
        ])
        .args(flags);
    let output = run(cargo.current_dir(manifest.parent().unwrap_or(manifest)))?;
    lines_of(&output, &output.stdout)
}

fn check_alone(file: &Path, coloured: bool) -> Result<Checked> {
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let check = |kind: &str| {
        let mut rustc = Command::new("rustc");
        rustc.args([
            "--edition=2024",
            "--emit=metadata",
            "--crate-name=main",
            "--error-format=json",
            kind,
        ]);
        rustc.args(coloured.then_some("--json=diagnostic-rendered-ansi"));
        let output = run(rustc
            .arg("--out-dir")
            .arg(scratch.path())
            .arg("--")
            .arg(file))?;
        let mut lines = lines_of(&output, &output.stderr)?;
        for message in lines.iter_mut().filter_map(|line| line.message.as_mut()) {
            message.root = Some(file.to_owned());
        }
        anyhow::Ok(lines)
    };
    let root = SourceFile::read(file).0.tokens;
    let plain = if has_main(root.clone()) {
        "--crate-type=bin"
    } else {
        "--crate-type=lib"
    };
    let root_has_tests = has_tests(root);

    // The outline is read while the compiler runs.
    let (first, program) = thread::scope(|scope| {
        let compiler = scope.spawn(|| check(if root_has_tests { "--test" } else { plain }));
        let program = Program::of_file(file);
        program.index_tokens();
        (compiler.join().expect("the check does not panic"), program)
    });
    let mut modules = program.outline.files.iter().skip(1);
    let mut lines = first?;
    if root_has_tests && !has_errors(&lines) {
        lines = check(plain)?;
    } else if !root_has_tests && modules.any(|module| has_tests(module.tokens.clone())) {
        let with_tests = check("--test")?;
        lines = if has_errors(&with_tests) {
            with_tests
        } else {
            lines
        };
    }
    Ok(Checked {
        lines,
        program: Some(program),
    })
}

/// Whether `fn main` stands at the top level, even in a file that does not parse.
fn has_main(tokens: TokenStream) -> bool {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    tokens.windows(2).any(|pair| {
        matches!(pair, [TokenTree::Ident(first), TokenTree::Ident(second)] if first == "fn" && second == "main")
    })
}

fn has_tests(tokens: TokenStream) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Group(group) => has_tests(group.stream()),
        TokenTree::Ident(word) => word == "test",
        _ => false,
    })
}

fn run(command: &mut Command) -> Result<Output> {
    let program = command.get_program().display().to_string();
    let _spinner = output::spinner("checking");
    match command.stdin(Stdio::null()).output() {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!("cannot find {program}. It comes with Rust and cargo: see https://rustup.rs")
        }
        result => result.with_context(|| format!("cannot run {program}")),
    }
}

/// A failure that is not an error in the code, such as a bad `Cargo.toml`, is told in the tool's words.
fn lines_of(output: &Output, stream: &[u8]) -> Result<Vec<Line>> {
    let lines = messages::read(&String::from_utf8_lossy(stream));
    if !output.status.success() && !lines.as_ref().is_ok_and(|lines| has_errors(lines)) {
        for line in String::from_utf8_lossy(&output.stderr).lines() {
            output::quote(line);
        }
        bail!(
            "the code could not be checked, for the reason above ({})",
            output.status
        );
    }
    lines
}

pub fn has_errors(lines: &[Line]) -> bool {
    let mut messages = lines.iter().filter_map(|line| line.message.as_ref());
    messages.any(|message| message.is_error())
}
