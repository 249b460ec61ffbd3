//! Privacy by class, where Rust has it by module.

use super::text::last_name;
use super::tokens::is_name;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let outline = case.outline;
    let text = case.text();
    let write = match case.code() {
        "E0616" | "E0451" => {
            let names = case.all_names("private");
            let (field, ty) = (names.first()?, case.ty(names.last()?));
            ensure(case.is_own(&ty))?;
            if !is_name(field) {
                return lesson(open_the_brackets(&ty.name));
            }
            format!(
                "Write `pub` before `{field}` in `{}`, and before each other field that is used \
                 outside its module. If the field is meant to be private, use a `pub` method or \
                 constructor here instead.",
                ty.name
            )
        }
        "E0624" => {
            let [name] = case.names("is private")?;
            ensure(outline.has_any_item_named(name))?;
            format!("Write `pub` before the declaration of `{name}`.")
        }
        "E0423" | "E0603" if case.says("private fields") || case.says("fields is private") => {
            let ty = outline.printed_name(last_name(&text));
            ensure(outline.is_type(ty))?;
            open_the_brackets(ty)
        }
        "E0603" if !case.says("import") && (outline.is_type(&text) || outline.is_trait(&text)) => {
            format!("Write `pub` before the declaration of `{text}`.")
        }
        "" if case.is_bad_syntax() => java_modifier(case)?,
        _ => return None,
    };
    lesson(write)
}

fn lesson(write: String) -> Option<Lesson> {
    Some(Lesson {
        about: write.clone(),
        habit: "Python lets anyone reach any attribute, and Java marks each member `public`, \
                `protected` or `private`.",
        why: "In Rust a field or a method is private to its module, unless it says `pub`.",
        write,
    })
}

fn open_the_brackets(ty: &str) -> String {
    format!("Write `pub` before each field in the brackets of `{ty}`.")
}

fn java_modifier(case: &Case) -> Option<String> {
    let statement = case.place.statement()?;
    let near = statement.words.get(statement.at.saturating_sub(1)..)?;
    let mut pairs = near.windows(2).take(2);
    let pair = pairs.find(|pair| matches!(pair[0], "public" | "private" | "protected"))?;
    let (modifier, next) = (pair[0], pair[1]);
    ensure(is_name(next) && !["class", "static", "abstract", "interface"].contains(&next))?;
    ensure(!case.place.has("extends") && !case.place.has("implements"))?;
    let is_in_a_trait = case.place.is_member_of("trait")
        || case.place.is_member_of("impl") && case.in_impl()?.0.is_some();
    // A field in a trait is a greater mistake than its modifier.
    ensure(!is_in_a_trait || case.place.has("()"))?;
    Some(if is_in_a_trait {
        format!("Delete `{modifier}`. A trait's methods are as public as the trait.")
    } else if modifier == "private" {
        "Delete `private`. An item without `pub` is private to its module.".to_owned()
    } else {
        let rust = if modifier == "public" {
            "pub"
        } else {
            "pub(crate)"
        };
        format!("Write `{rust}` in place of `{modifier}`.")
    })
}
