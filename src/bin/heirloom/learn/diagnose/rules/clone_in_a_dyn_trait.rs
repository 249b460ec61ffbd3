//! Copying an object whose type is not known.

use super::messages::whole_text_of;
use super::trait_objects::{Obstacle, obstacle, replace_self};
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    if let Some((name, obstacle)) = obstacle(case) {
        let write = match obstacle {
            Obstacle::ReturnsSelf(method) => replace_self(case, name, method)?,
            Obstacle::Requires(above @ ("Clone" | "Copy")) => format!(
                "Remove `{above}` from the supertraits of `{name}`. {}",
                clone_the_box(case, name)
            ),
            _ => return None,
        };
        return Some(lesson(name, write));
    }
    if let Some(write) = repeated_item(case) {
        return Some(Lesson {
            about: write.clone(),
            habit: "Java's `new Pet[3]` and Python's `[None] * 3` make a list of empty places.",
            why: "Rust fills the list with copies of the first item. A type with a `Box<dyn _>` \
                  in it cannot be copied, even when the value is empty.",
            write,
        });
    }
    let write = missing_derive(case).or_else(|| derived_copy(case));
    if let Some(write) = write.or_else(|| copied_array(case)) {
        return Some(lesson(&write.clone(), write));
    }
    let ty = match case.names("does not implement `Clone`, so") {
        Some([ty]) => case.ty(ty),
        None if clones_a_reference(case) => case.mismatch()?.1,
        // These copy an item only to fill a list.
        None if case.says("from_elem") || case.text() == "resize" => return None,
        None => case.lacking(&["Clone"])?,
    };
    ensure(ty.is_dyn && case.is_own(&ty))?;
    Some(lesson(&ty.name, clone_the_box(case, &ty.name)))
}

fn lesson(about: &str, write: String) -> Lesson {
    Lesson {
        about: about.to_owned(),
        habit: "Python's `copy.deepcopy` and Java's `clone()` copy an object whatever its \
                class.",
        why: "A copy has the type `Self`, and behind `dyn` the size of that type is not known.",
        write,
    }
}

fn clones_a_reference(case: &Case) -> bool {
    case.says("expected `Box<dyn ")
        && case.says("found `&dyn ")
        && case.text().ends_with(".clone()")
}

fn clone_the_box(case: &Case, name: &str) -> String {
    let names = [
        "clone_box",
        "box_clone",
        "boxed_clone",
        "clone_boxed",
        "clone_dyn",
        "dyn_clone",
    ];
    let written = names
        .into_iter()
        .find(|method| case.outline.written_method(name, method).is_some());
    let method = written.unwrap_or("clone_box");
    let last_step = if clones_a_reference(case) {
        format!("call `.{method}()` in place of `.clone()`")
    } else {
        format!(
            "write `impl Clone for Box<dyn {name}>`, with a `clone` that returns `self.{method}()`"
        )
    };
    let steps = match written {
        Some(_) => format!("`{name}` can copy itself already, so {last_step}."),
        None => format!(
            "Add `fn clone_box(&self) -> Box<dyn {name}>;` to `{name}`, and give it the body \
             `Box::new(self.clone())` in each `impl`, with `Clone` derived for each struct. Then \
             {last_step}."
        ),
    };
    format!(
        "{steps} A copy does not see later changes, so if your Python or Java made no copy here, \
         share the object in an `Rc`."
    )
}

/// `vec![None; 3]` or `[None; 3]`.
fn repeated_item(case: &Case) -> Option<String> {
    ensure(case.lacking(&["Clone", "Copy"])?.is_dyn)?;
    let list = if case.says("copied for each element of the array") {
        format!("[{}; _]", case.text())
    } else {
        ensure(case.says("from_elem"))?;
        whole_text_of(case.labelled("required by a bound introduced by this call")?)
    };
    Some(format!(
        "Make the items one by one: write `{}` in place of this list.",
        one_by_one(&list)?
    ))
}

fn one_by_one(list: &str) -> Option<String> {
    let (start, count) = list.strip_suffix(']')?.rsplit_once(';')?;
    let (kind, item) = start.split_once('[')?;
    // The closure could not give one variable away several times.
    ensure(item == "None" || item.ends_with([')', ']']))?;
    let item = one_by_one(item).unwrap_or_else(|| item.to_owned());
    Some(if kind.is_empty() {
        format!("std::array::from_fn(|_| {item})")
    } else {
        format!("(0..{}).map(|_| {item}).collect::<Vec<_>>()", count.trim())
    })
}

/// Without `Clone`, `Box::new(self.clone())` copies only the reference.
fn missing_derive(case: &Case) -> Option<String> {
    let [from, _] = case.names("required for the cast from `Box<&")?;
    let ty = case.ty(from);
    ensure(case.text().ends_with(".clone())") && case.outline.is_type(&ty.name))?;
    Some(format!(
        "Put `#[derive(Clone)]` above `{}`. Without it, `.clone()` copies only the reference.",
        ty.name
    ))
}

/// `[a, b].to_vec()` copies the items, where the original only made a list of them.
fn copied_array(case: &Case) -> Option<String> {
    ensure(case.text() == "to_vec" && case.lacking(&["Clone"])?.is_dyn)?;
    let array = syn::parse_str(&case.object_before_the_dot()?);
    matches!(array, Ok(syn::Expr::Array(_))).then(|| {
        "Write `vec![..]` in place of `[..].to_vec()`. That moves the objects into the list, and \
         copies nothing."
            .to_owned()
    })
}

fn derived_copy(case: &Case) -> Option<String> {
    ensure(case.code() == "E0204" && case.derived() == Some("Copy"))?;
    let name = case.text();
    let fields = case.outline.fields(&name);
    ensure(
        fields
            .iter()
            .any(|(_, ty)| ty.is_dyn && ty.is_in("Box") && case.is_own(ty)),
    )?;
    Some(format!(
        "Remove `Copy` from the `derive` above `{name}`, because a `Box` is never `Copy`."
    ))
}
