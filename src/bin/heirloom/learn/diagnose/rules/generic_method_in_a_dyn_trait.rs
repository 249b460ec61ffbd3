//! A generic method in a trait that is used as `dyn`.

use super::text::{is_closure_trait, last_name};
use super::tokens::words_of;
use super::trait_objects::{Obstacle, obstacle};
use super::{Case, Function, Lesson, ensure};

/// Those of std's traits that work through a `&dyn`.
const SHARED: [&str; 6] = ["Display", "Debug", "ToString", "Error", "Any", "AsRef"];
/// Those that need a `&mut dyn`.
const CHANGED: [&str; 6] = ["Write", "Read", "BufRead", "Iterator", "FnMut", "Hasher"];

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (name, Obstacle::Generic(function)) = obstacle(case)? else {
        return None;
    };
    let method = &function.name;
    let first = match plain_parameters(case, function) {
        Some(parameters) => format!(
            "Let `{method}` take `{parameters}` and have no type parameter, in `{name}` and in \
             each `impl` of it. Change the arguments to match, with `&` for a reference."
        ),
        None => format!(
            "Replace each type parameter of `{method}` with one type, in `{name}` and in each \
             `impl` of it. If you use it with several types, declare an enum with a variant for \
             each."
        ),
    };
    Some(Lesson {
        about: format!("{name}::{method}"),
        habit: "In Python and Java, one method takes arguments of many classes, and can \
                still be overridden.",
        why: "Rust compiles a generic method once for each type, so a trait object's table \
              would need endless entries.",
        write: format!(
            "{first} `where Self: Sized` also ends the error, but then you cannot call \
             `{method}` through `dyn`."
        ),
    })
}

/// The generic parameters with trait objects for types, if each can be written so.
fn plain_parameters(case: &Case, function: &Function) -> Option<String> {
    let generics = &function.signature.generics;
    let is_generic = |word: &String| {
        word == "impl"
            || generics
                .type_params()
                .any(|parameter| parameter.ident == word)
    };
    ensure(!words_of(&function.signature.output).iter().any(is_generic))?;
    let parameters: Vec<String> = function
        .parameters()
        .filter(|parameter| words_of(&parameter.ty).iter().any(is_generic))
        .map(|parameter| {
            let ty = plain_type(case, generics, &parameter.ty)?;
            Some(format!("{}: {ty}", case.outline.spell(&parameter.pat)))
        })
        .collect::<Option<_>>()?;
    (!parameters.is_empty()).then(|| parameters.join(", "))
}

fn plain_type(case: &Case, generics: &syn::Generics, ty: &syn::Type) -> Option<String> {
    let (inner, is_changed) = match ty {
        syn::Type::Reference(reference) => (&*reference.elem, reference.mutability.is_some()),
        other => (other, false),
    };
    let bounds = bounds_of(case, generics, inner);
    let is_stored = bounds.contains(&"'static".to_owned());
    let mut traits = bounds
        .iter()
        .filter(|bound| !bound.starts_with(['\'', '?']));
    let bound = traits.next().filter(|_| traits.next().is_none())?;
    let name = last_name(bound.split(['<', '(']).next()?);
    if name == "Into" {
        return Some(bound.split_once('<')?.1.strip_suffix('>')?.to_owned());
    }
    let is_known = case.outline.is_trait(name)
        || is_closure_trait(name)
        || SHARED.contains(&name)
        || CHANGED.contains(&name);
    is_known.then(|| {
        if is_stored || name == "FnOnce" {
            format!("Box<dyn {bound}>")
        } else if is_changed || CHANGED.contains(&name) {
            format!("&mut dyn {bound}")
        } else {
            format!("&dyn {bound}")
        }
    })
}

fn bounds_of(case: &Case, generics: &syn::Generics, ty: &syn::Type) -> Vec<String> {
    let written = case.outline.spell(ty);
    let mut bounds = Vec::new();
    if let syn::Type::ImplTrait(opaque) = ty {
        bounds.extend(&opaque.bounds);
    }
    for parameter in generics
        .type_params()
        .filter(|parameter| parameter.ident == written)
    {
        bounds.extend(&parameter.bounds);
    }
    for predicate in generics
        .where_clause
        .iter()
        .flat_map(|clause| &clause.predicates)
    {
        if let syn::WherePredicate::Type(predicate) = predicate
            && case.outline.spell(&predicate.bounded_ty) == written
        {
            bounds.extend(&predicate.bounds);
        }
    }
    bounds
        .iter()
        .map(|bound| case.outline.spell(bound))
        .collect()
}
