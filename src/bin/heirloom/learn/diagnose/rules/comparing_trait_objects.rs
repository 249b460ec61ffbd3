//! `==` between objects whose types are not known.

use super::tokens::words_of;
use super::trait_objects::{Obstacle, obstacle, with_pointers};
use super::{Case, Lesson, ensure, text_of};

const COMPARISONS: [&str; 5] = ["PartialEq", "Eq", "Hash", "PartialOrd", "Ord"];

pub fn recognise(case: &Case) -> Option<Lesson> {
    if let Some((name, obstacle)) = obstacle(case) {
        return not_dyn_compatible(case, name, obstacle);
    }
    if let Some(write) = moved_by_the_comparison(case) {
        return Some(Lesson {
            why: "Through a fault in the compiler, `==` on two pointers to trait objects moves \
                  the one on its right.",
            ..lesson(&write.clone(), write)
        });
    }
    if let Some(write) = impl_without_a_lifetime(case) {
        return Some(lesson(&write.clone(), write));
    }
    ensure(!compares_with_none(case) && case.refused_subtrait().is_none())?;
    let (lacked, ty) = match case.names("binary operation") {
        Some(["==" | "!=", ty]) => ("PartialEq", case.ty(ty)),
        Some(_) => return None,
        None => case
            .lacks()
            .into_iter()
            .find(|(lacked, _)| COMPARISONS.contains(lacked))?,
    };
    ensure(ty.is_dyn && case.is_own(&ty) && !is_implemented(case, lacked, &ty.name))?;
    // Sorting is for `sorting_objects`.
    ensure(!lacked.ends_with("Ord") || case.derived().is_some())?;
    let name = &ty.name;
    let write = match lacked {
        "PartialEq" => equality(case, name),
        "Eq" => format!("Write `impl Eq for dyn {name} + '_ {{}}`, which needs no methods."),
        _ => format!(
            "Write `impl {} for dyn {name} + '_` by hand, with the methods of `{name}`. Use the \
             same values that decide whether two objects are equal.",
            lacked.replace("Hash", "std::hash::Hash")
        ),
    };
    Some(lesson(&format!("{lacked} for {name}"), write))
}

fn lesson(about: &str, write: String) -> Lesson {
    Lesson {
        about: about.to_owned(),
        habit: "In Python and Java, any two objects can be compared, whatever their classes.",
        why: "Two trait objects may hold different types, so you must say how they compare.",
        write,
    }
}

fn not_dyn_compatible(case: &Case, name: &str, obstacle: Obstacle) -> Option<Lesson> {
    match obstacle {
        Obstacle::Requires(above) if COMPARISONS.contains(&above) => {
            let mut required = case.outline.supertraits(name);
            required.retain(|above| COMPARISONS.contains(above));
            let write = format!(
                "Remove `{}` from the supertraits of `{name}`. {}",
                required.join(" + "),
                equality(case, name)
            );
            Some(lesson(&format!("PartialEq for {name}"), write))
        }
        Obstacle::TakesSelf(method) => {
            let changed = method.parameters().find_map(|parameter| {
                let written = case.outline.spell(&parameter.ty);
                let ty = if written == "Self" { "&Self" } else { &written };
                let ty = with_pointers(ty, "Self", name);
                (ty != written).then(|| format!("{}: {ty}", case.outline.spell(&parameter.pat)))
            })?;
            Some(Lesson {
                about: format!("{name}::{}", method.name),
                habit: "In Python and Java, a method can take another object of any subclass.",
                why: "A parameter of type `Self` must have the same type as `self`. Two trait \
                      objects may hold different types.",
                write: format!(
                    "Let `{}` take `{changed}`, in `{name}` and in each `impl` of it. If it reads \
                     a field of that object, add a method to `{name}` that returns the field.",
                    method.name
                ),
            })
        }
        _ => None,
    }
}

