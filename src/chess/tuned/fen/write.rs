//! Writing a placement: first the digits and slashes, a rank at a time, and then the letters.

use super::LONGEST;
use crate::chess::tuned::code::{CONTENTS, SLOTS, slot};
use crate::chess::{Piece, Square, Squares};

/// The standard library checks ASCII text 16 bytes at a time, and any bytes left over one by one.
const BUFFER: usize = LONGEST.next_multiple_of(16);

/// How a rank is written. That depends only on which of its squares are occupied.
#[derive(Clone, Copy)]
struct Shape {
    /// The digits in their places, with slashes everywhere else. `2p4K` has `2/4/////`.
    text: [u8; 8],
    /// Where in the text each occupied square's letter goes.
    places: [u8; 8],
    length: u8,
}

impl Shape {
    /// The shape of a rank whose occupied squares are these bits, with file a as the lowest.
    const fn new(occupied: u8) -> Self {
        let (mut text, mut places, mut length) = ([b'/'; 8], [0; 8], 0);
        let (mut file, mut run) = (0, 0);
        while file < 8 {
            if occupied & (1 << file) != 0 {
                places[file] = length;
                length += 1;
                run = 0;
            } else {
                // A longer run overwrites the digit of the shorter one.
                if run == 0 {
                    length += 1;
                }
                run += 1;
                text[length as usize - 1] = b'0' + run;
            }
            file += 1;
        }
        Self {
            text,
            places,
            length,
        }
    }
}

static SHAPES: [Shape; 256] = {
    let mut shapes = [Shape::new(0); 256];
    let mut occupied = 0;
    while occupied < 256 {
        shapes[occupied] = Shape::new(occupied as u8);
        occupied += 1;
    }
    shapes
};

/// The letter of each slot that is a piece.
static LETTERS: [u8; SLOTS] = {
    let mut letters = [0; SLOTS];
    let mut n = 0;
    while n < SLOTS {
        if let Some(piece) = CONTENTS[n] {
            letters[n] = piece.letter();
        }
        n += 1;
    }
    letters
};

/// The placement of the board whose squares `get` reads.
pub(crate) fn write(get: impl Fn(Square) -> Option<Piece>) -> String {
    let mut slots = [0; 64];
    for square in Square::all() {
        slots[square.index()] = slot(get(square)) as u8;
    }
    write_slots(&slots)
}

/// Which files of a rank hold a piece.
fn occupied_files(rank: [u8; 8]) -> u8 {
    // Adding 15 carries into a byte's fifth bit for every slot but 0.
    let carried = u64::from_le_bytes(rank) + u64::from_le_bytes([15; 8]);
    let flags = (carried >> 4) & u64::from_le_bytes([1; 8]);
    // The multiplication shifts each flag to its own place in the top byte.
    (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

fn write_slots(slots: &[u8; 64]) -> String {
    let mut text = vec![b'/'; BUFFER];
    let mut places = [[0; 8]; 8];
    let mut occupied = 0;
    let mut start = 0;
    for (row, &rank) in slots.as_chunks().0.iter().enumerate() {
        let files = occupied_files(rank);
        occupied |= u64::from(files) << (8 * row);
        let shape = &SHAPES[usize::from(files)];
        text[usize::from(start)..][..8].copy_from_slice(&shape.text);
        // One addition moves all eight places along.
        let moved = u64::from_ne_bytes(shape.places) + u64::from_ne_bytes([start; 8]);
        places[row] = moved.to_ne_bytes();
        start += shape.length + 1; // leaves a slash
    }
    for square in Squares::from_bits(occupied) {
        let place = places.as_flattened()[square.index()];
        text[usize::from(place)] = LETTERS[usize::from(slots[square.index()])];
    }
    let mut text = String::from_utf8(text).expect("a placement is ASCII");
    text.truncate(usize::from(start) - 1);
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Color, Kind};

    #[test]
    fn every_shape_of_rank_is_written() {
        let pawn = Piece::new(Kind::Pawn, Color::Black);
        for bits in 0..=u8::MAX {
            let squares: [_; 8] = std::array::from_fn(|n| (bits & (1 << n) != 0).then_some(pawn));
            let mut rank = String::from_iter(squares.map(|held| held.map_or('.', |_| 'p')));
            for run in (1..=8).rev() {
                rank = rank.replace(&".".repeat(run), &run.to_string());
            }
            assert_eq!(
                write(|square| squares[square.index() % 8]),
                [rank.as_str(); 8].join("/")
            );
        }
    }
}
