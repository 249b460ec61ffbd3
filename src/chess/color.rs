//! The two sides.

use std::str::FromStr;

use super::{ChessError, words};

/// The colour of a piece. It is read in Catalan, in either gender, or in English.
///
/// ```
/// use heirloom::chess::Color;
///
/// for word in ["Negre", "negra", "BLACK"] {
///     assert_eq!(word.parse(), Ok(Color::Black));
/// }
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Color {
    /// `Blanc` or `Blanca`.
    White,
    /// `Negre` or `Negra`.
    Black,
}

impl Color {
    pub(super) const ALL: [Self; 2] = [Self::White, Self::Black];
}

impl FromStr for Color {
    type Err = ChessError;

    fn from_str(text: &str) -> Result<Self, ChessError> {
        match words::plain(text).as_str() {
            "blanc" | "blanca" | "white" => Ok(Self::White),
            "negre" | "negra" | "black" => Ok(Self::Black),
            _ => Err(ChessError::BadColor {
                text: text.to_owned(),
            }),
        }
    }
}
