//! The learner's crates as data: types, traits, impls and functions, with their names resolved.
//!
//! It comes from source alone, so the code need not compile. `package` finds the crates, `source`
//! parses their files, `modules` follows `mod`, `names` follows `use`, and `declarations` builds
//! the `items`. `dispatch` then says which body runs for which type.

mod attributes;
mod declarations;
mod dispatch;
mod items;
mod macros;
mod modules;
mod names;
mod package;
mod source;
mod spelling;
mod ty;

use std::collections::HashMap;
use std::path::Path;

pub use dispatch::{Runs, only_expression};
pub use items::*;
pub use names::{Definition, Names, Namespace, ScopeId};
pub use package::Crates;
pub use source::{Problem, SourceFile, with_a_deep_stack};
pub use spelling::Detail;
pub use ty::{Target, Ty, TypeContext, segments};

#[derive(Default)]
pub struct Outline {
    pub files: Vec<SourceFile>,
    /// What could not be read. All the rest is here.
    pub problems: Vec<Problem>,
    pub names: Names,
    types: Vec<Type>,
    traits: Vec<Trait>,
    impls: Vec<Impl>,
    functions: Vec<Function>,
    /// The types and traits of each name, in any module.
    by_name: HashMap<String, Vec<Definition>>,
}

/// Whether to read what is under `#[cfg(test)]`.
#[derive(Clone, Copy, PartialEq)]
pub enum Tests {
    Included,
    LeftOut,
}

impl Outline {
    /// Call it [`with_a_deep_stack`].
    pub fn read(crates: &Crates, tests: Tests) -> Self {
        declarations::outline(modules::read(crates, tests))
    }

    /// Whether `file` is the crate's root, or one that its `mod` lines bring in.
    pub fn crate_has_file(root: &Path, file: &Path) -> bool {
        let files = modules::read(&Crates::of_file(root), Tests::Included).files;
        let file = std::fs::canonicalize(file);
        file.is_ok_and(|file| files.iter().any(|known| known.path == file))
    }

    pub fn named(&self, name: &str) -> &[Definition] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn file_of(&self, scope: ScopeId) -> &SourceFile {
        &self.files[self.names[scope].file]
    }

    /// The name of a type or a trait, and where it is declared.
    pub fn declaration(&self, definition: Definition) -> Option<(&str, ScopeId)> {
        match definition {
            Definition::Type(id) => Some((&self[id].name, self[id].scope)),
            Definition::Trait(id) => Some((&self[id].name, self[id].scope)),
            _ => None,
        }
    }

    pub fn impls_of(&self, ty: TypeId) -> impl Iterator<Item = &Impl> {
        self[ty].impls.iter().map(|&id| &self[id])
    }

    /// All the learner's traits that a trait requires, at any depth.
    pub fn supertraits(&self, start: TraitId) -> Vec<TraitId> {
        reachable(start, |id| {
            self[id].supertraits.iter().filter_map(|above| above.id)
        })
    }

    /// All the traits that require a trait, at any depth.
    pub fn subtraits(&self, start: TraitId) -> Vec<TraitId> {
        reachable(start, |id| self[id].subtraits.iter().copied())
    }

    pub fn find(&self, among: &[FunctionId], name: &str) -> Option<FunctionId> {
        among.iter().copied().find(|&id| self[id].name == name)
    }

    /// An outline of one file with this text.
    #[cfg(test)]
    pub fn of_text(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("main.rs");
        std::fs::write(&file, text).unwrap();
        Self::read(&Crates::of_file(&file), Tests::Included)
    }
}

/// All that `steps` lead to from `start`, the nearest first and each once. `start` is not among them.
pub fn reachable<T: Copy + PartialEq, Steps: IntoIterator<Item = T>>(
    start: T,
    steps: impl Fn(T) -> Steps,
) -> Vec<T> {
    let mut found = vec![start];
    let mut next = 0;
    while let Some(&from) = found.get(next) {
        for to in steps(from) {
            if !found.contains(&to) {
                found.push(to);
            }
        }
        next += 1;
    }
    found.split_off(1)
}
