//! An abstract class, or an abstract method outside a trait.

use super::inheritance::advice;
use super::tokens::is_name;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(case.code().is_empty())?;
    let statement = case.place.statement()?;
    // A field or a variable may be called `abstract`, but then no name follows it.
    let keyword = statement.words.iter().position(|word| *word == "abstract");
    let has_the_keyword = keyword.is_some_and(|at| statement.at <= at + 1)
        && statement.word_after("abstract").is_some_and(is_name);
    let has_no_body = case.says("function in `impl` without body") && statement.mentions("self");
    ensure(has_the_keyword || has_no_body || case.text() == "abstractmethod")?;

    let outline = case.outline;
    let (about, write) = if let Some(name) = case.place.name_of("trait") {
        let write = format!(
            "Delete `{}`, because a `fn` with no body in a trait is abstract already.",
            if has_the_keyword {
                "abstract"
            } else {
                "#[abstractmethod]"
            }
        );
        (name, write)
    } else {
        let base = match case.in_impl() {
            Some((Some(_), _)) => return None,
            Some((None, ty)) => ty,
            None => case
                .place
                .name_of("struct")
                .or(case.place.name_of("class"))?,
        };
        let name = outline.family_trait(base);
        let write = format!(
            "Keep only the fields and the constructors in a plain `struct {base}`, and move its \
             methods to a trait `{name}`, where an abstract method is a `fn` with no body. Each \
             subclass holds the `{base}` in a field `base`, and writes its overrides in its `impl \
             {name}`. {}",
            advice::reach_the_fields(outline, &name, base)
        );
        (base, write)
    };
    Some(Lesson {
        about: about.to_owned(),
        habit: "In Python and Java, an abstract class has fields, and methods that its subclasses \
                must write.",
        why: "A struct cannot be abstract. Only a trait can have a method with no body.",
        write,
    })
}
