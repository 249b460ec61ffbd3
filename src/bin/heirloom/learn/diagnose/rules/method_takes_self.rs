//! Python's bare `self`, which in Rust uses the object up.

use super::functions::{has_mut_self, returned_field, returns_self};
use super::ownership::Access;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(matches!(case.code(), "E0382" | "E0507" | "E0508"))?;
    case.function_unless_init()?;
    let method = case.consuming_method()?;
    let name = &method.name;
    let elsewhere = case.outline.other_declarations(method)?;
    // A method named `into_text` is meant to use its object up.
    ensure(returned_field(method).is_none() && !name.starts_with("into") && name != "__init__")?;

    let write = if returns_self(method) {
        let call = case.place_of(case.labelled("due to this method call")?);
        let [variable, "."] = call.before()[..] else {
            return None;
        };
        ensure(case.code() == "E0382" && call.after() == [name, "()", ";"])?;
        format!(
            "Keep the object that `{name}` returns: write `{variable} = {variable}.{name}(..);`. \
             The variable must be `mut`."
        )
    } else {
        let uses = case.outline.uses_in(method);
        ensure(
            !uses
                .iter()
                .any(|used| used.path == "self" && used.access == Access::Passed),
        )?;
        // A trait's method needs `&mut self` if any implementor changes its object.
        let versions: Vec<_> = if elsewhere.is_empty() {
            vec![method]
        } else {
            case.outline.functions_called(name).collect()
        };
        let changes = versions
            .iter()
            .any(|version| has_mut_self(version) || case.outline.changes_variable(version, "self"));
        let (receiver, effect) = if changes {
            (
                "&mut self",
                "changes the caller's own object, whose variable must be `mut`",
            )
        } else {
            ("&self", "only borrows the object, and the caller keeps it")
        };
        format!("Declare `{name}` with `{receiver}`{elsewhere}. The method then {effect}.")
    };
    Some(Lesson {
        about: format!("{name} of {:?}", method.owner),
        habit: "In Python and Java, `self` or `this` is a reference, and the caller keeps the object.",
        why: "A Rust method that takes a bare `self` becomes the owner of the object, and the caller \
              loses it.",
        write,
    })
}
