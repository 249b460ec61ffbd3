//! `+` and the other signs, on one's own type.

use super::{Case, Lesson, Ty, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    const TRAITS: [&str; 13] = [
        "Add",
        "Sub",
        "Mul",
        "Div",
        "Rem",
        "Neg",
        "Not",
        "AddAssign",
        "SubAssign",
        "MulAssign",
        "DivAssign",
        "Sum",
        "Index",
    ];
    let found = match case.names("cannot index into a value") {
        Some([ty]) => Some(("Index", case.ty(ty))),
        None => case
            .lacks()
            .into_iter()
            .find(|(name, _)| TRAITS.contains(&name.split('<').next().unwrap_or(name))),
    };
    let (name, ty) = found?;
    let right = name
        .split_once('<')
        .map(|(_, right)| case.ty(right.strip_suffix('>').unwrap_or(right)));
    let is_own = |ty: &Ty| case.is_own(ty) && ty.is_single();
    // `2 * coins`. But `total + item` is more often a forgotten field.
    let scales = name.starts_with("Mul<") && right.as_ref().is_some_and(is_own);
    ensure(is_own(&ty) || scales)?;
    let (name, ty) = (
        name.replace("{float}", "f64").replace("{integer}", "i32"),
        if ty.name.is_empty() {
            "the number's type".to_owned()
        } else {
            format!("`{}`", ty.name)
        },
    );
    let module = if name.starts_with("Sum") {
        "iter"
    } else {
        "ops"
    };
    Some(Lesson {
        about: format!("{name} for {ty}"),
        habit: "In Python, special methods such as `__add__` give a class its operators.",
        why: "In Rust each operator is a trait. A method of the right name is not enough.",
        write: format!("Implement `std::{module}::{name}` for {ty}."),
    })
}
