//! Two items of one collection, borrowed at once.

use cargo_metadata::diagnostic::DiagnosticSpan;

use super::messages::main_span;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (list, keys) = two_lookups(case)?;
    let unwrap = match case.collection_kind(&list).as_deref() {
        Some("HashMap") => Some(".map(Option::unwrap)"),
        Some("Vec" | "[]") => Some(".unwrap()"),
        _ => None,
    };
    let write = match (keys, unwrap) {
        ([Some(first), Some(second)], Some(unwrap)) => {
            format!(
                "Borrow both items at once, with `let [first, second] = \
                 {list}.get_disjoint_mut([{first}, {second}]){unwrap};`, and use those two names \
                 in that order. That line fails if the two are the same item, \
                 so handle that case before it."
            )
        }
        _ => format!(
            "Use one item from `{list}` at a time: copy the values that you need from one into \
             variables, and only then look up the other. To change both, look up each one in a \
             statement of its own."
        ),
    };
    Some(Lesson {
        about: format!("{list} in {}", case.function_unless_init()?.name),
        habit: "In Python and Java, you can hold two items of one list and change both.",
        why: "Borrowing an item borrows the whole list, and the compiler cannot tell that \
              the two places differ.",
        write,
    })
}

/// The collection, and the index or key of each lookup that has a single one.
fn two_lookups(case: &Case) -> Option<(String, [Option<String>; 2])> {
    ensure(matches!(case.code(), "E0499" | "E0502"))?;
    if let Some(object) = case.looks_up_twice() {
        return Some((object.to_owned(), [None, None]));
    }
    let [list] = case.names("cannot borrow")?;
    // The compiler calls an item of a slice or an array `party[_]`.
    let list = list.trim_start_matches('*').split('[').next()?;
    let first = case.other_span("borrow occurs here")?;
    ensure(!case.place_of(first).before().contains(&"for"))?;
    let mut spans = [first, main_span(case.diagnostic)?];
    spans.sort_by_key(|span| span.byte_start);
    let keys = [lookup(case, spans[0], list)?, lookup(case, spans[1], list)?];
    let is_a_range = keys.iter().flatten().any(|key| key.contains(".."));
    ensure(!is_a_range && (keys[0].is_none() || keys[0] != keys[1]))?;
    Some((list.to_owned(), keys))
}

/// It is `Some` if the span starts a lookup in `list`.
fn lookup(case: &Case, span: &DiagnosticSpan, list: &str) -> Option<Option<String>> {
    let line = span.text.first()?;
    let text: String = line
        .text
        .chars()
        .skip(line.highlight_start.saturating_sub(1))
        .collect();
    let rest = text
        .trim_start_matches('&')
        .trim_start_matches("mut ")
        .strip_prefix(list)?;
    let starts = ["[", ".get(", ".get_mut("];
    let Some(inside) = starts.iter().find_map(|start| rest.strip_prefix(start)) else {
        let is_on_the_next_line = rest.trim().is_empty()
            && case
                .place_of(span)
                .after()
                .iter()
                .any(|word| matches!(*word, "get" | "get_mut" | "find"));
        let others = [
            ".first",
            ".last",
            ".iter().find(",
            ".iter_mut().find(",
            ".entry(",
        ];
        return (is_on_the_next_line || others.iter().any(|start| rest.starts_with(start)))
            .then_some(None);
    };
    let mut depth = 1;
    let end = inside.find(|letter| {
        depth += i32::from(matches!(letter, '(' | '[')) - i32::from(matches!(letter, ')' | ']'));
        depth == 0
    });
    // Two cells of a grid may be in one row.
    Some(
        end.filter(|end| !inside[end + 1..].starts_with('['))
            .map(|end| inside[..end].to_owned()),
    )
}
