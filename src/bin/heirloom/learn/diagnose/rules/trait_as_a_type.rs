//! A trait's name, where a type belongs.

use super::functions::return_type;
use super::text::{is_closure_trait, last_name};
use super::tokens::words_of;
use super::trait_objects::{
    borrowed_parameter, is_a_pointer, referred_to_by_a_field, share_the_field,
};
use super::{Case, Function, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = match case.code() {
        "E0782" => bare_trait(case)?,
        "E0391" => in_its_own_methods(case)?,
        "E0562" => stored_impl(case)?,
        _ => {
            let (name, _) = referred_to_by_a_field(case).filter(|(_, has_dyn)| !has_dyn)?;
            share_the_field(case, name)
        }
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, an interface or a base class is a type, for a variable, \
                a list or an argument.",
        why: "A trait is not a type. It is a promise that many types can make, so you must say \
              which of them is meant.",
        write,
    })
}

fn bare_trait(case: &Case) -> Option<String> {
    let written = case.text();
    let name = last_name(written.split('<').next()?);
    if name == "Box" && case.outline.is_trait(name) {
        return Some(
            "Rename your trait `Box`, because it hides the standard `Box` that holds a trait \
             object."
                .to_owned(),
        );
    }
    let is_a_path = case.says("you can add the `dyn`")
        && case
            .place
            .after()
            .windows(3)
            .any(|words| words == [name, ":", ":"]);
    ensure(!is_a_path && !is_closure_trait(name))?;
    // An alias may be meant as a bound, and a sum needs brackets in most places.
    let before = case.place.before();
    let is_a_sum = written.contains('+') || case.place.after().get(1) == Some(&"+");
    ensure(before.last() != Some(&"=") && (!is_a_sum || before.last() == Some(&"<")))?;
    if case.place.statement()?.is("impl") && !is_behind_a_pointer(&before) {
        return impl_for_a_trait(case, &written);
    }

    let is_own = case.outline.is_trait(name);

    let function = case.function();
    let of_trait = case.enclosing("trait").or_else(|| case.in_impl()?.0);
    if of_trait == Some(name)
        && case.place.statement()?.is("fn")
        && let Some(advice) = function.and_then(|function| returns_self(case, name, function))
    {
        return Some(advice);
    }
    // The learner's own trait is `dyn` in every place, and a later lesson makes it fit for that.
    if case.says("dyn-incompatible") && !is_own {
        return Some(format!(
            "Write `impl {written}` in place of `{written}`. That stands for one type, which the \
             compiler works out. This trait cannot be used after `dyn`."
        ));
    }

    if function.is_none()
        && is_own
        && matches!(before[..], [.., "&"] | [.., "&", "mut"])
        && case.place.item("struct").is_some()
    {
        return Some(share_the_field(case, name));
    }
    if is_behind_a_pointer(&before) {
        return Some(format!("Write `dyn {written}` in place of `{written}`."));
    }
    Some(match borrowed_parameter(case, name) {
        Some(borrow) => format!(
            "Write `{borrow}dyn {written}` as the type of this parameter, and pass the object \
             with `{}`.",
            borrow.trim_end()
        ),
        None => boxed(&written, &written),
    })
}

fn is_behind_a_pointer(before: &[&str]) -> bool {
    match before {
        [start @ .., "mut"] | [start @ .., "'", _] => is_behind_a_pointer(start),
        [.., pointer, "<"] => is_a_pointer(pointer),
        [.., last] => *last == "&",
        [] => false,
    }
}

fn boxed(name: &str, written: &str) -> String {
    format!(
        "Write `Box<dyn {name}>` in place of `{written}`, and wrap each object in `Box::new`. If \
         other variables must keep the same object, use `Rc<RefCell<dyn {name}>>`."
    )
}

/// `impl Vehicle for Bicycle` or `impl Bicycle`, where `Bicycle` is a trait.
fn impl_for_a_trait(case: &Case, written: &str) -> Option<String> {
    let (of_trait, name) = case.in_impl()?;
    ensure(case.outline.is_trait(name) && written.contains(name))?;
    ensure(of_trait != Some(name) && of_trait != Some("Drop"))?;
    // A trait object has its supertraits already.
    ensure(!of_trait.is_some_and(|other| case.outline.supertraits(name).contains(&other)))?;
    Some(match of_trait {
        None => format!(
            "Move these methods into `trait {name}`, without `pub`, and remove this `impl`. They \
             become default methods, which a struct can override."
        ),
        Some(other) if case.outline.is_trait(other) => format!(
            "Write this `impl {other}` for each struct that implements `{name}`, and not for the \
             trait. `impl<T: {name}> {other} for T` does it for all of them at once, but then \
             none of them can override these methods."
        ),
        Some(_) => format!("Write `dyn {written}` in place of `{written}`."),
    })
}

/// `impl Trait` as the type of a field or a variable.
fn stored_impl(case: &Case) -> Option<String> {
    ensure(
        case.says("field types") || case.says("variable bindings") || case.says("type aliases"),
    )?;
    let written = case.text();
    let name = written.strip_prefix("impl ")?;
    ensure(case.outline.is_trait(name.split(" + ").next()?))?;
    Some(if is_behind_a_pointer(&case.place.before()) {
        format!("Write `dyn {name}` in place of `{written}`.")
    } else {
        boxed(name, &written)
    })
}

/// To say whether a trait can be `dyn`, the compiler reads its methods, which name the trait.
fn in_its_own_methods(case: &Case) -> Option<String> {
    let [name] = case.names("cycle detected when checking if trait")?;
    let name = case.outline.printed_name(name);
    let outline = case.outline.outline;
    let declared = &outline[case.outline.trait_id(name)?];
    let names_it = |function: &&Function| {
        let words = words_of(&function.signature);
        let mut pairs = words.windows(2);
        pairs.any(|pair| pair[1] == declared.name && pair[0] != "dyn" && pair[0] != "impl")
    };
    let method = declared
        .methods
        .iter()
        .map(|&id| &outline[id])
        .find(names_it)?;
    Some(returns_self(case, name, method).unwrap_or_else(|| {
        format!(
            "In the methods of `{name}` and of each `impl` of it, write `&dyn {name}` where a \
         parameter is a `{name}`, and `Box<dyn {name}>` where one is returned or stored. A \
         parameter that the method changes is a `&mut dyn {name}`."
        )
    }))
}

/// A constructor, or a method of a trait that cannot be `dyn`, returns the struct itself.
fn returns_self(case: &Case, name: &str, function: &Function) -> Option<String> {
    ensure(
        words_of(return_type(function)?)
            .iter()
            .any(|word| word == name),
    )?;
    // A default body may choose among several structs.
    ensure(function.body.is_none() || case.enclosing("trait").is_none())?;
    let supertraits = case.outline.supertraits(name);
    let is_sized = supertraits
        .iter()
        .any(|above| matches!(*above, "Sized" | "Clone" | "Copy"));
    let method = &function.name;
    let last_step = match (is_sized, function.takes_self()) {
        (true, _) => String::new(),
        (false, false) => format!(
            " If you also use `dyn {name}`, add `where Self: Sized` to `{method}` in the trait."
        ),
        (false, true) => return None,
    };
    Some(format!(
        "In the return type of `{method}`, write `Self` in place of `{name}`. `Self` is the struct \
         that implements the trait.{last_step}"
    ))
}
