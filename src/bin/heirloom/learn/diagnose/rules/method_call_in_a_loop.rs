//! Using an object or a list while a loop, or a variable, has borrowed a part of it.

use cargo_metadata::diagnostic::DiagnosticSpan;

use super::messages::{borrowed_text, main_span};
use super::{Case, Function, Lesson, Place, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(matches!(case.code(), "E0499" | "E0502" | "E0503" | "E0506"))?;
    case.function_unless_init()?;
    ensure(case.owner_passed_to_its_part().is_none() && !case.says("'static"))?;
    ensure(case.looks_up_twice().is_none())?;
    let later = case.labelled("later used")?;
    let header = case.place_of(later);
    // The loop's own iterator keeps the borrow alive.
    let is_a_loop = header.before().contains(&"for") && header.before().contains(&"in");
    let first = case
        .other_span("borrow occurs here")
        .or(case.labelled("is borrowed here"))?;
    let write = if is_a_loop
        && first.line_start == later.line_start
        && first.byte_start >= later.byte_start
    {
        in_a_loop(case, later)?
    } else {
        outside_a_loop(case, &header)?
    };
    Some(Lesson {
        about: format!("line {}", later.line_start),
        habit: "In Python and Java, you may call any method while you loop over a field, or hold \
                one of its items.",
        why: "The field stays borrowed until the last use of the loop or the variable. A method that \
              takes `&self` or `&mut self` borrows the whole object, and that includes the field.",
        write,
    })
}

fn in_a_loop(case: &Case, iterator: &DiagnosticSpan) -> Option<String> {
    let text = borrowed_text(iterator);
    let end = [".iter", ".values", ".keys"]
        .iter()
        .filter_map(|call| text.find(call))
        .min();
    let list = &text[..end.unwrap_or(text.len())];
    let kind = case.collection_kind(list).unwrap_or_default();
    // The list is a path, or what one getter returns.
    let has_indexes =
        !list.contains('(') || list.matches('.').count() == 1 && !list.ends_with(".chars()");
    ensure(has_indexes && kind != "String" && list != "self")?;
    let i = if list.ends_with("[i]") { "j" } else { "i" };
    let [borrowed] = case.names("cannot ")?;
    let is_the_list = borrowed.trim_start_matches('*') == list;
    let call = call_at(&case.place)
        .map(|(_, method)| method)
        .unwrap_or_default();
    let helper = case
        .outline
        .functions_called(call)
        .next()
        .filter(|_| !is_the_list);

    Some(if is_the_list && matches!(call, "remove" | "swap_remove") {
        format!(
            "Remove the items with `{list}.retain(..)`, whose closure returns `true` for each item \
             that stays. If the loop stops after one removal, put `break` directly after it instead."
        )
    } else if kind.ends_with("Map") || kind.ends_with("Set") {
        let keys = if kind.ends_with("Map") {
            "keys"
        } else {
            "iter"
        };
        format!(
            "Loop over a copy of the keys, `{list}.{keys}().cloned().collect::<Vec<_>>()`, and look \
             up an item only in the statement that uses it."
        )
    } else if is_the_list && call.starts_with("push")
        || helper.is_some_and(|helper| changes_field(case, helper, list))
    {
        format!(
            "Loop with an index `{i}` and `while {i} < {list}.len()`, and write `{list}[{i}]` \
                 wherever you use the item. Add 1 to `{i}` after each turn. As in Python, the loop \
                 sees any change to the list's length."
        )
    } else {
        let turns = if text.contains(".rev()") {
            format!("(0..{list}.len()).rev()")
        } else {
            format!("0..{list}.len()")
        };
        let mut adapters = ["filter", "skip", "take", "zip", "map", "step_by"].into_iter();
        let adapter = adapters.find(|adapter| text.contains(&format!(".{adapter}")));
        let also = adapter
            .map(|name| format!(" do the work of `{name}` in the loop's body,"))
            .unwrap_or_default();
        format!(
            "Loop over the indexes, with `for {i} in {turns}`,{also} and write \
                 `{list}[{i}]` wherever you use the item. If a method of the same object needs the \
                 item, pass it `{i}`."
        )
    })
}

fn outside_a_loop(case: &Case, later: &Place) -> Option<String> {
    if let Some(span) = case.labelled("in closure") {
        let (object, name) = call_at(&case.place_of(span))?;
        case.outline
            .functions_called(name)
            .next()
            .filter(|_| object == "self")?;
        return Some(format!(
            "Let `{name}` take the fields that it needs as parameters, in place of `self`. The \
             closure then borrows only those fields."
        ));
    }
    let first = case
        .other_span("borrow occurs here")
        .or(case.labelled("is borrowed here"))?;
    let (part, second) = (
        borrowed_text(first),
        borrowed_text(main_span(case.diagnostic)?),
    );
    let declared = |(object, name)| Some((object, case.outline.functions_called(name).next()?));
    let as_an_argument = case
        .place
        .callee()
        .filter(|_| second == "self")
        .map(|name| ("self", name));
    let call = call_at(&case.place).or(as_an_argument).and_then(declared);
    let (object, method) = call.or_else(|| call_at(&case.place_of(first)).and_then(declared))?;
    let name = method.name.as_str();
    let is_a_part = |text: &str| text.starts_with(&format!("{object}."));
    let is_an_argument = later.callee() == Some(name) || later.after().first() == Some(&name);
    ensure(
        is_a_part(&part)
            || part == "self" && object == "self"
            || is_an_argument && is_a_part(&second),
    )?;

    Some(if is_an_argument && as_an_argument.is_none() {
        format!(
            "Do not pass a part of `{object}` to `{name}`: let `{name}` reach that part through its \
             own `self`. For an item of a list or a map, pass the index or the key."
        )
    } else if call.is_none() || part == "self" {
        let (_, getter) = call_at(&case.place_of(first)).filter(|_| part == "self")?;
        format!(
            "Do not keep the reference that `{getter}` returns: reach the value through its field, \
             in each statement that uses it. That reference borrows the whole of `self`."
        )
    } else if changes_field(case, method, &part) {
        format!(
            "Clone the values that you need from `{part}` before the call of `{name}`, and do not \
             keep the borrow. `{name}` changes that field, so the old value may be gone afterwards."
        )
    } else {
        format!(
            "Do not keep a borrow from `{part}` across the call of `{name}`: make the call in a \
             statement of its own, and borrow the same value again after it. For an item of a list \
             or a map, keep its index or key in a variable."
        )
    })
}

/// In `self.log(..)`, `self` and `log`. In `self.rows.push(..)`, `rows` and `push`.
fn call_at<'a>(place: &Place<'a>) -> Option<(&'a str, &'a str)> {
    let words = place.after();
    let path = words
        .chunks(2)
        .take_while(|pair| pair.get(1) == Some(&"."))
        .count()
        * 2;
    match words[path.checked_sub(2)?..] {
        [object, ".", method, "()", ..] => Some((object, method)),
        _ => None,
    }
}

/// Whether the method changes this field as a whole, and not only a field of one of its items.
fn changes_field(case: &Case, method: &Function, path: &str) -> bool {
    let field = path
        .split(['.', '['])
        .nth(1)
        .map(|field| format!("self.{field}"));
    let uses = case.outline.uses_in(method);
    uses.iter()
        .any(|used| Some(&used.path) == field.as_ref() && used.is_a_change() && !used.is_of_an_item)
}
