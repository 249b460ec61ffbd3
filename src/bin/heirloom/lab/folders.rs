//! Finds the students' folders among what a teacher has collected.

use std::fs;
use std::path::{Path, PathBuf};

use super::pack::MARKER;

/// The students' folders that `dir` stands for, each with its name: itself, or those of a class.
pub fn folders_in(dir: &Path) -> Vec<(String, PathBuf)> {
    let own = one_student(dir);
    if is_pack(dir) {
        return vec![own];
    }
    let inside = match is_pack(&own.1) {
        true => vec![own.clone()],
        false => subfolders(dir)
            .iter()
            .map(|folder| one_student(folder))
            .collect(),
    };
    match inside.iter().any(|(_, folder)| is_pack(folder)) {
        true => [inside, archives(dir)].concat(),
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

/// A student whose archive was never unpacked must get an error, not be passed over.
fn archives(dir: &Path) -> Vec<(String, PathBuf)> {
    let is_archive = |path: &PathBuf| {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let stem = name_of(path).split('.').next().map(|stem| dir.join(stem));
        ["zip", "7z", "rar", "tar", "gz", "tgz", "xz"]
            .iter()
            .any(|known| ending == *known)
            && path.is_file()
            && !stem.is_some_and(|unpacked| unpacked.is_dir())
    };
    entries(dir)
        .into_iter()
        .filter(is_archive)
        .map(|path| (name_of(&path), path))
        .collect()
}

pub fn is_pack(dir: &Path) -> bool {
    dir.join(MARKER).exists()
}

fn subfolders(dir: &Path) -> Vec<PathBuf> {
    entries(dir)
        .into_iter()
        .filter(|path| path.is_dir())
        .collect()
}

/// In order, and without what editors and archivers leave about.
fn entries(dir: &Path) -> Vec<PathBuf> {
    let is_clutter = |name: String| name.starts_with('.') || name == "__MACOSX";
    let paths = fs::read_dir(dir)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut paths = Vec::from_iter(paths.filter(|path| !is_clutter(name_of(path))));
    paths.sort();
    paths
}

fn name_of(folder: &Path) -> String {
    let last_part = |path: &Path| Some(path.file_name()?.to_string_lossy().into_owned());
    last_part(folder)
        .or_else(|| last_part(&folder.canonicalize().ok()?)) // for `.` and `..`
        .unwrap_or_else(|| folder.display().to_string())
}

/// What to do about a folder that is no pack, if that can be told from what is near it.
pub fn advice(dir: &Path) -> String {
    let inner = subfolders(dir)
        .into_iter()
        .flat_map(|folder| [subfolders(&folder), vec![folder]].concat());
    let near = inner
        .chain([dir.join("..")])
        .filter(|folder| is_pack(folder));
    let near = Vec::from_iter(near.map(|folder| folder.display().to_string()));
    if dir.join("exercises").is_dir() {
        ". Copy that file in from a classmate's folder".to_owned()
    } else if near.is_empty() {
        ", which `heirloom lab new` writes".to_owned()
    } else {
        format!(". Did you mean {}?", near.join(" or "))
    }
}
