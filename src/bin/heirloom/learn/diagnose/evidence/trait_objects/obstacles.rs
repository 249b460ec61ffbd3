//! Why a trait is not dyn compatible.

use crate::learn::diagnose::case::Case;
use crate::learn::outline::Function;

pub enum Obstacle<'a> {
    Constant(&'a str),
    NoSelf(&'a Function),
    Generic(&'a Function),
    TakesSelf(&'a Function),
    ReturnsSelf(&'a Function),
    ReturnsImpl(&'a Function),
    /// A supertrait from std, such as `Clone`.
    Requires(&'a str),
}

/// The first reason that an E0038 gives, with the learner's trait that has to change. A trait may
/// have several reasons, and each gets its lesson once those before it are mended.
pub fn obstacle<'a>(case: &Case<'a>) -> Option<(&'a str, Obstacle<'a>)> {
    let [name] = case.names("is not dyn compatible")?;
    let name = case.outline.printed_name(name);
    let mut family = vec![name];
    family.extend(case.outline.supertraits(name));
    family.retain(|name| case.outline.is_trait(name));

    let notes = case.diagnostic.children.iter();
    let labels = notes.flat_map(|note| &note.spans);
    labels
        .filter_map(|span| span.label.as_deref()?.strip_prefix("...because "))
        .find_map(|reason| {
            // The last trait that requires something of std is the one that names it.
            let mut traits = family.iter().rev();
            traits.find_map(|&name| Some((name, read(case, name, reason)?)))
        })
}

fn read<'a>(case: &Case<'a>, name: &str, reason: &'a str) -> Option<Obstacle<'a>> {
    let member = reason.split('`').nth(1)?;
    let requires = |wanted: &[&str]| {
        let mut supertraits = case.outline.supertraits(name).into_iter();
        let found = supertraits.find(|above| wanted.contains(above));
        found.map(Obstacle::Requires)
    };
    if reason.contains("requires `Self: Sized`") {
        return requires(&["Clone", "Copy", "Default", "Sized"]);
    }
    if reason.contains("uses `Self` as a type parameter") {
        return requires(&["PartialEq", "Eq", "PartialOrd", "Ord"]);
    }
    if reason.contains("associated const") {
        return Some(Obstacle::Constant(member));
    }
    let Some(method) = case.outline.written_method(name, member) else {
        return requires(&["Hash"]).filter(|_| member == "hash");
    };
    if reason.contains("has no `self` parameter") {
        Some(Obstacle::NoSelf(method))
    } else if reason.contains("has generic type parameters") {
        Some(Obstacle::Generic(method))
    } else if reason.contains("`Self` type in this parameter") {
        Some(Obstacle::TakesSelf(method))
    } else if reason.contains("`Self` type in its return type") {
        Some(Obstacle::ReturnsSelf(method))
    } else if reason.contains("`impl Trait` type in its return type") {
        Some(Obstacle::ReturnsImpl(method))
    } else {
        None
    }
}
