//! Two traits in one trait object, or in one `impl`.

use super::text::last_name;
use super::{Case, Lesson, ensure, text_of};

const NEVER_DYN: [&str; 8] = [
    "Clone",
    "Copy",
    "Default",
    "PartialEq",
    "Eq",
    "Hash",
    "PartialOrd",
    "Ord",
];

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = match case.code() {
        "E0225" => one_trait_for_all(case)?,
        "" => one_impl_for_each(case)?,
        _ => return None,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, a class names all its bases or interfaces together.",
        why: "A trait object has one table of methods, and an `impl` is for one trait.",
        write,
    })
}

fn one_trait_for_all(case: &Case) -> Option<String> {
    let mut spans: Vec<_> = case.diagnostic.spans.iter().collect();
    spans.retain(|span| {
        span.label
            .as_ref()
            .is_some_and(|label| label.ends_with("non-auto trait"))
    });
    spans.sort_by_key(|span| span.byte_start);
    // The labels mark only two traits, and the help names them all.
    let offered = case.names::<1>("consider creating a new trait")?[0];
    let sum = offered.split_once(": ")?.1.trim_end_matches(" {}");
    let mut traits: Vec<String> = spans.into_iter().map(text_of).collect();
    if sum.matches(" + ").count() >= traits.len() {
        traits = sum.split(" + ").map(String::from).collect();
    }
    let sum = traits.join(" + ");
    let (own, others): (Vec<&str>, Vec<&str>) = traits
        .iter()
        .map(String::as_str)
        .partition(|name| case.outline.is_trait(name));

    let covers_all = |name: &&&str| {
        let above = case.outline.supertraits(name);
        traits
            .iter()
            .all(|other| other == **name || above.contains(&case.outline.printed_name(other)))
    };
    if let Some(name) = own.iter().find(covers_all) {
        return Some(format!(
            "Write only `dyn {name}`, which includes its supertraits."
        ));
    }
    if let [name] = own[..] {
        if let Some(other) = others.iter().find(|other| NEVER_DYN.contains(other)) {
            return Some(format!(
                "Write only `dyn {name}`, because `{other}` cannot be part of a trait object. If \
                 the code needs it, the next error has a lesson on that."
            ));
        }
        let others = others.join(" + ");
        return Some(format!(
            "Write only `dyn {name}`, and add `{others}` to its supertraits, as in `trait {name}: \
             {others}`. Every struct that implements `{name}` then needs that too."
        ));
    }
    let names: Vec<&str> = traits
        .iter()
        .filter_map(|name| name.split(['<', '(']).next().map(last_name))
        .collect();
    let both = names.join("And");
    Some(format!(
        "Declare `trait {both}: {sum} {{}}` and `impl<T: {sum}> {both} for T {{}}`, and write \
         `dyn {both}` here."
    ))
}

fn one_impl_for_each(case: &Case) -> Option<String> {
    let header = case
        .place
        .statement()
        .filter(|statement| statement.is("impl"))?;
    let mut sides = header.words.split(|word| *word == "for");
    let [_, first, "," | "+", _, ..] = sides.next()? else {
        return None;
    };
    ensure(case.outline.is_written_trait(first))?;
    let ty = sides.next()?.first()?;
    Some(format!(
        "Write one `impl` block for each trait, starting with `impl {first} for {ty}`. Put each \
         method in the block of the trait that declares it."
    ))
}
