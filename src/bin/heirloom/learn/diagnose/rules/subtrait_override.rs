//! A subtrait that tries to replace a method of its supertrait.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let outline = case.outline;
    let method = match case.code() {
        "E0034" => case.names::<1>("multiple `")?[0],
        "E0046" => case.names::<1>("not all trait items")?[0],
        "E0407" => case.names::<1>("is not a member of trait")?[0],
        _ => return None,
    };
    let in_impl = case.in_impl().filter(|_| case.code() == "E0407");
    let mut subtraits: Vec<&str> = match case.code() {
        "E0034" => case.names_after("the trait `"),
        "E0046" => outline.subtraits(case.in_impl()?.0?).collect(),
        _ => vec![in_impl?.0?],
    };
    subtraits.retain(|name| in_impl.is_some() || outline.declares(name, method));
    let (name, above) = subtraits.into_iter().find_map(|name| {
        Some((
            name,
            outline
                .supertraits(name)
                .into_iter()
                .find(|above| outline.declares(above, method))?,
        ))
    })?;
    ensure(in_impl.is_none_or(|(_, ty)| outline.implements(ty, above)))?;
    Some(Lesson {
        about: method.to_owned(),
        habit: "In Python and Java, a class or an interface lower down overrides a method \
                from higher up.",
        why: "A subtrait adds methods. One with the same name is a second method, not an \
              override.",
        write: format!(
            "Take `{method}` out of `{name}`, and override it in each type's `impl \
             {above}`."
        ),
    })
}
