//! A type's own method, written in a trait's `impl`.

use super::inheritance::advice;
use super::{Case, Lesson, ensure};
use crate::learn::outline::Impl;

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(case.code() == "E0407" && !case.says("similar name"))?;
    let outline = case.outline;
    let [method] = case.names("is not a member of trait")?;
    let (name, ty) = case.in_impl()?;
    let name = name?;
    let declares_it = |other: &&str| outline.declares(other, method);
    ensure(!outline.supertraits(name).iter().any(declares_it) && !outline.has_bad_syntax())?;
    // In a standard trait's `impl`, a lone method is a wrong guess at the required one.
    let is_alone = |block: &Impl| block.is_of(name) && block.methods.len() == 1;
    ensure(outline.is_trait(name) || !outline.impls(ty).any(is_alone))?;

    let has_it = |ty: &&str| {
        let version = outline.written_method(ty, method);
        version.is_some_and(|version| version.takes_self())
    };
    let ancestors = outline.ancestors(ty);
    let mut bases = ancestors.iter().map(|(_, base)| *base);
    let inherited = bases
        .clone()
        .flat_map(|base| outline.traits_of(base))
        .find(declares_it);
    let mut subclasses = outline
        .types()
        .filter(|other| outline.path_to_base(other, ty).is_some());
    // The highest version, if this one overrides another or is itself overridden.
    let overridden = bases.rfind(has_it).or(subclasses.find(has_it).map(|_| ty));
    let write = if let Some(other) = outline.traits_of(ty).find(declares_it) {
        format!("Move `{method}` to `impl {other} for {ty}`, because `{other}` declares it.")
    } else if let Some(other) = inherited {
        advice::inherit_trait(outline, ty, other)?
    } else if let Some(base) = outline
        .common_bases(name)
        .into_iter()
        .rfind(|base| *base != ty && has_it(base))
    {
        advice::make_a_default(outline, method, base, name)
    } else if let Some(base) = overridden.filter(|_| !outline.is_trait(name)) {
        advice::make_a_default(outline, method, base, &outline.family_trait(base))
    } else if overridden.is_some() || outline.implementors(name).filter(has_it).count() > 1 {
        advice::declare_in_the_trait(outline, method, name)
    } else {
        format!("Move `{method}` to a plain `impl {ty}` block, which names no trait.")
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, a class has one body for its overrides and its new \
                methods.",
        why: "A trait's `impl` holds only the methods that the trait declares.",
        write,
    })
}
