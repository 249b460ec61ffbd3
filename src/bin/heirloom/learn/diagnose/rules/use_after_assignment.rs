//! Using an object after giving it a second name or owner.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [name] = case
        .names("moved value")
        .filter(|_| case.code() == "E0382")?;
    let moved = case.place_of(case.labelled("value moved here")?);
    let [_, ty] = case.names("move occurs because").unwrap_or_default();
    let is_assigned =
        moved.before().last() == Some(&"=") && !moved.has("if") && !moved.has("while");
    // Text or a list that is passed to a function only lacks its `&`.
    ensure(is_assigned || case.is_own(&case.ty(ty)) && !moved.before().contains(&"match"))?;
    Some(Lesson {
        about: name.to_owned(),
        habit: "In Python and Java, assigning an object or passing it on gives it one more \
                name, and both go on working.",
        why: "A Rust value has one owner. Assigning it or passing it moves it, and the old \
              name is empty.",
        write: format!(
            "Lend it with `&{name}` or `&mut {name}`, or copy it with `{name}.clone()`. \
             For two lasting owners, use `Rc<RefCell<_>>`."
        ),
    })
}
