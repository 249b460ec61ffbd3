//! A method that needs the size of `self`, which a trait object does not have.

use super::functions::has_mut_self;
use super::trait_objects::{Obstacle, obstacle, replace_self};
use super::{Case, Function, Lesson, ensure, text_of};

pub fn recognise(case: &Case) -> Option<Lesson> {
    if let Some((name, method)) = takes_self_by_value(case) {
        return Some(borrow_self(case, name, method));
    }
    let write = match obstacle(case) {
        Some((name, Obstacle::Requires("Sized"))) => format!(
            "Remove `Sized` from the supertraits of `{name}`, because a `dyn {name}` is never \
             `Sized`."
        ),
        Some(_) => return None,
        None => hidden_from_dyn(case)
            .or_else(|| generic_callee(case))
            .or_else(|| default_method(case))?,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, an object that is known only by its base class can be passed \
                to anything that takes the base.",
        why: "The size of a trait object is not known. Inside a trait, `Self` may be such an \
              object.",
        write,
    })
}

/// A method with a plain `self` that is called through `dyn`, or has a default body.
fn takes_self_by_value<'a>(case: &Case<'a>) -> Option<(&'a str, &'a str)> {
    let by_value = |function: &Function| {
        let receiver = function.signature.receiver();
        receiver
            .is_some_and(|receiver| receiver.reference.is_none() && receiver.colon_token.is_none())
    };
    if case.code() == "E0161" {
        let [ty] = case.names("cannot move a value of type")?;
        let name = case.ty(ty).name;
        let id = case.outline.trait_id(&name)?;
        let mut family = case.outline.supertraits(&name);
        family.insert(0, case.outline.index.trait_label(id));
        return case.place.after().into_iter().find_map(|word| {
            let declares = |name: &&&str| {
                case.outline
                    .written_method(name, word)
                    .is_some_and(by_value)
            };
            Some((*family.iter().find(declares)?, word))
        });
    }
    ensure(case.says("the size for values of type `Self`"))?;
    let function = case.function().filter(|function| by_value(function))?;
    ensure(case.text().ends_with("self"))?;
    Some((case.enclosing("trait")?, &function.name))
}

fn borrow_self(case: &Case, name: &str, method: &str) -> Lesson {
    let changes = case.outline.functions_called(method).any(has_mut_self);
    let receiver = if changes { "&mut self" } else { "&self" };
    Lesson {
        about: format!("{name}::{method}"),
        habit: "In Python, a method's first parameter is a plain `self`, and the caller keeps the \
                object.",
        why: "A plain `self` moves the object into the method. Behind `dyn` its size is not known, \
              so it cannot be moved.",
        write: format!(
            "Let `{method}` take `{receiver}`, in `{name}` and in each `impl` of it. If the method \
             must use the object up, write `self: Box<Self>`, but then the caller loses the object."
        ),
    }
}

fn hidden_from_dyn(case: &Case) -> Option<String> {
    let [method] = case.names("method cannot be invoked on a trait object")?;
    ensure(
        case.outline.has_any_item_named(method)
            && case
                .labelled("`Sized` requirement")
                .is_some_and(|span| text_of(span) == "Sized"),
    )?;
    Some(format!(
        "Remove `where Self: Sized` from `{method}`, because it hides the method from `dyn`. If \
         that brings back another error, follow the lesson for that one."
    ))
}

/// `self` or a `&dyn` is passed to a generic function of the learner's.
fn generic_callee(case: &Case) -> Option<String> {
    let is_unsized = case.says("the size for values of type `Self`")
        || case.lacking(&["Sized"]).is_some_and(|ty| ty.is_dyn);
    ensure(
        is_unsized
            && case.says("introduced by this call")
            && case.says("consider relaxing")
            && !case.text().starts_with('*'),
    )?;
    let [_, callee] = case.names("required by an implicit `Sized` bound in")?;
    let parameter = text_of(case.labelled("implicit `Sized` requirement")?);
    let bound = if parameter.starts_with("impl ") {
        format!("&({parameter} + ?Sized)")
    } else {
        format!("{parameter}: ?Sized")
    };
    Some(format!(
        "In `{callee}`, add the bound `?Sized` to `{parameter}`, as in `{bound}`, and keep its \
         other bounds. The function then takes a reference to an object of any size."
    ))
}

fn default_method(case: &Case) -> Option<String> {
    ensure(case.says("the size for values of type `Self`"))?;
    let (name, function) = (case.enclosing("trait")?, case.function()?);
    if let Some([from, to]) = case.names("required for the cast from `&") {
        let (method, receiver) = if to.starts_with("&mut ") && from.starts_with("&mut ") {
            ("as_dyn_mut", "&mut ")
        } else {
            ("as_dyn", "&")
        };
        let target = case.ty(to).name;
        return Some(format!(
            "Add `fn {method}({receiver}self) -> {receiver}dyn {target};` to `{name}`, with the \
             body `self` in each `impl`, and pass `self.{method}()` here. `where Self: Sized` also \
             ends the error, but then you cannot call the method through `dyn`."
        ));
    }
    if !function.takes_self() {
        return Some(format!(
            "Add `where Self: Sized` to `{}`, after its return type.",
            function.name
        ));
    }
    replace_self(case, name, function)
}
