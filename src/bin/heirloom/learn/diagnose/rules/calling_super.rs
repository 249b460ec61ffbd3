//! `super`, used for the base class.

use super::inheritance::advice;
use super::tokens::is_name;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let outline = case.outline;
    let ty = case
        .in_impl()
        .map(|(_, ty)| ty)
        .or(case.enclosing("trait"))?;
    let function = case.place.name_of("fn")?;
    let (before, after) = (case.place.before(), case.place.after());
    let base = outline.ancestors(ty).into_iter().next();
    let called = match (&before[..], &after[..]) {
        (_, ["super", ".", name, "()", ..] | ["super", "()", ".", name, "()", ..]) => *name,
        (_, ["super", ":", ":", name, "()", ..]) | ([.., "super", ":", ":"], [name, "()", ..]) => {
            // `super::helper` may really mean the module above.
            ensure([function, "new"].contains(name))?;
            *name
        }
        (_, ["super", ".", field, ..] | ["super", "()", ".", field, ..]) if is_name(field) => field,
        (_, ["super", "()", ..]) => "new",
        // An abstract base does not implement the trait, and so lacks its default methods.
        ([.., "self", ".", field, "."], [name, "()", ..]) if *name == function => {
            let (_, held) = case.unknown_member()?;
            ensure(base == Some(((*field).to_owned(), &*held.name)))?;
            ensure(!outline.has_method(&held.name, name))?;
            *name
        }
        _ => return None,
    };
    let mut ancestors = outline.ancestors(ty).into_iter();
    let write = if let (Some((path, base)), "new" | "__init__") = (&base, called) {
        let has_new = outline.has_method(base, "new");
        let value = if has_new { "::new(..)" } else { " { .. }" };
        format!(
            "Delete this call, and write `{path}: {base}{value}` with the same arguments among \
             the fields of the `{ty}` that the constructor returns."
        )
    } else if let Some(write) = advice::call_the_base(outline, ty, called) {
        write
    } else if let Some((path, _)) = ancestors.find(|(_, base)| outline.has_field(base, called)) {
        format!("Write `self.{path}.{called}` here.")
    } else {
        ensure(base.is_none() && outline.is_type(ty))?;
        ensure(
            !outline
                .traits_of(ty)
                .any(|name| outline.declares(name, called)),
        )?;
        format!(
            "Give `{ty}` a field `base` that holds the struct of its base class, and fill it in \
             the constructor of `{ty}` with a call of that struct's constructor."
        )
    };
    Some(Lesson {
        about: format!("{ty}::{called}"),
        habit: "In Python and Java, `super` reaches the base class's version of a method.",
        why: "Rust has no base classes. Its `super` means the module above this one.",
        write,
    })
}
