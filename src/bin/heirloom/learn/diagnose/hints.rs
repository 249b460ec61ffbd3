//! Finds the phrasebook's row for a spelling from Python or Java.
//!
//! The spellings are the code in the phrasebook's first two columns, so a new row is a new hint.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::case::Case;
use super::place::{Statement, Token, is_name};
use super::text::last_name;
use crate::learn::explain::phrasebook;

/// These errors have no foreign word to look up. Each is known by its phrases, and has its spelling.
const KNOWN_ERRORS: [(&[&str], &str); 15] = [
    (&["cannot be indexed by `i", "slice indices"], "v[i]"),
    (&["cannot be indexed by `u", "slice indices"], "v[i]"),
    (&["negative integers cannot be used to index"], "v[i]"),
    (&["the type `str` cannot be indexed by"], "text[0]"),
    (&["cannot add", "` to `&str`"], TEXT_PLUS),
    (&["cannot add", "` to `&String`"], TEXT_PLUS),
    (&["cannot add", "` to `str`"], TEXT_PLUS),
    (
        &["no method named `join` found for", "str`"],
        r#"", ".join(v)"#,
    ),
    (&["expected `String`, found `&str`"], r#""Ana""#),
    (&["expected `Vec<", "`, found `["], "[]"),
    (&["Rust has no ternary operator"], "c ? a : b"),
    (&["cannot multiply `&str` by"], r#""-" * n"#),
    (&["cannot multiply `String` by"], r#""-" * n"#),
    (&["invalid format string: field access"], r#"f"{x}""#),
    (
        &["is available in a different scope in the same function"],
        "if c: x = 1",
    ),
];
const TEXT_PLUS: &str = r#""a" + x"#;

const CONTAINERS: [&str; 9] = [
    "Vec", "VecDeque", "HashMap", "HashSet", "BTreeMap", "BTreeSet", "String", "str", "char",
];
const INTEGERS: [&str; 9] = [
    "{integer}",
    "i8",
    "i16",
    "i32",
    "i64",
    "u8",
    "u32",
    "u64",
    "usize",
];
const FLOATS: [&str; 3] = ["{float}", "f32", "f64"];

struct Spelling {
    code: String,
    /// A name of one letter, such as the `i` of `i++`, stands for any name.
    words: Vec<String>,
    /// The row's Rust.
    rust: String,
}

/// The longest come first, and of two equals the one that is higher in the phrasebook.
static SPELLINGS: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let mut spellings = Vec::new();
    for row in phrasebook::all_rows() {
        let [python, java, rust] = &row.cells;
        for code in python.code().into_iter().chain(java.code()) {
            let tokens = Token::all_in(code.parse().unwrap_or_default());
            let mut words: Vec<String> = tokens.into_iter().map(|token| token.word).collect();
            // `List<T>` is a list of anything.
            let bracket = words.iter().position(|word| word == "<");
            words.truncate(bracket.map_or(words.len(), |at| at + 1));
            let rust = rust.markdown.clone();
            spellings.push(Spelling { code, words, rust });
        }
    }
    spellings.sort_by_key(|spelling| Reverse(spelling.fixed_words().count()));
    spellings
});

pub fn find(case: &Case) -> Option<String> {
    let spelling = foreign_syntax(case)
        .or_else(|| known_error(case))
        .or_else(|| foreign_name(case))?;
    Some(format!("for `{}`: {}", spelling.code, spelling.rust))
}

/// The compiler stops inside such a spelling, or soon after one that is a single word.
fn foreign_syntax(case: &Case) -> Option<&'static Spelling> {
    let in_statement = |statement: &Statement| {
        SPELLINGS.iter().find(|spelling| {
            let reach = match spelling.words.len() {
                0 | 1 => 2,
                length => length - 1,
            };
            let earliest = statement.at.saturating_sub(reach);
            (earliest..=statement.at).any(|start| {
                let words = &statement.words[start..];
                spelling.starts(words) && spelling.cannot_be_rust(words, start == 0)
            })
        })
    };
    // In `for (int i = 0; ..)`, the mistake is the whole loop and not `int i`.
    let outer = case
        .place
        .around()
        .first()
        .filter(|outer| outer.after().starts_with(&["()", "{}"]));
    let statements = outer.into_iter().chain(case.place.statement());
    // What is between a macro's brackets does not count as bad syntax, until the macro reads it.
    let is_unexpected =
        case.code().is_empty() && (case.says("expected") || case.says("unknown prefix"));
    statements
        .filter(|_| case.is_bad_syntax() || is_unexpected)
        .find_map(in_statement)
}

fn known_error(case: &Case) -> Option<&'static Spelling> {
    let follows = |sign| case.place.before().last() == Some(&sign);
    let call = case.place.around().first();
    let is_appended = call.is_some_and(|call| call.before().ends_with(&[".", "append"]));
    let code = if follows("+") && case.says("expected `&str`, found") {
        TEXT_PLUS
    } else if follows("*") && case.code() == "E0614" {
        "x ** 2"
    } else if is_appended && case.says("expected `&mut Vec<") {
        ".append(x)"
    } else if case.code() == "E0061" && case.text() == "get" && is_std_given_two_arguments(case) {
        ".get(k, 0)"
    } else if case.code() == "E0061" && leaves_out_the_last_argument(case) {
        "def m(x=1):"
    } else if divides_integers(case) {
        "a / b"
    } else if mixes_integers_and_floats(case) {
        "2 * 0.5"
    } else {
        let is_said = |phrases: &[&str]| phrases.iter().all(|phrase| case.says(phrase));
        KNOWN_ERRORS.iter().find(|(phrases, _)| is_said(phrases))?.1
    };
    SPELLINGS.iter().find(|spelling| spelling.code == code)
}

