//! An object that is made first, and given its fields later.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let ty = match case.code() {
        "E0063" => *case.all_names("in initializer of").last()?,
        "E0381" if case.says("partially assigned") => "the struct",
        "E0658" | "" if case.says("default values on") => case.enclosing("struct")?,
        "E0424"
            if case.place.name_of("fn")?.starts_with("new")
                || case.place.name_of("fn") == Some("__init__") =>
        {
            case.in_impl()?.1
        }
        "E0609"
            if !case.says("similar name")
                && case.place.before() == ["self", "."]
                && matches!(case.place.after()[..], [_, "=", next, ..] if next != "=") =>
        {
            let ty = case.in_impl()?.1;
            ensure(
                case.outline
                    .bases(ty)
                    .iter()
                    .all(|(_, base)| !case.outline.has_field(base, &case.text())),
            )?;
            ty
        }
        _ => return None,
    };
    let ty = if ty.contains(' ') {
        ty.to_owned()
    } else {
        format!("`{ty}`")
    };
    Some(Lesson {
        about: ty.clone(),
        habit: "Python adds a field when it is first assigned, and Java starts each field at \
                zero or `null`.",
        why: "A Rust struct declares all its fields, and is made in one step with a value \
              for each.",
        write: format!(
            "Give every field of {ty} its value where it is built, as in `Self {{ a, b: 0 \
             }}`. Use `Option` for one that comes later, or `..Default::default()`."
        ),
    })
}
