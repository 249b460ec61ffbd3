//! A field or an item that is moved out of an object which still needs it.

use super::functions::has_mut_self;
use super::ownership::{Access, Destination, Move, Use};
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let moved = Move::of(case)?;
    ensure(moved.is_of_a_field() && !moved.is_a_getters(case))?;
    // After `..self.base`, the lesson is about inheritance or there is none.
    ensure(!case.place.before().ends_with(&[".", "."]))?;
    // A box that `==` moves is for `comparing_trait_objects`.
    ensure(!moved.ty.is_dyn || !case.place.follows_an_equality_sign())?;
    let write = moved
        .advice_for_the_type(case)
        .or_else(|| take(case, &moved))
        .or_else(|| borrow(case, &moved))
        .or_else(|| moved.advice_for_two_owners(case))?;
    Some(Lesson {
        about: format!("{write} in {}", moved.function.name),
        habit: "In Python and Java, reading a field gives you a reference, and the object keeps its \
                value.",
        why: "In Rust, using a field as a value moves it out. That would leave the object with an \
              empty field.",
        write,
    })
}

/// Whether the field is sure to get a new value before anything reads it.
fn is_refilled(case: &Case, moved: &Move) -> Option<bool> {
    let source = &moved.source;
    let uses = case.outline.uses_in(moved.function);
    let mut later = uses.iter().skip_while(|used| used.start != moved.at);
    let this = later.next()?;
    let next = later.find(|used| used.is_within(source) || this.is_within(&used.path))?;
    Some(next.path == *source && next.access == Access::Replaced && next.block == this.block)
}

fn take(case: &Case, moved: &Move) -> Option<String> {
    let source = &moved.source;
    // A thread can be joined only once, and only by the owner of its handle.
    ensure(
        is_refilled(case, moved) == Some(true) || moved.written.starts_with("Option<JoinHandle"),
    )?;
    let taken = if moved.written.starts_with("Option<") {
        format!("{source}.take()")
    } else if moved.ty.is_a_list() && !moved.written.starts_with('[') || moved.written == "String" {
        format!("std::mem::take(&mut {source})")
    } else {
        return Some(format!(
            "Take the old value out and put the new one in with one call: \
             `std::mem::replace(&mut {source}, ..)` returns the old value. If the new one is made \
             from the old, put in any value for now. To exchange two \
             fields, call `std::mem::swap` with a `&mut` to each."
        ));
    };
    Some(format!(
        "Take the value out: write `{taken}` in place of `{source}`. The field is then empty \
         until your code gives it its new value."
    ))
}

/// If the value is only looked at, or changed where it is.
fn borrow(case: &Case, moved: &Move) -> Option<String> {
    let source = &moved.source;
    let uses = case.outline.uses_in(moved.function);
    let is_changed = match moved.destination {
        Destination::Variable(name) => {
            let later: Vec<_> = uses.iter().filter(|used| used.start > moved.at).collect();
            // A borrow of a field cannot last while the field gets a new value.
            let is_replaced = later
                .iter()
                .any(|used| used.path == *source && used.access == Access::Replaced);
            ensure(!is_replaced || !case.place.statement()?.is("let"))?;
            let is_given_away = |used: &&Use| used.path == name && used.access == Access::Passed;
            ensure(moved.written != "String" || !later.iter().any(is_given_away))?;
            let is_reassigned = |used: &Use| used.path == name && used.access == Access::Replaced;
            later
                .iter()
                .any(|used| used.is_within(name) && used.is_a_change() && !is_reassigned(used))
        }
        Destination::Temporary => uses
            .iter()
            .any(|used| used.start == moved.at && used.is_a_change()),
        _ => return None,
    };
    let [sign, as_ref, iter] = if is_changed {
        ["&mut ", "as_mut", "iter_mut"]
    } else {
        ["&", "as_ref", "iter"]
    };
    let (new, old) = match moved.method {
        None => (format!("{sign}{source}"), source.clone()),
        Some("into_iter") => (format!(".{iter}()"), ".into_iter()".to_owned()),
        Some(_) if moved.written.starts_with("Option<") => {
            (format!("{source}.{as_ref}()"), source.clone())
        }
        Some(_) => return None,
    };
    let is_read_only = moved.function.takes_self() && !has_mut_self(moved.function);
    let receiver = if is_changed && is_read_only && source.starts_with("self.") {
        format!(" Declare `{}` with `&mut self`.", moved.function.name)
    } else {
        String::new()
    };
    Some(format!(
        "Borrow it: write `{new}` in place of `{old}`.{receiver} You then work on the value inside the \
         object, and the object keeps it."
    ))
}
