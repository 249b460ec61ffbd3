//! Decides what the boxes say, and which arrows join them.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::node::{Entry, Node, Role};
use crate::learn::inspect::hierarchy::{Hierarchy, Holding, Implementor, Method, TraitTable};
use crate::learn::inspect::order::TypeOrder;
use crate::learn::outline::{Runs, reachable};

/// Types stand below every trait.
pub const TYPE_LEVEL: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    Implements,
    Supertrait,
    Holds,
}

/// Its ends are indexes of nodes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrow {
    pub relation: Relation,
    pub from: usize,
    pub to: usize,
}

#[derive(Default)]
pub struct Graph<'a> {
    /// The traits come first, in the hierarchy's order.
    pub nodes: Vec<Node>,
    pub arrows: BTreeSet<Arrow>,
    traits: HashMap<&'a str, usize>,
    types: HashMap<&'a str, usize>,
}

impl<'a> Graph<'a> {
    pub fn new(hierarchy: &'a Hierarchy) -> Self {
        let order = TypeOrder::new(hierarchy);
        let mut graph = Self::default();
        graph.add_traits(&hierarchy.traits);
        graph.add_implementors(&hierarchy.traits, &order);
        graph.add_holdings(&hierarchy.holdings, &order);
        graph
    }

    fn add_traits(&mut self, tables: &'a [TraitTable]) {
        let names = tables.iter().map(|table| table.name.as_str());
        self.traits = names.zip(0..).collect();
        let supertraits = |index: usize| {
            let names = tables[index].supertraits.iter();
            names.filter_map(|name| self.traits.get(name.as_str()).copied())
        };
        // A trait has more supertraits than any of them has, so it stands below them all.
        let level = |index| 1 + reachable(index, supertraits).len();
        let levels: Vec<_> = (0..tables.len()).map(level).collect();
        for (index, table) in tables.iter().enumerate() {
            let mut heading = heading(Some("«trait»"), &table.name);
            let mut without_a_box = Vec::new();
            for name in &table.supertraits {
                if let Some(&supertrait) = self.traits.get(name.as_str()) {
                    self.join(Relation::Supertrait, index, supertrait);
                } else {
                    without_a_box.push(name.as_str());
                }
            }
            if !without_a_box.is_empty() {
                heading.push(Entry::new(Role::Note, &without_a_box.join(" + ")));
            }
            let mut methods: Vec<_> = table.methods.iter().map(declaration).collect();
            for name in &table.macros {
                methods.push(Entry::new(Role::Note, &format!("{name} may add impls")));
            }
            self.nodes.push(Node {
                is_trait: true,
                level: levels[index],
                heading,
                methods,
                ..Node::default()
            });
        }
    }

    fn add_implementors(&mut self, tables: &'a [TraitTable], order: &TypeOrder) {
        let mut impls = Vec::new();
        for (index, table) in tables.iter().enumerate() {
            impls.extend(table.implementors.iter().map(|ty| (ty, index)));
        }
        impls.sort_by_cached_key(|&(ty, index)| (order.key(&ty.name), self.nodes[index].level));

        let mut impls_by_node: Vec<Vec<_>> = Vec::new();
        for (ty, index) in impls {
            // Two blanket impls may both say `T`, and cover different types.
            let node = if ty.is_blanket {
                self.add_type(Some("«blanket impl»"), &ty.name)
            } else {
                self.type_named(&ty.name, order)
            };
            impls_by_node.resize(self.nodes.len(), Vec::new());
            impls_by_node[node].push((ty, index));
        }

        for (node, impls) in impls_by_node.iter().enumerate() {
            for &(ty, index) in impls {
                let table = &tables[index];
                let entries = definitions(&table.methods, ty);
                let methods = &mut self.nodes[node].methods;
                if impls.len() > 1 && !entries.is_empty() {
                    methods.push(Entry::new(Role::Note, &table.name));
                }
                methods.extend(entries);
                // As in UML, an arrow to a subtrait stands for its supertraits too.
                let is_implied = impls.iter().any(|&(_, other)| {
                    self.nodes[other].level > self.nodes[index].level
                        && tables[other].supertraits.contains(&table.name)
                });
                if !is_implied {
                    self.join(Relation::Implements, node, index);
                }
            }
        }
    }

