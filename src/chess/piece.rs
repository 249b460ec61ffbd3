//! The class `Peça`.

use std::fmt;

use super::tuned::Code;
use super::{Color, Kind};

/// A kind and a colour, in one byte.
///
/// It is `Copy`, like a number: `=` duplicates it, so two squares never share one piece.
///
/// ```
/// use heirloom::chess::{Color, Kind, Piece};
///
/// let rook = Piece::new(Kind::Rook, Color::White);
/// assert_eq!(rook.to_string(), "Torre Blanca");
/// assert_eq!(rook.symbol(), '♖');
/// assert_eq!(size_of::<Option<Piece>>(), 1);
/// ```
#[doc(alias = "Peça")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(Code);

impl Piece {
    /// The piece of this kind and colour.
    #[inline]
    pub const fn new(kind: Kind, color: Color) -> Self {
        Self(Code::new(kind, color))
    }

    /// What kind of piece it is.
    pub const fn kind(self) -> Kind {
        self.0.kind()
    }

    /// Whose piece it is.
    pub const fn color(self) -> Color {
        self.0.color()
    }

    /// Its Unicode chess symbol, such as `♖`.
    pub const fn symbol(self) -> char {
        let symbols = match self.color() {
            Color::White => ['♔', '♕', '♖', '♗', '♘', '♙'],
            Color::Black => ['♚', '♛', '♜', '♝', '♞', '♟'],
        };
        symbols[self.kind() as usize]
    }

    /// Its letter in FEN, which is a capital for White.
    pub(super) const fn letter(self) -> u8 {
        let letters = match self.color() {
            Color::White => b"KQRBNP",
            Color::Black => b"kqrbnp",
        };
        letters[self.kind() as usize]
    }

    /// The byte that it is stored as.
    pub(super) const fn code(self) -> Code {
        self.0
    }
}

/// The Catalan name, with the colour in the gender of the kind: `Rei Negre`, `Dama Negra`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let color = match (self.kind(), self.color()) {
            (Kind::Queen | Kind::Rook, Color::White) => "Blanca",
            (Kind::Queen | Kind::Rook, Color::Black) => "Negra",
            (_, Color::White) => "Blanc",
            (_, Color::Black) => "Negre",
        };
        f.pad(&format!("{} {color}", self.kind()))
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What the exercise prints for a square: the piece's name, or `Buida`.
///
/// Python stores that word in the board. Here it appears only when an empty square is shown.
///
/// ```
/// use heirloom::chess::{Escaquer, label};
///
/// let board: Escaquer = "4k3/8/8/8/8/8/8/4K3".parse()?;
/// assert_eq!(label(board["e8"]), "Rei Negre");
/// assert_eq!(label(board["e4"]), "Buida");
/// # Ok::<(), heirloom::chess::ChessError>(())
/// ```
#[doc(alias = "Buida")]
pub fn label(contents: Option<Piece>) -> String {
    match contents {
        Some(piece) => piece.to_string(),
        None => "Buida".to_owned(),
    }
}
