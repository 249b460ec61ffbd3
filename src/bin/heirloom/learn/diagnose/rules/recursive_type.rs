//! A type that holds itself.

use super::{Case, Lesson, ensure, text_of};

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(case.code() == "E0072")?;
    let span = case.labelled("recursive without indirection")?;
    let (held, place) = (text_of(span), case.place_of(span));
    let holder = place.name_of("struct").or(place.name_of("enum"))?;
    // Without an `Option`, the chain of objects could have no end.
    let needs_an_end = place.item("struct").is_some()
        && place.before().last() != Some(&"<")
        && case.all_names("infinite size").len() == 1;
    let (ty, value) = if needs_an_end {
        (format!("Option<Box<{held}>>"), "Some(Box::new(..))")
    } else {
        (format!("Box<{held}>"), "Box::new(..)")
    };
    Some(Lesson {
        about: holder.to_owned(),
        habit: "In Python and Java, an object can have a field of its own class.",
        why: "Their fields are pointers. A Rust field is the value itself, so this one \
              would never end.",
        write: format!(
            "In the fields of `{holder}`, write `{ty}` in place of `{held}`, and create such a value \
             with `{value}`. A box has one owner. If several objects refer to the same one, or two \
             refer to each other, they need `Rc` or an index in place of `Box`."
        ),
    })
}
