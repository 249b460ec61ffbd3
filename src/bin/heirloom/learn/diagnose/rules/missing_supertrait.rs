//! Implementing a subtrait, and not the trait that it requires.

use super::{Case, Lesson};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (name, ty) = case.in_impl()?;
    let name = name?;
    let mut missing = case
        .outline
        .supertraits(name)
        .into_iter()
        .filter(|above| !case.outline.implements(ty, above));
    let above = match case.code() {
        "E0277" if case.refused_subtrait().is_some() => {
            missing.find(|above| case.lacking(&[above]).is_some())?
        }
        "E0407" => {
            let [method] = case.names("is not a member of trait")?;
            missing.find(|above| case.outline.declares(above, method))?
        }
        _ => return None,
    };
    Some(Lesson {
        about: format!("{name} for {ty}"),
        habit: "In Python and Java, a class that implements an interface gets those above it \
                too, from one body.",
        why: "A subtrait only requires its supertraits. Each trait needs an `impl` of its \
              own.",
        write: format!(
            "`{name}` requires `{above}`. Add `impl {above} for {ty}` with that trait's \
             methods, or derive it if it is a standard one."
        ),
    })
}