fn equality(case: &Case, name: &str) -> String {
    let takes_another = |method: &&str| {
        let parameter = case
            .outline
            .written_method(name, method)
            .and_then(|method| method.parameters().next());
        parameter
            .is_some_and(|parameter| case.outline.spell(&parameter.ty) == format!("&dyn {name}"))
    };
    let names = ["equals", "__eq__", "is_equal", "equal", "same_as"];
    match names.into_iter().find(takes_another) {
        Some(method) => format!(
            "Write `impl PartialEq for dyn {name} + '_`, with an `eq` that returns \
             `self.{method}(other)`. Compare two boxes with a `*` before each."
        ),
        None => format!(
            "Write `impl PartialEq for dyn {name} + '_`, with an `eq` that does what your `__eq__` \
             or `equals` did, through the methods of `{name}`. If the class had neither, return \
             `std::ptr::addr_eq(self, other)`, which asks whether the two are one object. That is \
             reliable only for structs that have fields."
        ),
    }
}

fn is_implemented(case: &Case, comparison: &str, name: &str) -> bool {
    let mut impls = case.outline.outline.impls();
    impls.any(|(_, block)| block.is_of(comparison) && block.ty.is_dyn && block.ty.name == name)
}

/// That is for `null`.
fn compares_with_none(case: &Case) -> bool {
    let is_in_a_macro = case.place.after().get(1) == Some(&"!");
    case.diagnostic
        .spans
        .iter()
        .any(|span| text_of(span) == "None")
        || case.place.before().last() == Some(&"None")
        || is_in_a_macro
            && case
                .place
                .statement()
                .is_some_and(|call| call.mentions("None"))
}

fn moved_by_the_comparison(case: &Case) -> Option<String> {
    let names = case.all_names("move occurs because");
    let ty = case.ty(names.iter().rev().nth(1)?);
    ensure(ty.is_dyn && ty.is_single() && is_implemented(case, "PartialEq", &ty.name))?;
    if case.derived() == Some("PartialEq") {
        let holder = case.enclosing("struct").or(case.enclosing("enum"))?;
        let example = match case.place.after()[..] {
            [field, ":", next, ..] | ["pub", field, ":", next, ..] if next != ":" => {
                format!(", as in `*self.{field} == *other.{field}`")
            }
            _ => String::new(),
        };
        return Some(format!(
            "Remove `PartialEq` from the `derive` above `{holder}`, and write `impl PartialEq for \
             {holder}` by hand. Compare every field, and put a `*` before each pointer to a \
             `dyn {}`{example}.",
            ty.name
        ));
    }
    let moved = case
        .labelled("value moved here")
        .or(case.labelled("move occurs because"))?;
    ensure(case.place_of(moved).follows_an_equality_sign())?;
    Some(format!(
        "Put one more `*` before each side of the comparison, as in `*{}`. That compares the \
         objects and moves nothing.",
        text_of(moved)
    ))
}

fn impl_without_a_lifetime(case: &Case) -> Option<String> {
    ensure(case.says("lifetime may not live long enough") && case.says("must outlive `'static`"))?;
    let words = &case.place.statement()?.words;
    ensure(
        words
            .windows(2)
            .any(|pair| matches!(pair, ["=" | "!", "="])),
    )?;
    let signature = case
        .place
        .item("fn")?
        .tokens
        .iter()
        .find(|token| token.word == "()")?;
    let (_, block) = case.outline.outline.impls().find(|(_, block)| {
        let has_a_lifetime = words_of(&block.written).iter().any(|word| word == "'");
        block.is_of("PartialEq")
            && block.ty.is_dyn
            && !has_a_lifetime
            && signature.has(&block.ty.name)
    })?;
    Some(format!(
        "Add `+ '_` to the header of your `impl`, as in `impl PartialEq for dyn {} + '_`. It then \
         covers borrowed objects too.",
        block.ty.name
    ))
}
