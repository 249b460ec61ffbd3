//! Follows `mod` lines from each crate's root, and sorts the items that it finds by kind.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::LineColumn;
use syn::ext::IdentExt;
use syn::visit::Visit;
use syn::{Item, UseTree, Visibility};

use super::names::{CrateNames, Import, Scope};
use super::source::Cause;
use super::{
    Crates, Definition, FunctionId, Names, Problem, ScopeId, SourceFile, Tests, TraitId, TypeId,
    attributes,
};

/// Items as they were parsed, each with its scope. An item's id is its place in its list.
#[derive(Default)]
pub struct Modules {
    pub files: Vec<SourceFile>,
    pub problems: Vec<Problem>,
    pub names: Names,
    pub types: Vec<(ScopeId, syn::DeriveInput)>,
    pub traits: Vec<(ScopeId, syn::ItemTrait)>,
    pub impls: Vec<(ScopeId, syn::ItemImpl)>,
    pub functions: Vec<(ScopeId, syn::ItemFn)>,
    pub macros: Vec<(ScopeId, syn::ItemMacro)>,
    /// For each function that has items of its own: its file, where its name is, and their scope.
    pub inner_scopes: HashMap<(usize, LineColumn), ScopeId>,
}

struct Reader {
    found: Modules,
    imports: Vec<Import>,
    tests: Tests,
    /// The files that are being read, each for a `mod` line in the one before.
    open_files: Vec<PathBuf>,
    /// A `mod` line can stand twice, under opposite `#[cfg]`s.
    mod_lines: HashSet<(ScopeId, String, PathBuf)>,
}

/// Where the files of a module's `mod` lines are.
#[derive(Clone)]
struct Folders {
    by_name: PathBuf,
    /// What a `#[path]` starts from.
    by_path: PathBuf,
}

pub fn read(crates: &Crates, tests: Tests) -> Modules {
    let mut reader = Reader {
        found: Modules::default(),
        imports: Vec::new(),
        tests,
        open_files: Vec::new(),
        mod_lines: HashSet::new(),
    };
    for (number, krate) in crates.all.iter().enumerate() {
        let scope = Scope::new(String::new(), None, number, reader.found.files.len());
        let root = reader.found.names.add_scope(scope);
        reader.found.names.crates.push(CrateNames {
            name: krate.name.clone(),
            root,
            dependencies: krate.dependencies.clone(),
        });
        reader.add_file(root, &krate.root, &folder_of(&krate.root));
    }
    reader.found.names.follow(reader.imports);
    reader.found
}

impl Reader {
    fn add_file(&mut self, scope: ScopeId, path: &Path, modules: &Path) {
        let (file, unread) = SourceFile::read(&fs::canonicalize(path).unwrap_or(path.to_owned()));
        let (parsed, unparsed) = file.parse();
        self.open_files.push(file.path.clone());
        self.found.files.push(file);
        if let Some((line, cause)) = unread.or(unparsed) {
            self.report(scope, line, cause);
        }
        let folders = Folders {
            by_name: modules.to_owned(),
            by_path: folder_of(path),
        };
        if self.wants(&parsed.attrs) {
            self.add_items(scope, parsed.items, &folders);
        }
        self.open_files.pop();
    }

    fn add_items(&mut self, scope: ScopeId, items: Vec<Item>, folders: &Folders) {
        for item in items {
            match item {
                Item::Mod(module) if self.wants(&module.attrs) => {
                    self.add_module(scope, module, folders)
                }
                Item::Use(line) if self.wants(&line.attrs) => {
                    self.add_imports(scope, Vec::new(), &line.tree, is_public(&line.vis));
                }
                Item::Struct(item) => self.add_type(scope, item.into()),
                Item::Enum(item) => self.add_type(scope, item.into()),
                Item::Type(alias) => {
                    let id = Definition::Alias(self.found.names.aliases.len());
                    self.define(scope, &alias.ident, id, &alias.vis);
                    self.found.names.aliases.push((scope, alias));
                }
                Item::Trait(item) if self.wants(&item.attrs) => {
                    for member in &item.items {
                        if let syn::TraitItem::Fn(method) = member
                            && let Some(body) = &method.default
                        {
                            self.add_inner_items(scope, &method.sig, body, folders);
                        }
                    }
                    let id = Definition::Trait(TraitId(self.found.traits.len()));
                    self.define(scope, &item.ident, id, &item.vis);
                    self.found.traits.push((scope, item));
                }
                Item::Impl(item) if self.wants(&item.attrs) => {
                    for member in &item.items {
                        if let syn::ImplItem::Fn(method) = member {
                            self.add_inner_items(scope, &method.sig, &method.block, folders);
                        }
                    }
                    self.found.impls.push((scope, item));
                }
                Item::Fn(item) if self.wants(&item.attrs) => {
                    self.add_inner_items(scope, &item.sig, &item.block, folders);
                    let id = Definition::Function(FunctionId(self.found.functions.len()));
                    self.define(scope, &item.sig.ident, id, &item.vis);
                    self.found.functions.push((scope, item));
                }
                // As in `const _: () = { impl ... };`.
                Item::Const(item) if self.wants(&item.attrs) => {
                    let mut inner = InnerItems::default();
                    inner.visit_expr(&item.expr);
                    self.add_items(scope, inner.items, folders);
                }
                Item::Macro(item) if self.wants(&item.attrs) => {
                    self.found.macros.push((scope, item))
                }
                _ => {}
            }
        }
    }

