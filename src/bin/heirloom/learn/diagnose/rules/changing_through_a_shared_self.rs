//! A method that changes its object, and does not take `&mut self`.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let method = case.place.name_of("fn")?;
    let is_shared = case.says("`self` is a `&` reference");
    let is_owned = case.says("as `self` is not declared as mutable");
    let is_the_traits = case.code() == "E0053" && case.text() == "&mut self";
    ensure(is_shared || is_owned || is_the_traits)?;
    let also = match case.in_impl().and_then(|(name, _)| name) {
        Some(name) => format!(", here and in the trait `{name}`"),
        None => String::new(),
    };
    Some(Lesson {
        about: method.to_owned(),
        habit: "In Python and Java, any method may change the fields of `self` or `this`.",
        why: "A Rust method says what it will do. `&self` reads, and `&mut self` may \
              change the object.",
        write: format!(
            "Declare `{method}` with `&mut self`{also}. Its callers then need a `mut` \
             variable."
        ),
    })
}
