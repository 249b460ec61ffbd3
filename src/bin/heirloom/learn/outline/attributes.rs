//! What an item's attributes say about it.

use proc_macro2::{TokenStream, TokenTree};
use syn::{Attribute, Meta};

/// These write no `impl`, and add no method to one.
const HARMLESS: [&str; 17] = [
    "allow",
    "async_trait",
    "automatically_derived",
    "cfg",
    "cfg_attr",
    "clippy",
    "deny",
    "deprecated",
    "diagnostic",
    "doc",
    "expect",
    "forbid",
    "must_use",
    "non_exhaustive",
    "repr",
    "rustfmt",
    "warn",
];

pub fn name(attribute: &Attribute) -> String {
    let last = attribute.path().segments.last();
    last.map(|last| last.ident.to_string()).unwrap_or_default()
}

/// Whether it may be a macro that writes code which is not there to read.
pub fn may_write_code(attribute: &Attribute) -> bool {
    let mut segments = attribute.path().segments.iter();
    !segments.any(|segment| HARMLESS.iter().any(|name| segment.ident == name))
}

pub fn arguments(attribute: &Attribute) -> TokenStream {
    match &attribute.meta {
        Meta::List(list) => list.tokens.clone(),
        _ => TokenStream::new(),
    }
}

/// The arguments of each attribute that has this name.
pub fn all_arguments(attributes: &[Attribute], wanted: &str) -> Vec<TokenStream> {
    let named = attributes.iter().filter(|found| name(found) == wanted);
    named.map(arguments).collect()
}

pub fn conditions(attributes: &[Attribute]) -> Vec<String> {
    let all = all_arguments(attributes, "cfg");
    all.iter().map(TokenStream::to_string).collect()
}

pub fn is_for_tests(attributes: &[Attribute]) -> bool {
    let needs_test = |condition: &String| condition == "test" || condition.starts_with("all (test");
    attributes.iter().any(|attribute| name(attribute) == "test")
        || conditions(attributes).iter().any(needs_test)
}

/// The file that `#[path = "..."]` names.
pub fn path(attributes: &[Attribute]) -> Option<String> {
    let attribute = attributes.iter().find(|found| name(found) == "path")?;
    match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Str(text),
            ..
        }) => Some(text.value()),
        _ => None,
    }
}

/// Every name among the tokens, inside brackets too.
pub fn words(tokens: TokenStream) -> Vec<String> {
    let words_of = |token| match token {
        TokenTree::Ident(word) => vec![word.to_string()],
        TokenTree::Group(group) => words(group.stream()),
        _ => Vec::new(),
    };
    tokens.into_iter().flat_map(words_of).collect()
}
