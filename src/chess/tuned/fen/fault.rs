//! Saying what is wrong with a placement.

use crate::chess::ChessError;
use crate::chess::tuned::code::CONTENTS;

/// Goes over a placement that `read` has refused, slowly, to name its first fault.
#[cold]
pub(super) fn first_fault(placement: &str) -> ChessError {
    let ranks = placement.split('/').count();
    let mut faults = (1..=8)
        .rev()
        .zip(placement.split('/'))
        .filter_map(|(rank, text)| fault_in(rank, text));
    // If no rank is at fault, their number is.
    faults
        .next()
        .filter(|_| ranks == 8)
        .unwrap_or(ChessError::RankCount { ranks })
}

fn fault_in(rank: u8, text: &str) -> Option<ChessError> {
    let mut width = 0;
    let mut previous = '/';
    for letter in text.chars() {
        width += match letter {
            '1'..='8' if previous.is_ascii_digit() => {
                return Some(ChessError::AdjacentDigits {
                    rank,
                    digits: [previous, letter],
                });
            }
            '1'..='8' => letter as usize - '0' as usize,
            _ if is_piece(letter) => 1,
            _ => return Some(ChessError::BadLetter { rank, letter }),
        };
        previous = letter;
    }
    (width != 8).then_some(ChessError::RankWidth { rank, width })
}

fn is_piece(letter: char) -> bool {
    let mut pieces = CONTENTS.into_iter().flatten();
    pieces.any(|piece| char::from(piece.letter()) == letter)
}