    fn add_type(&mut self, scope: ScopeId, item: syn::DeriveInput) {
        if self.wants(&item.attrs) {
            let id = Definition::Type(TypeId(self.found.types.len()));
            self.define(scope, &item.ident, id, &item.vis);
            self.found.types.push((scope, item));
        }
    }

    fn add_module(&mut self, parent: ScopeId, module: syn::ItemMod, folders: &Folders) {
        let name = module.ident.unraw().to_string();
        let chosen = attributes::path(&module.attrs).map(|path| folders.by_path.join(path));
        let mut scope = self.inside(parent, &module.ident);
        let inner = folders.by_name.join(&name);

        if let Some((braces, items)) = module.content {
            scope.range = Some(braces.span.open().start()..braces.span.close().end());
            let scope = self.found.names.add_scope(scope);
            self.define(
                parent,
                &module.ident,
                Definition::Module(scope),
                &module.vis,
            );
            let inner = chosen.unwrap_or(inner);
            let folders = Folders {
                by_name: inner.clone(),
                by_path: inner,
            };
            return self.add_items(scope, items, &folders);
        }

        let (candidates, inner) = match chosen {
            Some(file) => (vec![file.clone()], folder_of(&file)),
            None => (
                vec![inner.with_extension("rs"), inner.join("mod.rs")],
                inner,
            ),
        };
        let Some(file) = candidates.iter().find(|file| file.is_file()) else {
            let line = module.ident.span().start().line;
            return self.report(parent, Some(line), Cause::MissingModule(name));
        };
        let is_new = self.mod_lines.insert((parent, name, file.clone()));
        if is_new && fs::canonicalize(file).is_ok_and(|file| !self.open_files.contains(&file)) {
            scope.file = self.found.files.len();
            let scope = self.found.names.add_scope(scope);
            self.define(
                parent,
                &module.ident,
                Definition::Module(scope),
                &module.vis,
            );
            self.add_file(scope, file, &inner);
        }
    }

    fn add_inner_items(
        &mut self,
        parent: ScopeId,
        signature: &syn::Signature,
        body: &syn::Block,
        folders: &Folders,
    ) {
        let mut inner = InnerItems::default();
        inner.visit_block(body);
        if !inner.items.is_empty() {
            let braces = body.brace_token.span;
            let mut scope = self.inside(parent, &signature.ident);
            scope.is_a_function = true;
            scope.range = Some(braces.open().start()..braces.close().end());
            let place = (scope.file, signature.ident.span().start());
            let scope = self.found.names.add_scope(scope);
            self.found.inner_scopes.insert(place, scope);
            self.add_items(scope, inner.items, folders);
        }
    }

    fn add_imports(
        &mut self,
        scope: ScopeId,
        mut path: Vec<String>,
        tree: &UseTree,
        is_public: bool,
    ) {
        let (last, new_name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_imports(scope, path, &step.tree, is_public);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_imports(scope, path.clone(), tree, is_public);
                }
                return;
            }
            UseTree::Glob(_) => {
                return self.imports.push(Import {
                    scope,
                    path,
                    name: None,
                    is_public,
                });
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        let name = new_name.or(path.last().cloned());
        self.imports.push(Import {
            scope,
            path,
            name,
            is_public,
        });
    }

    fn inside(&self, parent: ScopeId, name: &syn::Ident) -> Scope {
        let outer = &self.found.names[parent];
        Scope::new(name.to_string(), Some(parent), outer.krate, outer.file)
    }

    fn define(
        &mut self,
        scope: ScopeId,
        name: &syn::Ident,
        meaning: Definition,
        visibility: &Visibility,
    ) {
        self.found
            .names
            .define(scope, name.to_string(), meaning, is_public(visibility));
    }

    fn wants(&self, attributes: &[syn::Attribute]) -> bool {
        self.tests == Tests::Included || !attributes::is_for_tests(attributes)
    }

    fn report(&mut self, scope: ScopeId, line: Option<usize>, cause: Cause) {
        let scope = &self.found.names[scope];
        self.found.problems.push(Problem {
            krate: scope.krate,
            file: self.found.files[scope.file].path.clone(),
            line,
            cause,
        });
    }
}

fn is_public(visibility: &Visibility) -> bool {
    !matches!(visibility, Visibility::Inherited)
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).to_owned()
}

/// The items in a body, but not those inside them.
#[derive(Default)]
struct InnerItems {
    items: Vec<Item>,
}

impl Visit<'_> for InnerItems {
    fn visit_item(&mut self, item: &Item) {
        self.items.push(item.clone());
    }
}
