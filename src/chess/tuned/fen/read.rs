//! Reading a placement in one pass, which treats every byte alike and checks nothing until the end.

use super::LONGEST;
use super::fault::first_fault;
use crate::chess::tuned::code::{CONTENTS, SLOTS};
use crate::chess::{ChessError, Piece};

// The reader's position is one integer, so that one addition moves it. The low 16 bits count the
// squares covered. The next 15 are the file, which is the same count less 8 for each slash.
const FILE_SHIFT: u32 = 16;
const FILE: u32 = 0x7FFF << FILE_SHIFT;
/// The top bit is no part of a position. It marks the move of a digit.
const DIGIT: u32 = 1 << 31;

/// The move over this many squares.
const fn forward(squares: u32) -> u32 {
    squares | (squares << FILE_SHIFT)
}

/// Where a good placement ends: after 64 squares, 8 of them in the last rank.
const FINISH: u32 = 64 | (8 << FILE_SHIFT);

/// What each byte of a placement does.
struct Steps {
    piece: [Option<Piece>; 256],
    movement: [u32; 256],
    /// The bits of the position that must be 0 after the byte.
    must_clear: [u32; 256],
}

static STEPS: Steps = {
    let mut steps = Steps {
        piece: [None; 256],
        // A byte that has no place in a placement is wider than the board.
        movement: [forward(65); 256],
        must_clear: [0; 256],
    };
    // A slash goes back eight files, and must land on the first.
    steps.movement[b'/' as usize] = (8u32 << FILE_SHIFT).wrapping_neg() & FILE;
    steps.must_clear[b'/' as usize] = FILE;
    let mut run = 1;
    while run <= 8 {
        steps.movement[(b'0' + run) as usize] = forward(run as u32) | DIGIT;
        run += 1;
    }
    let mut n = 0;
    while n < SLOTS {
        if let Some(piece) = CONTENTS[n] {
            steps.piece[piece.letter() as usize] = Some(piece);
            steps.movement[piece.letter() as usize] = forward(1);
        }
        n += 1;
    }
    steps
};

/// The squares of a placement, in the order of `Square::all`.
pub(crate) fn read(placement: &str) -> Result<[Option<Piece>; 64], ChessError> {
    read_with(placement, |_| ())
}

/// Like [`read`], but also shows `visit` each piece once, and `None` for each digit or slash.
pub(crate) fn read_with(
    placement: &str,
    mut visit: impl FnMut(Option<Piece>),
) -> Result<[Option<Piece>; 64], ChessError> {
    // This also keeps the counts within their bits.
    if placement.len() > LONGEST {
        return Err(first_fault(placement));
    }
    let mut squares = [None; 64];
    let (mut position, mut previous) = (0u32, 0);
    let (mut uncleared, mut repeated) = (0, 0);
    for byte in placement.bytes().map(usize::from) {
        let piece = STEPS.piece[byte];
        visit(piece);
        // The `%` drops the file, and keeps a bad placement in bounds.
        squares[position as usize % 64] = piece;
        let movement = STEPS.movement[byte];
        position = position.wrapping_add(movement);
        uncleared |= position & STEPS.must_clear[byte];
        repeated |= previous & movement;
        previous = movement;
    }
    if position & !DIGIT == FINISH && uncleared == 0 && repeated & DIGIT == 0 {
        Ok(squares)
    } else {
        Err(first_fault(placement))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_check_refuses_what_the_others_would_pass() {
        for (placement, fault) in [
            ("8/8/8/8/8/8/8", "too few squares"),
            ("8/8/8/8/8/8/8/8/", "the last file"),
            ("8/8/8/8/8/8/8K/7", "a slash out of place"),
            ("8/8/8/44/8/8/8/8", "two digits"),
            ("8/8/8/8/8/8/8/8x", "a stray byte"),
        ] {
            assert!(read(placement).is_err(), "{fault}");
        }
    }

    #[test]
    fn the_longest_placement_fills_the_board() {
        let placement = ["pppppppp"; 8].join("/");
        assert_eq!(placement.len(), LONGEST);
        assert!(read(&placement).unwrap().iter().all(Option::is_some));
    }
}
