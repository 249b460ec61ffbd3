//! The order in which the types that implement a trait are shown.

use std::collections::{HashMap, HashSet};

use super::hierarchy::Hierarchy;
use crate::learn::outline::reachable;

/// Puts each type right after its base, which is the first of the other types that it holds.
pub struct TypeOrder<'a> {
    enums: HashSet<&'a str>,
    /// Where each type comes in the source.
    places: HashMap<&'a str, usize>,
    bases: HashMap<&'a str, &'a str>,
}

impl<'a> TypeOrder<'a> {
    pub fn new(hierarchy: &'a Hierarchy) -> Self {
        let mut places = HashMap::new();
        let tables = hierarchy.traits.iter();
        for (place, ty) in tables.flat_map(|table| &table.implementors).enumerate() {
            places.entry(ty.name.as_str()).or_insert(place);
        }
        let (mut enums, mut bases) = (HashSet::new(), HashMap::new());
        for holding in &hierarchy.holdings {
            let (holder, held) = (holding.holder.as_str(), holding.held.as_str());
            if holding.is_variant {
                enums.insert(holder);
            } else if places.contains_key(held) && held != holder {
                bases.entry(holder).or_insert(held);
            }
        }
        Self {
            enums,
            places,
            bases,
        }
    }

    pub fn is_enum(&self, name: &str) -> bool {
        self.enums.contains(name)
    }

    /// An enum or a pointer to a `dyn` stands for the other types, so it sorts after them.
    pub fn key(&self, name: &str) -> (bool, Vec<usize>) {
        let bases = reachable(name, |holder| self.bases.get(holder).copied());
        let chain = bases.into_iter().rev().chain([name]);
        let places = chain.map(|name| self.places.get(name).copied().unwrap_or(usize::MAX));
        let is_last = self.is_enum(name) || name.contains("dyn ");
        (is_last, places.collect())
    }
}
