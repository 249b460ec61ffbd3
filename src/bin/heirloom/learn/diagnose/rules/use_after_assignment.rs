//! Using an object after giving it a second name or owner.

use super::ownership::{Destination, Move};
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let moved = Move::of(case)?;
    ensure(!moved.is_of_a_field() && moved.method.is_none() && moved.source != "self")?;
    ensure(!case.says("implicit call") && case.moved_into_its_part().is_none())?;
    let is_own = case.is_own(&moved.ty);
    ensure(match moved.destination {
        Destination::Operand => is_own,
        _ if case.code() != "E0382" => false,
        Destination::Variable(_) => true,
        // Text or a list that a function only reads just lacks its `&`.
        Destination::Owner => {
            let place = case.place_of(case.labelled("moved here")?);
            is_own && place.callee() != Some("drop")
                || place.before().last() == Some(&"=")
                || moved.is_changed_by_the_callee(case)
        }
        Destination::Temporary | Destination::Returned => false,
    })?;
    let write = moved
        .advice_for_the_type(case)
        .or_else(|| moved.advice_for_two_owners(case))?;
    Some(Lesson {
        about: format!("{write} in {}", moved.function.name),
        habit: "In Python and Java, assigning an object or passing it on gives it one more \
                name, and both go on working.",
        why: "A Rust value has one owner. Assigning it, passing it or using it as an operand moves \
              it, and the old name is empty.",
        write,
    })
}
