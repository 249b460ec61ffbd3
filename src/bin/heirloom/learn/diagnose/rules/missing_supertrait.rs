//! Implementing a subtrait, and not the trait that it requires.

use super::inheritance::advice;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let outline = case.outline;
    let (name, ty) = case.in_impl()?;
    let name = name?;
    let supertraits = outline.supertraits(name).into_iter();
    let mut missing = supertraits.filter(|above| !outline.implements(ty, above));
    let above = match case.code() {
        "E0277" if case.refused_subtrait().is_some() => {
            missing.find(|above| case.lacking(&[above]).is_some())?
        }
        "E0407" => {
            let [method] = case.names("is not a member of trait")?;
            missing.find(|above| outline.declares(above, method))?
        }
        _ => return None,
    };
    let is_generic = case.place.item("impl")?.word_after("impl") == Some("<");
    let parameters = if is_generic { "<..>" } else { "" };
    let block = |path: &str| format!("impl{parameters} {path} for {ty}{parameters}");
    let by_hand = |path: &str, method: &str, original: &str| {
        format!(
            "Add `{}`, whose method `{method}` does the work of the class's \
             `{original}`.",
            block(path)
        )
    };
    let write = match above {
        "Display" => {
            by_hand("std::fmt::Display", "fmt", "toString")
                + " In Python that is `__str__`. If the class inherits it, repeat the code of its base. Pass the text to `f.pad(..)`, which keeps a width such as `{:<10}`."
        }
        "PartialEq" => by_hand("PartialEq", "eq", "equals") + " In Python that is `__eq__`.",
        "PartialOrd" => by_hand("PartialOrd", "partial_cmp", "compareTo"),
        "Ord" => by_hand("Ord", "cmp", "compareTo"),
        "Hash" => by_hand("std::hash::Hash", "hash", "hashCode"),
        "Debug" | "Clone" | "Copy" | "Default" | "Eq" => {
            format!("Put `#[derive({above})]` above the declaration of `{ty}`.")
        }
        _ => {
            let is_own = outline.is_trait(above);
            ensure(is_own || above == "Error")?;
            advice::inherit_trait(outline, ty, above).unwrap_or_else(|| {
                format!(
                    "Add `{}`, and move into it any method of `{above}` that \
                     `{ty}` has. It must have each method that has no body in `{above}`.",
                    block(if is_own { above } else { "std::error::Error" })
                )
            })
        }
    };
    Some(Lesson {
        about: format!("{above} for {ty}"),
        habit: "In Python and Java, a class that implements an interface gets those above it \
                too, from one body.",
        why: "A subtrait only requires its supertraits. Each trait needs an `impl` of its \
              own.",
        write,
    })
}
