//! `+` and the other signs, on one's own type.

use super::{Case, Lesson, ensure};

/// Each sign, its trait, and the names of a method that was ported for it.
const OPERATORS: [(&str, &str, &[&str]); 5] = [
    ("+", "Add", &["add", "plus"]),
    ("-", "Sub", &["sub", "subtract", "minus"]),
    ("*", "Mul", &["mul", "multiply", "times"]),
    ("/", "Div", &["truediv", "div", "divide"]),
    ("%", "Rem", &["mod", "rem"]),
];

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = binary(case).or_else(|| other(case))?;
    Some(Lesson {
        about: write.clone(),
        habit: "In Python, special methods such as `__add__` give a class its operators.",
        why: "In Rust each operator is a trait. A method of the right name is not enough.",
        write,
    })
}

fn binary(case: &Case) -> Option<String> {
    let (left, sign, right) = match case.code() {
        "E0369" => {
            let [(_, left), (_, right)] = case.operands()?;
            (left, case.text(), right)
        }
        "E0368" => {
            let [sign, left] = case.names("binary assignment operation")?;
            let right = case
                .lacks()
                .into_iter()
                .find_map(|(name, _)| name.split_once('<')?.1.strip_suffix('>'));
            (left, sign.to_owned(), right.unwrap_or(left))
        }
        // `2 * coins`. But `total + item` is more often a forgotten field.
        "E0277" => {
            let [left, right] = case.names("cannot multiply")?;
            (left, "*".to_owned(), right)
        }
        _ => return None,
    };
    let (_, name, methods) = OPERATORS
        .iter()
        .find(|(known, ..)| sign.trim_end_matches('=') == *known)?;
    let own = case.ty(if case.code() == "E0277" { right } else { left });
    ensure(case.outline.is_type(&own.name) && own.wrappers.iter().all(|wrapper| wrapper == "&"))?;
    // `dog + " barks"` joins texts.
    ensure(!matches!(&*case.ty(right).name, "str" | "String"))?;

    let [left, right] = [left, right].map(|side| named_number(case, &own.name, side));
    let argument = if left == right {
        String::new()
    } else {
        format!("<{right}>")
    };
    let method = name.to_lowercase();
    if sign.ends_with('=') {
        ensure(own.wrappers.is_empty())?;
        let body = does_what(case, &own.name, &[&format!("i{}", methods[0]), methods[0]]);
        return Some(format!(
            "Implement `std::ops::{name}Assign{argument}` for `{left}`, with a method `{method}_assign` \
             that changes `self`{body}."
        ));
    }
    let body = does_what(case, &own.name, methods);
    let moves = if own.is_in("&") || case.outline.is_derived(&own.name, "Copy") {
        String::new()
    } else {
        format!(
            " The operator then moves a `{0}`. To use it again afterwards, write `&{0}` in the `impl`, and `&` before the operand.",
            own.name
        )
    };
    Some(format!(
        "Implement `std::ops::{name}{argument}` for `{left}`, with the result's type as `Output` and a \
         method `{method}` that returns the result{body}.{moves}"
    ))
}

fn does_what(case: &Case, ty: &str, methods: &[&str]) -> String {
    let ported = case.outline.ported(ty, methods);
    ported.map_or(String::new(), |ported| {
        format!(", as your `{}` does", ported.function.name)
    })
}

/// The compiler prints a literal's type as `{integer}` or `{float}`. A field of that kind tells which it is.
fn named_number(case: &Case, ty: &str, printed: &str) -> String {
    let kinds: &[&str] = match printed {
        "{integer}" => &["i32", "i64", "u32", "u64", "usize", "u8"],
        "{float}" => &["f64", "f32"],
        _ => {
            return printed
                .replace("{integer}", "i32")
                .replace("{float}", "f64");
        }
    };
    let mut fields = case.outline.fields(ty).into_iter().map(|(_, ty)| ty.name);
    fields
        .find(|name| kinds.contains(&&**name))
        .unwrap_or(kinds[0].to_owned())
}

fn other(case: &Case) -> Option<String> {
    if let Some([ty]) = case.names("cannot index into a value") {
        let name = Some(case.ty(ty))
            .filter(|ty| {
                case.outline.is_type(&ty.name) && ty.wrappers.iter().all(|wrapper| wrapper == "&")
            })?
            .name;
        return Some(match case.outline.ported(&name, &["getitem"]) {
            Some(method) => format!(
                "Call `{}` with the key, in place of the brackets. Brackets need `std::ops::Index`, which cannot compute its answer.",
                method.function.name
            ),
            None => format!(
                "Implement `std::ops::Index` for `{name}`, with a method `index` that returns a reference to the stored item."
            ),
        });
    }
    let (name, ty) = case.lacks().into_iter().find(|(name, ty)| {
        (*name == "Neg" || name.starts_with("Sum")) && case.is_own(ty) && ty.wrappers.is_empty()
    })?;
    let ty = ty.name;
    Some(if name == "Neg" {
        format!(
            "Implement `std::ops::Neg` for `{ty}`, with the result's type as `Output` and a method `neg` that returns the result{}.",
            does_what(case, &ty, &["neg", "negate"])
        )
    } else {
        format!(
            "Implement `std::iter::{name}` for `{ty}`, with a function `sum` that adds up the items."
        )
    })
}
