//! The string `'b3'`, as a type.

use std::fmt;
use std::str::FromStr;

use super::ChessError;

/// One of the 64 squares, `a1` to `h8`.
///
/// The text is checked once, when it is parsed, so no method that takes a `Square` can fail.
///
/// ```
/// use heirloom::chess::Square;
///
/// let square: Square = "b3".parse()?;
/// assert_eq!(square.to_string(), "b3");
/// assert_eq!((square.file(), square.rank(), square.index()), ('b', 3, 41));
/// assert!("i9".parse::<Square>().is_err());
/// # Ok::<(), heirloom::chess::ChessError>(())
/// ```
#[doc(alias = "casella")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    /// Every square in reading order: rank 8 down to rank 1, each from file a to file h.
    pub fn all() -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
        (0..64).map(Self)
    }

    /// The column, from `'a'` to `'h'`.
    pub fn file(self) -> char {
        char::from(b'a' + self.0 % 8)
    }

    /// The row, from 1 to 8.
    pub fn rank(self) -> u8 {
        8 - self.0 / 8
    }

    /// Its place in [`Square::all`], from 0 for `a8` to 63 for `h1`.
    ///
    /// A board of your own can use it to keep its squares in an array.
    pub fn index(self) -> usize {
        // The `%` changes nothing, but shows the compiler that an array of 64 has this place.
        usize::from(self.0 % 64)
    }

    /// The square at this place in the reading order, 0 to 63.
    pub(super) fn from_index(index: u8) -> Self {
        Self(index)
    }
}

impl FromStr for Square {
    type Err = ChessError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ChessError> {
        match *text.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(Self((b'8' - rank) * 8 + (file - b'a'))),
            _ => Err(ChessError::BadSquare {
                text: text.to_owned(),
            }),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.file(), self.rank()))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
