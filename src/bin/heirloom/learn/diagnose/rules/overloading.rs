//! Two functions of one name, with different parameters.

use super::classes::parameters_of;
use super::tokens::code_of;
use super::{Case, Lesson, Place, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [name] = match case.code() {
        "E0592" | "E0201" => case.names("duplicate definitions")?,
        "E0428" => case.names("defined multiple times")?,
        _ => return None,
    };
    let other = case
        .other_span("other definition")
        .or(case.other_span("previous definition"))?;
    let (these, those) = (parameters(&case.place)?, parameters(&case.place_of(other))?);
    // With the same types, it is one function pasted twice.
    ensure(
        !these
            .iter()
            .map(|(_, ty)| ty)
            .eq(those.iter().map(|(_, ty)| ty)),
    )?;
    let of_trait = case
        .in_impl()
        .and_then(|(name, _)| name)
        .or(case.enclosing("trait"));
    ensure(of_trait.is_none_or(|name| case.outline.is_trait(name)))?;

    let only_in = |one: &[(String, String)], other: &[(String, String)]| {
        let mut names = one.iter().map(|(name, _)| name.clone());
        names.rfind(|name| other.iter().all(|(known, _)| known != name))
    };
    let rename = match only_in(&these, &those).or_else(|| only_in(&those, &these)) {
        Some(parameter) => {
            let start = if name == "new" {
                String::new()
            } else {
                format!("{name}_")
            };
            format!(
                "Rename the `{name}` that takes `{parameter}` to `{start}with_{}`",
                parameter.trim_start_matches('_')
            )
        }
        None => format!("Give this `{name}` a name of its own"),
    };
    let also = of_trait.map_or(String::new(), |name| {
        format!(" Declare both in `{name}`, and use the same names in each `impl` of it.")
    });
    Some(Lesson {
        about: rename.clone(),
        habit: "Java picks between methods of one name by their arguments.",
        why: "In Rust a name stands for one function.",
        write: format!("{rename}, and use the new name in the calls that are meant for it.{also}"),
    })
}

/// The name and the type of each parameter other than `self`.
fn parameters(place: &Place) -> Option<Vec<(String, String)>> {
    let function = place.statement().filter(|statement| statement.is("fn"))?;
    let named = parameters_of(function).into_iter().filter_map(|tokens| {
        let colon = tokens.iter().position(|token| token.word == ":")?;
        Some((
            tokens[..colon].last()?.word.clone(),
            code_of(&tokens[colon..]),
        ))
    });
    Some(named.collect())
}
