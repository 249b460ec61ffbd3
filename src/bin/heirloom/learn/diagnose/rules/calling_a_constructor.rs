//! Making an object as Python or Java does, and a dot after a type's name.

use super::classes::{build_in_one_step, is_a_constructor};
use super::functions::return_type;
use super::tokens::is_an_assignment;
use super::{Case, Function, Lesson, ensure};
use crate::learn::outline::Origin;

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (about, write) = with_keywords(case)
        .or_else(|| with_a_dot(case))
        .or_else(|| badly_declared(case))
        .or_else(|| make(case, called_type(case)?))?;
    Some(Lesson {
        about,
        habit: "In Python and Java a constructor is a special method, and a dot after a class's name \
                reaches its static members.",
        why: "Rust has no constructors. `new` is an ordinary function that you write, which returns \
              the finished value. A type's functions are reached with `::`.",
        write,
    })
}

fn with_keywords(case: &Case) -> Option<(String, String)> {
    let path = case.call_with_keywords()?;
    if case.outline.is_type(&path) {
        return make(case, &path);
    }
    path.ends_with("::new")
        .then(|| (format!("keywords of {path}"), case.pass_in_order(&path)))
}

fn with_a_dot(case: &Case) -> Option<(String, String)> {
    let after = case.place.after();
    let path_length = 3 * case.text().matches("::").count();
    let (written, member) = match (case.code(), after.get(path_length..)?) {
        ("E0423", [_, ".", member, rest @ ..]) if !is_an_assignment(rest) => (case.text(), *member),
        // A unit struct or a tuple struct is a value too, so only its member is refused.
        ("E0599", [member, ..]) => (case.object_before_the_dot()?, *member),
        _ => return None,
    };
    let ty = if written == "Self" {
        case.in_impl()?.1
    } else {
        case.outline.printed_name(&written)
    };
    let function = case
        .outline
        .functions_of(ty)
        .find(|function| function.name == member);
    let exists = if !case.outline.is_type(ty) {
        case.says("use the path separator")
            && matches!(member, "new" | "from" | "with_capacity" | "default")
    } else if member == "new" && !function.is_some_and(returns_the_object) {
        return make(case, ty);
    } else {
        function.map_or(member.starts_with(char::is_uppercase), |function| {
            !function.takes_self()
        })
    };
    ensure(exists)?;
    let write = format!("Write `{written}::{member}` in place of `{written}.{member}`.");
    Some((format!("{written}.{member}"), write))
}

/// An error in the constructor itself.
fn badly_declared(case: &Case) -> Option<(String, String)> {
    let (ty, function) = if case.says("missing `fn` for") {
        let ty = case.in_impl()?.1;
        (
            ty,
            case.place
                .after()
                .into_iter()
                .find(|word| is_a_constructor(ty, word))?,
        )
    } else {
        let (ty, function) = case.in_constructor()?;
        let is_its_own = match case.code() {
            "E0424" => !function.starts_with("new"),
            "E0425" => {
                !function.starts_with("new") && !case.has_self() && case.fills_in_the_object()
            }
            "E0594" => {
                case.has_self() && case.text().starts_with("self.") && !function.starts_with("new_")
            }
            _ => case.says("try adding a return type") && case.mismatch()?.1.name == ty,
        };
        is_its_own.then_some((ty, function))?
    };
    Some((
        ty.to_owned(),
        build_in_one_step(&case.outline, ty, function),
    ))
}

/// The type in `Cat(3)`, or in a call of a constructor that is missing or takes `self`.
fn called_type<'a>(case: &Case<'a>) -> Option<&'a str> {
    match case.code() {
        "E0423" | "E0618" => {
            let [ty] = case
                .names("found struct")
                .filter(|_| case.says("expected function"))?;
            Some(case.outline.printed_name(ty))
        }
        "E0599" => {
            let [function, ty] = case.names("no function or associated item named")?;
            let ty = case.outline.printed_name(ty).split('<').next()?;
            (function == "new" && !case.outline.has_method(ty, "new")).then_some(ty)
        }
        "E0061" if case.says("method defined here") => {
            let [ty, ":", ":", function, ..] = case.place.after()[..] else {
                return None;
            };
            let is_unfinished =
                |known: &Function| known.name == function && !returns_the_object(known);
            let is_meant =
                is_a_constructor(ty, function) && case.outline.functions_of(ty).any(is_unfinished);
            is_meant.then_some(ty)
        }
        _ => None,
    }
}

/// The advice for a call, which depends on the constructor that the type has.
fn make(case: &Case, ty: &str) -> Option<(String, String)> {
    let outline = &case.outline;
    let is_readable = outline
        .impls(ty)
        .all(|block| block.origin != Origin::Unknown);
    ensure(!outline.type_named(ty)?.is_enum && is_readable)?;
    let constructors = outline
        .functions_of(ty)
        .filter(|function| is_a_constructor(ty, &function.name));
    let text = case.text();
    let path = text
        .split('(')
        .next()
        .filter(|path| path.ends_with(&format!("::{ty}")))
        .unwrap_or(ty);
    let write = match constructors.min_by_key(|function| function.name != "new") {
        Some(function) if returns_the_object(function) => format!(
            "Make the object with `{path}::{}(..)`, and pass the values in the order of its parameters, without names.",
            function.name
        ),
        Some(function) => build_in_one_step(outline, ty, &function.name),
        None => build_in_one_step(outline, ty, "new"),
    };
    Some((ty.to_owned(), write))
}

fn returns_the_object(function: &Function) -> bool {
    !function.takes_self() && return_type(function).is_some()
}
