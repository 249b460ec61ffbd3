//! What the rules ask about moves and borrows.

mod captures;
mod moves;
mod owners;
mod uses;

pub use captures::Capture;
pub use moves::{BORROW_IN_A_MATCH, Destination, Move};
pub use owners::is_shared;
pub use uses::{Access, Use};
