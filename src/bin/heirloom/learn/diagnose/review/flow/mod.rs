//! Follows the program's objects through variables, fields and calls.
//!
//! Each variable, field and result is a slot, which has every object that may be put there. Order
//! in time is ignored. A function is walked again when a slot that it read has grown. Where an
//! object goes into code that cannot be seen, it is forgotten, so the rules then say less.

mod calls;
mod expressions;
mod fields;
mod standard;
mod values;
mod variables;
mod walk;

use std::collections::{BTreeSet, HashMap, HashSet};

pub use self::values::{Cut, Object};
use self::values::{Declared, Values};
use self::walk::Walk;
use super::Site;
use super::classes::Classes;
use crate::learn::outline::{FunctionId, Owner, TypeId};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call {
    pub caller: FunctionId,
    pub site: Site,
    pub receiver: Object,
    pub runs: FunctionId,
}

#[derive(Default)]
pub struct Flow {
    pub calls: BTreeSet<Call>,
    /// Where `PartialEq`, `Hash`, `PartialOrd` or `Ord` is used on a type.
    pub comparisons: HashMap<(TypeId, &'static str), BTreeSet<(Site, FunctionId)>>,
    slots: HashMap<Slot, Contents>,
    started: HashSet<Activation>,
    waiting: BTreeSet<Activation>,
}

/// A function, with the one object that is its `self`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Activation {
    function: FunctionId,
    receiver: Option<Object>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    /// Variables are numbered as they are met, so two of one name stay apart.
    Variable(Activation, usize),
    Parameter(Activation, usize),
    Result(Activation),
    Field(TypeId, usize),
}

#[derive(Default)]
struct Contents {
    values: Values,
    declared: Declared,
    readers: HashSet<Activation>,
}

impl Flow {
    pub fn of(classes: &Classes) -> Self {
        let outline = classes.outline;
        let mut flow = Self::default();
        for (id, ty) in outline.types() {
            for (place, field) in ty.fields.iter().enumerate() {
                flow.declare(
                    Slot::Field(id, place),
                    Declared::new(&field.ty, &field.holds),
                );
            }
        }
        // Any function may be called from outside. A default runs only where a call leads to it.
        for (id, function) in outline.functions() {
            let own_type = match function.owner {
                Owner::Impl(block) => outline[block].ty.type_id(),
                _ => None,
            };
            let receiver = own_type.filter(|_| function.takes_self()).map(Object::new);
            if receiver.is_some() || !function.takes_self() {
                flow.start(
                    classes,
                    Activation {
                        function: id,
                        receiver,
                    },
                );
            }
        }
        while let Some(activation) = flow.waiting.pop_last() {
            Walk::new(classes, &mut flow, activation).body();
        }
        flow
    }

    /// The types of the objects that a field may hold.
    pub fn types_in(&self, ty: TypeId, field: usize) -> impl Iterator<Item = TypeId> {
        let objects = &self.slots[&Slot::Field(ty, field)].values.objects;
        objects.iter().map(|object| object.ty)
    }

    pub fn calls_from(&self, caller: FunctionId) -> impl Iterator<Item = &Call> {
        self.calls.iter().filter(move |call| call.caller == caller)
    }

    fn start(&mut self, classes: &Classes, activation: Activation) {
        if !self.started.insert(activation) {
            return;
        }
        self.waiting.insert(activation);
        let function = &classes.outline[activation.function];
        let declared = |ty| Declared::written(classes.outline, &function.context, ty);
        for (place, parameter) in function.parameters().enumerate() {
            self.declare(Slot::Parameter(activation, place), declared(&parameter.ty));
        }
        if let syn::ReturnType::Type(_, ty) = &function.signature.output {
            self.declare(Slot::Result(activation), declared(ty));
        }
    }

    fn declare(&mut self, slot: Slot, declared: Declared) {
        let contents = self.slots.entry(slot).or_default();
        contents.values.add(declared.values());
        contents.declared = declared;
    }

    fn read(&mut self, slot: Slot, reader: Activation) -> Values {
        let contents = self.slots.entry(slot).or_default();
        contents.readers.insert(reader);
        Values {
            homes: vec![slot],
            ..contents.values.clone()
        }
    }

    fn write(&mut self, slot: Slot, values: Values) {
        let contents = self.slots.entry(slot).or_default();
        if contents.values.add(values) {
            self.waiting.extend(&contents.readers);
        }
    }
}
