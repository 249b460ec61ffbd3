//! Reads the learner's types, so that advice can quote them.

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};

use crate::learn::diagnose::case::Case;

/// The trait of the first `dyn` or `impl` in a type, with its arguments.
pub fn trait_inside(case: &Case, ty: &syn::Type) -> Option<String> {
    struct First<'a>(Option<&'a syn::TraitBound>);
    impl<'a> Visit<'a> for First<'a> {
        fn visit_trait_bound(&mut self, bound: &'a syn::TraitBound) {
            self.0.get_or_insert(bound);
        }
    }
    let mut first = First(None);
    visit::visit_type(&mut first, ty);
    Some(case.outline.spell(first.0?))
}

/// The type in each `const NAME: Type` or `type Name = Type`, which the outline does not hold.
pub fn declarations(case: &Case, keyword: &str, name: &str) -> Vec<String> {
    let files = case.outline.outline.files.iter();
    let mut streams: Vec<TokenStream> = files.map(|file| file.tokens.clone()).collect();
    let mut types = Vec::new();
    let is_sign = |token: &TokenTree, signs: &str| matches!(token, TokenTree::Punct(sign) if signs.contains(sign.as_char()));
    let (sign, ends) = if keyword == "type" {
        ("=", ";")
    } else {
        (":", "=;")
    };
    while let Some(stream) = streams.pop() {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for start in 0..tokens.len() {
            match &tokens[start..] {
                [TokenTree::Group(group), ..] => streams.push(group.stream()),
                [
                    TokenTree::Ident(first),
                    TokenTree::Ident(second),
                    third,
                    rest @ ..,
                ] if first == keyword && second == name && is_sign(third, sign) => {
                    let ty = rest.iter().take_while(|token| !is_sign(token, ends));
                    types.push(case.outline.spell(&ty.cloned().collect::<TokenStream>()));
                }
                _ => {}
            }
        }
    }
    types.sort();
    types.dedup();
    types
}
