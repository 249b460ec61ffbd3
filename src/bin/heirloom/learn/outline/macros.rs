//! The impls that macros write. What enum_dispatch writes is known. Any other macro is not expanded,
//! so an `impl` that it may write is recorded with no methods, and an unknown origin.

use std::collections::HashMap;

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};

use super::attributes::{self, words};
use super::source::{is_braces, is_sign};
use super::*;

const PRIMITIVES: [&str; 17] = [
    "bool", "char", "str", "f32", "f64", "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16",
    "u32", "u64", "u128", "usize",
];

/// `impl Trait for Type`, among a macro's tokens. A part is `None` if the macro's caller supplies it.
#[derive(Clone)]
struct Header {
    of_trait: Option<String>,
    ty: Option<syn::Type>,
}

pub fn add_from_attributes(
    outline: &mut Outline,
    types: &[(ScopeId, syn::DeriveInput)],
    of_traits: &[Vec<syn::Attribute>],
) {
    for (scope, item) in types {
        for attribute in item
            .attrs
            .iter()
            .filter(|found| attributes::may_write_code(found))
        {
            let name = attributes::name(attribute);
            for word in words(attributes::arguments(attribute)) {
                if name == "enum_dispatch" {
                    // It links by bare name, whatever is in scope.
                    if let Some(Definition::Trait(id)) = only_one_named(outline, *scope, &word) {
                        add(outline, *scope, id, &type_of(item), Origin::EnumDispatch);
                    }
                } else if let Some(id) = TypeContext::new(*scope).trait_id(&outline.names, &[word])
                {
                    add(outline, *scope, id, &type_of(item), Origin::Unknown);
                    note(outline, id, format!("#[{name}]"));
                }
            }
        }
    }
    for (id, all) in (0..).map(TraitId).zip(of_traits) {
        for attribute in all.iter().filter(|found| attributes::may_write_code(found)) {
            let name = attributes::name(attribute);
            if name != "enum_dispatch" {
                note(outline, id, format!("#[{name}]"));
                continue;
            }
            for word in words(attributes::arguments(attribute)) {
                if let Some(Definition::Type(ty)) =
                    only_one_named(outline, outline[id].scope, &word)
                {
                    let (scope, item) = &types[ty.0];
                    add(outline, *scope, id, &type_of(item), Origin::EnumDispatch);
                }
            }
        }
    }
}

pub fn add_from_calls(outline: &mut Outline, items: &[(ScopeId, syn::ItemMacro)]) {
    // For each `macro_rules!`: its headers, and its words, some of which name the macros that it calls.
    let mut definitions: HashMap<String, (Vec<Header>, Vec<String>)> = HashMap::new();
    for (_, item) in items {
        if let Some(name) = &item.ident {
            let (known_headers, known_words) = definitions.entry(name.to_string()).or_default();
            known_headers.extend(headers(item.mac.tokens.clone()));
            known_words.extend(words(item.mac.tokens.clone()));
        }
    }
    for (scope, call) in items.iter().filter(|(_, item)| item.ident.is_none()) {
        let name = segments(&call.mac.path).pop().unwrap_or_default();
        let arguments = words(call.mac.tokens.clone());
        let mut all = headers(call.mac.tokens.clone());
        let called = reachable(&name, |caller| {
            let its_words = definitions
                .get(caller)
                .into_iter()
                .flat_map(|(_, words)| words);
            its_words.filter(|word| definitions.contains_key(*word))
        });
        for (its_headers, _) in [&name]
            .into_iter()
            .chain(called)
            .filter_map(|one| definitions.get(one))
        {
            all.extend_from_slice(its_headers);
        }
        for header in all {
            let trait_names = header.of_trait.map_or(arguments.clone(), |name| vec![name]);
            let types = header
                .ty
                .map_or_else(|| types_among(outline, *scope, &arguments), |ty| vec![ty]);
            for trait_name in trait_names {
                if let Some(id) = trait_meant(outline, *scope, trait_name) {
                    note(outline, id, format!("{name}!"));
                    for ty in &types {
                        add(outline, *scope, id, ty, Origin::Unknown);
                    }
                }
            }
        }
    }
}

