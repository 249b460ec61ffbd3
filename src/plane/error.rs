//! Why a plane, a seat or a booking can be refused.

use std::error::Error;
use std::fmt;

use super::{MAX_ROWS, Seat};

/// A request that was refused. The plane is unchanged.
///
/// ```
/// use heirloom::plane::{Avio, Plane};
///
/// let error = Avio::new("EC-AVI", 3)?.occupant("3A".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "there is no row 3: rows count from 0, and the last is 2");
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlaneError {
    /// A plane may have at most 1,000,000 rows.
    TooManyRows {
        /// The rows asked for.
        rows: usize,
    },
    /// First class would be longer than the plane.
    TooManyFirstClassRows {
        /// The first-class rows asked for.
        first_class_rows: usize,
        /// The plane's rows.
        rows: usize,
    },
    /// This plane lacks the row.
    NoSuchRow {
        /// The row asked for.
        row: usize,
        /// How many the plane has.
        rows: usize,
    },
    /// No plane has the row.
    RowTooHigh {
        /// The row's digits, which may not fit any integer type.
        row: String,
    },
    /// The letter is not `A` to `F`.
    BadLetter {
        /// The letter given.
        letter: char,
    },
    /// The text is not a row followed by a letter.
    BadSeat {
        /// The text given.
        text: String,
        /// The seat that was probably meant.
        hint: Option<Seat>,
    },
    /// A passenger's name is empty, or only white space.
    BlankName {
        /// The name given.
        name: String,
    },
    /// The number is neither 1 nor 2.
    BadCategory {
        /// The number given.
        number: u8,
    },
}

impl fmt::Display for PlaneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyRows { rows } => {
                write!(f, "a plane cannot have {rows} rows: the most is {MAX_ROWS}")
            }
            Self::TooManyFirstClassRows {
                first_class_rows,
                rows,
            } => write!(
                f,
                "first class cannot take {first_class_rows} of the rows: the plane has {rows}"
            ),
            Self::NoSuchRow { row, rows } => {
                write!(f, "there is no row {row}: rows count from 0, and ")?;
                match rows.checked_sub(1) {
                    Some(last) => write!(f, "the last is {last}"),
                    None => write!(f, "this plane has none"),
                }
            }
            Self::RowTooHigh { row } => write!(
                f,
                "there is no row {row}: rows count from 0, and no plane has more than {MAX_ROWS}"
            ),
            Self::BadLetter { letter } => {
                write!(f, "there is no seat {letter:?}: the letters are A to F")
            }
            Self::BadSeat {
                text,
                hint: Some(seat),
            } => {
                write!(
                    f,
                    "{text:?} is not a seat: the row comes first, so try {seat}"
                )
            }
            Self::BadSeat { text, hint: None } => write!(
                f,
                "{text:?} is not a seat: write a row and a letter from A to F, as in 2C (rows count from 0)"
            ),
            Self::BlankName { name } => {
                write!(f, "the name {name:?} is blank: a passenger needs a name")
            }
            Self::BadCategory { number } => {
                write!(
                    f,
                    "there is no category {number}: use 1 for first class or 2 for second"
                )
            }
        }
    }
}

impl Error for PlaneError {}
