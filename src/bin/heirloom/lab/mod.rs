//! `heirloom lab`: writes the exercises out, and grades what comes back.

mod folders;
mod grade;
mod harness;
mod marks;
mod new;
mod pack;
mod process;
mod submission;
mod workshop;

use std::io::Write;

use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  heirloom lab new labs
  heirloom lab new answers --solutions
  heirloom lab grade labs
  heirloom lab grade class/* --csv > marks.csv";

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
    /// Mark lab folders. This runs students' code with your rights: use a container
    #[command(after_help = EXAMPLES)]
    Grade(grade::Args),
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    match args.command {
        Command::New(args) => new::run(args, out),
        Command::Grade(args) => grade::run(args, out),
    }
}
