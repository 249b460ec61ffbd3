//! The classes that a program was ported from, as far as its structs show them.

use std::cell::RefCell;
use std::collections::HashMap;

use syn::ReturnType;

use super::{bases, words};
use crate::learn::outline::{
    Function, FunctionId, Impl, Origin, Outline, Owner, Target, TraitId, TypeId, reachable,
};

pub struct Classes<'a> {
    pub outline: &'a Outline,
    /// The place of the base among each subclass's fields.
    bases: HashMap<TypeId, usize>,
    /// Those for every type that has some traits, and those for `dyn Trait`.
    blankets: Vec<&'a Impl>,
    lookups: RefCell<HashMap<Lookup, Option<FunctionId>>>,
}

/// A type, the trait that it is known by, and a method's name.
type Lookup = (TypeId, Option<TraitId>, String);

impl<'a> Classes<'a> {
    pub fn of(outline: &'a Outline) -> Self {
        let is_blanket =
            |block: &&Impl| block.ty.wrappers.is_empty() && !block.ty.target.traits().is_empty();
        let impls = outline.impls().map(|(_, block)| block);
        let structs = outline.types().filter(|(_, ty)| !ty.is_enum);
        Self {
            outline,
            bases: structs
                .filter_map(|(id, _)| Some((id, bases::find(outline, id)?)))
                .collect(),
            blankets: impls.filter(is_blanket).collect(),
            lookups: RefCell::default(),
        }
    }

    pub fn base_field(&self, ty: TypeId) -> Option<usize> {
        self.bases.get(&ty).copied()
    }

    /// The base's type, unless the base is known only by a trait.
    fn base_type(&self, ty: TypeId) -> Option<TypeId> {
        self.outline[ty].fields[self.base_field(ty)?].ty.type_id()
    }

    pub fn traits(&self, ty: TypeId) -> impl Iterator<Item = TraitId> {
        self.outline.impls_of(ty).filter_map(Impl::trait_id)
    }

    pub fn implements(&self, ty: TypeId, id: TraitId) -> bool {
        let mut blankets = self.blankets.iter().map(|block| block.trait_id());
        self.traits(ty).any(|own| own == id) || blankets.any(|blanket| blanket == Some(id))
    }

    /// The base, the base of that, and so on.
    fn ancestors(&self, ty: TypeId) -> Vec<TypeId> {
        reachable(ty, |ty| self.base_type(ty))
    }

    pub fn has_base_among(&self, ty: TypeId, targets: &[Target]) -> bool {
        let mut ancestors = self.ancestors(ty).into_iter();
        ancestors.any(|base| targets.contains(&Target::Type(base)))
    }

    pub fn derefs_to_a_method(&self, ty: TypeId, name: &str) -> bool {
        let has_it = |base| self.lookup(base, None, name).is_some();
        self.outline.impls_of(ty).any(|block| block.is_of("Deref"))
            && self.ancestors(ty).into_iter().any(has_it)
    }

    /// The body that `object.name()` runs, where the object may be known only by a trait.
    pub fn lookup(&self, ty: TypeId, known_as: Option<TraitId>, name: &str) -> Option<FunctionId> {
        let outline = self.outline;
        let search = || {
            let applies = |block: &&Impl| {
                let mut bounds = block.ty.target.traits().iter();
                bounds.all(|&bound| self.traits(ty).any(|own| own == bound))
            };
            let blankets = self.blankets.iter().copied().filter(applies);
            let mut blocks: Vec<&Impl> = outline.impls_of(ty).chain(blankets).collect();
            match known_as {
                Some(known) => {
                    let mut seen = outline.supertraits(known);
                    seen.push(known);
                    let is_seen =
                        |block: &Impl| block.trait_id().is_some_and(|id| seen.contains(&id));
                    blocks.sort_by_key(|block| (!is_seen(block), block.of_trait.is_none()));
                }
                None => blocks.sort_by_key(|block| block.of_trait.is_some()),
            }
            blocks
                .into_iter()
                .find_map(|block| self.body_in(block, name))
        };
        let mut lookups = self.lookups.borrow_mut();
        *lookups
            .entry((ty, known_as, name.to_owned()))
            .or_insert_with(search)
    }

    /// The `impl`'s method of this name, or else its trait's default.
    pub fn body_in(&self, block: &Impl, name: &str) -> Option<FunctionId> {
        let outline = self.outline;
        outline.find(&block.methods, name).or_else(|| {
            let declared = &outline[block.trait_id()?].methods;
            let default = outline.find(declared, name)?;
            (block.origin == Origin::Source && outline[default].body.is_some()).then_some(default)
        })
    }

