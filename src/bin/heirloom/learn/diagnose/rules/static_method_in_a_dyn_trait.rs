//! A function without `self` in a trait.

use super::tokens::words_of;
use super::trait_objects::{Obstacle, obstacle};
use super::{Case, Function, Lesson, ensure};
use crate::learn::outline::Owner;

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = match obstacle(case) {
        Some((name, Obstacle::NoSelf(function))) => keep_or_give_self(case, name, function),
        Some((name, Obstacle::Requires("Default"))) => format!(
            "Remove `Default` from the supertraits of `{name}`. Each struct can still implement it."
        ),
        Some(_) => return None,
        None if case.code() == "E0790" => called_on_the_trait(case)?,
        None => derived_default(case)?,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, a base class can have constructors and static methods.",
        why: "A trait finds its code through a type or an object. A function without \
              `self` has no object to go by.",
        write,
    })
}

fn keep_or_give_self(case: &Case, name: &str, function: &Function) -> String {
    let method = &function.name;
    let is_a_constructor = words_of(&function.signature.output)
        .iter()
        .any(|word| word == "Self");
    let needs_an_object = |other: &Function| {
        let words = words_of(&other.body);
        let is_called_after = |start: &[&str]| {
            let call = [start, &[method, "()"]].concat();
            words.windows(call.len()).any(|window| window == call)
        };
        let is_a_default = matches!(other.owner, Owner::Trait(_)) && other.takes_self();
        is_called_after(&["."])
            || is_a_default && is_called_after(&["Self", ":", ":"])
            || other.name == *method
                && !other.takes_self()
                && words.iter().any(|word| word == "self")
    };
    if !is_a_constructor && case.outline.functions().any(needs_an_object) {
        format!(
            "Give `{method}` a first parameter `&self`, in `{name}` and in each `impl` of it, and \
             call it on an object. Each object then runs the version of its own type."
        )
    } else {
        format!(
            "In `{name}`, add `where Self: Sized` at the end of the signature of `{method}`. You \
             can then call it on a struct, but not through `dyn`. To call it on any object, give \
             it `&self` instead."
        )
    }
}

fn called_on_the_trait(case: &Case) -> Option<String> {
    let [path] = case.names("defined here")?;
    let (name, method) = path.rsplit_once("::")?;
    let name = case.outline.printed_name(name);
    let function = case
        .outline
        .written_method(name, method)
        .filter(|function| !function.takes_self())?;
    // An override that calls the trait's version is for `calling_super`.
    ensure(case.place.name_of("fn") != Some(method))?;

    // With a default body, the call means that body, so the struct must not override it.
    let fits = |ty: &&str| {
        let mut impls = case.outline.impls(ty);
        function.body.is_none()
            || impls.all(|block| case.outline.outline.find(&block.methods, method).is_none())
    };
    let ty = if case.enclosing("trait") == Some(name) {
        Some("Self".to_owned())
    } else {
        let generics = case.function().map(|caller| &caller.signature.generics);
        let mut parameters = generics.into_iter().flat_map(syn::Generics::type_params);
        let bounded = parameters
            .find(|parameter| words_of(&parameter.bounds).iter().any(|word| word == name));
        bounded
            .map(|parameter| parameter.ident.to_string())
            .or_else(|| case.outline.implementors(name).find(fits).map(String::from))
    };
    match ty {
        Some(ty) => Some(format!("Name the type whose version you want, as in `{ty}::{method}`, in place of `{name}::{method}`.")),
        None => function.body.is_some().then(|| format!(
            "Put the default body of `{method}` in a plain function outside the trait, and call \
             that function here."
        )),
    }
}

/// `default` has no `self` either, so nothing says which struct a `Box<dyn _>` starts with.
fn derived_default(case: &Case) -> Option<String> {
    ensure(case.derived() == Some("Default"))?;
    let name = case.lacking(&["Default"]).filter(|ty| ty.is_dyn)?.name;
    let holder = case.enclosing("struct")?;
    Some(format!(
        "Remove `Default` from the `derive` above `{holder}`, and write `impl Default for \
         {holder}` by hand, where you choose the struct that the `dyn {name}` starts as. If the \
         field started as `None` or `null`, put its type in an `Option` instead."
    ))
}
