//! A method that is not in an `impl` block.

use super::place::Statement;
use super::tokens::{code_of, is_name};
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(case.code().is_empty())?;
    let (about, write) = if case.says("`self` parameter is only allowed in associated functions") {
        let function = case.place.name_of("fn")?;
        let write = format!(
            "Move `{function}` into an `impl` block for the type that its `self` stands for."
        );
        (function, write)
    } else {
        let keyword = ["struct", "enum"]
            .into_iter()
            .find(|keyword| case.place.is_member_of(keyword))?;
        // Java's `void serve() {}`, and Python's `def serve(self)`.
        let is_foreign =
            matches!(case.place.after()[..], [name, "()", "{}" | ":", ..] if is_name(name));
        ensure(case.says("functions are not allowed in") || case.text() == "impl" || is_foreign)?;
        let name = case.place.name_of(keyword)?;
        let header = impl_header(case.place.item(keyword)?, name);
        let write = format!(
            "Move the methods out of the braces of `{name}`, into a block `{header} {{ .. }}` below \
             it. Each method starts with `fn`."
        );
        (name, write)
    };
    Some(Lesson {
        about: about.to_owned(),
        habit: "In Python and Java, the body of a class has both its fields and its methods.",
        why: "A struct or an enum declares only data. Its methods are in a separate `impl` block.",
        write,
    })
}

/// `impl<T> Stack<T>` for `struct Stack<T>`. Bounds are repeated only after `impl`.
fn impl_header(item: &Statement, name: &str) -> String {
    let start = item
        .words
        .iter()
        .position(|word| *word == name)
        .map_or(0, |at| at + 1);
    let end = item
        .words
        .iter()
        .position(|word| matches!(*word, "where" | "{}"));
    let generics = code_of(&item.tokens[start..end.unwrap_or(start).max(start)]);
    let parameters = generics.trim_matches(['<', '>']).split(", ");
    let names: Vec<&str> = parameters
        .filter_map(|parameter| parameter.split(':').next())
        .collect();
    if generics.is_empty() {
        format!("impl {name}")
    } else {
        format!("impl{generics} {name}<{}>", names.join(", "))
    }
}
