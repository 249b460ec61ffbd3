//! Names traits and types as their code does, with a module's path only where two would be the same.

use std::collections::{HashMap, HashSet};

use crate::learn::outline::{Definition, Detail, Impl, Outline};

/// One name in each [`Detail`], the shortest first.
type Spellings = [String; 3];

const DETAILS: [Detail; 3] = [Detail::Name, Detail::Module, Detail::Crate];

/// Picks the shortest spelling of a name that no other item shares.
pub struct Namer<'a> {
    pub outline: &'a Outline,
    /// For each detail and spelling, the fullest spellings that it may stand for.
    meanings: HashMap<(usize, String), HashSet<String>>,
}

impl<'a> Namer<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        let mut namer = Self {
            outline,
            meanings: HashMap::new(),
        };
        let traits = outline.traits().map(|(id, _)| Definition::Trait(id));
        let impls = outline.traits().flat_map(|(_, declared)| &declared.impls);
        let mut all: Vec<Spellings> = traits.map(|item| namer.item_spellings(item)).collect();
        all.extend(impls.map(|&block| namer.impl_spellings(&outline[block])));
        for spellings in all {
            for key in spellings.iter().cloned().enumerate() {
                namer
                    .meanings
                    .entry(key)
                    .or_default()
                    .insert(spellings[2].clone());
            }
        }
        namer
    }

    pub fn item(&self, definition: Definition) -> String {
        self.shortest(self.item_spellings(definition))
    }

    pub fn implementor(&self, block: &Impl) -> String {
        self.shortest(self.impl_spellings(block))
    }

    /// A type that implements `Convert<A>` and `Convert<B>` has a column for each.
    pub fn columns(&self, impls: &[&Impl]) -> Vec<String> {
        let column = |block: &&Impl| {
            let written = block.of_trait.as_ref().map(|of_trait| &of_trait.written);
            let of_trait =
                written.map(|written| self.outline.spell(block.scope, written, Detail::Name));
            (self.implementor(block), of_trait.unwrap_or_default())
        };
        let columns: Vec<(String, String)> = impls.iter().map(column).collect();
        let name = |(ty, of_trait): &(String, String)| {
            if columns
                .iter()
                .any(|other| other.0 == *ty && other.1 != *of_trait)
            {
                format!("{ty} as {of_trait}")
            } else {
                ty.clone()
            }
        };
        columns.iter().map(name).collect()
    }

    fn item_spellings(&self, definition: Definition) -> Spellings {
        DETAILS.map(|detail| self.outline.name_of(definition, detail).unwrap_or_default())
    }

    fn impl_spellings(&self, block: &Impl) -> Spellings {
        DETAILS.map(|detail| self.outline.spell(block.scope, &block.written, detail))
    }

    fn shortest(&self, spellings: Spellings) -> String {
        let fullest = spellings[2].clone();
        let is_unshared = |key: &(usize, String)| {
            let mut meanings = self.meanings.get(key).into_iter().flatten();
            meanings.all(|meaning| *meaning == fullest)
        };
        let found = spellings.into_iter().enumerate().find(is_unshared);
        found.map_or(fullest, |(_, spelling)| spelling)
    }
}
