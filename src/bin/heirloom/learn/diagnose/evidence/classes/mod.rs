//! What the rules ask about a class and its members.

mod code;
mod constructors;
mod special_methods;

pub use code::parameters_of;
pub use constructors::{build_in_one_step, is_a_constructor};
