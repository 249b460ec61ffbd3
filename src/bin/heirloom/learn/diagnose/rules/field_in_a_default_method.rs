//! A field declared in a trait, or read through one.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (name, field) = if case.is_bad_syntax() {
        ensure(case.place.is_member_of("trait") && starts_a_field(&case.place.statement()?.words))?;
        let words = &case.place.statement()?.words;
        let field = words.windows(2).find(|pair| pair[1] == ":")?;
        (case.enclosing("trait")?.to_owned(), field[0])
    } else {
        let (field, ty) = case.unknown_member().filter(|_| case.code() == "E0609")?;
        // A field that no type has is a typo, and one that only some have is no shared field.
        let has_it = |ty: &str| case.outline.has_field(ty, field);
        ensure(ty.name == "Self" || case.outline.some_type_has_field(field))?;
        ensure(case.outline.implementors(&ty.name).all(has_it))?;
        let name = match &*ty.name {
            "Self" => case.enclosing("trait")?,
            name if ty.is_dyn && ty.is_single() => name,
            // A type parameter, or `impl Trait`.
            _ if case.says("type parameter") => "the trait",
            _ => return None,
        };
        (name.to_owned(), field)
    };
    let name = if name.contains(' ') {
        name
    } else {
        format!("`{name}`")
    };
    Some(Lesson {
        about: name.clone(),
        habit: "In Python and Java, a base class has fields, and all its subclasses share \
                them.",
        why: "A trait has only methods. Any type may implement it, so nothing can be \
              assumed about fields.",
        write: format!(
            "Keep `{field}` in each struct. Declare a method `{field}(&self)` in {name}, \
             and call that."
        ),
    })
}

/// Whether a colon comes before anything that only a method, a constant or a type would have.
fn starts_a_field(words: &[&str]) -> bool {
    let mut signs = words
        .iter()
        .filter(|word| matches!(**word, ":" | "fn" | "()" | "const" | "type"));
    signs.next().is_some_and(|first| *first == ":")
}
