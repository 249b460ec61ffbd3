//! `heirloom lab`: writes the exercises out, and grades what comes back.
//!
//! Grading has four stages, and each hands plain data to the next: `pack` reads the exercises,
//! `intake` finds the students and their files, `run` tries each answer, and `report` writes the marks.

mod check;
mod examiner;
mod grade;
mod intake;
mod marks;
mod new;
mod pack;
mod report;
mod run;
mod slips;
mod student;
mod text;
mod tokens;

use std::io::Write;

use anyhow::Result;

pub use self::run::wrap_rustc;

const EXAMPLES: &str = "\
Examples:
  heirloom lab new labs
  heirloom lab grade labs
  heirloom lab grade class --csv --output marks.csv
  heirloom lab grade download.zip --gradebook worksheet.csv --output filled.csv --feedback feedback
  heirloom lab new my-pack --solutions
  heirloom lab check my-pack";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write the exercises into a new folder, as a rustlings pack
    #[command(after_help = EXAMPLES)]
    New(new::Args),
    /// Prove that each starter of a pack fails, and that each solution passes
    #[command(after_help = EXAMPLES)]
    Check(check::Args),
    /// Mark a class, or one student. Unless it says that confinement is on, students' code runs with your rights: use a container
    #[command(after_help = EXAMPLES)]
    Grade(grade::Args),
}

/// `lessons` comes from another wing, by way of `main`.
pub fn run(args: Args, lessons: run::Lessons, out: &mut dyn Write) -> Result<()> {
    match args.command {
        Command::New(args) => new::run(args, out),
        Command::Check(args) => check::run(args, out),
        Command::Grade(args) => grade::run(args, lessons),
    }
}
