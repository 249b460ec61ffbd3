//! A subtrait that tries to replace a method of its supertrait.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = match case.code() {
        "E0034" | "E0046" => declared_twice(case)?,
        "E0407" => in_the_wrong_impl(case)?,
        _ => return None,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, a class or an interface lower down overrides a method \
                from higher up.",
        why: "One trait cannot override the methods of another. An override goes in an `impl` of \
              the trait that declares the method.",
        write,
    })
}

fn supertrait_with<'a>(case: &Case<'a>, name: &str, method: &str) -> Option<&'a str> {
    let mut supertraits = case.outline.supertraits(name).into_iter();
    supertraits.rfind(|above| case.outline.declares(above, method))
}

fn declared_twice(case: &Case) -> Option<String> {
    let outline = case.outline;
    let [method] = case
        .names("multiple `")
        .or(case.names("not all trait items"))?;
    let subtraits: Vec<&str> = if case.code() == "E0034" {
        case.names_after("the trait `")
    } else {
        let (name, ty) = case.in_impl()?;
        let overrides =
            |below: &&str| outline.has_default(below, method) && outline.implements(ty, below);
        outline.subtraits(name?).filter(overrides).collect()
    };
    let mut subtraits = subtraits
        .into_iter()
        .filter(|name| outline.declares(name, method));
    let (name, above) =
        subtraits.find_map(|name| Some((name, supertrait_with(case, name, method)?)))?;
    Some(format!(
        "Move `{method}` out of `{name}` and its `impl` blocks, into the `impl {above}` of each \
         type that implements `{name}`. A type keeps its own version if it has one, and otherwise \
         gets a copy of the body from `{name}`."
    ))
}

fn in_the_wrong_impl(case: &Case) -> Option<String> {
    let [method] = case.names("is not a member of trait")?;
    let (name, ty) = case.in_impl()?;
    let above = supertrait_with(case, name?, method)?;
    ensure(case.outline.implements(ty, above))?;
    Some(format!("Move `{method}` to `impl {above} for {ty}`."))
}