fn headers(tokens: TokenStream) -> Vec<Header> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is_word =
        |token: &TokenTree, word: &str| matches!(token, TokenTree::Ident(found) if found == word);
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            found.extend(headers(group.stream()));
        } else if is_word(token, "impl") {
            let ends = |token: &TokenTree| is_braces(token) || is_word(token, "where");
            let header = tokens[index + 1..].split(ends).next().unwrap_or_default();
            if let Some(at) = header.iter().rposition(|token| is_word(token, "for")) {
                let ty = &header[at + 1..];
                found.push(Header {
                    of_trait: last_name(&header[..at]),
                    ty: syn::parse2(quote!(#(#ty)*)).ok(),
                });
            }
        }
    }
    found
}

/// `Plane`, for `<T> $crate::Plane<T>`.
fn last_name(tokens: &[TokenTree]) -> Option<String> {
    let (mut depth, mut name) = (0, None);
    for (index, token) in tokens.iter().enumerate() {
        depth += i32::from(is_sign(token, '<')) - i32::from(is_sign(token, '>'));
        if depth <= 0 && matches!(token, TokenTree::Ident(_)) {
            let is_a_variable = index > 0 && is_sign(&tokens[index - 1], '$');
            name = (!is_a_variable).then(|| token.to_string());
        }
    }
    name
}

/// The learner's types among a macro's arguments, or else the primitive ones, or else the first
/// argument, which the macro may declare.
fn types_among(outline: &Outline, scope: ScopeId, arguments: &[String]) -> Vec<syn::Type> {
    let is_local = |word: &&String| {
        let meaning = outline
            .names
            .resolve(scope, &[word.to_string()], Namespace::Types);
        matches!(meaning, Some(Definition::Type(_)))
    };
    let first = arguments.iter().take(1);
    let choices: [Vec<&String>; 3] = [
        arguments.iter().filter(is_local).collect(),
        arguments
            .iter()
            .filter(|word| PRIMITIVES.contains(&word.as_str()))
            .collect(),
        first
            .filter(|word| word.starts_with(char::is_uppercase))
            .collect(),
    ];
    let chosen = choices.into_iter().find(|words| !words.is_empty());
    chosen
        .into_iter()
        .flatten()
        .flat_map(|word| syn::parse_str(word))
        .collect()
}

fn trait_meant(outline: &Outline, scope: ScopeId, name: String) -> Option<TraitId> {
    let in_scope = outline
        .names
        .resolve(scope, std::slice::from_ref(&name), Namespace::Types);
    match in_scope.or_else(|| only_one_named(outline, scope, &name))? {
        Definition::Trait(id) => Some(id),
        _ => None,
    }
}

/// In the crate of `scope`.
fn only_one_named(outline: &Outline, scope: ScopeId, name: &str) -> Option<Definition> {
    let mut found = outline.named(name).iter().copied().filter(|&definition| {
        let declared = outline.declaration(definition);
        declared.is_some_and(|(_, at)| outline.names[at].krate == outline.names[scope].krate)
    });
    found.next().filter(|_| found.next().is_none())
}

fn type_of(item: &syn::DeriveInput) -> syn::Type {
    let (name, (_, arguments, _)) = (&item.ident, item.generics.split_for_impl());
    syn::parse_quote!(#name #arguments)
}

fn note(outline: &mut Outline, of_trait: TraitId, name: String) {
    let macros = &mut outline.traits[of_trait.0].macros;
    if !macros.contains(&name) {
        macros.push(name);
    }
}

/// Adds an `impl`, unless the type has one of that trait already.
fn add(outline: &mut Outline, scope: ScopeId, id: TraitId, written: &syn::Type, origin: Origin) {
    let ty = TypeContext::new(scope).ty(&outline.names, written);
    if outline[id]
        .impls
        .iter()
        .any(|&known| outline[known].ty == ty)
    {
        return;
    }
    let name = outline[id].name.clone();
    outline.push_impl(Impl {
        scope,
        ty,
        written: written.to_token_stream(),
        of_trait: Some(TraitName {
            written: name.parse().unwrap_or_default(),
            name,
            id: Some(id),
        }),
        methods: Vec::new(),
        origin,
    });
}
