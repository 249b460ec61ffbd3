//! Privacy by class, where Rust has it by module.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let is_a_keyword = |word: &&str| matches!(*word, "public" | "private" | "protected");
    let write = match case.code() {
        "E0616" | "E0451" => {
            let [field] = case.names("private")?;
            let names = case.all_names("private");
            ensure(case.is_own(&case.ty(names.last()?)))?;
            format!("Go through a `pub` method or constructor, or declare `{field}` as `pub`.")
        }
        "E0624" => format!(
            "Declare it as `pub fn {}`, or call a method that is public.",
            case.names::<1>("is private")?[0]
        ),
        "E0423" | "E0603" if case.says("private fields") || case.says("fields is private") => {
            "Give the struct a `pub fn new`, or declare its fields as `pub`.".to_owned()
        }
        "E0603" if case.outline.is_type(&case.text()) || case.outline.is_trait(&case.text()) => {
            format!("Declare `{}` as `pub`.", case.text())
        }
        "" if case.is_bad_syntax()
            && case
                .place
                .before()
                .into_iter()
                .chain(case.place.after().first().copied())
                .any(|word| is_a_keyword(&word))
            && !case.place.has("class")
            && !case.place.has("static") =>
        {
            "Write `pub` for `public`, and nothing for `private`. The nearest to \
             `protected` is `pub(super)` or `pub(crate)`."
                .to_owned()
        }
        _ => return None,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "Python lets anyone reach any attribute, and Java marks each member `public`, \
                `protected` or `private`.",
        why: "In Rust a field or a method is private to its module, unless it says `pub`.",
        write,
    })
}
