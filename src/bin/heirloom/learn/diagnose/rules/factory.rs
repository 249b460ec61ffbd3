//! A function, or an `if`, that gives one of several types.

use proc_macro2::LineColumn;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

use super::functions::return_type;
use super::messages::{main_span, position};
use super::tokens::words_of;
use super::trait_objects::{boxed_result, trait_inside};
use super::{Case, Function, Lesson, Ty, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (expected, found) = case.mismatch()?;
    let function = case.function()?;
    ensure(
        case.outline.is_type(&found.name)
            && expected.name != found.name
            && !case.place.is_in_a_list(),
    )?;
    let has_branches = case.says("have incompatible types");
    let write = if expected.is_dyn {
        ensure(has_branches || case.says("because of return type"))?;
        ensure(expected.wrappers == ["Box"] && found.wrappers.is_empty())?;
        ensure(case.outline.implements(&found.name, &expected.name))?;
        "Wrap each object that is given here in `Box::new`.".to_owned()
    } else if let Some(variable) = variable(case, function, has_branches) {
        let name = case.outline.shared_trait(&expected.name, &found.name)?;
        retype_the_variable(&variable, name, &expected)?
    } else {
        retype_the_result(case, function, &expected, &found)?
    };
    Some(Lesson {
        about: format!("{} {write}", function.name),
        habit: "In Python and Java, a function or an `if` can give an object of any \
                subclass.",
        why: "A Rust expression has one type. `impl Trait` and a type parameter also stand \
              for just one.",
        write,
    })
}

fn retype_the_variable(variable: &str, name: &str, ty: &Ty) -> Option<String> {
    let wrappers: Vec<&str> = ty.wrappers.iter().map(String::as_str).collect();
    let (ty, wrap) = match wrappers[..] {
        [] => (
            format!("Box<dyn {name}>"),
            " Wrap each object in `Box::new`.",
        ),
        ["Option"] => (
            format!("Option<Box<dyn {name}>>"),
            " Wrap each object in `Box::new`.",
        ),
        ["&"] => (
            format!("&dyn {name}"),
            " Write `&mut dyn` if the references are `&mut`.",
        ),
        [pointer @ ("Box" | "Rc" | "Arc")] => (format!("{pointer}<dyn {name}>"), ""),
        _ => return None,
    };
    Some(format!("Declare the variable as `{variable}: {ty}`.{wrap}"))
}

fn retype_the_result(
    case: &Case,
    function: &Function,
    expected: &Ty,
    found: &Ty,
) -> Option<String> {
    let returned = return_type(function)?;
    let written = case.outline.spell(returned);
    let wrapper = case
        .place
        .around()
        .first()
        .and_then(|around| around.before().pop());
    let is_returned = case.says("have incompatible types")
        || case.says("return type")
        || matches!(wrapper, Some("Some" | "Ok"))
        || written.contains("Box<")
            && case
                .place
                .around()
                .first()
                .is_some_and(|around| around.before().ends_with(&["Box", ":", ":", "new"]));
    ensure(is_returned)?;

    let mut parameters = function.signature.generics.type_params();
    let (word, name, removal) = if parameters.any(|parameter| parameter.ident == expected.name) {
        // A parameter of that type means that the caller does choose it.
        ensure(!words_of(&function.signature.inputs).contains(&expected.name))?;
        let bounds = words_of(&function.signature);
        let name = case
            .outline
            .traits_of(&found.name)
            .find(|name| bounds.iter().any(|word| word == name))?;
        (
            expected.name.clone(),
            name.to_owned(),
            format!(" Remove the type parameter `{}`.", expected.name),
        )
    } else if let Some(name) = trait_inside(case, returned) {
        ensure(
            case.outline.implements(&found.name, &name)
                && case.outline.implements(&expected.name, &name),
        )?;
        (format!("impl {name}"), name, String::new())
    } else {
        // An `impl` of a trait cannot change its signature, and a base has a lesson of its own.
        ensure(
            case.in_impl()
                .is_none_or(|(of_trait, _)| of_trait.is_none()),
        )?;
        let name = case.outline.shared_trait(&expected.name, &found.name)?;
        let word = if written.contains("Self") {
            "Self"
        } else {
            &expected.name
        };
        (word.to_owned(), name.to_owned(), String::new())
    };
    let (ty, wrap) = boxed_result(&written, &word, &name)?;
    Some(format!(
        "Let `{}` return `{ty}`.{wrap}{removal}",
        function.name
    ))
}

/// The variable that is assigned the object, or whose `let` has the branches.
fn variable(case: &Case, function: &Function, has_branches: bool) -> Option<String> {
    struct Around(LineColumn, Option<String>);
    impl Visit<'_> for Around {
        fn visit_local(&mut self, local: &syn::Local) {
            let (start, end) = (local.span().start(), local.span().end());
            if (start..=end).contains(&self.0)
                && let syn::Pat::Ident(pattern) = &local.pat
            {
                self.1 = Some(pattern.ident.to_string());
            }
            visit::visit_local(self, local);
        }
    }
    if let [variable, "="] = case.place.before()[..] {
        return case
            .says("expected due to this value")
            .then(|| variable.to_owned());
    }
    let span = main_span(case.diagnostic).filter(|_| has_branches)?;
    let mut around = Around(position(span), None);
    around.visit_block(function.body.as_ref()?);
    around.1
}