    fn add_holdings(&mut self, holdings: &'a [Holding], order: &TypeOrder) {
        let first_without_a_trait = self.nodes.len();
        let mut labels = HashSet::new();
        let mut holders: HashMap<&str, HashSet<usize>> = HashMap::new();
        for holding in holdings {
            let holder = self.type_named(&holding.holder, order);
            holders.entry(&holding.held).or_default().insert(holder);
            if labels.insert((holder, holding.label())) {
                let field = Entry::new(Role::Field, &holding.label());
                self.nodes[holder].fields.push(field);
            }
        }

        for holding in holdings {
            let holder = self.types[holding.holder.as_str()];
            let name = holding.held.as_str();
            let has_a_trait = holder < first_without_a_trait;
            // The box of an enum such as `AnyPlane` lists its types, and arrows would add nothing.
            if has_a_trait && holding.is_variant && holding.member == name {
                continue;
            }
            let held = if holding.holds_a_trait {
                self.traits.get(name).copied()
            } else if holders[name].len() > 1 && !holding.is_many {
                Some(self.type_named(name, order))
            } else {
                // A type without a trait gets a box only as a shared base. The field names it.
                self.types.get(name).copied()
            };
            let Some(held) = held else { continue };
            if holding.holds_a_trait && !has_a_trait {
                // A user of a trait stands above it, clear of the arrows from its types.
                self.nodes[holder].level = self.nodes[held].level - 1;
            }
            self.join(Relation::Holds, holder, held);
        }
    }

    /// Finds the type's box, or adds one.
    fn type_named(&mut self, name: &'a str, order: &TypeOrder) -> usize {
        if let Some(&node) = self.types.get(name) {
            return node;
        }
        let node = self.add_type(order.is_enum(name).then_some("«enum»"), name);
        self.types.insert(name, node);
        node
    }

    fn add_type(&mut self, kind: Option<&str>, name: &str) -> usize {
        self.nodes.push(Node {
            level: TYPE_LEVEL,
            heading: heading(kind, name),
            ..Node::default()
        });
        self.nodes.len() - 1
    }

    fn join(&mut self, relation: Relation, from: usize, to: usize) {
        self.arrows.insert(Arrow { relation, from, to });
    }
}

fn heading(kind: Option<&str>, name: &str) -> Vec<Entry> {
    let kind = kind.map(|kind| Entry::new(Role::Note, kind));
    let name = Entry::new(Role::Name, name);
    kind.into_iter().chain([name]).collect()
}

fn declaration(method: &Method) -> Entry {
    if method.is_required {
        Entry::new(Role::Required, &method.name)
    } else {
        Entry::new(Role::Body, &method.name)
    }
}

/// The methods that a type's box lists: all but those for which the default runs.
fn definitions(methods: &[Method], ty: &Implementor) -> Vec<Entry> {
    for (same, role) in [
        (Runs::Forwarded, Role::Forwarded),
        (Runs::Unknown, Role::Unknown),
    ] {
        if methods.len() > 3 && ty.runs.iter().all(|&runs| runs == same) {
            return vec![Entry::new(role, &format!("all {} methods", methods.len()))];
        }
    }
    let definition = |(method, runs): (&Method, &Runs)| {
        let role = match runs {
            Runs::Own if method.is_required => Role::Body,
            Runs::Own => Role::Override,
            Runs::Forwarded => Role::Forwarded,
            Runs::Unknown => Role::Unknown,
            Runs::Default => return None,
        };
        Some(Entry::new(role, &method.name))
    };
    methods
        .iter()
        .zip(&ty.runs)
        .filter_map(definition)
        .collect()
}
