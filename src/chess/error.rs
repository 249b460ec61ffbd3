//! Why text is not a square, a piece or a placement.

use std::error::Error;
use std::fmt;

/// Text that could not be read.
///
/// ```
/// use heirloom::chess::Escaquer;
///
/// let error = "4k4/8/8/8/8/8/8/4K3".parse::<Escaquer>().unwrap_err();
/// assert_eq!(error.to_string(), "rank 8 has a width of 9: a rank has 8 squares");
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChessError {
    /// The text is not `a1` to `h8`.
    BadSquare {
        /// The text given.
        text: String,
    },
    /// The text names no kind of piece.
    BadKind {
        /// The text given.
        text: String,
    },
    /// The text names no colour.
    BadColor {
        /// The text given.
        text: String,
    },
    /// A placement does not have eight ranks.
    RankCount {
        /// How many it has.
        ranks: usize,
    },
    /// A rank does not add up to eight squares.
    RankWidth {
        /// The rank. A placement starts with rank 8.
        rank: u8,
        /// What it adds up to.
        width: usize,
    },
    /// A rank has a character that is neither a piece nor a digit from 1 to 8.
    BadLetter {
        /// The rank.
        rank: u8,
        /// The character.
        letter: char,
    },
    /// A rank has two digits side by side.
    AdjacentDigits {
        /// The rank.
        rank: u8,
        /// The two digits.
        digits: [char; 2],
    },
}

impl fmt::Display for ChessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadSquare { text } => write!(f, "{text:?} is not a square: use a1 to h8"),
            Self::BadKind { text } => write!(
                f,
                "{text:?} is not a kind of piece: use Rei, Dama, Torre, Àlfil, Cavall or Peó, or the English word"
            ),
            Self::BadColor { text } => {
                write!(
                    f,
                    "{text:?} is not a colour: use Blanc or Negre, or the English word"
                )
            }
            Self::RankCount { ranks } => {
                let unit = if *ranks == 1 { "rank" } else { "ranks" };
                write!(
                    f,
                    "found {ranks} {unit}: a placement has 8, separated by '/'"
                )
            }
            Self::RankWidth { rank, width } => {
                write!(
                    f,
                    "rank {rank} has a width of {width}: a rank has 8 squares"
                )
            }
            Self::BadLetter { rank, letter } => write!(
                f,
                "rank {rank} has {letter:?}: use the letters KQRBNP and kqrbnp, and the digits 1 to 8"
            ),
            Self::AdjacentDigits {
                rank,
                digits: [first, second],
            } => write!(
                f,
                "rank {rank} has two digits in a row, \"{first}{second}\": a run of empty squares is one digit"
            ),
        }
    }
}

impl Error for ChessError {}
