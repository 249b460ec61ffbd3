//! One list for types that each pick their own associated type.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (associated, name) = match case.code() {
        "E0191" => case
            .names("must be specified")
            .map(|[associated, name]| (associated, name))?,
        "E0271" if case.says("required for the cast") => {
            let [_, object] = case.names("required for the cast")?;
            return lesson(case, "the associated type", &case.ty(object).name);
        }
        _ => return None,
    };
    lesson(case, &format!("`{associated}`"), name)
}

fn lesson(case: &Case, associated: &str, name: &str) -> Option<Lesson> {
    ensure(case.outline.is_trait(name))?;
    Some(Lesson {
        about: name.to_owned(),
        habit: "In Python and Java, objects whose method returns different classes can share \
                one list.",
        why: "A call through `dyn` must know the exact type of its result, so all the \
              objects must agree on it.",
        write: format!(
            "In `{name}`, replace {associated} with one enum that has a variant for each \
             kind of answer."
        ),
    })
}
