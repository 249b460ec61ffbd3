//! Finds and reads students' folders. Nothing here writes to one.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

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

/// The students' folders that `dir` stands for, each with its name: itself, or those of a class.
fn folders_in(dir: &Path) -> Vec<(String, PathBuf)> {
    let own = one_student(dir);
    if is_pack(&own.1) {
        return vec![own];
    }
    let class = Vec::from_iter(subfolders(dir).iter().map(|folder| one_student(folder)));
    match class.iter().any(|(_, folder)| is_pack(folder)) {
        true => class,
        false => vec![own],
    }
}

/// Unpacking an archive often leaves the pack one level down, as in `ana/labs`. Either of those
/// names may be the student's, so both are kept.
fn one_student(dir: &Path) -> (String, PathBuf) {
    match &subfolders(dir)[..] {
        [only] if !is_pack(dir) && is_pack(only) => {
            (format!("{}/{}", name_of(dir), name_of(only)), only.clone())
        }
        _ => (name_of(dir), dir.to_owned()),
    }
}

fn is_pack(dir: &Path) -> bool {
    dir.join(MARKER).exists()
}

fn subfolders(dir: &Path) -> Vec<PathBuf> {
    let is_clutter = |name: String| name.starts_with('.') || name == "__MACOSX";
    let paths = fs::read_dir(dir)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut folders =
        Vec::from_iter(paths.filter(|path| path.is_dir() && !is_clutter(name_of(path))));
    folders.sort();
    folders
}

fn name_of(folder: &Path) -> String {
    let resolved = folder.canonicalize().unwrap_or_default(); // for `.` and `..`
    let name = folder.file_name().or(resolved.file_name());
    name.unwrap_or(folder.as_os_str())
        .to_string_lossy()
        .into_owned()
}

fn read(name: String, dir: &Path) -> Result<Submission> {
    ensure!(
        fs::metadata(dir)?.is_dir(),
        "it is not a folder (if it is an archive, unpack it first)"
    );
    ensure!(
        is_pack(dir),
        "it is not a lab folder: it has no {MARKER}, which `heirloom lab new` writes"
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
