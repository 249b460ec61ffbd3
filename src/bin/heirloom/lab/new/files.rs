//! What a student is given of a pack.
//!
//! This lists what goes in, and not what stays out, so a teacher's notes cannot be handed out by chance.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result};
use toml::{Table, Value};
use walkdir::{DirEntry, WalkDir};

use crate::lab::pack::{MARKER, Marker, Pack, Source};
use crate::output;

/// Handed out if the pack has them.
const EXTRAS: &[&str] = &[
    "README.md",
    "exercises/README.md",
    "examples/book.rs",
    "Cargo.lock",
    "LICENSE",
    "LICENSE.md",
    "LICENSE.txt",
    "clippy.toml",
    "rustfmt.toml",
    "rust-analyzer.toml",
];

/// Each file's contents, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn handed_out(pack: &Pack, only: Vec<String>, solutions: bool) -> Result<Files> {
    let mut files = own_crates(pack)?;
    let mut add = |path: &str, text: &str| files.insert(path.to_owned(), text.into());
    let mut extras: Vec<_> = EXTRAS.iter().map(|path| path.to_string()).collect();
    let mut programs = String::new();
    for exercise in pack.set_exercises() {
        let solution = exercise.solution.as_ref().filter(|_| solutions);
        for (folder, ending, text) in [
            ("exercises", "", Some(&exercise.starter)),
            ("solutions", "_sol", solution),
        ] {
            let Some(text) = text else { continue };
            let (name, path) = (&exercise.name, format!("{folder}/{}", exercise.path));
            // `rustlings dev check` wants this list in exactly this form.
            programs += &format!("  {{ name = \"{name}{ending}\", path = \"{path}\" }},\n");
            add(&path, text);
        }
        if let Some(dir) = &exercise.dir {
            extras.push(format!("exercises/{dir}/README.md"));
        }
    }
    let first = pack.set_exercises().next().map_or("", |first| &first.name);
    for path in extras {
        if let Some(text) = pack.source.text(&path)? {
            add(&path, &text.replace("FIRST_EXERCISE", first));
        }
    }

    let manifest = manifest(pack)?;
    add("Cargo.toml", &format!("bin = [\n{programs}]\n\n{manifest}"));
    add("info.toml", &info(pack)?);
    add(".gitignore", "/target\n/.rustlings-state.txt\n");
    add(".gitattributes", "* text=auto eol=lf\n");
    let pack = pack.name.clone();
    add(MARKER, &Marker { pack, only }.text()?);
    Ok(files)
}

fn manifest(pack: &Pack) -> Result<String> {
    if pack.version().is_some() {
        return pack.source.required("Cargo.toml"); // ours has comments, and no list of programs
    }
    let mut table = pack.manifest.table.clone();
    // Without this table, it would not build inside another project's workspace.
    table.entry("workspace").or_insert(Table::new().into());
    Ok(table.to_string())
}

/// `info.toml` with the exercises that are set, and none of the teacher's comments.
fn info(pack: &Pack) -> Result<String> {
    let mut info: Table = pack.source.toml("info.toml")?;
    if let Some(Value::Array(entries)) = info.get_mut("exercises") {
        let mut are_set = pack.exercises.iter().map(|exercise| exercise.is_set);
        entries.retain(|_| are_set.next() == Some(true));
    }
    Ok(toml::to_string_pretty(&info)?)
}

/// The files of the dependencies that the pack keeps inside its own folder.
fn own_crates(pack: &Pack) -> Result<Files> {
    let mut files = Files::new();
    let Source::Folder(root) = &pack.source else {
        return Ok(files);
    };
    for (name, dependency) in pack.manifest.dependencies() {
        let Some(path) = dependency.get("path").and_then(Value::as_str) else {
            continue;
        };
        let folder = root.join(path);
        let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if folder == *root || !Path::new(path).components().all(stays_inside) {
            output::warning(format_args!(
                "the dependency {name} is outside the pack, so students must get it from you"
            ));
            continue;
        }
        let is_source =
            |entry: &DirEntry| entry.file_name() != "target" && entry.file_name() != ".git";
        for entry in WalkDir::new(folder).into_iter().filter_entry(is_source) {
            let path = entry?.into_path();
            if path.is_file() {
                let bytes =
                    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
                files.insert(path.strip_prefix(root)?.display().to_string(), bytes);
            }
        }
    }
    Ok(files)
}
