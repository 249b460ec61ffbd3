//! An override in a plain `impl`, which a call through the trait does not see.

use super::{Call, Classes, Lesson, Owner, Warning, body_name, site_of, trait_of};
use crate::learn::diagnose::review::words;
use crate::learn::outline::Function;

pub fn recognise(classes: &Classes, call: &Call) -> Option<Warning> {
    let (outline, ty) = (classes.outline, call.receiver.ty);
    call.receiver.known_as?;
    let (runs, of_trait) = (&outline[call.runs], trait_of(outline, call.runs)?);
    let plain = classes.lookup(ty, None, &runs.name)?;
    let is_the_default = matches!(runs.owner, Owner::Trait(_));
    // `Trait::method(self)` in the plain method is the way to reach the default on purpose.
    let is_ignored = trait_of(outline, plain).is_none()
        && call.caller != plain
        && !casts_down_to(&outline[call.caller], &outline[ty].name)
        && (is_the_default || outline.forwards(runs))
        && classes.overrides(ty, plain, call.runs);
    if !is_ignored {
        return None;
    }

    let (ty, of_trait, method) = (&outline[ty].name, &outline[of_trait].name, &runs.name);
    let (now, in_its_place) = if is_the_default {
        (body_name(classes, call.runs), "")
    } else {
        (
            "the base's version".to_owned(),
            ", in place of the one that forwards",
        )
    };
    Some(Warning {
        page: "base-version-through-dyn",
        message: format!(
            "a call through `{of_trait}` runs {now}, where Python or Java would run this `{ty}::{method}`"
        ),
        site: site_of(outline, plain),
        call: call.site,
        lesson: Lesson {
            about: format!("{ty}::{method}"),
            habit: "In Python and Java, a method with the same name overrides, however the object \
                    is reached.",
            why: "A method in a plain `impl` is not part of the trait. `dyn`, generic code and the \
                  trait's other methods do not see it.",
            write: format!(
                "Move `{method}` from `impl {ty}` into `impl {of_trait} for {ty}`{in_its_place}. \
                 Give it the trait's signature, without `pub`."
            ),
        },
    })
}

/// Such a caller treats that type apart, so its call through the trait is for the others.
fn casts_down_to(caller: &Function, ty: &str) -> bool {
    let is_the_cast = |cast: &[String]| cast[0].starts_with("downcast") && cast[2] == ty;
    words::of(caller).windows(3).any(is_the_cast)
}
