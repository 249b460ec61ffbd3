//! A method's body as a list of words, to tell whether two methods say the same.

use quote::ToTokens;

use crate::learn::diagnose::tokens::words_of;
use crate::learn::outline::Function;

/// These change how a value is passed, and not what it is.
const FILLERS: [&str; 18] = [
    "&",
    ".",
    ",",
    ";",
    ":",
    "mut",
    "return",
    "clone",
    "to_owned",
    "to_string",
    "as_str",
    "into",
    "String",
    "from",
    "borrow",
    "borrow_mut",
    "as_ref",
    "as_mut",
];

/// Names, literals and operators, without brackets. An operator such as `==` is two words.
pub fn of(function: &Function) -> Vec<String> {
    without_fillers(&function.body)
}

/// The same for a type, in which `&'static str` and `String` are alike.
pub fn of_a_type(ty: &syn::Type) -> Vec<String> {
    let mut words = without_fillers(ty);
    words.retain(|word| !["'", "static", "str"].contains(&word.as_str()));
    words
}

fn without_fillers(code: &impl ToTokens) -> Vec<String> {
    let mut words = words_of(code);
    words.retain(|word| !FILLERS.contains(&word.as_str()) && !word.starts_with(['(', '[', '{']));
    words
}

/// The names of the parameters other than `self`.
pub fn parameters(function: &Function) -> Vec<String> {
    let patterns = function.parameters().map(|parameter| &parameter.pat);
    patterns
        .map(|name| name.to_token_stream().to_string())
        .collect()
}
