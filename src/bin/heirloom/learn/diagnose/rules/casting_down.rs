//! From a trait object back to the type inside, or asking which type that is.

use super::inheritance::advice;
use super::{Case, Lesson, Ty, ensure};

const TYPE_TESTS: [&str; 7] = [
    "downcast",
    "downcast_ref",
    "downcast_mut",
    "is",
    "as_any",
    "as_any_mut",
    "instanceof",
];

pub fn recognise(case: &Case) -> Option<Lesson> {
    let outline = case.outline;
    let is_below = |target: &str, name: &str| {
        outline.implements(target, name) || outline.supertraits(target).contains(&name)
    };
    let cast = |from: Ty, to: Ty| {
        let is_down = from.is_dyn && from.is_single() && to.is_single();
        is_down.then_some((from.name, to.name))
    };
    let (name, target) = match case.code() {
        "E0605" | "E0606" | "E0620" => {
            let [from, to] = case.names("` as `")?.map(|text| case.ty(text));
            cast(from, to)?
        }
        "E0308" => {
            let (expected, found) = match case.names("expected trait `") {
                Some(traits) => traits.map(|name| case.ty(&format!("dyn {name}"))).into(),
                None => case.mismatch()?,
            };
            // In a pattern, what is expected is the type of the value.
            if case.says("this expression has type") {
                cast(expected, found)?
            } else {
                ensure(!outline.common_bases(&found.name).contains(&&*expected.name))?;
                cast(found, expected)?
            }
        }
        "E0599" => {
            let (method, ty) = case.unknown_member()?;
            ensure(ty.is_dyn && ty.is_single() && TYPE_TESTS.contains(&method))?;
            let mut named = case
                .place
                .after()
                .into_iter()
                .chain(case.place.item("fn")?.all_words());
            let target = named.find(|word| is_below(word, &ty.name))?;
            (ty.name, target.to_owned())
        }
        _ => {
            let target = outline.written_name(&[tested_class(case)?])?;
            let traits = outline.traits_of(target).chain(outline.supertraits(target));
            let function = case.place.item("fn")?;
            let name = traits
                .filter(|name| outline.is_trait(name))
                .min_by_key(|name| (!function.mentions(name), outline.supertraits(name).len()))?;
            (name.to_owned(), target.to_owned())
        }
    };
    ensure(outline.is_trait(&name) && is_below(&target, &name))?;
    let is_mut =
        case.says("` as `&mut ") || case.says("expected `&mut ") || case.says("_mut` found");
    Some(Lesson {
        write: advice::ask_for_the_subclass(outline, &name, &target, is_mut),
        about: target,
        habit: "Python asks `isinstance`, and Java casts down to the subclass and checks \
                while it runs.",
        why: "A trait object shows only its trait. A cast cannot ask which type is inside.",
    })
}

/// The class in `isinstance(plane, Cat)`, in `plane instanceof Cat` or in `(Cat) plane`.
fn tested_class<'a>(case: &Case<'a>) -> Option<&'a str> {
    let statement = case.place.statement()?;
    let inside = |at: usize| statement.tokens.get(at)?.inside.as_deref();
    match (case.code(), &statement.before()[..], &statement.after()[..]) {
        ("E0425", _, ["isinstance", "()", ..]) => Some(&inside(statement.at + 1)?.last()?.word),
        ("", _, ["instanceof", class, ..]) => Some(class),
        ("", [.., "=", "()"] | ["()"], _) => match inside(statement.at.checked_sub(1)?)? {
            [class] => Some(&class.word),
            _ => None,
        },
        _ => None,
    }
}
