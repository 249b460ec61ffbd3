//! A method that returns `impl Trait`, in a trait that is used as `dyn`.

use super::functions::return_type;
use super::trait_objects::{Obstacle, obstacle, trait_inside};
use super::{Case, Lesson};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (name, Obstacle::ReturnsImpl(function)) = obstacle(case)? else {
        return None;
    };
    let method = &function.name;
    let returned = trait_inside(case, return_type(function)?)?;
    // An iterator usually borrows from `self`, and an object of the learner's does not.
    let borrow = if case.outline.is_trait(&returned) {
        ""
    } else {
        " + '_"
    };
    Some(Lesson {
        about: format!("{name}::{method}"),
        habit: "In Python and Java, each subclass returns its own kind of iterator from the \
                same method.",
        why: "`impl Trait` is another type in each `impl`, and a call through `dyn` must \
              know the size of its result.",
        write: format!(
            "In the return type of `{method}`, write `Box<dyn {returned}{borrow}>` in place of the \
             `impl` type, and wrap the result in `Box::new`. Do so in `{name}` and in each `impl` \
             of it."
        ),
    })
}
