//! A type's own method, written in a trait's `impl`.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [method, name] = case
        .names("is not a member of trait")
        .filter(|_| case.code() == "E0407")?;
    let (_, ty) = case.in_impl()?;
    let is_a_supertraits = case
        .outline
        .supertraits(name)
        .iter()
        .any(|above| case.outline.declares(above, method));
    ensure(!is_a_supertraits && !case.says("similar name") && !case.outline.has_bad_syntax())?;
    Some(Lesson {
        about: format!("{name} for {ty}"),
        habit: "In Python and Java, a class has one body for its overrides and its new \
                methods.",
        why: "A trait's `impl` holds only the methods that the trait declares.",
        write: format!(
            "Move `{method}` to a plain `impl {ty}` block. If every `{name}` should have \
             it, declare it in the trait instead."
        ),
    })
}
