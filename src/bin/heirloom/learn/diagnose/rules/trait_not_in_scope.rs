//! A trait's method, called where the trait is not imported.

use super::text::last_name;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [name, method] = case.names("which provides")?;
    ensure(case.outline.is_trait(name))?;
    let name = last_name(name);
    let write = match case.suggestion("implemented but not in scope") {
        Some(line) => format!(
            "Add `{line}` at the top of this module, because `{method}` belongs to `{name}`."
        ),
        None => {
            ensure(case.says("not reachable"))?;
            format!(
                "Write `pub` before `trait {name}` and before each module that holds it. Then \
                 import `{name}` here with `use`."
            )
        }
    };
    Some(Lesson {
        about: format!("{name} in {:?}", case.outline.scope),
        habit: "In Python and Java, an object brings all its methods with it.",
        why: "A trait's methods can be called only where that trait is imported. Importing \
              the type, or a subtrait, is not enough.",
        write,
    })
}
