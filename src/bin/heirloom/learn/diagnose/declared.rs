//! The outline as the rules ask about it: by name, from the place of one error.
//!
//! An item goes by its *label*: its name, after its module's path if another item has that name too.

use std::collections::{HashMap, HashSet};

use super::place::Statement;
use super::program::Program;
use crate::learn::outline::{
    Definition, Detail, FunctionId, Impl, Namespace, Outline, ScopeId, Target, TraitId, Ty,
    TypeContext, TypeId,
};

/// What would otherwise be searched for at each error.
#[derive(Default)]
pub struct Index {
    labels: HashMap<Definition, String>,
    /// Two programs of one package may each have an item of the same label.
    by_label: HashMap<String, Vec<Definition>>,
    field_names: HashSet<String>,
    function_names: HashSet<String>,
    /// The names that one type defines twice.
    overloaded: HashSet<String>,
}

#[derive(Clone, Copy)]
pub struct Declared<'a> {
    pub outline: &'a Outline,
    pub index: &'a Index,
    pub scope: ScopeId,
}

impl Index {
    pub fn of(outline: &Outline) -> Self {
        let types = outline.types().map(|(id, _)| Definition::Type(id));
        let traits = outline.traits().map(|(id, _)| Definition::Trait(id));
        let mut items = Vec::new();
        let mut counts: HashMap<(&str, usize), usize> = HashMap::new();
        for item in types.chain(traits) {
            if let Some((name, scope)) = outline.declaration(item) {
                items.push((item, name, outline.names[scope].krate));
                *counts
                    .entry((name, outline.names[scope].krate))
                    .or_default() += 1;
            }
        }

        let mut index = Self {
            function_names: outline
                .functions()
                .map(|(_, function)| function.name.clone())
                .collect(),
            ..Self::default()
        };
        for (item, name, krate) in items {
            let is_used_beside_another = |user: usize| {
                let mut others = outline.names.crates[user]
                    .dependencies
                    .iter()
                    .map(|(_, used)| *used)
                    .chain([user]);
                user != krate
                    && outline.names.can_use(user, krate)
                    && others.any(|other| other != krate && counts.contains_key(&(name, other)))
            };
            let detail = if (0..outline.names.crates.len()).any(is_used_beside_another) {
                Detail::Crate
            } else if counts[&(name, krate)] > 1 {
                Detail::Module
            } else {
                Detail::Name
            };
            let label = outline.name_of(item, detail).unwrap_or_default();
            index.by_label.entry(label.clone()).or_default().push(item);
            index.labels.insert(item, label);
        }
        for (id, ty) in outline.types() {
            index
                .field_names
                .extend(ty.fields.iter().map(|field| field.name.clone()));
            let mut seen = HashSet::new();
            let names = outline
                .impls_of(id)
                .filter(|block| block.of_trait.is_none());
            let names = names
                .flat_map(|block| &block.methods)
                .map(|&method| &outline[method].name);
            index
                .overloaded
                .extend(names.filter(|name| !seen.insert(*name)).cloned());
        }
        index
    }

    pub fn type_label(&self, id: TypeId) -> &str {
        &self.labels[&Definition::Type(id)]
    }

    pub fn trait_label(&self, id: TraitId) -> &str {
        &self.labels[&Definition::Trait(id)]
    }
}

/// Names.
impl<'a> Declared<'a> {
    pub fn new(program: &'a Program, scope: ScopeId) -> Self {
        Self {
            outline: &program.outline,
            index: &program.index,
            scope,
        }
    }

