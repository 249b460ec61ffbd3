//! The exercise's board.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::tuned::fen;
use super::{Board, ChessError, Piece, Square, diagram};

/// A board stored as an array of 64 squares. It takes every default of [`Board`].
///
/// Each square is a place in memory that can hold any `Option<Piece>`, so here `[] =` works.
/// The type is `Clone` but not `Copy`, so that `let t2 = t1;` is a move, and a copy is visible.
///
/// ```
/// use heirloom::chess::{Color, Escaquer, Kind, Piece};
///
/// let mut board = Escaquer::new();
/// board["b3"] = Some(Piece::new(Kind::King, Color::Black));
/// board["h8"] = Some(Piece::new(Kind::Rook, Color::White));
///
/// assert_eq!(board.to_string(), "\
/// 8 . . . . . . . R
/// 7 . . . . . . . .
/// 6 . . . . . . . .
/// 5 . . . . . . . .
/// 4 . . . . . . . .
/// 3 . k . . . . . .
/// 2 . . . . . . . .
/// 1 . . . . . . . .
///   a b c d e f g h");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Escaquer {
    squares: [Option<Piece>; 64],
}

impl Escaquer {
    /// An empty board.
    pub fn new() -> Self {
        Self {
            squares: [None; 64],
        }
    }
}

impl Board for Escaquer {
    fn get(&self, square: Square) -> Option<Piece> {
        self[square]
    }

    fn set(&mut self, square: Square, piece: Option<Piece>) {
        self[square] = piece;
    }
}

impl Index<Square> for Escaquer {
    type Output = Option<Piece>;

    fn index(&self, square: Square) -> &Option<Piece> {
        &self.squares[square.index()]
    }
}

impl IndexMut<Square> for Escaquer {
    fn index_mut(&mut self, square: Square) -> &mut Option<Piece> {
        &mut self.squares[square.index()]
    }
}

/// `board["b3"]`.
///
/// # Panics
///
/// If the text is not `a1` to `h8`. To get an error instead, parse it into a [`Square`] first.
impl Index<&str> for Escaquer {
    type Output = Option<Piece>;

    #[track_caller]
    fn index(&self, name: &str) -> &Option<Piece> {
        &self[square_or_panic(name)]
    }
}

/// `board["b3"] = piece`, which panics in the same case as `board["b3"]`.
impl IndexMut<&str> for Escaquer {
    #[track_caller]
    fn index_mut(&mut self, name: &str) -> &mut Option<Piece> {
        &mut self[square_or_panic(name)]
    }
}

#[track_caller]
fn square_or_panic(name: &str) -> Square {
    match name.parse() {
        Ok(square) => square,
        Err(error) => panic!("{error}"),
    }
}

impl Default for Escaquer {
    fn default() -> Self {
        Self::new()
    }
}

impl FromStr for Escaquer {
    type Err = ChessError;

    /// Reads the placement field of a FEN, with nothing before or after it.
    fn from_str(placement: &str) -> Result<Self, ChessError> {
        fen::read(placement).map(|squares| Self { squares })
    }
}

/// A diagram in FEN letters. `{:#}` draws chess symbols instead.
impl fmt::Display for Escaquer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        diagram::draw(self, f)
    }
}

impl fmt::Debug for Escaquer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Escaquer({})", self.to_fen())
    }
}
