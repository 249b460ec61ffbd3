//! Finds the phrasebook's row for a spelling from Python or Java.
//!
//! The spellings are the code in the phrasebook's first two columns, so a new row is a new hint.

use std::sync::LazyLock;

use super::case::Case;
use super::place::{Token, is_name};
use crate::learn::explain::phrasebook;

/// In a spelling such as `i++`, each of these stands for any name.
const PLACEHOLDERS: [&str; 3] = ["i", "x", "v"];

/// A few errors of type have no foreign word in them. These are their phrases and their spellings.
const TYPE_ERRORS: [(&[&str], &str); 3] = [
    (&["cannot be indexed by `i", "slice indices"], "v[i]"),
    (&["cannot add", "to `&str`"], r#""a" + x"#),
    (&["cannot add", "to `&String`"], r#""a" + x"#),
];

struct Spelling {
    code: String,
    words: Vec<String>,
    /// The row's Rust.
    rust: String,
}

static SPELLINGS: LazyLock<Vec<Spelling>> = LazyLock::new(|| {
    let mut spellings = Vec::new();
    for row in phrasebook::all_rows() {
        let [python, java, rust] = &row.cells;
        for code in python.code().into_iter().chain(java.code()) {
            let tokens = Token::all_in(code.parse().unwrap_or_default());
            let words: Vec<String> = tokens.into_iter().map(|token| token.word).collect();
            let rust = rust.markdown.clone();
            spellings.extend((!words.is_empty()).then_some(Spelling { code, words, rust }));
        }
    }
    // The longest is tried first, and of two equals the one that is higher in the phrasebook.
    spellings.sort_by_key(|spelling| usize::MAX - spelling.words.len());
    spellings
});

pub fn find(case: &Case) -> Option<String> {
    let (before, after) = (case.place.before(), case.place.after());
    let mut spellings = SPELLINGS.iter();
    let spelling = if case.is_bad_syntax() {
        // The compiler stops at the foreign spelling, inside it or just after it.
        let words = [&before[..], &after[..]].concat();
        spellings.find(|spelling| {
            let starts = before.len().saturating_sub(spelling.words.len())..=before.len();
            starts
                .into_iter()
                .any(|start| spelling.breaks_the_syntax_of(&words[start..]))
        })
    } else if is_a_foreign_name(case) {
        let is_the_same_in_rust =
            |spelling: &Spelling| spelling.rust.contains(&format!("`{}`", spelling.code));
        spellings.find(|spelling| {
            spelling.words[0] == after[0]
                && spelling.starts(&after)
                && !is_the_same_in_rust(spelling)
        })
    } else {
        let adds_text = case.code() == "E0308"
            && before.last() == Some(&"+")
            && case.says("expected `&str`, found");
        let is_said =
            |(phrases, _): &&(&[&str], &str)| phrases.iter().all(|phrase| case.says(phrase));
        let (_, code) = TYPE_ERRORS
            .iter()
            .find(is_said)
            .or(TYPE_ERRORS.last().filter(|_| adds_text))?;
        spellings.find(|spelling| spelling.code == *code)
    }?;
    Some(format!("`{}` in Rust: {}", spelling.code, spelling.rust))
}

/// Whether the compiler cannot find a name that the learner has not declared anywhere either.
fn is_a_foreign_name(case: &Case) -> bool {
    let after = case.place.after();
    let Some(name) = after
        .first()
        .filter(|name| !case.outline.has_any_item_named(name))
    else {
        return false;
    };
    match case.unknown_member() {
        Some((_, ty)) => !case.is_own(&ty) && !case.says("not in scope"),
        None => {
            let is_unknown = case.says("cannot find")
                || case.says("undeclared type")
                || case.says("found macro");
            // A lower-case name that is not called is a variable with a slip in it.
            let is_a_variable =
                case.says("cannot find value") && !name.starts_with(char::is_uppercase);
            is_unknown && !is_a_variable && !case.says("consider importing")
        }
    }
}

impl Spelling {
    fn starts(&self, words: &[&str]) -> bool {
        let fits = |(own, word): (&String, &&str)| {
            own == word
                || PLACEHOLDERS.contains(&own.as_str()) && is_name(word)
                || own.starts_with('"') && word.starts_with('"')
        };
        self.words.len() <= words.len() && self.words.iter().zip(words).all(fits)
    }

    /// `new Dog` is no Rust, but `x = y` and a lone `new` may be.
    fn breaks_the_syntax_of(&self, words: &[&str]) -> bool {
        let is_foreign = match &self.words[..] {
            [word] => {
                let is_a_keyword = syn::parse_str::<syn::Ident>(word).is_err() && word != "final";
                !is_a_keyword
                    && words
                        .get(1)
                        .is_some_and(|next| is_name(next) && *next != "as" && *next != "in")
            }
            _ => syn::parse_str::<syn::Expr>(&self.code).is_err(),
        };
        self.starts(words) && is_foreign
    }
}
