//! The outline as the rules ask about it: by the labels of the [`Index`], from the place of one error.

use quote::ToTokens;

use super::index::Index;
use super::place::Statement;
use super::program::Program;
use super::text::last_name;
use crate::learn::outline::{
    Definition, Detail, Impl, Namespace, Outline, ScopeId, Target, TraitId, Ty, Type, TypeContext,
    TypeId,
};

#[derive(Clone, Copy)]
pub struct Declared<'a> {
    pub outline: &'a Outline,
    pub index: &'a Index,
    pub scope: ScopeId,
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
        if let Some(path) = paths.rfind(|path| last_name(path) == ty.name) {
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

    /// Spells a type, or other code of a signature, as it is written at the error.
    pub fn spell(&self, code: &impl ToTokens) -> String {
        self.outline
            .spell(self.scope, &code.to_token_stream(), Detail::Module)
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

    pub fn type_named(&self, ty: &str) -> Option<&'a Type> {
        Some(&self.outline[self.type_id(ty)?])
    }

    pub fn is_a_struct(&self, name: &str) -> bool {
        self.type_named(name).is_some_and(|ty| !ty.is_enum)
    }

    /// The labels of all the learner's structs and enums.
    pub fn types(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let index = self.index;
        self.outline.types().map(|(id, _)| index.type_label(id))
    }

    /// Each field's name and type.
    pub fn fields(&self, ty: &str) -> Vec<(&'a str, Ty)> {
        let fields = self.type_named(ty).into_iter().flat_map(|ty| &ty.fields);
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
        self.type_named(ty)
            .is_some_and(|ty| ty.field(field).is_some())
    }

    pub fn some_type_has_field(&self, field: &str) -> bool {
        self.index.field_names.contains(field)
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

    pub fn is_derived(&self, ty: &str, name: &str) -> bool {
        self.type_named(ty)
            .is_some_and(|ty| ty.derives.iter().any(|derive| derive == name))
    }

    pub fn derives_or_implements(&self, ty: &str, name: &str) -> bool {
        self.is_derived(ty, name) || self.implements(ty, name)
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

    pub fn impls(&self, ty: &str) -> impl Iterator<Item = &'a Impl> + use<'a> {
        let outline = self.outline;
        self.type_id(ty)
            .into_iter()
            .flat_map(|id| outline.impls_of(id))
    }
}
