//! `map[key] = value`, where the brackets can only read.

use super::tokens::code_of;
use super::{Case, Lesson};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [_, printed] = case.names("is required to modify indexed content")?;
    let ty = case.ty(printed);
    let write = if ty.is_a_list() {
        change_a_map(case, printed)?
    } else {
        let name = case.is_own(&ty).then_some(&ty.name)?;
        match case.outline.ported(name, &["setitem", "set", "put"]) {
            Some(setter) => format!(
                "Call `{}` with the key and the new value, in place of the brackets.",
                setter.function.name
            ),
            None => format!(
                "Give `{name}` a `&mut self` method that takes the key and the value and stores them, \
                 and call it in place of the brackets. `IndexMut` keeps the brackets, but it cannot \
                 create an entry from the value."
            ),
        }
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python, `d[key] = value` creates the entry or replaces it.",
        why: "Rust's brackets borrow a place that already exists, and this type allows that only \
              for reading.",
        write,
    })
}

fn change_a_map(case: &Case, printed: &str) -> Option<String> {
    let statement = case.place.statement()?;
    let (tokens, words) = (&statement.tokens[statement.at..], statement.after());
    let start = words
        .iter()
        .take_while(|word| matches!(**word, "&" | "mut" | "*"))
        .count();
    let brackets = words.iter().position(|word| *word == "[]")?;
    let (map, key) = (
        code_of(tokens.get(start..brackets)?),
        code_of(tokens[brackets].inside.as_ref()?),
    );
    Some(match words[brackets + 1..] {
        ["=", ..] => {
            let owned = match key.strip_prefix('&') {
                _ if printed.contains("Map<String,") => {
                    format!("{}.to_string()", key.trim_start_matches('&'))
                }
                Some(owned) => owned.to_owned(),
                None if printed.contains("Map<&") => key,
                None => format!("{key}.clone()"),
            };
            format!("Write `{map}.insert({owned}, ..)`, with the value as the second argument.")
        }
        ["[]", ..] => {
            "Fetch the inner value with `.get_mut(..).unwrap()` in place of a map's brackets, \
                       and store a value in a map with `insert`."
                .to_owned()
        }
        ref rest => {
            let star = if rest.first() == Some(&".") { "" } else { "*" };
            format!(
                "Write `{star}{map}.get_mut({key}).unwrap()` in place of `{map}[{key}]`. It stops the \
                 program if the key is missing, like a `KeyError`. For a `defaultdict`, use \
                 `.entry(..).or_default()`."
            )
        }
    })
}
