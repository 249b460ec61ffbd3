//! What a path means where it is written: modules, `use` lines and the names of other crates.

use std::collections::{HashMap, HashSet};
use std::ops::{Index, Range};

use proc_macro2::LineColumn;

use super::{FunctionId, TraitId, TypeId};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScopeId(usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Definition {
    Module(ScopeId),
    Type(TypeId),
    Trait(TraitId),
    Function(FunctionId),
    /// Its place in [`Names::aliases`].
    Alias(usize),
    /// Something of std, or of another crate that is not local.
    Foreign,
}

/// A function and a module may have the same name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Namespace {
    Types,
    Functions,
}

/// A module, or a function that has items of its own.
#[derive(Default)]
pub struct Scope {
    pub name: String,
    pub is_a_function: bool,
    pub parent: Option<ScopeId>,
    /// Its place among the crates.
    pub krate: usize,
    /// Its place among the outline's files.
    pub file: usize,
    /// `None` if it is the whole file.
    pub range: Option<Range<LineColumn>>,
    definitions: HashMap<(Namespace, String), Binding<Definition>>,
    /// The modules of `use module::*`.
    globs: Vec<Binding<ScopeId>>,
}

#[derive(Clone, Copy)]
struct Binding<T> {
    meaning: T,
    is_public: bool,
}

/// One name of a `use` line.
pub(super) struct Import {
    pub scope: ScopeId,
    pub path: Vec<String>,
    /// `None` for `*`.
    pub name: Option<String>,
    pub is_public: bool,
}

pub struct CrateNames {
    pub name: String,
    pub root: ScopeId,
    pub dependencies: Vec<(String, usize)>,
}

#[derive(Default)]
pub struct Names {
    pub crates: Vec<CrateNames>,
    pub(super) aliases: Vec<(ScopeId, syn::ItemType)>,
    scopes: Vec<Scope>,
}

impl Index<ScopeId> for Names {
    type Output = Scope;

    fn index(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0]
    }
}

impl Names {
    /// `None` if nothing of that name is there, which is also true of the names in std's prelude.
    pub fn resolve(
        &self,
        scope: ScopeId,
        path: &[String],
        namespace: Namespace,
    ) -> Option<Definition> {
        let (last, modules) = path.split_last()?;
        let Some((first, modules)) = modules.split_first() else {
            return self.first_segment(scope, last, namespace);
        };
        let start = self.first_segment(scope, first, Namespace::Types);
        let mut found = start.unwrap_or(Definition::Foreign);
        let steps = modules.iter().map(|name| (name, Namespace::Types));
        for (name, namespace) in steps.chain([(last, namespace)]) {
            found = match found {
                Definition::Module(module) => self.member(module, name, namespace)?,
                Definition::Foreign => Definition::Foreign,
                _ => return None,
            };
        }
        Some(found)
    }

    /// The names of the modules that lead to a scope, from its crate's root.
    pub fn path_to(&self, scope: ScopeId) -> Vec<&str> {
        let inner = self.outwards(scope).filter(|&id| self[id].parent.is_some());
        let mut path: Vec<&str> = inner.map(|id| self[id].name.as_str()).collect();
        path.reverse();
        path
    }

    pub fn scopes(&self) -> impl Iterator<Item = (ScopeId, &Scope)> {
        (0..).map(ScopeId).zip(&self.scopes)
    }

    /// Whether code in the crate `user` can name what is in the crate `used`.
    pub fn can_use(&self, user: usize, used: usize) -> bool {
        let mut dependencies = self.crates[user].dependencies.iter();
        user == used || dependencies.any(|&(_, dependency)| dependency == used)
    }

    pub(super) fn add_scope(&mut self, scope: Scope) -> ScopeId {
        self.scopes.push(scope);
        ScopeId(self.scopes.len() - 1)
    }

    /// Of two items with one name, the first keeps it.
    pub(super) fn define(
        &mut self,
        scope: ScopeId,
        name: String,
        meaning: Definition,
        is_public: bool,
    ) {
        let namespace = match meaning {
            Definition::Function(_) => Namespace::Functions,
            _ => Namespace::Types,
        };
        let entry = self.scopes[scope.0].definitions.entry((namespace, name));
        entry.or_insert(Binding { meaning, is_public });
    }

    /// One `use` may need another, so this goes round until no more of them lead to local items.
    pub(super) fn follow(&mut self, mut imports: Vec<Import>) {
        loop {
            let waiting = imports.len();
            imports.retain(|import| !self.try_to_follow(import));
            if imports.len() == waiting {
                break;
            }
        }
        for import in imports {
            if let Some(name) = import.name {
                self.define(import.scope, name, Definition::Foreign, import.is_public);
            }
        }
    }

