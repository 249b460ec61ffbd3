//! An object that is made first, and given its fields later.

use super::classes::build_in_one_step;
use super::text::listed;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = match case.code() {
        "E0063" => {
            let names = case.all_names("in initializer of");
            let (ty, fields) = names.split_last()?;
            let mut fields: Vec<String> = fields.iter().map(|field| format!("`{field}`")).collect();
            fields.extend(
                case.says(" other field")
                    .then(|| "the other fields".to_owned()),
            );
            format!(
                "Add {} to this `{ty}`, with the value that the class starts with. Where the class set \
                 none, Java starts at `0`, `false` or `null`, which is the `None` of an `Option`.",
                listed(&fields)
            )
        }
        "E0381" if case.says("partially assigned") => {
            let [variable] = case.names("partially assigned")?;
            format!(
                "Build `{variable}` in one step where it is declared, with all its fields and their values in the struct's braces."
            )
        }
        "E0658" | "" if case.says("default values on") => format!(
            "Remove each `=` and its value from the declaration of `{}`, and give the field that value \
             wherever the struct is built, such as in `new`.",
            case.enclosing("struct")?
        ),
        "E0424" => {
            let (ty, function) = case
                .in_constructor()
                .filter(|(_, function)| function.starts_with("new"))?;
            build_in_one_step(&case.outline, ty, function)
        }
        "E0609" => undeclared(case)?,
        _ => return None,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "Python adds a field when it is first assigned, and Java starts each field at zero or \
                `null`.",
        why: "A Rust struct declares all its fields, and is made in one step with a value for each.",
        write,
    })
}

fn undeclared(case: &Case) -> Option<String> {
    let is_assigned = matches!(case.place.after()[..], [_, "=", next, ..] if next != "=");
    ensure(is_assigned && case.place.before() == ["self", "."] && !case.says("similar name"))?;
    let (field, ty) = (case.text(), case.in_impl()?.1);
    let is_inherited = case
        .outline
        .held_types(ty)
        .iter()
        .any(|(_, base)| case.outline.has_field(base, &field));
    ensure(
        !is_inherited && !case.outline.type_named(ty)?.is_enum && !case.outline.has_field(ty, "0"),
    )?;
    Some(format!(
        "Declare the field `{field}` in the struct `{ty}`, and give it a first value wherever the struct \
         is built. If it has no value until now, make it an `Option` that starts as `None`."
    ))
}
