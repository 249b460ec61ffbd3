//! A set of squares in one integer.

use std::fmt;
use std::iter::FusedIterator;

use crate::chess::Square;

/// An iterator over a set of squares, in the order of [`Square::all`]. It allocates nothing.
///
/// A board of your own can `collect` one, to override [`Board::find`](crate::chess::Board::find).
///
/// ```
/// use heirloom::chess::{Board, Color, Escaquer, Kind, Piece};
///
/// let board: Escaquer = "4k3/8/8/8/8/8/8/R3K2R".parse()?;
/// let rooks = board.find(Piece::new(Kind::Rook, Color::White));
/// assert_eq!(rooks.map(|square| square.to_string()).collect::<Vec<_>>(), ["a1", "h1"]);
/// # Ok::<(), heirloom::chess::ChessError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Squares {
    /// Bit `n` is set while the square with index `n` is still to come.
    bits: u64,
}

/// This square alone, as a set of 64 bits.
pub(super) fn bit(square: Square) -> u64 {
    1 << square.index()
}

impl Squares {
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self { bits }
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if self.bits == 0 {
            return None;
        }
        let lowest = self.bits.trailing_zeros();
        self.bits &= self.bits - 1; // clears the lowest bit
        Some(Square::from_index(lowest as u8))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.bits.count_ones() as usize;
        (len, Some(len))
    }

    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self::from_bits(
            squares
                .into_iter()
                .fold(0, |bits, square| bits | bit(square)),
        )
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
