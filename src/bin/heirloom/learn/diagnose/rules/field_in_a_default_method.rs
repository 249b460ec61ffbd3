//! A field declared in a trait, or read through one.

use syn::Expr;

use super::inheritance::advice;
use super::text::last_name;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (name, write) = match case.code() {
        "E0594" | "E0596" => changed_through_the_reader(case)?,
        _ => unknown_field(case)?,
    };
    Some(Lesson {
        about: name,
        habit: "In Python and Java, a base class has fields, and all its subclasses share \
                them.",
        why: "A trait has only methods. Any type may implement it, so nothing can be \
              assumed about fields.",
        write,
    })
}

/// `self.base().lives -= 1`
fn changed_through_the_reader(case: &Case) -> Option<(String, String)> {
    ensure(case.says("data in a `&` reference"))?;
    let outline = case.outline;
    let called = method_before_the_fields(&syn::parse_str(&case.text()).ok()?)?;
    let traits = outline.outline.traits();
    let mut traits = traits.map(|(id, _)| outline.index.trait_label(id));
    let (name, base) = traits.find_map(|name| {
        let mut accessors = outline.accessors(name).into_iter();
        let reader = accessors.find(|found| found.name == called && !found.is_mut)?;
        Some((name, reader.base))
    })?;
    let mut accessors = outline.accessors(name).into_iter();
    let writer = accessors.find(|found| found.base == base && found.is_mut);
    let method = writer
        .as_ref()
        .map_or(format!("{called}_mut"), |found| found.name.to_owned());
    let mut write = format!("Write `.{method}()` in place of `.{called}()` to change a field.");
    if writer.is_none() {
        write += &format!(
            " For that, add `fn {method}(&mut self) -> &mut {base}` to `{name}` and to each \
             `impl` of it."
        );
    }
    Some((format!("{name}::{method}"), write))
}

/// `base`, in `self.base().marks[0] = 1`.
fn method_before_the_fields(changed: &Expr) -> Option<String> {
    match changed {
        Expr::Assign(assignment) => method_before_the_fields(&assignment.left),
        Expr::Binary(assignment) => method_before_the_fields(&assignment.left),
        Expr::Field(field) => method_before_the_fields(&field.base),
        Expr::Index(item) => method_before_the_fields(&item.expr),
        Expr::Reference(reference) => method_before_the_fields(&reference.expr),
        Expr::MethodCall(call) => Some(call.method.to_string()),
        _ => None,
    }
}

fn unknown_field(case: &Case) -> Option<(String, String)> {
    let outline = case.outline;
    let (name, field) = if case.is_bad_syntax() {
        let words = &case.place.statement()?.words;
        ensure(case.place.is_member_of("trait") && starts_a_field(words))?;
        let field = words.windows(2).find(|pair| pair[1] == ":")?;
        (case.enclosing("trait")?, field[0])
    } else {
        let (field, ty) = match case.names("attempted to take value of method") {
            // In a getter of the same name, the `()` that the compiler suggests would recurse.
            Some([field, ty]) if case.place.name_of("fn") == Some(field) => (field, case.ty(ty)),
            _ => case.unknown_member().filter(|_| case.code() == "E0609")?,
        };
        let is_shared = |name: &&str| {
            let has_it = |ty: &str| outline.has_field(ty, field);
            let mut types = outline.implementors(name);
            // Outside the trait, a field that no type has is a typo.
            outline.common_bases(name).into_iter().any(has_it)
                || outline.some_type_has_field(field) && outline.implementors(name).all(has_it)
                || ty.name == "Self" && !types.any(|ty| outline.has_or_inherits_field(ty, field))
        };
        (case.known_by(&ty).into_iter().find(is_shared)?, field)
    };

    let bases = outline.common_bases(name);
    let holder = bases.iter().find(|base| outline.has_field(base, field));
    let is_the_base = |base: &&&str| {
        let mut types = outline.implementors(name);
        types.any(|ty| outline.path_to_base(ty, base).as_deref() == Some(field))
    };
    let (base, member) = match bases.iter().find(is_the_base) {
        Some(base) => (Some(base), String::new()),
        None => (holder, format!(".{field}")),
    };
    let accessors = outline.accessors(name);
    let accessor = |is_mut| {
        accessors
            .iter()
            .find(|found| Some(&found.base) == base && found.is_mut == is_mut)
    };
    let write = match (base, accessor(false)) {
        (Some(_), _) if case.is_bad_syntax() => {
            format!("Delete `{field}` from `{name}`, because the base's struct has it already.")
        }
        (Some(base), Some(reader)) => {
            let mut write = format!(
                "Write `.{}(){member}` to read it, and `.{}(){member}` to change it.",
                reader.name,
                accessor(true).map_or("base_mut", |found| found.name)
            );
            if accessor(true).is_none() {
                write +=
                    &format!(" For that, add `fn base_mut(&mut self) -> &mut {base}` to `{name}`.");
            }
            write
        }
        (Some(base), None) => format!(
            "Add {} to `{name}` and to each `impl` of it, and write `.base(){member}` here. To \
             change it, write `.base_mut(){member}`.",
            advice::accessor_signatures(base)
        ),
        (None, _) => {
            let new = format!("{}Base", last_name(name));
            let is_certain = |base: &&str| {
                let mut held = outline
                    .implementors(name)
                    .filter_map(|ty| outline.certain_base(ty));
                held.any(|(_, held)| held == *base)
                    || accessors.iter().any(|found| found.base == *base)
            };
            let base = bases.iter().copied().find(is_certain).unwrap_or(&new);
            format!(
                "Move `{field}` and the other shared fields to a struct `{base}`, which each type \
                 that implements `{name}` holds in a field `base`. {} Then read `.base().{field}`, \
                 and change `.base_mut().{field}`.",
                advice::reach_the_fields(outline, name, base)
            )
        }
    };
    Some((name.to_owned(), write))
}

/// Whether a colon comes before anything that only a method, a constant or a type would have.
fn starts_a_field(words: &[&str]) -> bool {
    let mut signs = words
        .iter()
        .filter(|word| matches!(**word, ":" | "fn" | "()" | "const" | "type" | "static"));
    signs.next().is_some_and(|first| *first == ":")
}
