//! A base that is stored or passed on alone, and is then asked for a method that the whole overrides.

use super::{Call, Classes, Cut, FunctionId, Lesson, Warning, body_name, trait_of};

pub fn warn(classes: &Classes, call: &Call, cut: Cut, skipped: FunctionId) -> Warning {
    let outline = classes.outline;
    let (whole, base) = (&outline[cut.whole].name, &outline[call.receiver.ty].name);
    let (taken, method) = (cut.site.text(outline), &outline[skipped].name);
    let shared = trait_of(outline, skipped).filter(|&id| classes.implements(call.receiver.ty, id));
    let write = match shared.map(|id| &outline[id].name) {
        Some(_) if call.receiver.known_as.is_some() => {
            format!("Pass the whole `{whole}` here, and not its `{base}`.")
        }
        Some(name) => format!(
            "Pass the whole `{whole}` here. Where it goes, change `{base}` to `Box<dyn {name}>` if \
             it is stored, or to `&dyn {name}` if it is borrowed."
        ),
        None => format!(
            "Declare a trait with `{method}`, and implement it for `{base}` and `{whole}`. Pass the \
             whole `{whole}` here. Where it goes, change `{base}` to a `Box<dyn _>` of that trait \
             if it is stored, or to a `&dyn _` if it is borrowed."
        ),
    };
    Warning {
        page: "slicing",
        message: format!(
            "`{taken}` passes on only the `{base}`, so a later call runs {}, where Python or Java would run `{}`",
            body_name(classes, call.runs),
            classes.name_of(skipped)
        ),
        site: cut.site,
        call: call.site,
        lesson: Lesson {
            about: whole.clone(),
            habit: "In Python and Java, an object keeps its class when it is stored or passed as \
                    its base class.",
            why: "The base is only one field of the object. By itself it does not know what it \
                  came from, so it runs its own methods.",
            write,
        },
    }
}
