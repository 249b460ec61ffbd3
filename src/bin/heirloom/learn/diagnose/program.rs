//! The outline of the crates that the compiler checked, and the way from its spans into them.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use cargo_metadata::diagnostic::DiagnosticSpan;

use super::index::Index;
use super::messages::{Line, Message, position};
use super::place::Place;
use super::tokens::Token;
use crate::learn::outline::{Crates, Outline, ScopeId, Tests};

pub struct Program {
    pub outline: Outline,
    pub index: Index,
    /// The crate of each root that cargo names, and of each file that rustc names without a root.
    crates: HashMap<PathBuf, usize>,
    /// By canonical path. One file may be a module of several crates.
    files: HashMap<PathBuf, File>,
    canonical_paths: RefCell<HashMap<PathBuf, PathBuf>>,
}

struct File {
    /// Its place among the outline's files.
    number: usize,
    tokens: OnceCell<Vec<Token>>,
    /// An inner one comes after the one around it.
    scopes: Vec<ScopeId>,
}

impl Program {
    pub fn of_file(root: &Path) -> Self {
        Self::read(
            &Crates::of_file(root),
            HashMap::from([(root.to_owned(), 0)]),
        )
    }

    /// Every local crate that the lines name. One that cannot be read is left out: the rules then
    /// know less, and say less.
    pub fn of_lines(lines: &[Line]) -> Self {
        let (mut crates, mut known) = (Crates::default(), HashMap::new());
        for line in lines {
            if let Some((folder, root)) = line.local_target()
                && !known.contains_key(root)
                && let Ok(krate) = crates.add_target(folder, root)
            {
                known.insert(root.to_owned(), krate);
            }
            let Some(message) = &line.message else {
                continue;
            };
            let root = message.root.clone().filter(|root| root.is_file());
            if let Some(key) = root.clone().or(message.file()) {
                let add =
                    |file: &PathBuf| crates.add_file(&root.unwrap_or_else(|| root_near(file)));
                known.entry(key).or_insert_with_key(add);
            }
        }
        Self::read(&crates, known)
    }

    fn read(crates: &Crates, known: HashMap<PathBuf, usize>) -> Self {
        let outline = Outline::read(crates, Tests::Included);
        let mut files = HashMap::new();
        for (id, scope) in outline.names.scopes() {
            let path = outline.files[scope.file].path.clone();
            let file = files.entry(path).or_insert_with(|| File {
                number: scope.file,
                tokens: OnceCell::new(),
                scopes: Vec::new(),
            });
            file.scopes.push(id);
        }
        Self {
            index: Index::of(&outline),
            outline,
            crates: known,
            files,
            canonical_paths: RefCell::default(),
        }
    }

    pub fn crate_of(&self, message: &Message) -> Option<usize> {
        let by_root = message.root.as_ref().and_then(|root| self.crates.get(root));
        by_root
            .or_else(|| self.crates.get(&message.file()?))
            .copied()
    }

    /// The crate whose first file cargo calls `root`.
    pub fn crate_at(&self, root: &Path) -> Option<usize> {
        self.crates.get(root).copied()
    }

    /// A crate's first file, as the compiler was given it.
    pub fn root_of(&self, krate: usize) -> Option<&Path> {
        let roots = self.crates.iter().filter(|(_, known)| **known == krate);
        let shallowest = roots.min_by_key(|(root, _)| root.components().count());
        shallowest.map(|(root, _)| root.as_path())
    }

    /// Does now what the first error in each file would have to do.
    pub fn index_tokens(&self) {
        for file in self.files.values() {
            self.tokens(file);
        }
    }

    /// How many different files were read.
    pub fn file_count(&self) -> usize {
        let read = self
            .outline
            .files
            .iter()
            .filter(|file| !file.tokens.is_empty());
        read.map(|file| &file.path).collect::<HashSet<_>>().len()
    }

    /// `folder` is what the span's file name is relative to.
    pub fn place(&self, folder: &Path, span: &DiagnosticSpan) -> Place<'_> {
        match self.file(folder, span) {
            Some(file) => Place::find(self.tokens(file), position(span)),
            None => Place::default(),
        }
    }

    /// The module or function of a crate that a span is in, or else the crate's root.
    pub fn scope(&self, krate: usize, folder: &Path, span: Option<&DiagnosticSpan>) -> ScopeId {
        let names = &self.outline.names;
        let found = span.and_then(|span| {
            let mut scopes = self.file(folder, span)?.scopes.iter().copied();
            scopes.rfind(|&id| {
                let range = names[id].range.as_ref();
                names[id].krate == krate
                    && range.is_none_or(|range| range.contains(&position(span)))
            })
        });
        found.unwrap_or(names.crates[krate].root)
    }

    fn file(&self, folder: &Path, span: &DiagnosticSpan) -> Option<&File> {
        let mut paths = self.canonical_paths.borrow_mut();
        let path = paths
            .entry(folder.join(&span.file_name))
            .or_insert_with_key(|path| {
                // The compiler quotes no text from a file that it could not read, such as one of std's.
                let is_remapped = !span.text.is_empty();
                let found = fs::canonicalize(path).ok();
                found
                    .or_else(|| self.path_that_ends_like(path).filter(|_| is_remapped))
                    .unwrap_or_default()
            });
        self.files.get(path)
    }

    /// `--remap-path-prefix` changes how the paths in the compiler's messages start.
    fn path_that_ends_like(&self, remapped: &Path) -> Option<PathBuf> {
        let parts: Vec<_> = remapped.iter().collect();
        let mut endings = (0..parts.len()).map(|start| parts[start..].iter().collect::<PathBuf>());
        endings.find_map(|ending| {
            let matches = self.files.keys().filter(|path| path.ends_with(&ending));
            matches
                .min_by_key(|path| (path.iter().count(), *path))
                .cloned()
        })
    }

    fn tokens<'a>(&self, file: &'a File) -> &'a [Token] {
        let source = &self.outline.files[file.number];
        file.tokens
            .get_or_init(|| Token::all_in(source.tokens.clone()))
    }
}

/// A `main.rs` or a `lib.rs` that has the file as a module, or else the file itself.
fn root_near(file: &Path) -> PathBuf {
    let folders = file.ancestors().skip(1);
    let mut near = folders.flat_map(|folder| ["main.rs", "lib.rs"].map(|name| folder.join(name)));
    let root = near.find(|root| root == file || Outline::crate_has_file(root, file));
    root.unwrap_or(file.to_owned())
}
