//! `==` on a type that has not said what equal means.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let ty = match case.unknown_member() {
        Some((method, ty)) => {
            (matches!(method, "equals" | "__eq__") && case.is_own(&ty)).then_some(ty)?
        }
        None => {
            let compares = case.says("can't compare")
                || case.says("operation `==`")
                || case.says("operation `!=`")
                || case.code() == "E0599";
            ensure(
                compares
                    && case.lacking(&["Hash", "Eq", "Ord"]).is_none()
                    && case.refused_subtrait().is_none(),
            )?;
            let plain = case
                .names("binary operation")
                .map(|[_, ty]| case.ty(ty))
                .filter(|ty| !ty.is_single() && case.is_own(ty) && case.says("PartialEq`"));
            case.lacking(&["PartialEq"]).or(plain)?
        }
    };
    ensure(!ty.is_dyn)?;
    let name = ty.name;
    Some(Lesson {
        about: name.clone(),
        habit: "In Python and Java, any two objects can be compared, and `__eq__` or \
                `equals` changes the answer.",
        why: "Rust's `==` is the trait `PartialEq`. A type has no `==` until it implements \
              that.",
        write: format!(
            "Put `#[derive(PartialEq)]` above `{name}` to compare every field, or write \
             `impl PartialEq for {name}`. Then use `==`."
        ),
    })
}
