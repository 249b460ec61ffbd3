//! What the rules ask about trait objects.

mod obstacles;
mod pointers;
mod source;

pub use obstacles::{Obstacle, obstacle};
pub use pointers::{
    borrowed_parameter, boxed_result, is_a_pointer, referred_to_by_a_field, replace_self,
    share_the_field, shared_pointer, with_pointers,
};
pub use source::{declarations, trait_inside};
