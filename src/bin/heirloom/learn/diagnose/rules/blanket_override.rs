//! An `impl` for one type beside an `impl` for all of them.

use super::{Case, Lesson, ensure};
use crate::learn::outline::Target;

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [name] = case.names("conflicting implementations of trait")?;
    let outline = case.outline.outline;
    let impls = &outline[case.outline.trait_id(name)?].impls;
    let name = case.outline.printed_name(name);
    let type_at = |label| case.place_of(case.labelled(label)?).in_impl()?.1.pop();
    let is_a_parameter = |written: &&str| {
        let mut types = impls.iter().map(|&id| &outline[id].ty);
        types.any(|ty| {
            ty.name == *written && ty.wrappers.is_empty() && matches!(ty.target, Target::Generic(_))
        })
    };
    let first = type_at("first implementation")?;
    let second = type_at("conflicting implementation")?;
    ensure(is_a_parameter(&first) || is_a_parameter(&second))?;
    let write = match [first, second].into_iter().find(|ty| !is_a_parameter(ty)) {
        Some(ty) => format!(
            "Move the methods of the `impl` for every type into `{name}` as default methods, and \
             replace that `impl` with an empty one for each type except `{ty}`. If it has a \
             bound, make that a supertrait of `{name}`, so that the methods can still use it."
        ),
        None => format!(
            "Replace these two blocks with one `impl {name}` for each struct, with the methods of \
             the block that was meant for it. To share a body, move it to a generic function."
        ),
    };
    Some(Lesson {
        about: name.to_owned(),
        habit: "In Python and Java, a base class gives a method to all its subclasses, and \
                one of them overrides it.",
        why: "An `impl` for every type already covers this one, and Rust never chooses \
              between two that overlap.",
        write,
    })
}
