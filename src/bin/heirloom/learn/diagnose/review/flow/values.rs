//! What an expression may be, and what a written type says about it.

use std::collections::BTreeSet;

use super::{Site, Slot, standard};
use crate::learn::outline::{FunctionId, Outline, Target, TraitId, Ty, TypeContext, TypeId};

/// An object of one of the learner's types. Pointers and cells around it are ignored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Object {
    pub ty: TypeId,
    /// The trait of its `dyn` type or of its type parameter.
    pub known_as: Option<TraitId>,
    pub cut: Option<Cut>,
    /// The expression itself asks for a base, as `self.base` does. A call on it means `super`.
    pub is_super: bool,
    /// In a list, a tuple, an `Option` or an iterator, whose methods are not the object's.
    pub is_contained: bool,
    /// It came out of a tuple, so the expression may be another part of that tuple.
    pub is_doubtful: bool,
}

/// Says that an object is only the base of another, which has been left behind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cut {
    pub whole: TypeId,
    /// Where the base was taken out.
    pub site: Site,
    pub function: FunctionId,
    pub is_from_self: bool,
    /// It was stored or passed on there, and not just given a method to run.
    pub is_kept: bool,
}

#[derive(Default, Clone)]
pub struct Values {
    pub objects: BTreeSet<Object>,
    /// For a set, a map or a heap, the trait that it uses on its keys.
    pub key_trait: Option<&'static str>,
    /// The slots that the expression reads, where a `push` on it would write.
    pub homes: Vec<Slot>,
}

/// The learner's types and traits that a written type names.
#[derive(Default, Clone)]
pub struct Declared {
    pub targets: Vec<Target>,
    pub is_container: bool,
    pub key_trait: Option<&'static str>,
    /// Its elements are its keys, which is not true of a map.
    pub is_a_set: bool,
}

impl Object {
    pub fn new(ty: TypeId) -> Self {
        Self {
            ty,
            known_as: None,
            cut: None,
            is_super: false,
            is_contained: false,
            is_doubtful: false,
        }
    }
}

impl Values {
    /// Returns whether anything was new.
    pub fn add(&mut self, other: Self) -> bool {
        let before = (self.objects.len(), self.key_trait);
        self.objects.extend(other.objects);
        self.key_trait = self.key_trait.or(other.key_trait);
        before != (self.objects.len(), self.key_trait)
    }

    pub fn changed(mut self, change: impl Fn(&mut Object)) -> Self {
        let changed = |mut object| {
            change(&mut object);
            object
        };
        self.objects = self.objects.into_iter().map(changed).collect();
        self
    }

    pub fn contained(self) -> Self {
        self.changed(|object| object.is_contained = true)
    }

    pub fn elements(self) -> Self {
        self.changed(|object| object.is_contained = false)
    }

    pub fn part_of_a_tuple(self) -> Self {
        self.elements().changed(|object| object.is_doubtful = true)
    }
}

impl FromIterator<Object> for Values {
    fn from_iter<Objects: IntoIterator<Item = Object>>(objects: Objects) -> Self {
        Self {
            objects: objects.into_iter().collect(),
            ..Self::default()
        }
    }
}

impl FromIterator<Self> for Values {
    fn from_iter<Parts: IntoIterator<Item = Self>>(parts: Parts) -> Self {
        let mut all = Self::default();
        for part in parts {
            all.add(part);
        }
        all
    }
}

impl Declared {
    /// `inside` is all that the type names. It matters for a tuple, a `Result` and the like.
    pub fn new(ty: &Ty, inside: &[Target]) -> Self {
        let is_plain = ty.target != Target::Other;
        Self {
            targets: if is_plain {
                vec![ty.target.clone()]
            } else {
                inside.to_vec()
            },
            is_container: !is_plain || !ty.is_single(),
            key_trait: ty
                .wrappers
                .iter()
                .find_map(|name| standard::key_trait(name)),
            is_a_set: !ty.is_in("HashMap") && !ty.is_in("BTreeMap"),
        }
    }

    pub fn written(outline: &Outline, context: &TypeContext, ty: &syn::Type) -> Self {
        let parts = context.all_in(&outline.names, ty);
        let targets = parts.iter().map(|part| part.target.clone());
        let inside: Vec<Target> = targets.filter(|target| *target != Target::Other).collect();
        Self::new(&parts[0], &inside)
    }

    /// What is sure to be there, whatever is seen to go in.
    pub fn values(&self) -> Values {
        let objects = self.targets.iter().filter_map(|target| match *target {
            Target::Type(ty) => Some(Object {
                is_contained: self.is_container,
                ..Object::new(ty)
            }),
            _ => None,
        });
        Values {
            key_trait: self.key_trait,
            ..objects.collect()
        }
    }
}
