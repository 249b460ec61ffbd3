//! `Index` that computes its answer.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (name, ty) = case.in_impl()?;
    ensure(
        name == Some("Index")
            && (case.code() == "E0515"
                || (case.code() == "E0053" && case.says("change the output type"))),
    )?;
    Some(Lesson {
        about: ty.to_owned(),
        habit: "Python's `__getitem__` can compute its answer.",
        why: "`Index` lends a value that the object already stores. One made during the \
              call is gone when it ends.",
        write: format!(
            "Give `{ty}` an ordinary method, such as `get`, that returns the value. Or, for a fixed answer, lend a constant such as `&0`."
        ),
    })
}
