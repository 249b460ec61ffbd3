//! What the rules ask about a class and its members.

mod code;
mod constructors;
mod special_methods;

pub use code::{ends_with_a_call, is_an_assignment, listed, parameters_of, spell};
pub use constructors::{build_in_one_step, is_a_constructor};
pub use special_methods::{EQUALS, HASH_CODE, ORDER};
