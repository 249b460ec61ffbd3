//! Changing an object that has several owners.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let [pointer] = case.names("data in an `")?;
    let (cell, lend) = match pointer {
        "Rc" => ("RefCell", "borrow_mut()"),
        "Arc" => ("Mutex", "lock().unwrap()"),
        _ => return None,
    };
    ensure(matches!(case.code(), "E0594" | "E0596"))?;
    let [_, shared] = case.names("is required to modify through a dereference")?;
    let name = case.ty(shared).name;
    Some(Lesson {
        about: name.clone(),
        habit: "In Python and Java, everyone who refers to an object may change it.",
        why: "Rust changes a value only through its one `&mut`. A pointer with many owners \
              gives out only `&`.",
        write: format!(
            "Put what changes in a `{cell}`, as in `{pointer}<{cell}<_>>`, and change it \
             through `.{lend}`."
        ),
    })
}