    fn try_to_follow(&mut self, import: &Import) -> bool {
        let &Import {
            scope, is_public, ..
        } = import;
        // In the edition of 2015, a `use` starts at the crate's root.
        let starts = [scope, self.crates[self[scope].krate].root];
        let mut is_found = false;
        for namespace in [Namespace::Types, Namespace::Functions] {
            let meanings = starts.map(|start| self.resolve(start, &import.path, namespace));
            let mut meanings = meanings.into_iter().flatten();
            match (
                meanings.find(|found| *found != Definition::Foreign),
                &import.name,
            ) {
                (Some(meaning), Some(name)) => self.define(scope, name.clone(), meaning, is_public),
                (Some(Definition::Module(meaning)), None) if namespace == Namespace::Types => {
                    self.scopes[scope.0]
                        .globs
                        .push(Binding { meaning, is_public });
                }
                _ => continue,
            }
            is_found = true;
        }
        is_found
    }

    fn first_segment(
        &self,
        scope: ScopeId,
        name: &str,
        namespace: Namespace,
    ) -> Option<Definition> {
        let krate = &self.crates[self[scope].krate];
        let module = self.module_around(scope);
        match name {
            "crate" => return Some(Definition::Module(krate.root)),
            "self" => return Some(Definition::Module(module)),
            "super" => return self.member(module, name, namespace),
            _ => {}
        }
        // A function sees the items around it, as far as its module.
        let functions = self.outwards(scope).take_while(|&id| id != module);
        let mut scopes = functions.chain([module]);
        scopes
            .find_map(|id| self.member(id, name, namespace))
            .or_else(|| {
                let mut dependencies = krate.dependencies.iter();
                let (_, library) = dependencies.find(|(known, _)| known == name)?;
                Some(Definition::Module(self.crates[*library].root))
            })
    }

    fn member(&self, module: ScopeId, name: &str, namespace: Namespace) -> Option<Definition> {
        if name == "super" {
            return Some(Definition::Module(self.module_around(self[module].parent?)));
        }
        let key = (namespace, name.to_owned());
        // Each scope to search, and the one whose `*` led to it.
        let mut waiting = vec![(module, module)];
        let mut seen = HashSet::new();
        while let Some((scope, importer)) = waiting.pop() {
            let sees_private = self.outwards(importer).any(|outer| outer == scope);
            match self[scope].definitions.get(&key) {
                Some(found) if found.is_public || sees_private => return Some(found.meaning),
                Some(_) => continue,
                None => {}
            }
            for glob in &self[scope].globs {
                if (glob.is_public || sees_private) && seen.insert(glob.meaning) {
                    waiting.push((glob.meaning, scope));
                }
            }
        }
        None
    }

    fn module_around(&self, scope: ScopeId) -> ScopeId {
        let mut outer = self.outwards(scope);
        outer.find(|&id| !self[id].is_a_function).unwrap_or(scope)
    }

    fn outwards(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |&id| self[id].parent)
    }
}

impl Scope {
    pub(super) fn new(name: String, parent: Option<ScopeId>, krate: usize, file: usize) -> Self {
        Self {
            name,
            parent,
            krate,
            file,
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::learn::outline::{Outline, Target};

    /// The module of the type that the field `it` has, or `-` if it is not the learner's.
    fn module_of_it(code: &str) -> String {
        let outline = Outline::of_text(code);
        let field = outline.types().find_map(|(_, ty)| ty.field("it")).unwrap();
        match field.ty.target {
            Target::Type(id) => outline.names.path_to(outline[id].scope).join("::"),
            _ => "-".to_owned(),
        }
    }

    #[test]
    fn two_types_of_one_name_are_told_apart() {
        let types = "mod a { pub struct P; } mod b { pub mod c { pub struct P; } struct P; }";
        for (user, module) in [
            ("struct S { it: a::P }", "a"),
            ("use b::c::P; struct S { it: P }", "b::c"),
            ("use b::{c::{self as d}}; struct S { it: d::P }", "b::c"),
            ("use a::*; use b::*; struct S { it: P }", "a"),
            ("use a::*; use other::P; struct S { it: P }", "-"),
            (
                "use m::Q; mod m { pub use crate::a::P as Q; } struct S { it: Q }",
                "a",
            ),
            ("use a::P; mod m { use super::*; struct S { it: P } }", "a"),
            ("use a::P; mod m { struct S { it: P } }", "-"),
            ("use a::P; fn f() { struct P; struct S { it: P } }", "f"),
            (
                "type Many<T> = Vec<T>; type Q = Many<a::P>; struct S { it: Q }",
                "a",
            ),
        ] {
            assert_eq!(module_of_it(&format!("{types} {user}")), module, "{user}");
        }
    }

    #[test]
    fn cycles_end() {
        let globs = "mod a { pub use crate::b::*; } mod b { pub use crate::a::*; }";
        assert_eq!(
            module_of_it(&format!("{globs} struct S {{ it: a::P }}")),
            "-"
        );
        assert_eq!(
            module_of_it("use P as Q; use Q as P; struct S { it: P }"),
            "-"
        );
        assert_eq!(
            module_of_it("type P = Q; type Q = P; struct S { it: P }"),
            "-"
        );
    }
}
