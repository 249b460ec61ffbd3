//! `heirloom diagnose`: from the compiler's errors to the habits behind them.
//!
//! `check` runs the compiler, `messages` reads its JSON, `teacher` tries each of the `rules` on each
//! error, `hints` tries the phrasebook, and `show` writes the result. Code that has no error gets a `review`.

mod aside;
mod case;
mod check;
mod declared;
mod evidence;
mod functions;
mod hints;
mod index;
mod lesson;
mod messages;
mod place;
mod ported_names;
mod program;
mod review;
mod rules;
mod show;
mod teacher;
mod text;
mod tokens;
mod verdict;

use std::collections::HashSet;
use std::io::{self, Read, Write};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::Diagnostic;

pub use self::aside::lesson_for;
use self::check::Checked;
use self::lesson::Finding;
use self::messages::Line;
use self::program::Program;
use self::teacher::{Remarks, Teacher};
use self::verdict::Counts;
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
    /// Write one JSON object for each error, and for each warning that has a lesson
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
        verdict?.lines().for_each(output::note);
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
    // The command ends when these are done with, so freeing them piece by piece would waste time.
    let (lines, program) = (ManuallyDrop::new(lines), ManuallyDrop::new(program));
    let mut teacher = Teacher::new(&program);
    let mut seen = HashSet::new();
    let mut entries = Vec::new();
    for line in lines.iter() {
        let Some(message) = &line.message else {
            entries.push((line, Remarks::default()));
            continue;
        };
        // Cargo reports an error twice, when it checks a program with its tests and without.
        let Diagnostic {
            rendered,
            spans,
            message: text,
            ..
        } = &message.diagnostic;
        if seen.insert((&message.folder, rendered, spans, text)) {
            entries.push((line, teacher.consider(message)));
        }
    }

    let has_failed = lines.iter().any(Line::says_the_build_failed);
    let is_reviewed = !has_failed && !check::has_errors(&lines);
    let warnings = if is_reviewed {
        review::warnings(&program.outline)
    } else {
        Vec::new()
    };
    let as_line = |warning| review::as_line(warning, &program, &lines);
    let warning_lines: Vec<Line> = warnings.iter().map(as_line).collect::<Result<_>>()?;
    let remarks = warnings.into_iter().map(|warning| Remarks {
        finding: Some(Finding::Lesson {
            page: warning.page,
            lesson: warning.lesson,
        }),
        ..Remarks::default()
    });
    // An editor stops reading at cargo's last line, so the review's warnings go before it.
    let end = entries.iter().rposition(|(line, _)| line.ends_the_build());
    let end = end.unwrap_or(entries.len());
    entries.splice(end..end, warning_lines.iter().zip(remarks));

    if for_an_editor {
        show::passed_on(&entries, out)?;
    } else if args.json {
        show::json(&entries, out)?;
    } else {
        show::text(&entries, out)?;
    }

    let mut counts = Counts::default();
    for (line, remarks) in &entries {
        if let Some(message) = &line.message {
            counts.add(message, remarks.finding.is_some());
        }
    }
    ensure!(
        counts.errors == 0,
        "found {}",
        counted(counts.errors, "error")
    );
    ensure!(
        !has_failed,
        "the build failed without an error in the code: see what cargo wrote to standard error"
    );
    if for_an_editor {
        counts.hidden_warnings = 0;
    }
    Ok(counts.verdict(program.file_count()))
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
