//! The function `crear_partida`.

use std::fmt;

use super::{ChessError, Escaquer, Piece, Square};

/// Builds a board from `(square, (kind, colour))` entries, as in the exercise's dictionary.
///
/// Invalid entries are left off the board. Python drops them in silence; here they come back, each
/// with its reason. Of two valid entries for one square, the later one stays.
///
/// ```
/// use heirloom::chess::{Board, set_up};
///
/// let (board, skipped) = set_up([("b3", ("Rei", "Negre")), ("z9", ("Torre", "Blanca"))]);
/// assert_eq!(board.to_fen(), "8/8/8/8/8/1k6/8/8");
/// assert_eq!(skipped.len(), 1);
/// ```
#[doc(alias = "crear_partida")]
pub fn set_up<'a>(
    placements: impl IntoIterator<Item = (&'a str, (&'a str, &'a str))>,
) -> (Escaquer, Vec<Skipped>) {
    let mut board = Escaquer::new();
    let mut skipped = Vec::new();
    for (square, (kind, color)) in placements {
        match read_entry(square, kind, color) {
            Ok((square, piece)) => board[square] = Some(piece),
            Err(reason) => skipped.push(Skipped {
                entry: format!("{square}={kind},{color}"),
                reason,
            }),
        }
    }
    (board, skipped)
}

fn read_entry(square: &str, kind: &str, color: &str) -> Result<(Square, Piece), ChessError> {
    Ok((square.parse()?, Piece::new(kind.parse()?, color.parse()?)))
}

/// An entry that [`set_up`] left off the board. Its `Display` gives the entry and the reason.
///
/// ```
/// use heirloom::chess::{ChessError, set_up};
///
/// let (_, skipped) = set_up([("z9", ("Rei", "Negre"))]);
/// assert!(matches!(skipped[0].reason(), ChessError::BadSquare { .. }));
/// assert!(skipped[0].to_string().starts_with("skipped \"z9=Rei,Negre\": "));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Skipped {
    entry: String,
    reason: ChessError,
}

impl Skipped {
    /// The first thing that is wrong with the entry.
    pub fn reason(&self) -> &ChessError {
        &self.reason
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "skipped {:?}: {}", self.entry, self.reason)
    }
}
