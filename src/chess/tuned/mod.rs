//! What is here for speed alone. No lesson depends on how it works.

mod code;
pub(super) mod fen;
mod piece_sets;
mod squares;
mod totals;

pub(super) use code::Code;
pub(super) use piece_sets::PieceSets;
pub use squares::Squares;
pub(super) use totals::Totals;
