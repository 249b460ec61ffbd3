//! One type's own method, called on a value known only by its trait.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (method, ty) = case
        .unknown_member()
        .filter(|_| !case.says("but not in scope"))?;
    let outline = case.outline;
    ensure(
        ty.is_single() && !ty.is_in("RefCell") && !ty.is_in("Mutex") && !outline.is_type(&ty.name),
    )?;
    let has_it = |ty: &&str| outline.has_method(ty, method) || outline.has_field(ty, method);
    let function = case.place.item("fn")?;
    // A type parameter is known by the trait in its bound.
    let known_by: Vec<&str> = if ty.is_dyn {
        vec![&ty.name]
    } else if ty.name == "Self" {
        vec![case.enclosing("trait")?]
    } else {
        ensure(ty.name.len() < 3)?;
        let words = function.words.iter().copied();
        let around = case
            .place
            .item("impl")
            .into_iter()
            .flat_map(|block| block.before());
        let names = words
            .chain(around)
            .filter_map(|word| outline.written_name(&[word]));
        names.filter(|name| outline.is_trait(name)).collect()
    };
    let (name, owner) = known_by.into_iter().find_map(|name| {
        let mut subtraits = outline
            .subtraits(name)
            .filter(|below| outline.declares(below, method));
        let owner = subtraits
            .next()
            .or(outline.implementors(name).find(has_it))?;
        (!outline.declares(name, method)).then_some((name, owner))
    })?;
    Some(Lesson {
        about: method.to_owned(),
        habit: "Python looks a method up on the real object, and Java lets you cast to reach \
                it.",
        why: "A value that is known by a trait has that trait's methods and no others.",
        write: format!(
            "`{method}` belongs to `{owner}`. Declare a method for it in `{name}`, with a default for \
             the other types, or `match` on an enum of them."
        ),
    })
}
