//! Cuts text into words.

use deunicode::deunicode_with_tofu;
use heck::ToSnakeCase;

/// The letters and digits alone, in lower case and without accents.
pub fn letters(text: &str) -> String {
    let mut letters = String::new();
    for c in text.chars().filter(|c| c.is_alphanumeric()) {
        match c.is_ascii() {
            true => letters.push(c),
            false => letters += &deunicode_with_tofu(&c.to_string(), "?"),
        }
    }
    letters.to_lowercase()
}

/// A name such as `hash_code` is one word. A single letter is somebody's variable, and is dropped.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"_·".contains(c))
        .filter(|word| word.trim_matches('_').len() > 1)
}

/// `hashCode` and `hash_code` are both `hash` and `code`.
pub fn parts(name: &str) -> Vec<String> {
    split(&name.replace('·', "").to_snake_case().replace('_', " "))
        .map(String::from)
        .collect()
}

/// Says in words what code says in punctuation.
pub fn syntax_in_words(text: &str) -> String {
    let header = text
        .strip_prefix("class ")
        .and_then(|rest| rest.split_once('('));
    match header {
        Some((_, bases)) if bases.contains(',') => "multiple inheritance".to_owned(),
        Some(_) => "extends".to_owned(),
        None => without_arguments(text)
            .replace("==", " equals ")
            .replace("<T>", " generic "),
    }
}

/// `List<Shape>` is about lists and `len(deck)` is about `len`: the rest is the asker's own.
fn without_arguments(text: &str) -> String {
    let mut kept = String::new();
    let mut depth = 0;
    for c in text.chars() {
        match c {
            '(' | '<' if depth > 0 || kept.ends_with(|c: char| c.is_alphanumeric() || c == '_') => {
                depth += 1
            }
            ')' | '>' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            _ => kept.push(c),
        }
    }
    kept
}
