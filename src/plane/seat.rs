//! The pair `(ifil, icol)`, as a type.

use std::fmt;
use std::str::FromStr;

use super::{MAX_ROWS, PlaneError, SEATS_PER_ROW};

/// A row, counted from 0, and a letter from `A` to `F`.
///
/// The letter is checked once, here, so no method that takes a `Seat` checks it again.
///
/// ```
/// use heirloom::plane::Seat;
///
/// let seat = Seat::new(12, 'A')?;
/// assert_eq!(seat.to_string(), "12A");
/// assert_eq!(" 012a ".parse(), Ok(seat));
/// assert!(Seat::new(12, 'G').is_err());
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seat {
    row: usize,
    /// 0 for `A`, up to 5 for `F`.
    column: u8,
}

impl Seat {
    /// Names a seat. Whether a given plane has the row is for that plane to say.
    ///
    /// # Errors
    ///
    /// If the letter is not `A` to `F`, or the row is past 999,999, which no plane has.
    #[inline]
    pub fn new(row: usize, letter: char) -> Result<Self, PlaneError> {
        if !('A'..='F').contains(&letter) {
            return Err(PlaneError::BadLetter { letter });
        }
        if row >= MAX_ROWS {
            return Err(PlaneError::RowTooHigh {
                row: row.to_string(),
            });
        }
        Ok(Self {
            row,
            column: letter as u8 - b'A',
        })
    }

    /// The six seats of a row.
    pub(super) fn all_in(row: usize) -> impl Iterator<Item = Self> {
        (0..SEATS_PER_ROW as u8).map(move |column| Self { row, column })
    }

    /// The row, counted from 0.
    pub fn row(self) -> usize {
        self.row
    }

    /// The letter, `A` to `F`.
    pub fn letter(self) -> char {
        char::from(b'A' + self.column)
    }

    pub(super) fn column(self) -> usize {
        usize::from(self.column)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.row, self.letter()))
    }
}

impl FromStr for Seat {
    type Err = PlaneError;

    /// Reads a row and then a letter in either case, with any spaces around them.
    fn from_str(text: &str) -> Result<Self, PlaneError> {
        let text = text.trim();
        let Some((digits, letter)) = row_then_letter(text) else {
            return Err(PlaneError::BadSeat {
                text: text.to_owned(),
                hint: letter_then_row(text),
            });
        };
        // Digits fail to parse only by being too many.
        let row = digits.parse().map_err(|_| PlaneError::RowTooHigh {
            row: digits.to_owned(),
        })?;
        Self::new(row, letter.to_ascii_uppercase())
    }
}

fn row_then_letter(text: &str) -> Option<(&str, char)> {
    let mut chars = text.chars();
    let letter = chars.next_back()?;
    let digits = chars.as_str().trim_end();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && letter.is_alphabetic()).then_some((digits, letter))
}

/// The seat that someone means by writing it backwards, as `C2`.
fn letter_then_row(text: &str) -> Option<Seat> {
    let mut chars = text.chars();
    let letter = chars.next()?.to_ascii_uppercase();
    Seat::new(chars.as_str().trim_start().parse().ok()?, letter).ok()
}
