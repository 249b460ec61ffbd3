//! `super`, used for the base class.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let is_the_word = case.text() == "super"
        || case.text().starts_with("super(")
        || case.place.before().ends_with(&["super", ":", ":"]);
    let (of_trait, ty) = case.in_impl()?;
    let method = case.place.name_of("fn")?;
    ensure(is_the_word && !case.place.has("use"))?;
    // `super::helper` may really mean the module above. A method of the same name cannot.
    ensure(case.code() != "E0425" || case.text() == method || case.text() == "new")?;
    let write = match (of_trait, case.outline.bases(ty).first()) {
        (Some(name), _) if case.outline.has_default(name, method) => format!(
            "Move the body of `{name}`'s default `{method}` into a generic function. Call \
             that from the default and from `{ty}`."
        ),
        (_, Some((field, base))) => format!(
            "Call the `{base}` that `{ty}` holds, through `self.{field}`. In a \
             constructor, build it with `{base}::new(..)`."
        ),
        _ => format!(
            "Keep the base in a field of `{ty}` and call it there. To extend a trait's \
             default, move its body into a function that both can call."
        ),
    };
    Some(Lesson {
        about: format!("{ty}::{method}"),
        habit: "In Python and Java, `super` reaches the base class's version of a method.",
        why: "Rust has no base classes. Its `super` means the module above this one.",
        write,
    })
}
