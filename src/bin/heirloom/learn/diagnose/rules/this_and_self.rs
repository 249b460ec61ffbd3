//! A member that is reached without `self`.

use super::classes::{build_in_one_step, is_a_constructor};
use super::text::last_name;
use super::tokens::is_an_assignment;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (about, write) = match case.code() {
        "E0425" => unknown_name(case)?,
        "E0424" => {
            ensure(
                case.says("doesn't have a `self` parameter") && case.in_constructor().is_none(),
            )?;
            add_self(case, "")?
        }
        "E0186" => add_self(case, "")?,
        "E0185" => {
            let (name, function) = (case.in_impl()?.0?, case.place.name_of("fn")?);
            let [_, receiver] = case.names("declaration in the impl")?;
            ensure(case.outline.is_trait(name) && function != "new")?;
            let write = format!(
                "Make `{receiver}` the first parameter of `{function}` in the trait `{name}`, and in each `impl` of it."
            );
            (format!("{name}::{function}"), write)
        }
        "E0599" if case.says("this is an associated function, not a method") => {
            called_on_an_object(case)?
        }
        "" if case.place.before() == ["this"] && case.place.around().first()?.is("fn") => {
            add_self(case, ", and write `self` in place of `this`")?
        }
        _ => return None,
    };
    Some(Lesson {
        about,
        habit: "In Java every method has a `this`, and a field or a method can be named without it.",
        why: "A Rust method has its object only if its first parameter is `self`, and it reaches \
              every member through that.",
        write,
    })
}

fn unknown_name(case: &Case) -> Option<(String, String)> {
    let name = case.text();
    let is_a_field = is_inherited(case, &name)
        || case.says("the available field")
        || case.says("a field by that name exists in `Self`");
    let is_a_method = case.says("the method on `Self`")
        || case.says("meant to call the method")
        || case.says("a method by that name is available");
    ensure(case.call_with_keywords().is_none() && !is_a_shorthand(case))?;
    if case.says("using the associated") || case.says("call the associated function") {
        return Some((
            name.clone(),
            format!("Write `Self::{name}` in place of `{name}`."),
        ));
    }
    ensure(
        name == "this" && case.place.after().get(1) != Some(&"()") || is_a_field || is_a_method,
    )?;
    if let Some((ty, function)) = case.in_constructor().filter(|_| !case.has_self()) {
        ensure(function.starts_with("new") && case.fills_in_the_object())?;
        return Some((
            format!("{ty}::{function}"),
            build_in_one_step(&case.outline, ty, function),
        ));
    }
    let member = if name == "this" {
        "self".to_owned()
    } else {
        format!("self.{name}")
    };
    if !case.has_self() {
        return add_self(
            case,
            &format!(", and write `{member}` in place of `{name}`"),
        );
    }
    let write = if case.says("in a format string") || case.place.after().first() != Some(&&*name) {
        format!("Take `{name}` out of the braces in the text, and pass `{member}` after the text.")
    } else {
        format!("Write `{member}` in place of `{name}`.")
    };
    Some((name, write))
}

/// The compiler does not see the fields of a held base, nor any field from inside a trait.
fn is_inherited(case: &Case, name: &str) -> bool {
    let outline = case.outline;
    let types: Vec<&str> = match (case.enclosing("trait"), case.in_impl()) {
        (Some(of_trait), _) => {
            let bases = outline.common_bases(of_trait).into_iter();
            bases.chain(outline.implementors(of_trait)).collect()
        }
        (None, Some((_, ty))) => outline
            .ancestors(ty)
            .into_iter()
            .map(|(_, base)| base)
            .collect(),
        (None, None) => Vec::new(),
    };
    case.has_self()
        && case.says("cannot find value")
        && !case.says("a local variable with a similar name")
        && !case.says("in a different scope")
        && types.iter().any(|ty| outline.has_field(ty, name))
}

/// In `Self { name }`, the name is a variable that was never declared.
fn is_a_shorthand(case: &Case) -> bool {
    let is_alone = matches!(case.place.before().last(), None | Some(&","))
        && matches!(case.place.after().get(1), None | Some(&","));
    let is_a_struct = case.place.around().first().is_some_and(|outer| {
        let follows_a_type = outer
            .before()
            .last()
            .is_some_and(|word| word.starts_with(char::is_uppercase));
        follows_a_type && !outer.is("fn") && outer.after().first() == Some(&"{}")
    });
    is_alone && is_a_struct
}

fn add_self(case: &Case, and_then: &str) -> Option<(String, String)> {
    let function = case.place.name_of("fn")?;
    let (of_trait, owner) = case
        .in_impl()
        .or_else(|| Some((None, case.enclosing("trait")?)))?;
    let mut also = String::new();
    let mut is_declared_mut = None;
    if let Some(name) = of_trait {
        let declared = case
            .outline
            .functions_of(name)
            .find(|declared| declared.name == function)?;
        is_declared_mut = declared
            .signature
            .receiver()
            .map(|receiver| receiver.mutability.is_some());
        if !declared.takes_self() {
            also = format!(" Do the same in the trait `{name}`.");
        }
    }
    let words: Vec<&str> = case.place.item("fn")?.all_words().collect();
    let changes_a_field = (1..words.len()).any(|at| {
        let follows_the_object = matches!(words[..at], [.., "self" | "this", ".", _]);
        let is_a_bare_field = case.outline.has_field(owner, words[at - 1])
            && !matches!(words[..at], [.., "let" | "mut" | ".", _]);
        let changes = is_an_assignment(&words[at..])
            || matches!(
                words[at..],
                [".", "push" | "insert" | "remove" | "pop" | "clear", ..]
            );
        (follows_the_object || is_a_bare_field) && changes
    });
    let returns_its_type = matches!(case.place.item("fn")?.words[..], [.., ">", ty, "{}"] if ty == "Self" || ty == owner);
    if changes_a_field && returns_its_type && of_trait.is_none() {
        let write = format!(
            "If `{function}` makes a new object, end it with `{}` in place of the assignments. If it \
             changes an object and returns it, make `mut self` its first parameter{and_then}.",
            case.outline.struct_expression(owner)
        );
        return Some((format!("{owner}::{function}"), write));
    }
    let receiver = if is_declared_mut.unwrap_or(changes_a_field) {
        "&mut self"
    } else {
        "&self"
    };
    let write = format!("Make `{receiver}` the first parameter of `{function}`{and_then}.{also}");
    Some((format!("{owner}::{function}"), write))
}

fn called_on_an_object(case: &Case) -> Option<(String, String)> {
    let (function, ty) = case.unknown_member()?;
    let name = &ty.name;
    // `Kayak.new()` is a call on the type.
    let is_on_the_type = last_name(&case.object_before_the_dot()?) == last_name(name);
    ensure(case.outline.is_type(name) && !is_on_the_type && !is_a_constructor(name, function))?;
    let write = format!(
        "Call it as `{name}::{function}(..)` if it was a static method, or make `&self` its first \
         parameter if it uses the object. To change the object, it needs `&mut self`."
    );
    Some((format!("{name}::{function}"), write))
}
