//! Knows the files that are worth reading by their names.

use std::collections::HashSet;

use super::names::{folded, without_copy_mark};
use super::site;
use crate::lab::pack::{MARKER, Pack};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Role {
    Marker,
    /// With the exercise's name, folded.
    Exercise(Box<str>),
}

pub struct Wanted {
    exercises: HashSet<String>,
    folders: HashSet<String>,
}

impl Wanted {
    pub fn new(packs: &[Pack]) -> Self {
        let all = || packs.iter().flat_map(|pack| &pack.exercises);
        let folders = all().filter_map(|exercise| exercise.dir.as_deref());
        Self {
            exercises: all().map(|exercise| folded(&exercise.name)).collect(),
            folders: folders
                .chain(["examples", "exercises", "private", "src"])
                .map(folded)
                .collect(),
        }
    }

    pub fn role(&self, file: &str) -> Option<Role> {
        let file = folded(site::original(file));
        // Notepad adds this, and Windows hides it.
        let file = file.strip_suffix(".txt").unwrap_or(&file);
        let (stem, ending) = file.rsplit_once('.')?;
        let unnumbered = without_copy_mark(stem);
        if format!("{unnumbered}.{ending}") == MARKER {
            return Some(Role::Marker);
        }
        let name = [stem, unnumbered]
            .into_iter()
            .find(|name| self.exercises.contains(*name))?;
        (ending == "rs").then(|| Role::Exercise(name.into()))
    }

    /// Whether a folder of this name is a part of a lab, as `1_state` is, and so no student.
    pub fn is_lab_part(&self, folder: &str) -> bool {
        let folder = folded(folder);
        self.folders.contains(&folder) || self.exercises.contains(&folder)
    }
}
