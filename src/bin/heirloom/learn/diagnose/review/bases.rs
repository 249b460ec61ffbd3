//! Tells a subclass, which holds its base, from a struct that only has a part.
//!
//! Rust writes both as a field, so this goes by evidence. Without any, the field is a part.

use super::words;
use crate::learn::outline::{Field, Function, Impl, Outline, Target, TraitId, TypeId};

/// What people call the field that holds the base, in English, Spanish and Catalan.
const BASE_NAMES: [&str; 12] = [
    "base",
    "parent",
    "super",
    "sup",
    "superclass",
    "inner",
    "wrapped",
    "decorated",
    "padre",
    "pare",
    "superclase",
    "superclasse",
];

/// The place of the base among the struct's fields.
pub fn find(outline: &Outline, ty: TypeId) -> Option<usize> {
    let is_one_object = |(_, field): &(usize, &Field)| {
        let is_a_class = |target: &Target| match *target {
            Target::Type(held) => held != ty && !outline[held].is_enum,
            _ => !target.traits().is_empty(),
        };
        field.ty.is_single()
            && !field.ty.is_in("Weak")
            && field.ty.target != Target::Other
            && field.holds.iter().any(is_a_class)
    };
    let fields = outline[ty].fields.iter().enumerate();
    let objects: Vec<(usize, &Field)> = fields.filter(is_one_object).collect();
    let base = objects.iter().find(|&&(place, field)| {
        let mut others = objects.iter().filter(|other| other.0 != place);
        let has_a_twin = others.any(|other| other.1.ty.target == field.ty.target);
        let holding = Holding { outline, ty, field };
        !has_a_twin && holding.is_of_a_base(place == 0 && objects.len() == 1)
    });
    base.map(|&(place, _)| place)
}

struct Holding<'a> {
    outline: &'a Outline,
    ty: TypeId,
    field: &'a Field,
}

impl Holding<'_> {
    fn is_of_a_base(&self, is_first_and_alone: bool) -> bool {
        let Some(held) = self.field.ty.type_id() else {
            // A decorator, whose base can be of any type.
            let calls_super = || self.methods().any(|method| self.calls_super(method));
            return self.shares_a_trait() && (self.is_called_a_base() || calls_super());
        };
        let (own_name, held_name) = (&self.outline[self.ty].name, &self.outline[held].name);
        let is_a_kind_of_it = own_name.starts_with(held_name) || own_name.ends_with(held_name);
        // A car adds its engine's weight to its own, so such a sum is no evidence.
        let inherits = |method| self.calls_super(method) && !self.uses_another_field(method);
        let behaves_like_it = is_a_kind_of_it || self.methods().any(inherits);

        // `rival: Creature` has a role, and `creature: Creature` has none.
        let has_no_role = held_name
            .to_lowercase()
            .contains(&self.field.name.replace('_', ""));
        let seems_a_base = match &*self.field.name {
            "0" => is_first_and_alone,
            _ => has_no_role && behaves_like_it && (is_first_and_alone || self.shares_a_trait()),
        };
        // A shared `parent` of another kind, such as a file's folder, is a link in a tree.
        let is_shared = ["&", "Rc", "Arc"]
            .iter()
            .any(|pointer| self.field.ty.is_in(pointer));
        (!is_shared || self.shares_a_trait())
            && (self.is_called_a_base() || seems_a_base && !self.is_handed_in())
    }

    fn is_called_a_base(&self) -> bool {
        let derefs_to_it = |method: &Function| {
            method.name == "deref" && words::of(method) == ["self", &self.field.name]
        };
        let mut parts = self.field.name.split('_');
        parts.any(|part| BASE_NAMES.contains(&part)) || self.methods().any(derefs_to_it)
    }

    fn shares_a_trait(&self) -> bool {
        let traits_of = |ty| self.outline.impls_of(ty).filter_map(Impl::trait_id);
        let held: Vec<TraitId> = match self.field.ty.type_id() {
            Some(held) => traits_of(held).collect(),
            None => self
                .field
                .holds
                .iter()
                .flat_map(Target::traits)
                .copied()
                .collect(),
        };
        traits_of(self.ty).any(|own| held.contains(&own))
    }

    /// Whether a method calls the field's method of the same name.
    fn calls_super(&self, method: &Function) -> bool {
        let on_the_field = ["self", &self.field.name, &method.name];
        let by_its_path = [&method.name, "self", &self.field.name];
        let body = words::of(method);
        let is_the_call = |call: &[String]| call == on_the_field || call == by_its_path;
        method.name != "fmt" && method.name != "clone" && body.windows(3).any(is_the_call)
    }

    fn uses_another_field(&self, method: &Function) -> bool {
        words::of(method).windows(2).any(|pair| {
            pair[0] == "self"
                && pair[1] != self.field.name
                && self.outline[self.ty].field(&pair[1]).is_some()
        })
    }

    /// A subclass's constructor builds its base. A struct that is handed an object only uses it.
    fn is_handed_in(&self) -> bool {
        self.methods().any(|method| {
            let mut types = method
                .parameters()
                .map(|found| method.context.ty(&self.outline.names, &found.ty));
            types.any(|ty| ty.target == self.field.ty.target)
        })
    }

    fn methods(&self) -> impl Iterator<Item = &Function> {
        let ids = self
            .outline
            .impls_of(self.ty)
            .flat_map(|block| &block.methods);
        ids.map(|&id| &self.outline[id])
    }
}
