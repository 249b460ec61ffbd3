//! `Index` that computes its answer.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (name, ty) = case.in_impl()?;
    ensure(name == Some("Index"))?;
    let write = match case.code() {
        "E0515" => format!(
            "Replace this `impl` with an ordinary method of `{ty}` that returns the value, and call \
             that in place of the brackets. Brackets can stay only if the answer is stored in the \
             object, or is a constant such as `&0`."
        ),
        "E0053" if case.says("change the output type") => format!(
            "If `{ty}` stores the answer, let `index` return `&Self::Output`, and put `&` before the \
             answer. If it computes the answer, write an ordinary method and call that in place of \
             the brackets."
        ),
        _ => return None,
    };
    Some(Lesson {
        about: ty.to_owned(),
        habit: "Python's `__getitem__` can compute its answer.",
        why: "`Index` returns a reference to a value that the object already stores. A value that \
              is made during the call is gone when the call ends.",
        write,
    })
}
