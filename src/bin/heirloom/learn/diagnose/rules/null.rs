//! `null` or `None` where the type does not allow it, and an `Option` that is used as its value.

use super::functions::has_mut_self;
use super::text::type_inside;
use super::tokens::{Token, code_of, is_an_assignment};
use super::{Case, Lesson, Ty, ensure, text_of};

const NULLS: [&str; 5] = ["null", "NULL", "Null", "nil", "nullptr"];
const ASK: &str = "Write `.is_none()` in place of the test for a missing value, and `.is_some()` in \
                   place of its opposite. To use the value as well, take it out with `if let Some(value)`.";

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = test_for_none(case)
        .or_else(|| missing_option(case))
        .or_else(|| missing_some(case))
        .or_else(|| member_of_an_option(case))
        .or_else(|| printed_option(case))
        .or_else(|| option_as_a_number(case))
        .or_else(|| option_as_an_argument(case))
        .or_else(|| list_of_nones(case))?;
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, any variable that refers to an object may be `None` or `null`, \
                and is used in the same way whether it is or not.",
        why: "In Rust only an `Option` can be missing. It is `None` or `Some(value)`, and it is a \
              different type from the value inside it.",
        write,
    })
}

fn is_an_option(ty: &Ty) -> bool {
    ty.wrappers
        .iter()
        .find(|wrapper| *wrapper != "&")
        .is_some_and(|outer| outer == "Option")
}

fn test_for_none(case: &Case) -> Option<String> {
    if let Some(sign) = case
        .sign_beside_none()
        .filter(|sign| case.code() == "E0369" && *sign == case.text())
    {
        let [(code, ty), _] = case.operands()?;
        let method = if sign == "==" { "is_none" } else { "is_some" };
        let object = code.trim_start_matches(['*', '&']);
        if is_an_option(&case.ty(ty)) && syn::parse_str::<syn::Expr>(object).is_ok() {
            return Some(format!(
                "Write `{object}.{method}()` in place of this comparison. To use the value as well, \
                 write `if let Some(value) = &{object}`."
            ));
        }
    }
    let is_a_test = match case.code() {
        "" => matches!(
            case.place.after()[..],
            ["is", "None", ..] | ["is", "not", "None", ..]
        ),
        "E0425" | "E0423" => {
            NULLS.contains(&&*case.text()) && case.place.follows_an_equality_sign()
        }
        "E0369" => {
            case.sign_beside_none().is_some()
                && is_an_option(&case.ty(case.names::<2>("binary operation")?[1]))
        }
        "E0277" => {
            case.sign_beside_none().is_some()
                && (case.says("required for `Option<") || case.says("compare `&Option<"))
        }
        // Python's `if pet:` and `if not pet:`.
        "E0308" | "E0600" => {
            let [_, ty] = case
                .names("expected `bool`, found `")
                .or(case.names("unary operator `!` to type"))?;
            is_an_option(&case.ty(ty)) && case.is_own(&case.ty(ty))
        }
        _ => false,
    };
    is_a_test.then(|| ASK.to_owned())
}

fn missing_option(case: &Case) -> Option<String> {
    let text = case.text();
    let ty = match case.code() {
        "E0425" | "E0423" if NULLS.contains(&&*text) => {
            return Some(format!(
                "Write `None` in place of `{text}`, and make sure that its type is an `Option`."
            ));
        }
        "E0308" if text == "None" => case.names::<2>("`, found `Option<")?[0],
        "E0277" if case.sign_beside_none().is_some() => case.names::<1>("` with `Option<_>`")?[0],
        "E0369" if case.sign_beside_none().is_some() => case.operands()?[0].1,
        "E0599" if matches!(&*text, "is_none" | "is_some") => {
            case.names::<1>("method not found in")?[0]
        }
        _ => return None,
    };
    ensure(
        ty != "()" && !ty.contains("Option<") && !ty.starts_with("Result<") && !ty.contains('{'),
    )?;
    Some(format!(
        "Where this `{ty}` is declared, change its type to `Option<{ty}>`, and wrap each real value \
         in `Some(..)`. Test it with `.is_none()`."
    ))
}