    /// The functions in all of a type's `impl` blocks.
    pub fn methods(&self, ty: TypeId) -> impl Iterator<Item = FunctionId> {
        self.outline
            .impls_of(ty)
            .flat_map(|block| block.methods.iter().copied())
    }

    /// The method of `ty` that a class would run in place of `inherited`.
    pub fn override_of(&self, ty: TypeId, inherited: FunctionId) -> Option<FunctionId> {
        let mut methods = self.methods(ty);
        methods.find(|&method| self.overrides(ty, method, inherited))
    }

    /// A method that passes the call on, or repeats the inherited body, overrides nothing.
    pub fn overrides(&self, ty: TypeId, method: FunctionId, inherited: FunctionId) -> bool {
        let (own, other) = (&self.outline[method], &self.outline[inherited]);
        // What a body does under `#[cfg]` depends on the build.
        let is_unknown = || words::of(own).iter().any(|word| word == "cfg");
        if method == inherited
            || own.name != other.name
            || !self.have_one_signature(own, other)
            || is_unknown()
        {
            return false;
        }
        let is_the_same = |words: Vec<String>| {
            let mut inherited = words::of(other);
            inherited.retain(|word| !self.is_a_step_to_a_base(ty, word));
            words == inherited
        };
        !self.passes_on(ty, method) && !self.words_about_the_base(ty, own).is_some_and(is_the_same)
    }

    /// Whether a method only returns a member of the base, or calls another method of its own name.
    fn passes_on(&self, ty: TypeId, method: FunctionId) -> bool {
        let method = &self.outline[method];
        let Some(mut words) = self.words_about_the_base(ty, method) else {
            return false;
        };
        let goes_to_the_base = words.len() < words::of(method).len();
        let parameters = words::parameters(method);
        let is_a_path = |word: &String| {
            ["self", "Self", "<", "as", ">"].contains(&word.as_str())
                || !self.outline.named(word).is_empty()
        };
        words.retain(|word| !is_a_path(word));
        let is_one_call = words.split_first().is_some_and(|(name, arguments)| {
            (goes_to_the_base || *name == method.name) && arguments == parameters
        });
        is_one_call || self.outline.forwards(method)
    }

    /// `Type::method`, or `Trait::method` for a default.
    pub fn name_of(&self, function: FunctionId) -> String {
        let function = &self.outline[function];
        match function.owner {
            Owner::Impl(block) => format!("{}::{}", self.outline[block].ty.name, function.name),
            Owner::Trait(id) => format!("{}::{}", self.outline[id].name, function.name),
            Owner::Module => function.name.clone(),
        }
    }

    /// The body with `self` in place of `self.base`. `None` if it uses a field that the base lacks.
    fn words_about_the_base(&self, ty: TypeId, method: &Function) -> Option<Vec<String>> {
        let mut words = words::of(method);
        let is_own_field = |pair: &[String]| {
            pair[0] == "self"
                && self.outline[ty].field(&pair[1]).is_some()
                && !self.is_a_step_to_a_base(ty, &pair[1])
        };
        if words.windows(2).any(is_own_field) {
            return None;
        }
        let mut follows_self = false;
        words.retain(|word| {
            let is_a_step = follows_self && self.is_a_step_to_a_base(ty, word);
            follows_self = is_a_step || word == "self";
            !is_a_step
        });
        Some(words)
    }

    fn is_a_step_to_a_base(&self, ty: TypeId, word: &str) -> bool {
        let chain = self.ancestors(ty).into_iter().chain([ty]);
        let mut fields =
            chain.filter_map(|ty| Some(&self.outline[ty].fields[self.base_field(ty)?]));
        fields.any(|field| field.name == word.trim_end_matches("_mut"))
    }

    /// A method with other types than the base's, such as its own `Self`, adapts and does not override.
    fn have_one_signature(&self, one: &Function, other: &Function) -> bool {
        let types = |function: &Function| {
            let mut types: Vec<&syn::Type> =
                function.parameters().map(|found| &*found.ty).collect();
            if let ReturnType::Type(_, result) = &function.signature.output {
                types.push(result);
            }
            let types: Vec<Vec<String>> = types.into_iter().map(words::of_a_type).collect();
            let is_about_self = types.iter().flatten().any(|word| word == "Self");
            let is_generic = function.signature.generics.type_params().next().is_some();
            (function.takes_self() && !is_about_self && !is_generic).then_some(types)
        };
        types(one).is_some_and(|one| Some(one) == types(other))
    }
}
