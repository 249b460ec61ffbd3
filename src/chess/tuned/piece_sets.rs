//! Where each piece stands, as sets of squares.

use super::code::{SLOTS, slot};
use super::squares::bit;
use crate::chess::{Piece, Square, Squares};

/// A 64-bit set of squares for each piece, and one for the empty squares.
///
/// Every square is in exactly one set. So a change always takes it out of one set and puts it in
/// one, and never has to ask whether there is a piece.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct PieceSets([u64; SLOTS]);

impl PieceSets {
    /// The sets of an empty board.
    pub(crate) const EMPTY: Self = {
        let mut sets = [0; SLOTS];
        sets[slot(None)] = u64::MAX;
        Self(sets)
    };

    /// The sets of these squares.
    pub(crate) fn of(squares: &[Option<Piece>; 64]) -> Self {
        let [ones, twos, fours, eights] = planes(squares);
        // A square is in set `n` if its slot agrees with `n` in each of the four bits.
        let low = [!twos & !ones, !twos & ones, twos & !ones, twos & ones];
        let high = [
            !eights & !fours,
            fours & !eights,
            eights & !fours,
            eights & fours,
        ];
        let mut sets = [0; SLOTS];
        for (n, set) in sets.iter_mut().enumerate() {
            *set = high[n / 4] & low[n % 4];
        }
        Self(sets)
    }

    /// Notes that `square`, which held `old`, now holds `new`.
    pub(crate) fn replace(&mut self, square: Square, old: Option<Piece>, new: Option<Piece>) {
        self.0[slot(old)] ^= bit(square);
        self.0[slot(new)] ^= bit(square);
    }

    pub(crate) fn find(&self, piece: Piece) -> Squares {
        Squares::from_bits(self.0[slot(Some(piece))])
    }
}

/// For each of a slot's four bits, the set of the squares whose slot has that bit.
fn planes(squares: &[Option<Piece>; 64]) -> [u64; 4] {
    let mut slots = [0; 64];
    for (byte, &contents) in slots.iter_mut().zip(squares) {
        *byte = slot(contents) as u8;
    }
    let rank = |row: usize| u64::from_le_bytes(slots.as_chunks().0[row]);
    // A slot fills half a byte, so two ranks fit in a word. Each word has a byte for each file.
    let pair = |row| rank(row) | (rank(row + 4) << 4);
    let (a, c) = exchange(pair(0), pair(2), 2, 0x3333_3333_3333_3333);
    let (b, d) = exchange(pair(1), pair(3), 2, 0x3333_3333_3333_3333);
    let (a, b) = exchange(a, b, 1, 0x5555_5555_5555_5555);
    let (c, d) = exchange(c, d, 1, 0x5555_5555_5555_5555);
    // Now each word has one bit of every slot, but still a byte for each file.
    [transpose(a), transpose(b), transpose(c), transpose(d)]
}

/// Swaps the bits of `second` under `mask` with those of `first` that are `shift` places higher.
fn exchange(first: u64, second: u64, shift: u32, mask: u64) -> (u64, u64) {
    let differing = ((first >> shift) ^ second) & mask;
    (first ^ (differing << shift), second ^ differing)
}

/// Turns files into ranks, by mirroring blocks of 2 × 2 squares, then 4 × 4, then 8 × 8.
fn transpose(mut set: u64) -> u64 {
    for (shift, mask) in [
        (7, 0x00AA_00AA_00AA_00AA),
        (14, 0x0000_CCCC_0000_CCCC),
        (28, 0x0000_0000_F0F0_F0F0),
    ] {
        let differing = ((set >> shift) ^ set) & mask;
        set ^= differing | (differing << shift);
    }
    set
}

#[cfg(test)]
mod tests {
    use super::super::code::CONTENTS;
    use super::*;

    #[test]
    fn building_at_once_matches_placing_one_by_one() {
        for square in Square::all() {
            for contents in CONTENTS {
                let (mut squares, mut sets) = ([None; 64], PieceSets::EMPTY);
                squares[square.index()] = contents;
                sets.replace(square, None, contents);
                assert_eq!(PieceSets::of(&squares).0, sets.0);
            }
        }
    }

    #[test]
    fn a_square_is_only_in_the_set_of_its_last_contents() {
        let square = Square::from_index(63);
        for old in CONTENTS {
            for new in CONTENTS {
                let mut sets = PieceSets::EMPTY;
                sets.replace(square, None, old);
                sets.replace(square, old, new);
                let holds_square = sets.0.map(|set| set & bit(square) != 0);
                assert_eq!(holds_square, CONTENTS.map(|contents| contents == new));
            }
        }
    }
}
