//! Exceptions: throwing one, catching one, or letting one through.

use super::text::last_name;
use super::tokens::is_name;
use super::{Case, Lesson, Ty, ensure};

/// A `?` after one of these is on an `Option`, which is no exception.
const RETURN_AN_OPTION: [&str; 9] = [
    "get", "get_mut", "first", "last", "next", "pop", "find", "as_ref", "as_mut",
];

pub fn recognise(case: &Case) -> Option<Lesson> {
    let function = case.place.name_of("fn")?;
    let write = match case.code() {
        "" | "E0658" | "E0425" => keyword(case, function)?,
        "E0277" => question_mark(case, function)?,
        "E0308" if returns_an_exception(case) => throw(case, function)?,
        "E0308" => mismatch(case, function)?,
        "E0599" => get_message(case)?,
        _ => return None,
    };
    Some(Lesson {
        about: format!("{function} {write}"),
        habit: "In Python and Java, any function can throw an exception, which travels up until \
                something catches it.",
        why: "Rust has no exceptions. A failure is a value that the function returns, and its \
              signature says so.",
        write,
    })
}

fn keyword(case: &Case, function: &str) -> Option<String> {
    let previous = case
        .place
        .before()
        .last()
        .copied()
        .filter(|_| case.is_bad_syntax());
    let at = |words: &[&str]| {
        [previous, case.place.after().first().copied()]
            .iter()
            .flatten()
            .any(|word| words.contains(word))
    };
    let is_in_a_try = case
        .place
        .around()
        .iter()
        .any(|outer| outer.before().last() == Some(&"try"));
    let throws = at(&["throw", "raise"]);
    if at(&["try", "catch", "except", "finally"]) || throws && is_in_a_try {
        ensure(case.place.after().get(1) != Some(&"!"))?;
        Some(format!(
            "Remove the `try`, and `match` on the `Result` of the call that can fail, with the rest of the \
             `try` block in the `Ok` arm and the handler in the `Err` arm. A `?` there would leave \
             `{function}` at the first error."
        ))
    } else if throws {
        throw(case, function)
    } else {
        ensure(at(&["throws"]))?;
        return_a_result(case, function, "Remove `throws`, let")
    }
}

fn throw(case: &Case, function: &str) -> Option<String> {
    if returns_a_result(case) {
        return Some("Write `return Err(..);`, with the error inside, to throw it.".to_owned());
    }
    return_a_result(
        case,
        function,
        "Write `return Err(..);` to throw the error, let",
    )
}

/// `return FullException::new();`, with no `Err` around it.
fn returns_an_exception(case: &Case) -> bool {
    let is_an_exception = |ty: Ty| {
        let is_named_so = ty.name.ends_with("Exception") || ty.name.ends_with("Error");
        ty.wrappers.is_empty()
            && case.is_own(&ty)
            && (is_named_so || case.outline.implements(&ty.name, "Error"))
    };
    case.place.before().last() == Some(&"return")
        && (case.says("expected `()`") || case.says("expression in `Err`"))
        && case
            .mismatch()
            .is_some_and(|(_, found)| is_an_exception(found))
}

fn get_message(case: &Case) -> Option<String> {
    let (method, ty) = case.unknown_member()?;
    ensure(matches!(method, "getMessage" | "get_message") && ty.is_single())?;
    ensure(!case.outline.has_any_item_named(method))?;
    let name = &ty.name;
    let mut fields = ["message", "msg"].into_iter();
    let new = match fields.find(|field| case.outline.has_field(name, field)) {
        Some(field) => format!(".{field}.clone()"),
        None => {
            let has_text = case.is_own(&ty)
                || matches!(last_name(name), "String" | "str")
                || name.ends_with("Error");
            has_text.then(|| ".to_string()".to_owned())?
        }
    };
    Some(format!("Write `{new}` in place of `.{method}()`."))
}

