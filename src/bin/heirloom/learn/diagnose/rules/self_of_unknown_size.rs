//! A default method that passes `self` on.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(case.says("the size for values of type `Self`"))?;
    let (name, method) = (case.enclosing("trait")?, case.place.name_of("fn")?);
    Some(Lesson {
        about: format!("{name}::{method}"),
        habit: "In Python and Java, a base class's method can pass `self` or `this` to \
                anything that takes the base.",
        why: "Inside a trait, `Self` may be a trait object, whose size is not known.",
        write: format!(
            "Let the function take `&P`, where `P: {name} + ?Sized`. Or add `where Self: \
             Sized` to `{method}`, which hides it from `dyn`."
        ),
    })
}
