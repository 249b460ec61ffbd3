//! The `Display` that both boards share.

use std::fmt;

use super::{Board, Square};

/// Draws a board with FEN letters, or with chess symbols for the alternate flag, `{:#}`.
pub(super) fn draw(board: &dyn Board, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut squares = Square::all();
    for rank in (1..=8).rev() {
        write!(f, "{rank}")?;
        for square in squares.by_ref().take(8) {
            let mark = match board.get(square) {
                Some(piece) if f.alternate() => piece.symbol(),
                Some(piece) => char::from(piece.letter()),
                None => '.',
            };
            write!(f, " {mark}")?;
        }
        writeln!(f)?;
    }
    write!(f, "  a b c d e f g h")
}
