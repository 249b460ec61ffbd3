//! `==` between objects whose types are not known.

use super::{Case, Lesson};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let name = case
        .not_dyn_because("uses `Self` as a type parameter")
        .or_else(|| case.not_dyn_because("`Self` type in this parameter"))
        .map(String::from)
        .or_else(|| {
            let [_, ty] = case
                .names("binary operation")
                .filter(|[sign, _]| matches!(*sign, "==" | "!="))?;
            Some(case.ty(ty)).filter(|ty| ty.is_dyn).map(|ty| ty.name)
        })
        .or_else(|| {
            case.lacking(&["PartialEq"])
                .filter(|ty| ty.is_dyn)
                .map(|ty| ty.name)
        })?;
    Some(Lesson {
        about: name.clone(),
        habit: "In Python and Java, any two objects can be compared, whatever their classes.",
        why: "`==`, and any method that takes another `Self`, needs two values of one \
              known type. Two trait objects may hold different types.",
        write: format!(
            "Compare what `{name}`'s methods return, in `impl PartialEq for dyn {name} + \
             '_`. Let a method take `&dyn {name}` in place of `&Self`."
        ),
    })
}
