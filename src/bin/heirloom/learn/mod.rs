//! The subcommands that answer a learner's questions, from the book and about their own code.

pub mod diagnose;
pub mod explain;
pub mod inspect;
mod outline;
