//! A method's body as a list of words, to tell whether two methods say the same.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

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
    let mut words = Vec::new();
    flatten(function.body.to_token_stream(), &mut words);
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    words
}

/// The same for a type, in which `&'static str` and `String` are alike.
pub fn of_a_type(ty: &syn::Type) -> Vec<String> {
    let mut words = Vec::new();
    flatten(ty.to_token_stream(), &mut words);
    words.retain(|word| {
        !FILLERS.contains(&word.as_str()) && !["'", "static", "str"].contains(&word.as_str())
    });
    words
}

fn flatten(tokens: TokenStream, words: &mut Vec<String>) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => flatten(group.stream(), words),
            word => words.push(word.to_string()),
        }
    }
}

/// The names of the parameters other than `self`.
pub fn parameters(function: &Function) -> Vec<String> {
    let patterns = function.parameters().map(|parameter| &parameter.pat);
    patterns
        .map(|name| name.to_token_stream().to_string())
        .collect()
}
