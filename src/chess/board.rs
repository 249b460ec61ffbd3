//! What every board can answer. enum_dispatch links by name, so the enum is here too.

use std::fmt::Debug;

use dyn_clone::DynClone;
use enum_dispatch::enum_dispatch;

use super::tuned::fen;
use super::{Bitboard, Color, Escaquer, Piece, Square, Squares};

/// Sixty-four squares, each empty or holding a piece.
///
/// A type needs only [`get`](Self::get) and [`set`](Self::set). The other methods look at every
/// square in turn, and a type that knows a shorter way overrides them, as [`Bitboard`] does.
///
/// `Clone` cannot be a supertrait of a trait that is used as `dyn`, because `clone` returns a `Self`
/// of unknown size. [`DynClone`] returns the copy in a box.
///
/// # Examples
///
/// ```
/// use heirloom::chess::{Board, Escaquer};
///
/// let mut t1: Box<dyn Board> = Box::new("4k3/8/8/8/8/8/8/4K3".parse::<Escaquer>()?);
/// let t2 = t1.clone(); // a whole new board
///
/// t1.set("e8".parse()?, None);
/// assert_eq!((t1.piece_count(), t2.piece_count()), (1, 2));
/// # Ok::<(), heirloom::chess::ChessError>(())
/// ```
#[enum_dispatch]
pub trait Board: Debug + DynClone + Send + Sync {
    /// The piece on a square, or `None` where Python has the string `'Buida'`.
    #[doc(alias = "__getitem__")]
    fn get(&self, square: Square) -> Option<Piece>;

    /// Puts a piece on a square, or empties it for `None`. Whatever was there is gone.
    #[doc(alias = "__setitem__")]
    fn set(&mut self, square: Square, piece: Option<Piece>);

    /// Counts the pieces.
    #[doc(alias = "quantes_peces")]
    fn piece_count(&self) -> usize {
        pieces(self).count()
    }

    /// Counts the pieces of one colour.
    fn count(&self, color: Color) -> usize {
        pieces(self).filter(|piece| piece.color() == color).count()
    }

    /// Adds up one colour's pieces: pawn 1, knight 3, bishop 3, rook 5, queen 9, king 0.
    fn material(&self, color: Color) -> u32 {
        pieces(self)
            .filter(|piece| piece.color() == color)
            .map(|piece| piece.kind().value())
            .sum()
    }

    /// The squares that hold this piece, in the order of [`Square::all`].
    ///
    /// A method that returns `impl Iterator` cannot be called on a `dyn Board`, so the type has
    /// a name.
    fn find(&self, piece: Piece) -> Squares {
        Square::all()
            .filter(|&square| self.get(square) == Some(piece))
            .collect()
    }

    /// The placement field of Forsyth–Edwards Notation, such as `4k3/8/8/8/8/8/8/4K3`.
    fn to_fen(&self) -> String {
        fen::write(|square| self.get(square))
    }
}

// Makes `Box<dyn Board>` cloneable.
dyn_clone::clone_trait_object!(Board);

/// A trait has no private methods, so the defaults' helper is a private function.
fn pieces<B: Board + ?Sized>(board: &B) -> impl Iterator<Item = Piece> {
    Square::all().filter_map(|square| board.get(square))
}

/// One of this module's boards, without a box: the alternative to `dyn Board`.
///
/// ```
/// use heirloom::chess::{AnyBoard, Bitboard, Board, Escaquer};
///
/// let boards: [AnyBoard; 2] = [Escaquer::new().into(), Bitboard::new().into()];
/// assert_eq!(boards[0].to_fen(), boards[1].to_fen());
/// ```
#[enum_dispatch(Board)]
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum AnyBoard {
    /// An array of squares.
    Escaquer(Escaquer),
    /// An array of squares, with sets and totals beside it.
    Bitboard(Bitboard),
}
