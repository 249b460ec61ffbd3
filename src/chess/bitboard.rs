//! The same board, stored another way.

use std::fmt;
use std::mem;
use std::str::FromStr;

use super::tuned::{PieceSets, Totals, fen};
use super::{Board, ChessError, Color, Piece, Square, Squares, diagram};

/// A board stored as chess engines store it: beside the 64 squares, a 64-bit set of squares for
/// each of the 12 pieces, and running totals.
///
/// It overrides the queries of [`Board`] that it can answer without visiting every square, and pays
/// for that in `set`. A write through `[] =` would change a square and leave the sets and totals
/// behind, so it leaves brackets out.
///
/// ```
/// use heirloom::chess::{Bitboard, Board, Color};
///
/// let board: Bitboard = "4k3/8/8/8/8/8/4P3/R3K3".parse()?;
/// assert_eq!(board.count(Color::White), 3);
/// assert_eq!(board.material(Color::White), 6);
/// # Ok::<(), heirloom::chess::ChessError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bitboard {
    squares: [Option<Piece>; 64],
    // These two follow from `squares`, and `set` keeps them true.
    sets: PieceSets,
    totals: Totals,
}

impl Bitboard {
    /// An empty board.
    pub fn new() -> Self {
        Self {
            squares: [None; 64],
            sets: PieceSets::EMPTY,
            totals: Totals::ZERO,
        }
    }
}

impl Board for Bitboard {
    fn get(&self, square: Square) -> Option<Piece> {
        self.squares[square.index()]
    }

    #[inline]
    fn set(&mut self, square: Square, piece: Option<Piece>) {
        let old = mem::replace(&mut self.squares[square.index()], piece);
        self.sets.replace(square, old, piece);
        self.totals.replace(old, piece);
    }

    fn piece_count(&self) -> usize {
        self.totals.piece_count()
    }

    fn count(&self, color: Color) -> usize {
        self.totals.count(color)
    }

    fn material(&self, color: Color) -> u32 {
        self.totals.material(color)
    }

    fn find(&self, piece: Piece) -> Squares {
        self.sets.find(piece)
    }
}

impl Default for Bitboard {
    fn default() -> Self {
        Self::new()
    }
}

impl FromStr for Bitboard {
    type Err = ChessError;

    /// Reads the placement field of a FEN, with nothing before or after it.
    fn from_str(placement: &str) -> Result<Self, ChessError> {
        let mut totals = Totals::ZERO;
        let squares = fen::read_with(placement, |piece| totals.replace(None, piece))?;
        Ok(Self {
            squares,
            sets: PieceSets::of(&squares),
            totals,
        })
    }
}

/// A diagram in FEN letters. `{:#}` draws chess symbols instead.
impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        diagram::draw(self, f)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitboard({})", self.to_fen())
    }
}
