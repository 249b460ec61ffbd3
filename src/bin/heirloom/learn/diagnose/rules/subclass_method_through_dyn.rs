//! One type's own method, called on a value known only by its trait.

use super::functions::has_mut_self;
use super::inheritance::advice;
use super::tokens::is_an_assignment;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (member, ty) = case.unknown_member()?;
    ensure(!case.says("but not in scope"))?;
    let mut traits = case.known_by(&ty).into_iter();
    let write = traits.find_map(|name| advice_for(case, name, member))?;
    Some(Lesson {
        about: write.clone(),
        habit: "Python looks a method up on the real object, and Java lets you cast to reach \
                it.",
        why: "A value that is known by a trait has that trait's methods and no others.",
        write,
    })
}

fn advice_for(case: &Case, name: &str, member: &str) -> Option<String> {
    let outline = case.outline;
    let is_a_field = case.code() == "E0609";
    let has_it = |ty: &&str| {
        if is_a_field {
            outline.has_field(ty, member)
        } else {
            outline.has_method(ty, member)
        }
    };
    // What every subclass has, or inherits from the base, belongs to other lessons.
    ensure(!outline.declares(name, member) && !outline.common_bases(name).iter().any(has_it))?;
    ensure(!is_a_field || !outline.implementors(name).all(|ty| has_it(&ty)))?;

    let ask_for = |target: &str| {
        let method = outline.written_method(target, member);

        let is_assigned = case.place.after().get(1..).is_some_and(is_an_assignment);
        let is_mut = is_assigned || method.is_some_and(has_mut_self);
        advice::ask_for_the_subclass(outline, name, target, is_mut)
    };
    let traits = outline
        .implementors(name)
        .flat_map(|ty| outline.traits_of(ty));
    let mut others = outline.subtraits(name).chain(traits);
    if let Some(other) = others.find(|other| !is_a_field && outline.declares(other, member)) {
        ensure(!outline.supertraits(name).contains(&other))?;
        return Some(ask_for(other));
    }
    let owners: Vec<&str> = outline.implementors(name).filter(has_it).collect();
    Some(match owners[..] {
        [] => return None,
        [owner] => ask_for(owner),
        _ if is_a_field => format!(
            "Add a method `{member}` to `{name}` that returns `None`, and override it to return \
             the field in `Some` for each struct that has the field."
        ),
        _ => advice::declare_in_the_trait(outline, member, name),
    })
}
