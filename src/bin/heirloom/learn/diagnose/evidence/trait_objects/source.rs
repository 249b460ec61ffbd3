//! Reads the learner's signatures and bodies, so that advice can quote them.

use cargo_metadata::diagnostic::DiagnosticSpan;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};

use crate::learn::diagnose::case::Case;
use crate::learn::diagnose::messages::main_span;
use crate::learn::diagnose::place::Token;
use crate::learn::outline::{Detail, Function};

pub fn spell(case: &Case, code: &impl ToTokens) -> String {
    let (outline, scope) = (case.outline.outline, case.outline.scope);
    outline.spell(scope, &code.to_token_stream(), Detail::Module)
}

/// The method as the trait itself declares it.
pub fn method_of<'a>(case: &Case<'a>, name: &str, method: &str) -> Option<&'a Function> {
    let outline = case.outline.outline;
    let methods = &outline[case.outline.trait_id(name)?].methods;
    Some(&outline[outline.find(methods, method)?])
}

/// The function that the message points into.
pub fn function_at<'a>(case: &Case<'a>) -> Option<&'a Function> {
    let outline = case.outline.outline;
    let name = case.place.name_of("fn")?;
    let span = main_span(case.diagnostic)?;
    let file = outline.names[case.outline.scope].file;
    let start = |function: &Function| {
        let start = function.signature.ident.span().start();
        (start.line, start.column)
    };
    let functions = outline.functions().map(|(_, function)| function);
    functions
        .filter(|function| function.name == name)
        .filter(|function| outline.names[function.context.scope].file == file)
        .filter(|function| start(function) <= (span.line_start, span.column_start))
        .max_by_key(|function| start(function))
}

pub fn return_type(function: &Function) -> Option<&syn::Type> {
    match &function.signature.output {
        syn::ReturnType::Type(_, ty) => Some(ty),
        syn::ReturnType::Default => None,
    }
}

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
    Some(spell(case, first.0?))
}

pub fn is_closure_trait(text: &str) -> bool {
    let name = text.split(['(', '<']).next();
    matches!(name, Some("Fn" | "FnMut" | "FnOnce"))
}

/// All the words of some code in their order, those inside brackets too.
pub fn words_of(code: &impl ToTokens) -> Vec<String> {
    fn flatten(token: Token) -> Vec<String> {
        let inside = token.inside.into_iter().flatten().flat_map(flatten);
        [token.word].into_iter().chain(inside).collect()
    }
    let tokens = Token::all_in(code.to_token_stream());
    tokens.into_iter().flat_map(flatten).collect()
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
                    types.push(spell(case, &ty.cloned().collect::<TokenStream>()));
                }
                _ => {}
            }
        }
    }
    types.sort();
    types.dedup();
    types
}

/// The trait whose `#[derive]` wrote the code that is refused.
pub fn derived<'a>(case: &Case<'a>) -> Option<&'a str> {
    let span = case.diagnostic.spans.iter().find(|span| span.is_primary)?;
    let name = &span.expansion.as_ref()?.macro_decl_name;
    name.strip_prefix("#[derive(")?.strip_suffix(")]")
}

/// The span of a note whose label has this phrase.
pub fn span_labelled<'a>(case: &Case<'a>, phrase: &str) -> Option<&'a DiagnosticSpan> {
    let mut spans = case.diagnostic.children.iter().flat_map(|note| &note.spans);
    spans.find(|span| {
        span.label
            .as_ref()
            .is_some_and(|label| label.contains(phrase))
    })
}

/// The code that the compiler offers in the help that has this phrase.
pub fn suggestion<'a>(case: &Case<'a>, phrase: &str) -> Option<&'a str> {
    let mut notes = case.diagnostic.children.iter();
    let help = notes.find(|note| note.message.contains(phrase))?;
    Some(help.spans.first()?.suggested_replacement.as_ref()?.trim())
}
