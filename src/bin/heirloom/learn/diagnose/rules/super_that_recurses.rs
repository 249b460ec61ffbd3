//! An override that calls itself, in the hope of reaching the default.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(case.code() == "unconditional_recursion")?;
    let (name, ty) = case.in_impl()?;
    let method = case.place.name_of("fn")?;
    let name = name.filter(|name| case.outline.has_default(name, method))?;
    Some(Lesson {
        about: format!("{ty}::{method}"),
        habit: "In Python and Java, an override calls `super` to run the version that it \
                replaces.",
        why: "An override takes the default's place. A call through the trait's name finds \
              the override again, for ever.",
        write: format!(
            "Move the body of `{name}`'s default `{method}` into a generic function. Call \
             that from the default and from `{ty}`."
        ),
    })
}
