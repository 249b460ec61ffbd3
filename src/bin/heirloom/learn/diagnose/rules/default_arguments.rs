//! An argument with a default, passed by name, or left out.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (about, write) = if case.says("parameter defaults") {
        let function = case.place.name_of("fn")?;
        let write = format!(
            "Remove each default from the signature of `{function}`, and pass its value, here `{}`, in \
             every call that leaves it out. To keep the calls short, write a second function that \
             passes the defaults to `{function}`.",
            case.text().trim_start_matches(['=', ' '])
        );
        (format!("defaults of {function}"), write)
    } else if let Some(path) = case.call_with_keywords() {
        ensure(!path.ends_with("::new") && !case.outline.is_type(&path))?;
        (format!("keywords of {path}"), case.pass_in_order(&path))
    } else {
        let function = case.text();
        let missing = case.all_names("missing");
        let are_optional =
            !missing.is_empty() && missing.iter().all(|ty| ty.starts_with("Option<"));
        ensure(case.code() == "E0061" && are_optional && !case.outline.is_overloaded(&function))?;
        let write =
            format!("Pass `None` for each `Option` that this call of `{function}` leaves out.");
        (function, write)
    };
    Some(Lesson {
        about,
        habit: "In Python an argument can have a default, and be left out or passed by name.",
        why: "A Rust call passes every argument, in order.",
        write,
    })
}
