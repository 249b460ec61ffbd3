//! `super`, used for the base class.

use super::classes::build_in_one_step;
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
        // Python's `Base.method(self)`, where the method is now in a trait.
        ([.., owner, ":", ":"], [name, "()", ..]) if *name == function => {
            ensure(case.says("no function or associated item named") && case.has_self())?;
            ensure(base.as_ref()?.1 == *owner && case.in_constructor().is_none())?;
            *name
        }
        _ => return None,
    };
    let is_a_constructor = matches!(called, "new" | "__init__");
    let certain = outline.certain_base(ty);
    let mut ancestors = outline.ancestors(ty).into_iter();
    let write = if let Some((path, base)) = certain.as_ref().filter(|_| is_a_constructor) {
        let call = advice::constructor_call(outline, base);
        let call = call.unwrap_or_else(|| format!("{base}::new(..)"));
        let mut write = format!(
            "Delete this call, and write `{path}: {call}` with the same arguments among \
             the fields of the `{ty}` that the constructor returns."
        );
        if call.ends_with("::new(..)") && !outline.has_method(base, "new") {
            write += &format!(" {}", build_in_one_step(&outline, base, "new"));
        }
        write
    } else if !is_a_constructor && let Some(write) = advice::call_the_base(outline, ty, called) {
        write
    } else if let Some((path, _)) = ancestors.find(|(_, base)| outline.has_field(base, called)) {
        format!("Write `self.{path}.{called}` here.")
    } else {
        ensure(certain.is_none() && outline.is_type(ty))?;
        ensure(
            !outline
                .traits_of(ty)
                .any(|name| outline.declares(name, called)),
        )?;
        let held = base.map(|(path, _)| format!(" If `{path}` is that struct, rename it `base`."));
        format!(
            "Give `{ty}` a field `base` that holds the struct of its base class, and fill it in \
             the constructor of `{ty}` with a call of that struct's constructor.{}",
            held.unwrap_or_default()
        )
    };
    Some(Lesson {
        about: format!("{ty}::{called}"),
        habit: "In Python and Java, `super` reaches the base class's version of a method.",
        why: "Rust has no base classes. Its `super` means the module above this one.",
        write,
    })
}
