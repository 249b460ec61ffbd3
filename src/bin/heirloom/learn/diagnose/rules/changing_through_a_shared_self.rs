//! A method that changes its object, and does not take `&mut self`.

use super::functions::returns_self;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let is_shared = case.says("`self` is a `&` reference");
    let is_owned = case.says("as `self` is not declared as mutable")
        || case.says("cannot borrow `self` as mutable, as it is not declared");
    let differs_from_the_trait = case.code() == "E0053"
        && matches!(case.text().as_str(), "&mut self" | "&self")
        && case.says("types differ in mutability");
    let is_passed_on = case.code() == "E0308"
        && case.text() == "self"
        && case.says("types differ in mutability")
        && case.says("arguments to this");
    ensure(is_shared || is_owned || differs_from_the_trait || is_passed_on)?;
    let method = case.function_unless_init()?;
    // A builder needs `mut self`, and `&mut self` as an argument needs no `&mut`. The compiler says so.
    ensure(!is_owned || !returns_self(method) && method.signature.receiver()?.reference.is_none())?;

    let name = &method.name;
    let (about, write) = match case.outline.other_declarations(method) {
        Some(elsewhere) => (
            if elsewhere.is_empty() {
                format!("{name} of {}", case.in_impl()?.1)
            } else {
                format!("{name}{elsewhere}")
            },
            format!(
                "Declare `{name}` with `&mut self`{elsewhere}. Its callers then need a `mut` \
                 variable, or a `&mut`."
            ),
        ),
        None => {
            let [path] = case.names("cannot ").filter(|_| is_shared)?;
            let field = path.strip_prefix("self.")?.split(['.', '[']).next()?;
            let write = format!(
                "Keep the field `{field}` in a `RefCell`, and change it through \
                 `self.{field}.borrow_mut()`. Read it through `.borrow()`. `{name}` must take \
                 `&self`, because another crate declares it so."
            );
            (field.to_owned(), write)
        }
    };
    Some(Lesson {
        about,
        habit: "In Python and Java, any method may change the fields of `self` or `this`.",
        why: "A Rust method says what it will do. `&self` reads, and `&mut self` may \
              change the object.",
        write,
    })
}
