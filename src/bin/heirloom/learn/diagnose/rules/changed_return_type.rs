//! An override that returns another type than the trait's method.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [method] = case.names("has an incompatible type for trait")?;
    let (name, ty) = case.in_impl()?;
    let name = name.filter(|name| case.outline.is_trait(name))?;
    ensure(case.says("change the output type"))?;
    Some(Lesson {
        about: format!("{ty}::{method}"),
        habit: "A Python override may return anything, and a Java override a subclass of \
                what its base returns.",
        why: "A caller that knows only the trait must know the exact type of the result.",
        write: format!(
            "Give `{ty}`'s `{method}` the signature that it has in `{name}`. If the \
             answers really differ, return an enum or a `Box<dyn _>` from both."
        ),
    })
}
