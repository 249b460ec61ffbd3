//! Reading and writing the placement field of Forsyth–Edwards Notation.
//!
//! A placement is the ranks from 8 to 1 with `/` between them. In a rank, a letter is a piece and a
//! digit is a run of empty squares.
//!
//! Whether the next square is empty is close to a coin toss, and a processor pays for each wrong
//! guess. So reading and writing look the answer up in tables, and do not branch on it.

mod fault;
mod read;
mod write;

pub(crate) use read::{read, read_with};
pub(crate) use write::write;

/// 64 pieces and 7 slashes.
const LONGEST: usize = 71;
