//! Two traits in one trait object, or in one `impl`.

use super::{Case, Lesson, ensure, text_of};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = if case.code() == "E0225" {
        let (first, second) = (text_of(case.labelled("first non-auto")?), case.text());
        format!(
            "Declare `trait Both: {first} + {second} {{}}`, implement it, and use `dyn \
             Both`."
        )
    } else {
        let before_for = case
            .place
            .statement()
            .filter(|it| it.is("impl") && case.code().is_empty())?
            .words
            .split(|word| *word == "for")
            .next()?;
        ensure(
            matches!(before_for, [_, first, sign, _, ..] if case.outline.is_written_trait(first) && matches!(&**sign, "," | "+")),
        )?;
        "Write one `impl` block for each trait.".to_owned()
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, a class names all its bases or interfaces together.",
        why: "A trait object has one table of methods, and an `impl` is for one trait.",
        write,
    })
}
