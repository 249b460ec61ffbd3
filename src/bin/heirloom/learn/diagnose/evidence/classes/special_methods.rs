//! Methods such as `equals` and `__str__`, and the traits of std that do their work in Rust.

use crate::learn::diagnose::declared::Declared;
use crate::learn::diagnose::ported_names::{EQUALS, plain_name};
use crate::learn::diagnose::text::listed;
use crate::learn::outline::Function;

/// The names of a field that holds a base class.
const BASE_FIELDS: [&str; 3] = ["base", "parent", "super_"];

/// A special method that was ported as an ordinary one.
pub struct Ported<'a> {
    pub function: &'a Function,
    /// `.base` if the type inherits the method, and otherwise empty.
    pub path: String,
}

impl<'a> Declared<'a> {
    /// The method that has the earliest of these names, in the type or else in its base.
    pub fn ported(&self, ty: &str, names: &[&str]) -> Option<Ported<'a>> {
        let bases = self.held_types(ty).into_iter();
        let bases =
            bases.filter(|(path, _)| path.split('.').all(|field| BASE_FIELDS.contains(&field)));
        let mut owners = [(String::new(), ty)]
            .into_iter()
            .chain(bases.map(|(path, base)| (format!(".{path}"), base)));
        owners.find_map(|(path, owner)| {
            let function = names.iter().find_map(|name| {
                // An `impl` may have a method that its trait does not declare.
                let written = self.impls(owner).filter(|block| block.trait_id().is_some());
                let written = written.flat_map(|block| &block.methods);
                self.functions_of(owner)
                    .chain(written.map(|&id| &self.outline[id]))
                    .find(|function| function.takes_self() && plain_name(function) == *name)
            })?;
            Some(Ported { function, path })
        })
    }

    /// The attribute that derives those of these traits that the type lacks.
    pub fn derive_of_missing(&self, ty: &str, traits: &[&str]) -> String {
        let missing = traits
            .iter()
            .filter(|name| !self.derives_or_implements(ty, name));
        format!(
            "#[derive({})]",
            missing.copied().collect::<Vec<_>>().join(", ")
        )
    }

    /// A field that rules out a derived `Eq`, `Hash` or `Ord`.
    pub fn float_field(&self, ty: &str) -> Option<&'a str> {
        let mut fields = self.fields(ty).into_iter();
        Some(
            fields
                .find(|(_, ty)| ty.name == "f64" || ty.name == "f32")?
                .0,
        )
    }

    /// How to implement `PartialEq` so that a ported `equals` decides.
    pub fn eq_from_equals(&self, ty: &str) -> Option<String> {
        let Some(Ported { function, path }) = self.ported(ty, &EQUALS.likely()) else {
            return self.eq_from_a_subclass(ty);
        };
        let name = &function.name;
        let other = self.spell(&function.parameters().next()?.ty);
        let borrows = other.starts_with('&') && !other.contains("Box<");
        let body = if !borrows {
            format!("has the body of `{name}`")
        } else if path.is_empty() {
            format!("returns `self.{name}(other)`")
        } else {
            format!("returns `self{path}.{name}(&other{path})`")
        };
        Some(format!("`PartialEq` with an `eq` that {body}"))
    }

    /// The same for a base, if `equals` went into the trait that stands for its class.
    fn eq_from_a_subclass(&self, base: &str) -> Option<String> {
        // Finding the trait means reading every type, which is slow in a large program.
        if !self.index.has_an_equals {
            return None;
        }
        let name = self.family_trait(base);
        let method = &self.ported(&name, &EQUALS.likely())?.function.name;
        Some(format!(
            "`PartialEq` with an `eq` that compares what `{name}::{method}` compares"
        ))
    }

    /// The advice to implement these traits by hand. Each comes with how, and is left out if it is there.
    pub fn implement_by_hand(&self, ty: &str, traits: &[(&str, Option<String>)]) -> String {
        let wanted = traits
            .iter()
            .filter(|(name, how)| how.is_some() && !self.implements(ty, name));
        let steps: Vec<String> = wanted.clone().filter_map(|(_, how)| how.clone()).collect();
        let derived = wanted.filter(|(name, _)| self.is_derived(ty, name));
        let derived: Vec<String> = derived.map(|(name, _)| format!("`{name}`")).collect();
        let start = if derived.is_empty() {
            "For".to_owned()
        } else {
            format!("Take {} out of the derive, and for", listed(&derived))
        };
        format!("{start} `{ty}`, implement {}.", steps.join("; "))
    }

    /// The step that adds `Eq`, unless it is derived.
    pub fn empty_eq(&self, ty: &str) -> (&'static str, Option<String>) {
        let is_there = self.is_derived(ty, "Eq") && self.float_field(ty).is_none();
        ("Eq", (!is_there).then(|| "`Eq` with no methods".to_owned()))
    }
}
