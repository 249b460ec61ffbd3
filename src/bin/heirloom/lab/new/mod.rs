//! `heirloom lab new`: writes a rustlings community pack that is also a plain Cargo project.

mod files;
mod place;
mod repository;
mod shell;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::pack::{self, LATEST, Pack};
use crate::output::{BOLD, counted, escaped};

#[derive(clap::Args)]
pub struct Args {
    /// A folder that is empty, or does not exist yet
    dir: PathBuf,
    /// Add the worked solutions, in solutions/
    #[arg(long)]
    solutions: bool,
    /// A pack's folder, or a built-in version such as v1 [default: the latest]
    #[arg(long, value_name = "PACK")]
    pack: Option<PathBuf>,
    /// Hand out these exercises, or folders of them, and no others
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    only: Vec<String>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let latest = || format!("v{LATEST}").into();
    let mut pack = Pack::open(&args.pack.unwrap_or_else(latest))?;
    pack::select(std::slice::from_mut(&mut pack), &args.only)?;
    let name = args.dir.display().to_string();
    let files = files::handed_out(&pack, args.only, args.solutions)?;
    place::write_all_or_nothing(&args.dir, &files)
        .with_context(|| format!("cannot write the labs to {name}"))?;

    repository::make(&args.dir);

    let count = counted(pack.set_exercises().count(), "exercise");
    writeln!(out, "Wrote {count} to {}\n", escaped(&name))?;
    writeln!(out, "If you do not have rustlings yet, type:\n")?;
    writeln!(out, "  {BOLD}cargo install rustlings --locked{BOLD:#}\n")?;
    match shell::change_to(&name, cfg!(windows)) {
        Some(command) => writeln!(out, "To start, type:\n\n  {BOLD}{command}{BOLD:#}")?,
        None => writeln!(out, "To start, go into that folder and type:\n")?,
    }
    writeln!(out, "  {BOLD}rustlings{BOLD:#}\n")?;
    if let Some(first) = pack.set_exercises().next() {
        let verb = if first.runs_main() { "run" } else { "test" };
        let (path, name) = (&first.path, &first.name);
        writeln!(
            out,
            "Without rustlings: edit exercises/{path}, and run `cargo {verb} --bin {name}`."
        )?;
    }
    if pack.version().is_some() {
        writeln!(
            out,
            "The folder's README.md says how to read the book, and how to hand in."
        )?;
    }
    Ok(())
}
