//! An override that calls itself, in the hope of reaching the default.

use super::inheritance::advice;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(case.code() == "unconditional_recursion")?;
    let (name, ty) = case.in_impl()?;
    let method = case.place.name_of("fn")?;
    ensure(case.outline.is_trait(name?))?;
    Some(Lesson {
        about: format!("{ty}::{method}"),
        habit: "In Python and Java, an override calls `super` to run the version that it \
                replaces.",
        why: "An override takes the default's place. A call through the trait's name finds \
              the override again, for ever.",
        write: advice::call_the_base(case.outline, ty, method)?,
    })
}
