//! An `impl` for one type beside an `impl` for all of them.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [name] = case.names("conflicting implementations of trait")?;
    let [_, ty] = case
        .names("conflicting implementations of trait")
        .unwrap_or([name, "the type"]);
    let is_blanket = |label| {
        let place = case.labelled(label).map(|span| case.place_of(span));
        place.is_some_and(|place| {
            place.after().get(1) == Some(&"<")
                && place
                    .in_impl()
                    .and_then(|(_, ty)| case.outline.written_name(&ty))
                    .is_some_and(|ty| !case.outline.is_type(ty))
        })
    };
    ensure(is_blanket("first implementation") || is_blanket("conflicting implementation"))?;
    Some(Lesson {
        about: name.to_owned(),
        habit: "In Python and Java, a base class gives a method to all its subclasses, and \
                one of them overrides it.",
        why: "An `impl` for every type already covers this one, and Rust never chooses \
              between two that overlap.",
        write: format!(
            "Make the shared code a default method of `{name}`. Write an `impl` for each \
             type, and override the method only for `{ty}`."
        ),
    })
}
