//! A trait object without the pointer that it needs.

use super::text::type_inside;
use super::trait_objects::{
    borrowed_parameter, is_a_pointer, referred_to_by_a_field, share_the_field,
};
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    if let Some((name, true)) = referred_to_by_a_field(case) {
        return Some(Lesson {
            about: format!("&dyn {name}"),
            habit: "In Python and Java, a field refers to an object and keeps it alive.",
            why: "A Rust reference only borrows. It does not keep the object alive, so the struct \
                  would need a lifetime.",
            write: share_the_field(case, name),
        });
    }
    if let Some(write) = shared_in_place_of_a_box(case).or_else(|| wrong_pointer(case)) {
        return Some(lesson(write.clone(), write));
    }
    let name = held_by_value(case).filter(|name| case.outline.is_trait(name))?;
    let write = match borrowed_parameter(case, &name) {
        Some(borrow) => format!(
            "Write `{borrow}dyn {name}` as the type of this parameter, and pass the object with \
             `{}`.",
            borrow.trim_end()
        ),
        None => format!(
            "Write `Box<dyn {name}>` in place of each `dyn {name}` that has no pointer, and wrap \
             each object in `Box::new`. For a parameter that is not stored, write `&dyn {name}`, \
             so that the caller keeps the object."
        ),
    };
    Some(lesson(name, write))
}

fn lesson(about: String, write: String) -> Lesson {
    Lesson {
        about,
        habit: "In Python and Java, a variable of the base type holds an object of any \
                subclass.",
        why: "Their variables are pointers. The types behind `dyn` differ in size, so Rust needs \
              a pointer too, and you write it yourself.",
        write,
    }
}

fn held_by_value(case: &Case) -> Option<String> {
    let ty = match case.code() {
        "E0746" => case.ty(&case.text()),
        // In these two, the declared types are right.
        "E0277" if case.text().starts_with('*') => return None,
        "E0277" if case.says("introduced by this call") && case.says("consider relaxing") => {
            return None;
        }
        "E0277" => case.lacking(&["Sized"])?,
        "E0599" => {
            let names = case.all_names("its trait bounds were not satisfied");
            case.ty(names.get(1)?)
        }
        "E0308" if case.says("expected trait object") && !case.says("this expression has type") => {
            case.mismatch()?.0
        }
        _ => return None,
    };
    let has_a_pointer = ty.wrappers.last().is_some_and(|last| is_a_pointer(last));
    (ty.is_dyn && !has_a_pointer).then_some(ty.name)
}

/// An `Rc` where a box is wanted, by itself or inside `Box::new`.
fn shared_in_place_of_a_box(case: &Case) -> Option<String> {
    let (expected, found) = match case.names("required for the cast from `Box<") {
        Some([from, to]) => (case.ty(to), case.ty(type_inside(from, "Box")?)),
        None => case.mismatch()?,
    };
    let name = &expected.name;
    ensure(expected.is_dyn && expected.wrappers == ["Box"] && case.is_own(&expected))?;
    ensure(found.name == *name || case.outline.implements(&found.name, name))?;
    let (shared, constructor) = if found.wrappers == ["Rc", "RefCell"] {
        (
            format!("Rc<RefCell<dyn {name}>>"),
            "Rc::new(RefCell::new(..))",
        )
    } else {
        ensure(found.wrappers == ["Rc"])?;
        (format!("Rc<dyn {name}>"), "Rc::new(..)")
    };
    Some(format!(
        "Write `{shared}` in place of `Box<dyn {name}>` where this type is declared, because the \
         object is shared. Pass this one with no `Box::new`, and wrap each other object in \
         `{constructor}` in place of `Box::new(..)`."
    ))
}

/// A box where a reference is wanted, or a struct where a box is wanted.
fn wrong_pointer(case: &Case) -> Option<String> {
    let [wanted, given] = match case.names("required for the cast from `&") {
        Some([from, to]) => [to, from],
        None => case.names("`, found ").filter(|_| case.code() == "E0308")?,
    };
    let (expected, found) = (case.ty(wanted), case.ty(given));
    ensure(expected.is_dyn && case.is_own(&expected))?;
    if expected.wrappers == ["Box"] && found.wrappers.is_empty() {
        // A list is for `mixed_list`, and a result is for `factory`.
        ensure(
            !case.place.is_in_a_list()
                && !case.says("because of return type")
                && !case.says("have incompatible types"),
        )?;
        ensure(case.outline.implements(&found.name, &expected.name))?;
        return Some(format!("Wrap this `{}` in `Box::new`.", found.name));
    }
    let is_a_box = found.wrappers == ["Box"] || found.wrappers == ["&", "Box"];
    ensure(expected.wrappers == ["&"] && is_a_box && found.name == expected.name)?;
    let method = if wanted.starts_with("&mut ") {
        "as_mut"
    } else {
        "as_ref"
    };
    let text = case.text();
    let value = text
        .trim_start_matches("&mut ")
        .trim_start_matches(['&', '*']);
    syn::parse_str::<syn::Expr>(value).ok()?;
    Some(format!(
        "Write `{value}.{method}()` here, which borrows the object inside the box."
    ))
}
