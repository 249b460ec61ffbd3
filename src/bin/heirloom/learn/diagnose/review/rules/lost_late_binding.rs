//! A method that runs on the held base, and there calls one that the whole object overrides.

use super::{Call, Classes, Cut, FunctionId, Lesson, Warning, body_name, trait_of};

pub fn warn(classes: &Classes, call: &Call, cut: Cut, skipped: FunctionId) -> Warning {
    let outline = classes.outline;
    let (whole, base) = (&outline[cut.whole].name, &outline[call.receiver.ty].name);
    let (caller, method) = (&outline[call.caller].name, &outline[skipped].name);
    let first_step = match trait_of(outline, call.runs)
        .filter(|&id| classes.implements(cut.whole, id))
    {
        Some(id) => format!("that takes `&(impl {} + ?Sized)`", outline[id].name),
        None => format!(
            "that is generic over a trait. Put `{method}` in that trait, and implement it for `{base}` and `{whole}`"
        ),
    };
    Warning {
        page: "lost-late-binding",
        message: format!(
            "`{caller}` runs on the `{base}` alone and calls {}, where Python or Java would call `{}`",
            body_name(classes, call.runs),
            classes.name_of(skipped)
        ),
        site: cut.site,
        call: call.site,
        lesson: Lesson {
            about: format!("{whole}::{method}"),
            habit: "In Python and Java, an inherited method still runs on the whole object, even \
                    under `super`. Its calls reach the subclass's overrides.",
            why: "In a method that is called on the held base, `self` is only the base. The base \
                  does not know that anything holds it.",
            write: format!(
                "Move the body of `{caller}` into a function {first_step}. Call that function from \
                 `{}`, and call it here with the whole `{whole}`. Do the same for any method that \
                 leads from here to `{caller}`.",
                classes.name_of(call.caller)
            ),
        },
    }
}
