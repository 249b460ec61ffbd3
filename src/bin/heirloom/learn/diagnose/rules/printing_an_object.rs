//! Printing a type that has not said how.

use super::{Case, Lesson, Ty, ensure};
use crate::learn::outline::Owner;

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (ty, wanted) = printed(case)?;
    let (outline, name) = (&case.outline, &ty.name);
    let names = if wanted == "Debug" {
        ["repr", "tostring", "str"]
    } else {
        ["str", "tostring", "repr"]
    };
    let ported = outline
        .ported(name, &names)
        .filter(|ported| ported.function.parameters().next().is_none());
    let write = if let Some(ported) = ported {
        let (method, path) = (&ported.function.name, &ported.path);
        // With `Display`, a trait's `to_string` gets a rival from std.
        let call = match ported.function.owner {
            Owner::Trait(id) if method == "to_string" && !ty.is_dyn => {
                let object = if path.is_empty() {
                    "self".to_owned()
                } else {
                    format!("&self{path}")
                };
                format!("{}::to_string({object})", outline.outline[id].name)
            }
            _ => format!("self{path}.{method}()"),
        };
        let target = if ty.is_dyn {
            format!("dyn {name} + '_")
        } else {
            name.clone()
        };
        format!(
            "Implement `std::fmt::{wanted}` for `{target}`, with a `fmt` that returns `f.pad(&{call})`. Unlike `write!`, `pad` keeps a width such as `{{:<10}}`."
        )
    } else if ty.is_dyn {
        let how = if wanted == "Display" {
            " Each `fmt` builds the text itself. A type that inherits its text repeats the code of its base, because std's `to_string` would only call `fmt` again."
        } else {
            ""
        };
        format!(
            "Add `std::fmt::{wanted}` to the supertraits of `{name}`, after a `:` in its first line, and give `{wanted}` to each type that implements `{name}`.{how}"
        )
    } else if wanted == "Display" {
        let start = if case.code().is_empty() {
            "Take `Display` out of the derive, and implement"
        } else {
            "Implement"
        };
        format!(
            "{start} `std::fmt::Display` for `{name}`, with a `fmt` that returns `f.pad(&format!(..))`, with the text inside. Unlike `write!`, `pad` keeps a width such as `{{:<10}}`. The type gets `.to_string()` too."
        )
    } else if outline.implements(name, "Display") && case.says("cannot be formatted using") {
        format!(
            "To print the text of its `Display`, implement `std::fmt::Debug` for `{name}`, with a `fmt` that returns `write!(f, \"{{self}}\")`. `#[derive(Debug)]` would print its fields."
        )
    } else {
        format!("Put `#[derive(Debug)]` above `{name}`.")
    };
    Some(Lesson {
        about: format!("{wanted} for {name}"),
        habit: "In Python and Java every object can be printed, and `__str__` or `toString` says how.",
        why: "`{}` needs the trait `Display` and `{:?}` needs `Debug`. No type has them until you \
              say so.",
        write,
    })
}

/// The type, and the trait that it lacks.
fn printed(case: &Case) -> Option<(Ty, &'static str)> {
    let outline = &case.outline;
    let (ty, wanted) = if case.says("cannot find derive macro `Display`") {
        (
            case.ty(case.enclosing("struct").or(case.enclosing("enum"))?),
            "Display",
        )
    } else if let Some((method, ty)) = case.unknown_member() {
        ensure(matches!(method, "toString" | "__str__") && !outline.has_any_item_named(method))?;
        (ty, "Display")
    } else {
        ["Display", "Debug"]
            .into_iter()
            .find_map(|name| Some((case.lacking(&[name])?, name)))?
    };
    let is_there = outline.implements(&ty.name, wanted)
        || wanted == "Debug" && outline.is_derived(&ty.name, wanted)
        || outline.supertraits(&ty.name).contains(&wanted);
    // The `impl` of a trait that requires it is refused too, and that error has the lesson.
    let is_required = outline
        .traits_of(&ty.name)
        .any(|name| outline.supertraits(name).contains(&wanted));
    ensure(case.is_own(&ty) && !is_there && !is_required && case.refused_subtrait().is_none())?;
    (wanted == "Debug" || ty.is_single() && !ty.is_in("RefCell")).then_some((ty, wanted))
}
