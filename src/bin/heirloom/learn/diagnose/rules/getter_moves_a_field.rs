//! A getter that hands out the field itself.

use super::functions::returned_field;
use super::ownership::{Move, is_shared};
use super::text::type_inside;
use super::{Case, Function, Lesson};
use crate::learn::outline::{Detail, Owner};

pub fn recognise(case: &Case) -> Option<Lesson> {
    case.function_unless_init()?;
    let (method, field, ty, is_unwrapped) = match case.consuming_method() {
        Some(method) => {
            let (field, ty) = field_and_type(case, method)?;
            (method, field, ty, false)
        }
        None => {
            let moved = Move::of(case).filter(|moved| moved.is_a_getters(case))?;
            (
                moved.function,
                moved.source,
                moved.written,
                moved.method.is_some(),
            )
        }
    };
    let name = &method.name;
    let elsewhere = case.outline.other_declarations(method)?;
    let unwrap = if is_unwrapped { ".unwrap()" } else { "" };
    let (returned, body) = match type_inside(&ty, "Option") {
        inner if is_shared(&case.ty(&ty)) => (
            inner.filter(|_| is_unwrapped).unwrap_or(&ty).to_owned(),
            format!("{field}.clone(){unwrap}"),
        ),
        Some(inner) if is_unwrapped => (format!("&{inner}"), format!("{field}.as_ref().unwrap()")),
        Some(inner) => (format!("Option<&{inner}>"), format!("{field}.as_ref()")),
        None if is_unwrapped => return None,
        None if ty == "String" => ("&str".to_owned(), format!("&{field}")),
        None if is_a_number(&ty) => (ty.clone(), field.clone()),
        None => match type_inside(&ty, "Vec") {
            Some(item) => (format!("&[{item}]"), format!("&{field}")),
            None => (format!("&{ty}"), format!("&{field}")),
        },
    };
    let takes_self = case.consuming_method().is_some();
    let write = if body == field {
        format!("Declare `{name}` with `&self`{elsewhere}.")
    } else if !returned.contains('&') && !takes_self {
        format!(
            "Return `{body}`. That copies only the pointer, so the caller gets the same object."
        )
    } else {
        let receiver = if takes_self { "take `&self` and " } else { "" };
        let also = if elsewhere.is_empty() {
            elsewhere
        } else {
            format!(" Change the signature{}.", &elsewhere[1..])
        };
        format!(
            "Let `{name}` {receiver}return `{returned}`, with `{body}` as its value.{also} A caller \
             that changes the value needs a second getter, which takes `&mut self` and returns a \
             `&mut`. A change to a clone would not reach the field."
        )
    };
    Some(Lesson {
        about: format!("{name} {field}"),
        habit: "In Python and Java, a getter returns a reference, and the object keeps its field.",
        why: "Returning the field moves it out. That would leave a hole in a borrowed object, \
              and it uses up an object that is taken as `self`.",
        write,
    })
}

/// The field that a getter returns, and its type as it is written.
fn field_and_type(case: &Case, getter: &Function) -> Option<(String, String)> {
    let outline = case.outline.outline;
    let name = returned_field(getter).filter(|_| !getter.name.starts_with("into"))?;
    let Owner::Impl(block) = getter.owner else {
        return None;
    };
    let owner = &outline[outline[block].ty.type_id()?];
    let ty = outline.spell(owner.scope, &owner.field(&name)?.written, Detail::Name);
    Some((format!("self.{name}"), ty))
}

/// The names of Rust's numbers, `bool` and `char` start with a small letter. A `&` is copied too.
fn is_a_number(ty: &str) -> bool {
    ty.starts_with(|first: char| first.is_lowercase() || first == '&')
}
