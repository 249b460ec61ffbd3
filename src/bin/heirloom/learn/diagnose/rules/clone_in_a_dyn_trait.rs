//! Copying an object whose type is not known.

use super::{Case, Lesson};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let requires_clone = |name: &&str| {
        case.outline
            .supertraits(name)
            .iter()
            .any(|it| matches!(*it, "Clone" | "Copy"))
    };
    let name = case
        .not_dyn_because("requires `Self: Sized`")
        .filter(requires_clone)
        .or_else(|| case.not_dyn_because("`Self` type in its return type"))
        .map(String::from)
        .or_else(|| {
            case.lacking(&["Clone"])
                .filter(|ty| ty.is_dyn)
                .map(|ty| ty.name)
        })
        .or_else(|| {
            let ty = case.ty(case.names::<1>("does not implement `Clone`, so")?[0]);
            ty.is_dyn.then_some(ty.name)
        })
        .or_else(|| {
            case.unknown_member()
                .filter(|(method, ty)| *method == "clone" && ty.is_dyn)
                .map(|(_, ty)| ty.name)
        })?;
    Some(Lesson {
        about: name.clone(),
        habit: "Python's `copy.deepcopy` and Java's `clone()` copy an object whatever its \
                class.",
        why: "`clone` returns `Self`, and behind `dyn` nobody knows how large that is.",
        write: format!(
            "Give `{name}` a method that returns `Box<dyn {name}>` in place of `Self` or \
             `Clone`. The crate dyn-clone writes one for you."
        ),
    })
}
