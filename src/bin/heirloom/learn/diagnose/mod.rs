//! `heirloom diagnose`: from the compiler's errors to the habits behind them.
//!
//! `check` runs the compiler, `messages` reads its JSON, `teacher` tries each of the `rules` on each
//! error, and `show` writes the result.

mod aside;
mod case;
mod check;
mod declared;
mod lesson;
mod messages;
mod place;
mod program;
mod rules;
mod show;
mod teacher;

use std::collections::HashSet;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub use self::aside::lesson_for;
use self::check::Checked;
use self::program::Program;
use self::teacher::Teacher;
use super::outline::with_a_deep_stack;
use crate::output::{self, counted};

const AFTER_HELP: &str = "\
Checking a project runs its build scripts and procedural macros, as cargo does.

Examples:
  heirloom diagnose
  heirloom diagnose planes.rs
  heirloom diagnose exercises/1_classes/first_struct.rs
  cargo check --message-format json | heirloom diagnose -";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A Rust file, a project's folder, an exercise's name, or - for cargo's or rustc's JSON
    /// [default: the project around this folder]
    #[arg(value_name = "FILE.rs|DIR|-")]
    path: Option<PathBuf>,
    /// Write one JSON object for each error
    #[arg(long)]
    json: bool,
    /// Pass the compiler's JSON on, with each lesson added as a help note, for an editor
    #[arg(long, value_name = "FORMAT", value_parser = ["json"], conflicts_with = "json")]
    message_format: Option<String>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let mut text = Vec::new();
    let verdict = with_a_deep_stack(|| diagnose(&args, &mut text))?;
    out.write_all(&text)?;
    if args.json || args.message_format.is_some() {
        output::note(verdict?);
    } else {
        writeln!(out, "{}", verdict?)?;
    }
    Ok(())
}

/// Returns the closing words for code that compiles.
fn diagnose(args: &Args, out: &mut dyn Write) -> Result<String> {
    let for_an_editor = args.message_format.is_some();
    let Checked { lines, program } = match args.path.as_deref().unwrap_or(Path::new(".")) {
        path if path == "-" => messages::read(&standard_input()?)?.into(),
        path => check::check(path, !for_an_editor && !args.json)?,
    };
    let program = program.unwrap_or_else(|| Program::of_lines(&lines));

    let mut teacher = Teacher::new(&program);
    let mut seen = HashSet::new();
    let (mut errors, mut warnings) = (0, 0);
    for line in &lines {
        // Cargo reports an error twice, when it checks a program with its tests and without.
        let message = line.message.as_ref().filter(|it| {
            seen.insert((
                &it.folder,
                &it.diagnostic.rendered,
                &it.diagnostic.spans,
                &it.diagnostic.message,
            ))
        });
        let finding = message.and_then(|message| teacher.consider(message));
        let shown = message.filter(|message| message.is_error() || finding.is_some());
        errors += usize::from(shown.is_some_and(|message| message.is_error()));
        warnings += usize::from(shown.is_some_and(|message| !message.is_error()));
        match shown {
            // An editor would show the second copy beside the one that has the lesson.
            None if line.message.is_some() && message.is_none() => {}
            _ if for_an_editor => show::passed_on(line, finding.as_ref(), out)?,
            Some(message) if args.json => show::json(message, finding.as_ref(), out)?,
            Some(message) => show::text(message, finding.as_ref(), out)?,
            None => {}
        }
    }

    if errors > 0 {
        bail!("found {}", counted(errors, "error"));
    }
    ensure!(
        !lines.iter().any(messages::Line::says_the_build_failed),
        "the build failed without an error in the code: see what cargo wrote to standard error"
    );
    let verdict = match warnings {
        0 => "No errors.".to_owned(),
        _ => format!(
            "No errors, but see the {} above.",
            counted(warnings, "warning")
        ),
    };
    Ok(verdict)
}

fn standard_input() -> Result<String> {
    let mut bytes = Vec::new();
    io::stdin()
        .read_to_end(&mut bytes)
        .context("cannot read standard input")?;
    if bytes.is_empty() {
        output::note(
            "the input is empty, so there was nothing to read. rustc writes to standard error, and needs 2>&1",
        );
    }
    String::from_utf8(bytes)
        .ok()
        .context("the input is not UTF-8, so it is not the compiler's JSON")
}