    /// The label for a path as the compiler prints it, or else the path without its modules.
    pub fn printed_name(&self, text: &'a str) -> &'a str {
        if let Some(item) = self.find(text) {
            return &self.index.labels[&item];
        }
        let path = text.split('<').next().unwrap_or(text);
        let short = &text[path.rfind("::").map_or(0, |last| last + 2)..];
        // `std::fmt::Error` must not be taken for the learner's `Error`.
        if self.find(short).is_some() {
            text
        } else {
            short
        }
    }

    pub fn printed_type(&self, text: &str) -> Ty {
        let Ok(parsed) = syn::parse_str(text) else {
            return Ty::default();
        };
        let mut ty = TypeContext::new(self.root()).ty(&self.outline.names, &parsed);
        let mut paths =
            text.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
        if let Some(path) = paths.rfind(|path| path.rsplit("::").next() == Some(&ty.name)) {
            ty.name = Declared::printed_name(self, path).to_owned();
        }
        ty
    }

    /// The label for a path as it is written at the error, or else the path's last name.
    pub fn written_name(&self, path: &[&'a str]) -> Option<&'a str> {
        let segments: Vec<String> = path.iter().map(|name| (*name).to_owned()).collect();
        let item = self
            .outline
            .names
            .resolve(self.scope, &segments, Namespace::Types);
        let label = item.and_then(|item| self.index.labels.get(&item));
        label.map(String::as_str).or(path.last().copied())
    }

    pub fn is_written_trait(&self, name: &'a str) -> bool {
        self.written_name(&[name])
            .is_some_and(|label| self.is_trait(label))
    }

    pub fn types_named_in(
        self,
        statement: &Statement<'a>,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let words = statement
            .all_words()
            .filter(|word| word.starts_with(char::is_uppercase));
        let labels = words.filter_map(move |word| self.written_name(&[word]));
        labels.filter(move |label| self.is_type(label))
    }

    /// `name` is a label, or a path as the compiler prints it.
    fn find(&self, name: &str) -> Option<Definition> {
        let names = &self.outline.names;
        let is_visible = |item: &Definition| {
            let declared = self.outline.declaration(*item);
            declared.is_some_and(|(_, at)| names.can_use(names[self.scope].krate, names[at].krate))
        };
        let path = name.split('<').next().unwrap_or(name);
        let labelled = self.index.by_label.get(path).into_iter().flatten();
        labelled.copied().find(is_visible).or_else(|| {
            let segments: Vec<String> = path.split("::").map(String::from).collect();
            let resolved = (segments.len() > 1)
                .then(|| names.resolve(self.root(), &segments, Namespace::Types));
            // After `use zoo::dog::*`, the compiler shortens `zoo::dog::Dog` to `dog::Dog`.
            let ends_with_the_path = |item: &Definition| {
                let whole = self
                    .outline
                    .name_of(*item, Detail::Module)
                    .unwrap_or_default();
                format!("::{whole}").ends_with(&format!("::{path}"))
            };
            let named = self.outline.named(segments.last()?).iter().copied();
            let mut visible = named.filter(is_visible).filter(ends_with_the_path);
            let only_one = visible.next().filter(|_| visible.next().is_none());
            resolved.flatten().filter(is_visible).or(only_one)
        })
    }

    fn root(&self) -> ScopeId {
        let names = &self.outline.names;
        names.crates[names[self.scope].krate].root
    }

    pub fn type_id(&self, name: &str) -> Option<TypeId> {
        match self.find(name)? {
            Definition::Type(id) => Some(id),
            _ => None,
        }
    }

    pub fn trait_id(&self, name: &str) -> Option<TraitId> {
        match self.find(name)? {
            Definition::Trait(id) => Some(id),
            _ => None,
        }
    }
}

/// Questions.
impl<'a> Declared<'a> {
    pub fn has_bad_syntax(&self) -> bool {
        let krate = self.outline.names[self.scope].krate;
        let mut problems = self.outline.problems.iter();
        problems.any(|problem| problem.krate == krate && problem.is_bad_syntax())
    }

    /// Whether a type, a trait, a function or a field has this name, in any module.
    pub fn has_any_item_named(&self, name: &str) -> bool {
        !self.outline.named(name).is_empty()
            || self.index.field_names.contains(name)
            || self.index.function_names.contains(name)
    }

    pub fn is_type(&self, name: &str) -> bool {
        self.type_id(name).is_some()
    }

    pub fn is_trait(&self, name: &str) -> bool {
        self.trait_id(name).is_some()
    }

    /// Each field's name and type.
    pub fn fields(&self, ty: &str) -> Vec<(&'a str, Ty)> {
        let fields = self
            .type_id(ty)
            .into_iter()
            .flat_map(|id| &self.outline[id].fields);
        let labelled = |mut ty: Ty| {
            match ty.target {
                Target::Type(id) => self.index.type_label(id).clone_into(&mut ty.name),
                Target::Dyn(id) => self.index.trait_label(id).clone_into(&mut ty.name),
                _ => {}
            }
            ty
        };
        fields
            .map(|field| (field.name.as_str(), labelled(field.ty.clone())))
            .collect()
    }

    pub fn has_field(&self, ty: &str, field: &str) -> bool {
        self.type_id(ty)
            .is_some_and(|id| self.outline[id].field(field).is_some())
    }

    pub fn some_type_has_field(&self, field: &str) -> bool {
        self.index.field_names.contains(field)
    }

    /// The learner's own types that `ty` holds by value, at any depth: those that could be its
    /// base classes. Each comes with the fields that lead to it, as in `base.base`.
    pub fn bases(&self, ty: &str) -> Vec<(String, &'a str)> {
        let mut found: Vec<(String, TypeId)> = self
            .type_id(ty)
            .map(|id| (String::new(), id))
            .into_iter()
            .collect();
        let mut next = 0;
        while let Some((path, holder)) = found.get(next).cloned() {
            for field in &self.outline[holder].fields {
                if let Some(held) = field.ty.type_id()
                    && field.ty.wrappers.is_empty()
                    && found.iter().all(|(_, known)| *known != held)
                {
                    let path = format!("{path}.{}", field.name);
                    found.push((path.trim_start_matches('.').to_owned(), held));
                }
            }
            next += 1;
        }
        let bases = found.into_iter().skip(1);
        bases
            .map(|(path, id)| (path, self.index.type_label(id)))
            .collect()
    }

    /// All that a trait requires, at any depth, std's traits too.
    pub fn supertraits(&self, name: &str) -> Vec<&'a str> {
        let ids = self.trait_id(name).into_iter();
        let all = ids.flat_map(|id| [id].into_iter().chain(self.outline.supertraits(id)));
        let above = all.flat_map(|id| &self.outline[id].supertraits);
        above
            .map(|above| {
                above
                    .id
                    .map_or(above.name.as_str(), |id| self.index.trait_label(id))
            })
            .collect()
    }

    pub fn subtraits(&self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let (outline, index) = (self.outline, self.index);
        let found = self
            .trait_id(name)
            .into_iter()
            .flat_map(|id| outline.subtraits(id));
        found.map(|id| index.trait_label(id))
    }

    pub fn implements(&self, ty: &str, name: &str) -> bool {
        let wanted = self.trait_id(name);
        self.impls(ty)
            .any(|block| block.trait_id() == wanted && (wanted.is_some() || block.is_of(name)))
    }

    /// The learner's own traits that a type implements.
    pub fn traits_of(&self, ty: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let index = self.index;
        self.impls(ty)
            .filter_map(Impl::trait_id)
            .map(|id| index.trait_label(id))
    }

    pub fn implementors(&self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let (outline, index) = (self.outline, self.index);
        let impls = self
            .trait_id(name)
            .into_iter()
            .flat_map(|id| &outline[id].impls);
        let types = impls.filter_map(|&block| outline[block].ty.type_id());
        types.map(|id| index.type_label(id))
    }

    /// One of the learner's traits that both types implement.
    pub fn shared_trait(&self, first: &str, second: &str) -> Option<&'a str> {
        let traits = self.impls(first).filter_map(Impl::trait_id);
        let shared =
            traits.filter(|&id| self.impls(second).any(|block| block.trait_id() == Some(id)));
        shared.min().map(|id| self.index.trait_label(id))
    }

    /// Whether the trait itself declares the method.
    pub fn declares(&self, name: &str, method: &str) -> bool {
        self.trait_method(name, method).is_some()
    }

    pub fn has_default(&self, name: &str, method: &str) -> bool {
        let found = self.trait_method(name, method);
        found.is_some_and(|id| self.outline[id].body.is_some())
    }

    pub fn has_method(&self, ty: &str, method: &str) -> bool {
        let mut impls = self.impls(ty);
        impls.any(|block| self.outline.find(&block.methods, method).is_some())
            || self.traits_of(ty).any(|name| self.declares(name, method))
    }

    /// Whether some type defines the function at the end of this path twice.
    pub fn is_overloaded(&self, path: &str) -> bool {
        let name = path.rsplit("::").next().unwrap_or(path);
        self.index.overloaded.contains(name)
    }

    /// Whether `impl name for ty` has a method that the trait lacks, spelt much like this one.
    pub fn has_a_near_miss(&self, ty: &str, name: &str, method: &str) -> bool {
        let impls = self
            .impls(ty)
            .filter(|block| block.trait_id() == self.trait_id(name));
        let written = impls
            .flat_map(|block| &block.methods)
            .map(|&id| &self.outline[id].name);
        let mut extra = written.filter(|written| !self.declares(name, written));
        extra.any(|extra| strsim::damerau_levenshtein(&extra.to_lowercase(), method) <= 2)
    }

    fn trait_method(&self, name: &str, method: &str) -> Option<FunctionId> {
        self.outline
            .find(&self.outline[self.trait_id(name)?].methods, method)
    }

    pub fn impls(&self, ty: &str) -> impl Iterator<Item = &'a Impl> + use<'a> {
        let outline = self.outline;
        self.type_id(ty)
            .into_iter()
            .flat_map(|id| outline.impls_of(id))
    }
}
