//! Ordering a type that has not said which comes first.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let compared = case
        .names("binary operation")
        .filter(|[sign, _]| matches!(*sign, "<" | ">" | "<=" | ">="));
    let ty = match case.unknown_member() {
        Some((method, ty)) => {
            matches!(method, "compare_to" | "compareTo" | "partial_cmp").then_some(ty)?
        }
        None => case
            .lacking(&["Ord", "PartialOrd"])
            .or(compared.map(|[_, ty]| case.ty(ty)).filter(|ty| ty.is_dyn))?,
    };
    ensure(case.is_own(&ty) && case.refused_subtrait().is_none())?;
    let name = ty.name;
    Some(Lesson {
        about: name.clone(),
        habit: "In Python and Java, `__lt__` or `compareTo` says how objects are ordered.",
        why: "`<` needs the trait `PartialOrd`, and `sort`, `max` and ordered collections \
              need `Ord`.",
        write: format!(
            "Name a key, with `sort_by_key` or `max_by_key`. Or give `{name}` an order, \
             with `#[derive(PartialEq, Eq, PartialOrd, Ord)]` or by hand."
        ),
    })
}