fn missing_some(case: &Case) -> Option<String> {
    let is_ordered = matches!(
        case.place.before()[..],
        [.., "<" | ">"] | [.., "<" | ">", "="]
    ) && !case.place.before().ends_with(&["=", ">"])
        && case.says("expected because this is");
    ensure(case.code() == "E0308" && !is_ordered)?;
    let mut code = "..".to_owned();
    if !case.says("try wrapping the expression in `Some`") {
        let (expected, found) = case.mismatch()?;
        let fits = expected.name == found.name
            || expected.is_dyn && case.outline.implements(&found.name, &expected.name);
        let (outer, pointers) = expected.wrappers.split_first()?;
        ensure(outer == "Option" && fits && case.is_own(&found))?;
        for pointer in pointers.strip_suffix(&found.wrappers[..])?.iter().rev() {
            ensure(matches!(&**pointer, "Box" | "Rc" | "RefCell"))?;
            code = format!("{pointer}::new({code})");
        }
    }
    Some(format!("Wrap this value in `Some({code})`."))
}

fn member_of_an_option(case: &Case) -> Option<String> {
    let member = case.text();
    let printed = match case.code() {
        "E0609" => case.names::<2>("no field")?[1],
        "E0599" => case
            .names::<1>("method not found in")
            .or(case.names("is available for"))?[0],
        // An `Option` has a private `len` of its own.
        "E0624" if case.says("`Option::None`") || case.says("`Option::expect`") => "Option<String>",
        _ => return None,
    };
    let ty = case.ty(printed);
    let method = case
        .outline
        .functions_of(&ty.name)
        .find(|function| function.name == member);
    let is_inside = case.says("exists on the type")
        || !ty.is_a_list() && (method.is_some() || case.outline.has_field(&ty.name, &member));
    ensure(is_an_option(&ty) && is_inside)?;

    let changes = method.is_some_and(has_mut_self)
        || is_an_assignment(case.place.after().get(1..)?)
        || matches!(
            case.place.after()[..],
            ["push" | "insert", ..] | [_, ".", "push" | "insert", ..]
        );
    let object = case.object_before_the_dot()?;
    let is_shared = printed.contains("Option<&") && !printed.contains("Option<&mut");
    let value = match object.rsplit_once(".get(") {
        Some((map, key)) if changes && is_shared && !ty.is_in("RefCell") => {
            format!("{map}.get_mut({key}")
        }
        _ if is_shared || object.ends_with([')', '?']) && !printed.starts_with('&') => object,
        _ if changes && !ty.is_in("Rc") => format!("{object}.as_mut()"),
        _ => format!("{object}.as_ref()"),
    };
    Some(unwrap(&value, &format!(".{member}")))
}

/// The compiler suggests `{:?}`, which prints `Some(3)` in place of `3`.
fn printed_option(case: &Case) -> Option<String> {
    let [printed, _] = case.names("doesn't implement `std::fmt::Display`")?;
    let value = type_inside(printed.trim_start_matches('&'), "Option")?;
    let ty = case.ty(&value.replace(['{', '}'], ""));
    ensure(ty.is_single() && !ty.name.is_empty() && !ty.is_in("Weak"))?;
    let read = if ty.is_in("RefCell") { ".borrow()" } else { "" };
    let as_text = format!(".as_ref().map_or(\"None\".to_owned(), |value| value{read}.to_string())");
    let in_java = "For Java's output, write `\"null\"` in place of `\"None\"`.";
    let text = case.text();
    if case.code() == "E0599" {
        return Some(format!(
            "Write `{as_text}` in place of `.{text}()`. {in_java}"
        ));
    }
    let (option, braces) = match text.strip_prefix('{') {
        Some(inside) => (inside.split([':', '}']).next()?, text.clone()),
        None => (
            text.trim_start_matches(['&', '*']),
            text_of(case.labelled("this formatting parameter")?),
        ),
    };
    syn::parse_str::<syn::Expr>(option).ok()?;
    // A width or a precision would treat the text of a number differently from the number.
    let (call, note) = if braces.contains(':') {
        (
            format!(".as_ref().unwrap(){read}"),
            "That stops the program on `None`, as Python does.",
        )
    } else {
        (as_text, in_java)
    };
    Some(format!(
        "Print `{option}{call}`, as an argument after the string, in place of `{option}`. {note} \
         With `{{:?}}`, the value would be printed inside `Some(..)`."
    ))
}

