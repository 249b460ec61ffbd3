//! One list for types that each pick their own associated type.

use super::text::last_name;
use super::trait_objects::declarations;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (associated, name) = match case.code() {
        "E0191" => {
            let names = case.all_names("must be specified");
            (
                *names.first()?,
                case.outline.printed_name(names.last()?).to_owned(),
            )
        }
        "E0271" => {
            let [_, object] = case.names("required for the cast")?;
            let [equation] = case.names("type mismatch resolving")?;
            let path = equation.split(" == ").next()?;
            (last_name(path), case.ty(object).name)
        }
        _ => return None,
    };
    ensure(case.outline.is_trait(&name))?;
    let write = match &declarations(case, "type", associated)[..] {
        [] => return None,
        [only] => format!(
            "Write `{associated} = {only}` between `<` and `>` after `dyn {name}`, because every \
             `impl` picks that type."
        ),
        several => format!(
            "Declare an enum with a variant for each of these types: `{}`. Remove `type \
             {associated}` from `{name}` and from each `impl`, and let the methods use the enum \
             in its place.",
            several.join(", ")
        ),
    };
    Some(Lesson {
        about: format!("{name}::{associated}"),
        habit: "In Python and Java, objects whose method returns different classes can share \
                one list.",
        why: "A call through `dyn` must know the exact type of its result, so all the \
              objects must agree on it.",
        write,
    })
}
