//! What the rules ask about inheritance, and the advice that they share.

pub mod advice;
mod hierarchy;

pub use hierarchy::{is_reachable, may_reach_an_override};
