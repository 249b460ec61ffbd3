//! The flat list of what the teacher's paths hold, and a way to walk it by folders.

use std::path::Path;

use super::spool::Answer;
use super::wanted::Role;

pub enum Kind {
    Folder,
    /// A marker or an exercise, or why it cannot be read.
    Wanted(Role, Result<Answer, String>),
    OtherFile,
    /// A folder such as `target`.
    Ignored,
    /// A link, a folder or an archive that was not opened, and why.
    Refused(String),
}

/// A file, or a folder with nothing in it. An archive counts as a folder.
pub struct Entry<'a> {
    /// The path that the teacher typed.
    pub argument: &'a Path,
    /// The real folder that `path` starts in.
    pub parent: &'a Path,
    pub path: Vec<String>,
    pub kind: Kind,
}

/// A file or a folder, as the run of entries whose paths go through it.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub entries: &'a [Entry<'a>],
    /// The place of its name in their paths.
    pub depth: usize,
}

impl<'a> Item<'a> {
    /// The items that have their names at this depth.
    pub fn all(entries: &'a [Entry<'a>], depth: usize) -> Vec<Self> {
        entries
            .chunk_by(|a, b| a.parent == b.parent && a.path.get(depth) == b.path.get(depth))
            .filter(|entries| entries[0].path.len() > depth)
            .map(|entries| Self { entries, depth })
            .collect()
    }

    pub fn children(self) -> Vec<Self> {
        Self::all(self.entries, self.depth + 1)
    }

    pub fn name(self) -> &'a str {
        &self.entries[0].path[self.depth]
    }

    pub fn kind(self) -> &'a Kind {
        match &self.entries[0] {
            entry if entry.path.len() == self.depth + 1 => &entry.kind,
            _ => &Kind::Folder,
        }
    }

    /// Whether it is a folder, an archive or a link, opened or not.
    pub fn is_container(self) -> bool {
        matches!(self.kind(), Kind::Folder | Kind::Refused(_))
    }

    pub fn roles(self) -> impl Iterator<Item = &'a Role> {
        self.entries.iter().filter_map(|entry| match &entry.kind {
            Kind::Wanted(role, _) => Some(role),
            _ => None,
        })
    }

    /// Whether there is a marker or an exercise in it.
    pub fn has_work(self) -> bool {
        self.roles().next().is_some()
    }

    /// Its path, as the teacher would type it.
    pub fn shown(self) -> String {
        let Entry { argument, path, .. } = &self.entries[0];
        let mut shown = argument.to_path_buf();
        shown.extend(&path[1..=self.depth]);
        shown.display().to_string()
    }
}
