//! A trait's required method, left out.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [method] = case.names("not all trait items implemented")?;
    let (name, ty) = case.in_impl()?;
    let name = name.filter(|name| case.outline.declares(name, method))?;
    ensure(
        !case
            .outline
            .subtraits(name)
            .any(|below| case.outline.has_default(below, method)),
    )?;
    // With a method that the trait does not know, this one is more likely misspelt than forgotten.
    ensure(!case.outline.has_a_near_miss(ty, name, method))?;
    Some(Lesson {
        about: format!("{name} for {ty}"),
        habit: "In Python, and in an abstract Java class, a subclass may leave an abstract \
                method for later.",
        why: "An `impl` must be whole. Only a method that has a body in the trait can be \
              left out.",
        write: format!(
            "Write `{method}` inside `impl {name} for {ty}`, or give it a default body in \
             `{name}`."
        ),
    })
}
