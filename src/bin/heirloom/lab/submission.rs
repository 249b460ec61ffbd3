//! Reads students' folders. Nothing here writes to one.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::folders::{advice, folders_in, is_pack};
use super::pack::{LATEST, MARKER, Pack};
use crate::lines::Lines;

const LARGEST_FILE: u64 = 1 << 20;

pub struct Submission {
    pub name: String,
    pub pack: Pack,
    /// For each of the pack's exercises, the student's file, or why there is none to grade.
    pub answers: Vec<Result<String, String>>,
}

#[derive(Deserialize)]
struct Marker {
    pack_version: u32,
}

/// One result for each student's folder, in the order given.
pub fn read_all(dirs: &[PathBuf]) -> Vec<Result<Submission>> {
    let mut folders: Vec<(String, PathBuf)> = dirs.iter().flat_map(|dir| folders_in(dir)).collect();
    let mut seen = HashSet::new();
    folders.retain(|(_, path)| seen.insert(path.clone()));

    let read_one = |(name, path): &(String, PathBuf)| {
        // Folders that share a name, such as ana/labs and pau/labs, go by their paths.
        let is_shared = folders.iter().filter(|(other, _)| other == name).count() > 1;
        let name = if is_shared {
            path.display().to_string()
        } else {
            name.clone()
        };
        read(name, path).with_context(|| format!("cannot grade {}", path.display()))
    };
    folders.iter().map(read_one).collect()
}

fn read(name: String, dir: &Path) -> Result<Submission> {
    ensure!(
        fs::metadata(dir)?.is_dir(),
        "it is not a folder (if it is an archive, unpack it first)"
    );
    ensure!(
        is_pack(dir),
        "it is not a lab folder: it has no {MARKER}{}",
        advice(dir)
    );

    let text = read_text(&dir.join(MARKER)).with_context(|| format!("cannot read {MARKER}"))?;
    let marker = toml::from_str(&text).ok();
    let Marker { pack_version } = marker
        .with_context(|| format!("{MARKER} should hold a line such as `pack_version = 1`"))?;
    ensure!(
        (1..=LATEST).contains(&pack_version),
        "it has pack version {pack_version}, and this heirloom grades 1 to {LATEST}; a newer heirloom may know it"
    );

    let pack = Pack::load(pack_version)?;
    let answer = |path: String| {
        read_text(&dir.join(&path)).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => format!("there is no {path}"),
            _ => format!("cannot read {path}: {error}"),
        })
    };
    let answers = pack
        .exercises
        .iter()
        .map(|exercise| answer(format!("exercises/{}", exercise.path)))
        .collect();
    Ok(Submission {
        name,
        pack,
        answers,
    })
}

/// The file as UTF-8 with LF endings, however it was saved.
fn read_text(path: &Path) -> io::Result<String> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE {
        return Err(io::Error::other(
            "it is not an ordinary file of at most 1 MiB",
        ));
    }
    let mut lines = Lines::new(Box::new(File::open(path)?))?;
    let mut text = String::new();
    while let Some(line) = lines.next_line()? {
        text += &line;
        text += "\n";
    }
    Ok(text)
}