fn option_as_a_number(case: &Case) -> Option<String> {
    let holds_a_number = |printed: &str| {
        let value = type_inside(printed, "Option").map(|value| value.trim_matches(['&', '{', '}']));
        value.is_some_and(|value| value.starts_with(['i', 'u', 'f']) && !value.contains([':', '(']))
    };
    let is_arithmetic =
        |sign: &str| matches!(sign.trim_end_matches('='), "+" | "-" | "*" | "/" | "%");
    // Python's `get(key, 0)` never returns `None`, and has a hint of its own.
    let has_a_default = |pair: &[Token]| {
        let mut arguments = pair[1].inside.iter().flatten();
        pair[0].word == "get" && arguments.any(|token| token.word == ",")
    };
    ensure(!case.place.statement()?.tokens.windows(2).any(has_a_default))?;
    let (side, sign) = match case.code() {
        "E0368" => {
            let [sign, left] = case.names("binary assignment operation")?;
            ensure(is_arithmetic(sign) && holds_a_number(left) && !left.contains('&'))?;
            let option = text_of(case.labelled("cannot use")?);
            ensure(!option.starts_with('*'))?;
            return Some(format!(
                "Write `*{option}.as_mut().unwrap()` before `{sign}`, which stops the program on \
                 `None`, as Python and Java do."
            ));
        }
        "E0369" => holds_a_number(case.operands()?[0].1).then(|| ("left", case.text()))?,
        "E0277" => {
            let [operation] = case.names("no implementation for")?;
            holds_a_number(operation.rsplit(' ').next()?).then(|| ("right", case.text()))?
        }
        _ => return None,
    };
    is_arithmetic(&sign).then(|| format!(
        "Write `.unwrap()` after the `Option` on the {side} of `{sign}`, which stops the program on \
         `None`, as Python and Java do."
    ))
}

fn option_as_an_argument(case: &Case) -> Option<String> {
    let (expected, found) = case.mismatch().filter(|_| case.says("arguments to this"))?;
    ensure(
        is_an_option(&found)
            && !expected.is_in("Option")
            && expected.name == found.name
            && case.is_own(&found),
    )?;
    let text = case.text();
    ensure(!text.starts_with("Some(") && syn::parse_str::<syn::Expr>(&text).is_ok())?;
    let object = text.trim_start_matches("&mut ").trim_start_matches('&');
    let borrow = if !expected.is_in("&") || case.says("found `Option<&") {
        ""
    } else if case.says("expected `&mut") {
        ".as_mut()"
    } else {
        ".as_ref()"
    };
    Some(unwrap(&format!("{object}{borrow}"), ""))
}

/// Java's `new Van[3]`. A list of trait objects has a lesson of its own.
fn list_of_nones(case: &Case) -> Option<String> {
    ensure(case.text() == "None" && !case.lacking(&["Clone", "Copy"])?.is_dyn)?;
    let code = if case.says("from_elem") {
        let list = case.place.around().first()?;
        let length = code_of(list.tokens[list.at].inside.as_ref()?.get(2..)?);
        format!("(0..{length}).map(|_| None).collect::<Vec<_>>()")
    } else {
        ensure(case.says("copied for each element of the array"))?;
        "std::array::from_fn(|_| None)".to_owned()
    };
    Some(format!(
        "Make the `None`s one by one, with `{code}` in place of this list."
    ))
}

fn unwrap(option: &str, member: &str) -> String {
    format!(
        "Write `{option}.unwrap(){member}`, which stops the program on `None`, as Python and Java do. \
         To skip a `None` and go on, put this code inside `if let Some(value) = {option} {{ .. }}`."
    )
}
