//! The `heirloom` command: reads the arguments, runs one subcommand and sets the exit status.
//!
//! It has three wings, [`play`], [`learn`] and [`lab`], and none of them imports another.

#![forbid(unsafe_code)]

mod book;
mod encoding;
mod lab;
mod learn;
mod lines;
mod output;
mod play;
mod usage;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use learn::{diagnose, explain, inspect};
use play::{chess, plane, roulette, rpg, tour};

const EXAMPLES: &str = "\
Examples:
  heirloom tour
  heirloom rpg trade --lives 3 --coins 20 --buy 2
  heirloom plane --rows 4 --first 1 --book 2C=Ana
  heirloom chess startpos
  heirloom roulette --players 4 --games 100000
  heirloom explain super
  heirloom inspect --trait Plane
  heirloom diagnose
  heirloom lab new labs";

/// Four classroom inheritance exercises, in Rust
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Show each exercise's Python or Java beside its Rust (the default)
    Tour(tour::Args),
    /// Make role-playing characters fight or trade
    Rpg(rpg::Args),
    /// Book seats and draw a plane
    Plane(plane::Args),
    /// Draw chess positions and count their pieces
    Chess(chess::Args),
    /// Play Russian roulette, once or many times
    Roulette(roulette::Args),
    /// Explain a compiler error or an OOP habit, and what to write instead
    Explain(explain::Args),
    /// Show which body of each trait method runs for which type
    Inspect(inspect::Args),
    /// Check your own code, and name the OOP habit behind each error
    Diagnose(diagnose::Args),
    /// Hand out the lab exercises, check a pack of your own, or grade a class
    Lab(lab::Args),
}

fn main() -> ExitCode {
    if let Some(code) = lab::wrap_rustc() {
        return code;
    }
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return usage::report(error),
    };
    let command = cli.command.unwrap_or(Command::Tour(tour::Args::default()));

    let mut out = output::stdout();
    let result = run(command, &mut out);
    let flushed = out.flush();
    match result.and_then(|()| Ok(flushed?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => match error.downcast::<clap::Error>() {
            Ok(error) => usage::report(error),
            Err(error) => {
                output::error(format_args!("{error:#}"));
                ExitCode::FAILURE
            }
        },
    }
}

fn run(command: Command, out: &mut dyn Write) -> Result<()> {
    match command {
        Command::Tour(args) => tour::run(args, out),
        Command::Rpg(args) => rpg::run(args, out),
        Command::Plane(args) => plane::run(args, out),
        Command::Chess(args) => chess::run(args, out),
        Command::Roulette(args) => roulette::run(args, out),
        Command::Explain(args) => explain::run(args, out),
        Command::Inspect(args) => inspect::run(args, out),
        Command::Diagnose(args) => diagnose::run(args, out),
        Command::Lab(args) => lab::run(args, diagnose::lesson_for, out),
    }
}

/// Whether the reader has gone, as `head` does once it has its lines.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