fn is_std_given_two_arguments(case: &Case) -> bool {
    case.says("takes 1 argument but 2") && case.outline.functions_called("get").next().is_none()
}

/// Only the last parameters of a Python function can have defaults.
fn leaves_out_the_last_argument(case: &Case) -> bool {
    let name = case.text();
    let mut functions = case.outline.functions_called(last_name(&name));
    functions.any(|function| {
        let last = function.parameters().count();
        case.says(&format!("argument #{last} of type")) && case.says("is missing")
    })
}

/// The compiler would convert the result, when the fraction is already lost.
fn divides_integers(case: &Case) -> bool {
    let are_integers = |types: [&str; 2]| types.iter().all(|ty| INTEGERS.contains(ty));
    let is_wanted_as_a_float = case
        .names("`, found `")
        .is_some_and(|[wanted, found]| FLOATS.contains(&wanted) && INTEGERS.contains(&found));
    let is_a_division = matches!(
        syn::parse_str(&case.text()),
        Ok(syn::Expr::Binary(syn::ExprBinary {
            op: syn::BinOp::Div(_),
            ..
        }))
    );
    let is_the_divisor = case.place.before().last() == Some(&"/");
    case.names("cannot divide").is_some_and(are_integers)
        || is_the_divisor && case.names("`, found `").is_some_and(are_integers)
        || is_wanted_as_a_float && is_a_division
}

fn mixes_integers_and_floats(case: &Case) -> bool {
    case.names("no implementation for")
        .is_some_and(|[operation]| {
            let has = |types: &[&str]| operation.split(' ').any(|word| types.contains(&word));
            has(&INTEGERS)
                && has(&["+", "-", "*", "/", "%", "+=", "-=", "*=", "/="])
                && has(&FLOATS)
        })
}

fn foreign_name(case: &Case) -> Option<&'static Spelling> {
    let Statement { words, at, .. } = case.place.statement()?;
    let mut spellings = SPELLINGS.iter();
    if is_a_member_that_std_lacks(case) {
        spellings.find(|spelling| {
            let dots = usize::from(spelling.code.starts_with('.'));
            spelling.names(&words[at.saturating_sub(dots)..])
        })
    } else if is_declared_nowhere(case) {
        // `Error` may be a name from std that is not imported yet. `Map<K, V>` is Java.
        let shortest = if case.says("consider importing") {
            2
        } else {
            1
        };
        spellings.find(|spelling| spelling.words.len() >= shortest && spelling.names(&words[*at..]))
    } else {
        None
    }
}

/// Whether a list, a map, a text or a number lacks the method or the field.
fn is_a_member_that_std_lacks(case: &Case) -> bool {
    let names = case.names("no method named").or(case.names("no field"));
    names.is_some_and(|[_, ty]| {
        let outermost = ty
            .split('<')
            .next()
            .and_then(|start| start.rsplit([' ', '&']).next());
        let known = [&CONTAINERS[..], &INTEGERS, &FLOATS].concat();
        ty.ends_with(']') || outermost.is_some_and(|name| known.contains(&name))
    })
}

/// Whether the compiler cannot find a name that the learner has not declared anywhere either.
fn is_declared_nowhere(case: &Case) -> bool {
    let name = case.text();
    let is_unknown =
        case.says("cannot find") || case.says("undeclared type") || case.code() == "E0423";
    // A lower-case name that is not called is a variable with a slip in it.
    let is_a_variable = case.says("cannot find value") && !name.starts_with(char::is_uppercase);
    is_unknown && !is_a_variable && !case.outline.has_any_item_named(&name)
}

impl Spelling {
    fn fixed_words(&self) -> impl Iterator<Item = &String> {
        self.words.iter().filter(|word| !is_a_placeholder(word))
    }

    fn starts(&self, words: &[&str]) -> bool {
        let fits = |(own, word): (&String, &&str)| {
            own == word
                || is_a_placeholder(own) && (is_name(word) || matches!(*word, "[]" | "()"))
                || own.starts_with('"') && word.starts_with('"')
                || own.parse::<u8>().is_ok() && word.starts_with(|first: char| first.is_numeric())
        };
        self.words.len() <= words.len() && self.words.iter().zip(words).all(fits)
    }

    /// Whether it starts with the very name that `words` start with, and Rust has another name.
    fn names(&self, words: &[&str]) -> bool {
        let is_the_same_in_rust = self.rust.contains(&format!("`{}`", self.code));
        self.words
            .first()
            .is_some_and(|own| !is_a_placeholder(own) && words.first() == Some(&own.as_str()))
            && self.starts(words)
            && !is_the_same_in_rust
    }

    /// `new Dog` cannot be Rust, but `i += 1` and a lone `new` can.
    fn cannot_be_rust(&self, words: &[&str], starts_the_statement: bool) -> bool {
        match &self.words[..] {
            [] => false,
            [word] => {
                let starts_a_phrase = match words[1..] {
                    ["as" | "in", ..] | [] => false,
                    ["()", "{}", ..] => starts_the_statement,
                    [next, ..] => is_name(next),
                };
                let is_a_name_in_rust = syn::parse_str::<syn::Ident>(word).is_ok();
                (is_a_name_in_rust || word == "final") && !is_a_placeholder(word) && starts_a_phrase
            }
            _ => {
                let receiver = if self.code.starts_with('.') {
                    "value"
                } else {
                    ""
                };
                syn::parse_str::<syn::Expr>(&format!("{receiver}{}", self.code)).is_err()
                    && syn::parse_str::<syn::Type>(&self.code).is_err()
            }
        }
    }
}

/// The `f` of an f-string means itself.
fn is_a_placeholder(word: &str) -> bool {
    word.len() == 1 && is_name(word) && !matches!(word, "_" | "f")
}