fn question_mark(case: &Case, function: &str) -> Option<String> {
    ensure(case.says("that returns `Result` or `Option`"))?;
    ensure(
        !matches!(case.place.before()[..], [.., method, "()"] if RETURN_AN_OPTION.contains(&method)),
    )?;
    let mut inside = case
        .place
        .around()
        .iter()
        .take_while(|outer| !outer.is("fn"));
    let repeats = inside.any(|outer| outer.is("loop") || outer.is("while") || outer.is("for"));
    let passing_on = return_a_result(case, function, "Let").filter(|_| !case.says("in a closure"));
    if passing_on.is_some() && !repeats && function != "main" {
        return passing_on;
    }
    let otherwise = passing_on.map_or(String::new(), |_| {
        format!(" If it let the exception through, let `{function}` return a `Result`: it then ends at the first error.")
    });
    Some(format!(
        "If the original caught the exception and went on, replace the `?` with a `match`, and put the \
         handler in its `Err` arm.{otherwise}"
    ))
}

fn mismatch(case: &Case, function: &str) -> Option<String> {
    let text = case.text();
    if text.starts_with("Err(") && case.says("found `Result<") {
        ensure(
            !case.says("expected `Result<")
                && !case.place.after().windows(2).any(|pair| pair == ["=", ">"]),
        )?;
        return if !returns_a_result(case) {
            return_a_result(case, function, "Let")
        } else {
            (case.says("expected `()`") && !case.place.has("return"))
                .then(|| "Write `return Err(..);`, with the error inside, to throw it.".to_owned())
        };
    }
    if case.says("expected `Result<") && case.place.follows_an_equality_sign() {
        let [.., name, "=" | "!", "="] = case.place.before()[..] else {
            return None;
        };
        let is_a_variable = case.labelled("expected because this is").is_some() && is_name(name);
        return is_a_variable.then(|| {
            take_the_value_out(&format!("the call that gives `{name}` its value"), function)
        });
    }
    if case.says("expected `Result<") {
        let words: Vec<&str> = case.place.item("fn")?.all_words().collect();
        let can_fail = words
            .windows(2)
            .any(|pair| pair == ["return", "Err"] || pair[1] == "?");
        let is_unwrapped = case.says("wrapping the expression in `Ok`")
            || case.says("expected `Result<(), ") && case.says("found `()`");
        ensure(can_fail && is_unwrapped)?;
        return Some(format!(
            "Wrap each normal result of `{function}` in `Ok(..)`, or end it with `Ok(())` if it has none."
        ));
    }
    // The caller of a function that has been changed to return a `Result`.
    let called = text.split('(').next()?.rsplit(['.', ':']).next()?;
    let is_own_call = text.ends_with(')') && case.outline.has_any_item_named(called);
    ensure(is_own_call && case.says("`, found `Result<"))?;
    Some(take_the_value_out(&format!("`{called}`"), function))
}

fn take_the_value_out(call: &str, function: &str) -> String {
    format!(
        "If the original caught the exception here, `match` on the `Result` of {call}, and put the \
         handler in the `Err` arm. If it let the exception through, add `?`, which needs `{function}` to \
         return a `Result`."
    )
}

fn returns_a_result(case: &Case) -> bool {
    case.place
        .item("fn")
        .is_some_and(|function| function.words.iter().any(|word| word.ends_with("Result")))
}

/// `None` in the `impl` of a trait that is not the learner's, whose signatures cannot change.
fn return_a_result(case: &Case, function: &str, start: &str) -> Option<String> {
    let also = match case.in_impl().and_then(|(name, _)| name) {
        Some(name) => case
            .outline
            .is_trait(name)
            .then(|| format!(" Change it in the trait `{name}` too."))?,
        None => String::new(),
    };
    Some(format!(
        "{start} `{function}` return a `Result` with this error's type, and wrap its normal result in \
         `Ok(..)`.{also} A caller that caught the exception must `match` on that `Result`, and \
         any other caller needs a `?` after the call."
    ))
}
