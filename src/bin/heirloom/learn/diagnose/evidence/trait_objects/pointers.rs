//! Which pointer a trait object needs in a given place.

use crate::learn::diagnose::case::Case;
use crate::learn::diagnose::functions::{has_mut_self, return_type};
use crate::learn::diagnose::tokens::words_of;
use crate::learn::outline::{Function, Owner};

/// Whether `dyn` may stand directly inside this.
pub fn is_a_pointer(wrapper: &str) -> bool {
    let owners = ["Box", "Rc", "Arc", "Weak", "RefCell", "Mutex", "RwLock"];
    owners.contains(&wrapper) || matches!(wrapper, "&" | "Ref" | "RefMut")
}

/// A written type with each `word` as a trait object, in a `Box` unless it has a pointer already.
pub fn with_pointers(written: &str, word: &str, name: &str) -> String {
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut parts = written.split(word);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for rest in parts {
        let around = text
            .strip_suffix('<')
            .and_then(|start| start.rsplit(|letter| !is_in_a_name(letter)).next());
        let last = text.rsplit(['<', '(', '[', ',']).next().unwrap_or_default();
        if text.ends_with(is_in_a_name) || rest.starts_with(is_in_a_name) || rest.starts_with(':') {
            text += word;
        } else if last.contains('&') || around.is_some_and(is_a_pointer) {
            text += &format!("dyn {name}");
        } else {
            text += &format!("Box<dyn {name}>");
        }
        text += rest;
    }
    text
}

/// The same for a return type, with the advice for any new `Box`. It is `None` if nothing changes.
pub fn boxed_result(written: &str, word: &str, name: &str) -> Option<(String, &'static str)> {
    let ty = with_pointers(written, word, name);
    let wrap = if ty.matches("Box<").count() > written.matches("Box<").count() {
        " Wrap each object that it returns in `Box::new`."
    } else {
        ""
    };
    (ty != written).then_some((ty, wrap))
}

/// The advice for a trait's method that returns `Self`.
pub fn replace_self(case: &Case, name: &str, method: &Function) -> Option<String> {
    let (ty, wrap) = boxed_result(&case.outline.spell(return_type(method)?), "Self", name)?;
    Some(format!(
        "Let `{}` return `{ty}`, in `{name}` and in each `impl` of it.{wrap}",
        method.name
    ))
}

/// The methods that take `&mut self`, in a trait, its supertraits and the types that implement it.
fn changing_methods<'a>(case: &Case<'a>, name: &str) -> Vec<&'a str> {
    let outline = case.outline.outline;
    let mut family = case.outline.supertraits(name);
    family.push(name);
    let types: Vec<_> = case
        .outline
        .implementors(name)
        .map(|ty| case.outline.type_id(ty))
        .collect();
    let belongs = |function: &Function| match function.owner {
        Owner::Trait(id) => family.contains(&case.outline.index.trait_label(id)),
        Owner::Impl(id) => types.contains(&outline[id].ty.type_id()),
        Owner::Module => false,
    };

    case.outline
        .functions()
        .filter(|function| has_mut_self(function) && belongs(function))
        .map(|function| function.name.as_str())
        .collect()
}

/// The type that lets several owners use one object, and the code that makes one.
pub fn shared_pointer(case: &Case, name: &str) -> (String, &'static str) {
    if changing_methods(case, name).is_empty() {
        (format!("Rc<dyn {name}>"), "Rc::new")
    } else {
        (
            format!("Rc<RefCell<dyn {name}>>"),
            "Rc::new(RefCell::new(..))",
        )
    }
}

/// The learner's trait after a field's `&` that has no lifetime, and whether `dyn` is written.
pub fn referred_to_by_a_field<'a>(case: &Case<'a>) -> Option<(&'a str, bool)> {
    let is_a_field = case.place.item("fn").is_none()
        && case
            .place
            .item("struct")
            .or(case.place.item("enum"))
            .is_some();
    let after = case.place.after();
    if case.code() != "E0106" || !is_a_field || after.first() != Some(&"&") {
        return None;
    }
    let is_in_the_type = |word: &&str| !matches!(*word, "," | "<" | ">" | "+");
    let words: Vec<&str> = after.into_iter().take_while(is_in_the_type).collect();
    let name = case.outline.written_name(&[words.last()?])?;
    case.outline
        .is_trait(name)
        .then(|| (name, words.contains(&"dyn")))
}

/// The advice for that field.
pub fn share_the_field(case: &Case, name: &str) -> String {
    let (pointer, make) = shared_pointer(case, name);
    let after = case.place.after();
    let is_generic = after.windows(2).any(|pair| pair == [name, "<"]);
    let arguments = if is_generic {
        " Keep the type arguments after the trait's name."
    } else {
        ""
    };
    format!(
        "Write `{pointer}` in place of the reference, so that the field shares the object.{arguments} Make \
         each object with `{make}`, and store a `.clone()` of that pointer. `Box<dyn {name}>` is \
         simpler, but then no other variable can keep the object."
    )
}

/// `&` or `&mut `, if the message points at the whole type of a parameter that is not stored.
pub fn borrowed_parameter(case: &Case, name: &str) -> Option<&'static str> {
    let function = case.function()?;
    let is_in_the_signature = case
        .place
        .around()
        .first()
        .is_some_and(|around| around.is("fn") && around.after().first() == Some(&"()"));
    let before = case.place.before();
    let before = before.strip_suffix(&["dyn"]).unwrap_or(&before);
    let [.., parameter, ":"] = before else {
        return None;
    };

    // A trait and its `impl` blocks must agree, so every function of this name counts.
    let namesakes = case.outline.functions_called(&function.name);
    let words: Vec<String> = namesakes.flat_map(|other| words_of(&other.body)).collect();
    let uses: Vec<&[String]> = (1..words.len())
        .filter(|&at| words[at] == *parameter && words[at - 1] != ".")
        .map(|at| &words[at + 1..])
        .collect();
    let is_passed_on = uses
        .iter()
        .any(|rest| rest.first().is_none_or(|next| next != "."));
    let mut fields = case.outline.outline.types().flat_map(|(_, ty)| &ty.fields);
    let is_kept = fields.any(|field| words_of(&field.written).iter().any(|word| word == name))
        || return_type(function).is_some_and(|ty| words_of(ty).iter().any(|word| word == name));
    if !is_in_the_signature || is_passed_on && is_kept {
        return None;
    }
    let changing = changing_methods(case, name);
    let is_changed = uses.iter().any(|rest| matches!(rest, [dot, method, ..] if dot == "." && changing.contains(&method.as_str())));
    Some(if is_changed { "&mut " } else { "&" })
}
