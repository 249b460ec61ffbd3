//! Questions that several rules ask about an error, by subject.

pub mod classes;
pub mod inheritance;
pub mod ownership;
pub mod trait_objects;
