//! `heirloom inspect`: which body runs for which type.
//!
//! `hierarchy` takes what is to be shown from the outline, and `table` and `diagram` show it,
//! both with the types in the `order` of who holds whom.

mod diagram;
mod grid;
mod hierarchy;
mod namer;
mod order;
mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use self::hierarchy::Hierarchy;
use self::namer::Namer;
use super::outline::{Crates, Definition, Detail, Outline, Tests, TraitId, with_a_deep_stack};
use crate::output;

const AFTER_HELP: &str = "\
It reads the source and runs nothing, so the code need not compile.

Examples:
  heirloom inspect
  heirloom inspect planes.rs
  heirloom inspect --trait Plane --svg planes.svg";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    /// A crate's first file, or a project's folder [default: the project around this folder]
    #[arg(value_name = "FILE.rs|DIR")]
    path: Option<PathBuf>,
    /// Show only this trait
    #[arg(long = "trait", value_name = "NAME")]
    only: Option<String>,
    /// Write one JSON object for each cell of the tables
    #[arg(long)]
    json: bool,
    /// Also draw a class diagram in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Serialize)]
struct Cell<'a> {
    r#trait: &'a str,
    r#type: &'a str,
    method: &'a str,
    runs: &'a str,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let path = args.path.as_deref().unwrap_or(Path::new("."));
    let (hierarchy, unread) = with_a_deep_stack(|| read(path, args.only.as_deref()))??;
    if let Some(file) = &args.svg {
        let name = file.display();
        ensure!(
            file.extension()
                .is_none_or(|ending| ending != "rs" && ending != "toml"),
            "--svg would write over {name}. Name the picture's file, as in --svg classes.svg"
        );
        fs::write(file, diagram::svg(&hierarchy))
            .with_context(|| format!("cannot write {name}"))?;
    }
    if args.json {
        write_json(&hierarchy, out)?;
    } else {
        table::write(&hierarchy, out)?;
    }
    ensure!(
        unread.is_empty(),
        "{}. The result may lack what is there",
        unread.join("; ")
    );
    Ok(())
}

/// Also returns a sentence about each file that could not be read whole.
fn read(path: &Path, only: Option<&str>) -> Result<(Hierarchy, Vec<String>)> {
    let outline = Outline::read(&crates_at(path)?, Tests::LeftOut);
    let here = env::current_dir()
        .and_then(fs::canonicalize)
        .unwrap_or_default();
    let mut unread = Vec::new();
    for problem in &outline.problems {
        let file = problem.file.strip_prefix(&here).unwrap_or(&problem.file);
        let sentence = problem.describe(&file.to_string_lossy());
        if problem.is_a_missing_module() {
            output::warning(sentence);
        } else if !unread.contains(&sentence) {
            unread.push(sentence);
        }
    }

    let namer = Namer::new(&outline);
    let all: Vec<TraitId> = outline.traits().map(|(id, _)| id).collect();
    let mut chosen = all.clone();
    chosen.retain(|&id| only.is_none_or(|name| is_called(&outline, id, name)));
    if chosen.is_empty() {
        ensure!(unread.is_empty(), unread.join("; "));
        let name = path.display();
        ensure!(
            !all.is_empty(),
            "the code at {name} declares no trait outside macros and tests, so there is no table to show"
        );
        let names: Vec<String> = all
            .iter()
            .map(|&id| namer.item(Definition::Trait(id)))
            .collect();
        let wanted = only.unwrap_or_default();
        bail!(
            "there is no trait {wanted:?} at {name}. Its traits are {}",
            names.join(", ")
        );
    }
    // Code from elsewhere is named from its own folder, as a whole path seldom fits in a line.
    let found = fs::canonicalize(path)?;
    let elsewhere = found.parent().filter(|_| !found.starts_with(&here));
    let hierarchy = Hierarchy::of(&namer, &chosen, elsewhere.unwrap_or(&here));
    Ok((hierarchy, unread))
}

/// Whether `name` is the trait's path, or an end of it.
fn is_called(outline: &Outline, id: TraitId, name: &str) -> bool {
    let path = outline.name_of(Definition::Trait(id), Detail::Crate);
    let name = name.trim().trim_start_matches("crate::");
    path.is_some_and(|path| format!("::{path}").ends_with(&format!("::{name}")))
}

fn crates_at(path: &Path) -> Result<Crates> {
    let name = path.display();
    let found =
        fs::canonicalize(path).with_context(|| format!("there is no file or folder {name}"))?;
    if !found.is_dir() && !found.ends_with("Cargo.toml") {
        return Ok(Crates::of_file(&found));
    }
    let mut crates = Crates::default();
    let has_a_manifest = |folder: &&Path| folder.join("Cargo.toml").is_file();
    match found.ancestors().find(has_a_manifest) {
        Some(folder) => crates.add_package(folder)?,
        None => {
            let roots =
                ["lib.rs", "main.rs", "src/lib.rs", "src/main.rs"].map(|root| found.join(root));
            for root in roots.iter().filter(|root| root.is_file()) {
                crates.add_file(root);
            }
        }
    }
    ensure!(
        !crates.all.is_empty(),
        "there is no Rust library or program at {name}. Name a folder with a Cargo.toml and its source, or one .rs file"
    );
    Ok(crates)
}

fn write_json(hierarchy: &Hierarchy, out: &mut dyn Write) -> io::Result<()> {
    for table in &hierarchy.traits {
        for implementor in &table.implementors {
            for (method, runs) in table.methods.iter().zip(&implementor.runs) {
                let cell = Cell {
                    r#trait: &table.name,
                    r#type: &implementor.name,
                    method: &method.name,
                    runs: runs.word(),
                };
                output::json_line(out, &cell)?;
            }
        }
    }
    Ok(())
}
