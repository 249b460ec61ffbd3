//! What the rules would otherwise search the outline for at each error.
//!
//! An item goes by its *label*: its name, after its module's path if another item has that name too.

use std::collections::{HashMap, HashSet};

use super::ported_names::{EQUALS, plain_name};
use crate::learn::outline::{Definition, Detail, Outline, TraitId, TypeId};

#[derive(Default)]
pub struct Index {
    pub labels: HashMap<Definition, String>,
    /// Two programs of one package may each have an item of the same label.
    pub by_label: HashMap<String, Vec<Definition>>,
    pub field_names: HashSet<String>,
    pub function_names: HashSet<String>,
    /// Whether any function is a port of `equals`.
    pub has_an_equals: bool,
    /// The names that one type defines twice.
    pub overloaded: HashSet<String>,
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
            has_an_equals: outline
                .functions()
                .any(|(_, function)| EQUALS.contains(&plain_name(function))),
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
