//! One rule for each bug. A rule, its page in `docs/book/pitfalls/` and its samples in
//! `tests/diagnose/reviewed/` share a name.

mod base_version_through_dyn;
mod equality;
mod lost_late_binding;
mod lost_override;
mod slicing;

use super::classes::Classes;
use super::flow::{Call, Cut, Flow};
use super::{Site, Warning};
use crate::learn::diagnose::lesson::Lesson;
use crate::learn::outline::{FunctionId, Outline, Owner, TraitId, reachable};

pub fn apply(outline: &Outline) -> Vec<Warning> {
    let classes = Classes::of(outline);
    let flow = Flow::of(&classes);
    let mut warnings = equality::recognise(&classes, &flow);
    for call in &flow.calls {
        warnings.extend(
            base_version_through_dyn::recognise(&classes, call)
                .or_else(|| lost_override::recognise(&classes, &flow, call))
                .or_else(|| {
                    let (cut, skipped) = skipped_override(&classes, &flow, call)?;
                    let warn = if cut.is_kept {
                        slicing::warn
                    } else {
                        lost_late_binding::warn
                    };
                    Some(warn(&classes, call, cut, skipped))
                }),
        );
    }
    warnings
}

/// For a call on a base alone, the override that the whole object would have run.
fn skipped_override(classes: &Classes, flow: &Flow, call: &Call) -> Option<(Cut, FunctionId)> {
    let cut = call.receiver.cut.filter(|_| !call.receiver.is_super)?;
    let skipped = classes.override_of(cut.whole, call.runs)?;
    // If the override itself leads to this call, the class would have gone round for ever.
    let callees = |caller| {
        let calls = flow
            .calls_from(caller)
            .filter(|call| call.receiver.ty == cut.whole);
        calls.map(|call| call.runs)
    };
    let would_recurse =
        skipped == cut.function || reachable(skipped, callees).contains(&cut.function);
    // A method that calls its own override beside the base's method knows that they are two.
    let is_made_up_for = cut.is_from_self && callees(cut.function).any(|callee| callee == skipped);
    (!would_recurse && !is_made_up_for).then_some((cut, skipped))
}

/// "the default `Trait::method`", or "`Type::method`".
fn body_name(classes: &Classes, function: FunctionId) -> String {
    let name = classes.name_of(function);
    match classes.outline[function].owner {
        Owner::Trait(_) => format!("the default `{name}`"),
        _ => format!("`{name}`"),
    }
}

fn site_of(outline: &Outline, function: FunctionId) -> Site {
    let function = &outline[function];
    Site::new(function.context.scope, function.signature.ident.span())
}

/// The trait that declares a method.
fn trait_of(outline: &Outline, function: FunctionId) -> Option<TraitId> {
    match outline[function].owner {
        Owner::Trait(id) => Some(id),
        Owner::Impl(block) => outline[block].trait_id(),
        Owner::Module => None,
    }
}
