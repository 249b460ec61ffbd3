//! A class attribute written as a trait's constant.

use super::trait_objects::{Obstacle, declarations, obstacle};
use super::{Case, Lesson};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (name, Obstacle::Constant(constant)) = obstacle(case)? else {
        return None;
    };
    let mut method = constant.to_lowercase();
    // `TYPE` would give a keyword.
    if syn::parse_str::<syn::Ident>(&method).is_err() {
        method.insert_str(0, "get_");
    }
    let ty = declarations(case, "const", constant).into_iter().next()?;
    Some(Lesson {
        about: format!("{name}::{constant}"),
        habit: "In Python, each subclass can set a class attribute, and `obj.NAME` finds the \
                right one.",
        why: "A constant is settled while compiling, and a trait object has only methods \
              to look up.",
        write: format!(
            "Replace the constant `{constant}` with a method `fn {method}(&self) -> {ty}` that \
             returns its value, in the trait and in each `impl` that sets it. Read it with \
             `.{method}()`."
        ),
    })
}
