//! An argument with a default, passed by name, or left out.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let function = match case.code() {
        "" if case.says("parameter defaults") => case.place.name_of("fn")?.to_owned(),
        "E0425" => {
            // `f(rows = 3)`
            let call = case.place.around().first()?;
            let is_named =
                case.place.after().get(1) == Some(&"=") && case.place.after().get(2) != Some(&"=");
            ensure(
                is_named
                    && call.after().first() == Some(&"()")
                    && matches!(case.place.before().last(), None | Some(&",")),
            )?;
            (*call.before().last().filter(|word| **word != "!")?).to_owned()
        }
        "E0061" => {
            let [missing] = case
                .names("missing")
                .filter(|_| !case.outline.is_overloaded(&case.text()))?;
            ensure(missing.starts_with("Option<"))?;
            case.text()
        }
        _ => return None,
    };
    Some(Lesson {
        about: function.clone(),
        habit: "In Python an argument can have a default, and be left out or passed by name.",
        why: "A Rust call passes every argument, in order.",
        write: format!(
            "Pass them all to `{function}`, with `None` for an `Option`. Or write a \
             second function that fills in the usual values, or a `with_` method for each \
             setting."
        ),
    })
}
