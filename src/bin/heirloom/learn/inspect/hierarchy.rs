//! What `inspect` shows, as plain data with every name already spelt.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use super::namer::Namer;
use crate::learn::outline::{
    Definition, Detail, FunctionId, Impl, Namespace, Outline, Runs, Target, TraitId, TypeId,
};

pub struct Hierarchy {
    pub traits: Vec<TraitTable>,
    /// Those in which the holder or the held is one of the traits, or implements one.
    pub holdings: Vec<Holding>,
}

pub struct TraitTable {
    pub name: String,
    /// Its file and line.
    pub place: String,
    pub supertraits: Vec<String>,
    pub methods: Vec<Method>,
    pub implementors: Vec<Implementor>,
    /// The macros that may implement it, for these types or for others.
    pub macros: Vec<String>,
}

pub struct Method {
    pub name: String,
    pub is_required: bool,
}

pub struct Implementor {
    pub name: String,
    pub is_blanket: bool,
    /// One for each method.
    pub runs: Vec<Runs>,
}

pub struct Holding {
    pub holder: String,
    /// A field's name or number, or a variant's name.
    pub member: String,
    pub is_variant: bool,
    /// The field's whole type.
    pub written: String,
    pub held: String,
    pub holds_a_trait: bool,
    pub is_many: bool,
}

impl Holding {
    /// `base: Avio` for a field, and `Small(Avio)` for a variant that is not named after its type.
    pub fn label(&self) -> String {
        let (member, written) = (&self.member, &self.written);
        if self.is_variant && member != written {
            format!("{member}({written})")
        } else if self.is_variant || member.parse::<usize>().is_ok() {
            written.clone()
        } else {
            format!("{member}: {written}")
        }
    }
}

impl Hierarchy {
    /// Files are named from `folder`.
    pub fn of(namer: &Namer, traits: &[TraitId], folder: &Path) -> Self {
        Self {
            traits: traits.iter().map(|&id| table(namer, id, folder)).collect(),
            holdings: holdings(namer, traits),
        }
    }
}

fn table(namer: &Namer, id: TraitId, folder: &Path) -> TraitTable {
    let outline = namer.outline;
    let declared = &outline[id];
    // A method can be declared twice, under opposite `#[cfg]`s.
    let mut seen = HashSet::new();
    let mut methods = declared.methods.clone();
    methods.retain(|&method| seen.insert(&outline[method].name));

    let impls: Vec<&Impl> = declared
        .impls
        .iter()
        .map(|&block| &outline[block])
        .collect();
    let mut implementors: Vec<Implementor> = Vec::new();
    let mut add = |block: &Impl, name: String, runs: Vec<Runs>| {
        match implementors.iter_mut().find(|known| known.name == name) {
            // Two impls under opposite `#[cfg]`s.
            Some(known) => {
                for (cell, other) in known.runs.iter_mut().zip(runs) {
                    *cell = if *cell == other { other } else { Runs::Unknown };
                }
            }
            None => implementors.push(Implementor {
                name,
                is_blanket: matches!(block.ty.target, Target::Generic(_))
                    && block.ty.wrappers.is_empty(),
                runs,
            }),
        }
    };
    for (block, name) in impls.iter().zip(namer.columns(&impls)) {
        add(
            block,
            name,
            methods
                .iter()
                .map(|&method| outline.runs(block, method))
                .collect(),
        );
    }
    for block in without_their_use(outline, id) {
        add(
            block,
            namer.implementor(block),
            vec![Runs::Unknown; methods.len()],
        );
    }

    let file = &outline.file_of(declared.scope).path;
    let file = file.strip_prefix(folder).unwrap_or(file);
    let supertraits = declared.supertraits.iter().map(|above| match above.id {
        Some(above) => namer.item(Definition::Trait(above)),
        None => outline.spell(declared.scope, &above.written, Detail::Name),
    });
    let methods = methods.iter().map(|&method| Method {
        name: outline[method].name.clone(),
        is_required: outline[method].body.is_none(),
    });
    TraitTable {
        name: namer.item(Definition::Trait(id)),
        place: format!("{}:{}", file.display(), declared.position.line),
        supertraits: supertraits.collect(),
        methods: methods.collect(),
        implementors,
        macros: declared.macros.clone(),
    }
}

/// The impls that seem to be of this trait, where nothing that can be read brings it into scope.
fn without_their_use(outline: &Outline, id: TraitId) -> impl Iterator<Item = &Impl> {
    let declared = &outline[id];
    outline
        .impls()
        .map(|(_, block)| block)
        .filter(move |block| {
            let is_declared = |&method: &FunctionId| {
                outline
                    .find(&declared.methods, &outline[method].name)
                    .is_some()
            };
            let name = std::slice::from_ref(&declared.name);
            block.is_of(&declared.name)
                && block.trait_id().is_none()
                && block
                    .of_trait
                    .iter()
                    .all(|found| found.written.to_string().starts_with(&declared.name))
                && outline
                    .names
                    .resolve(block.scope, name, Namespace::Types)
                    .is_none()
                && outline.names.can_use(
                    outline.names[block.scope].krate,
                    outline.names[declared.scope].krate,
                )
                && block.methods.iter().all(is_declared)
        })
}

fn holdings(namer: &Namer, traits: &[TraitId]) -> Vec<Holding> {
    let outline = namer.outline;
    // A type goes by the name that it has in its first table, such as `Logged<P>`.
    let mut implementors: HashMap<TypeId, String> = HashMap::new();
    for &block in traits.iter().flat_map(|&id| &outline[id].impls) {
        let ty = &outline[block].ty;
        if let Some(id) = ty.type_id().filter(|_| ty.wrappers.is_empty()) {
            implementors
                .entry(id)
                .or_insert_with(|| namer.implementor(&outline[block]));
        }
    }
    let name = |id: TypeId| {
        implementors
            .get(&id)
            .cloned()
            .unwrap_or_else(|| namer.item(Definition::Type(id)))
    };

    let mut holdings = Vec::new();
    for (holder, ty) in outline.types() {
        for field in &ty.fields {
            let mut held = BTreeSet::new();
            for target in &field.holds {
                if let Target::Type(id) = *target
                    && implementors.contains_key(&id)
                {
                    held.insert((name(id), false));
                }
                let shown = target.traits().iter().filter(|id| traits.contains(id));
                held.extend(shown.map(|&id| (namer.item(Definition::Trait(id)), true)));
            }
            if let Some(id) = field
                .ty
                .type_id()
                .filter(|_| implementors.contains_key(&holder))
            {
                held.insert((name(id), false));
            }
            holdings.extend(held.into_iter().map(|(held, holds_a_trait)| Holding {
                holder: name(holder),
                member: field.variant.clone().unwrap_or(field.name.clone()),
                is_variant: field.variant.is_some(),
                written: outline.spell(ty.scope, &field.written, Detail::Name),
                held,
                holds_a_trait,
                is_many: field.ty.is_a_list(),
            }));
        }
    }
    holdings
}
