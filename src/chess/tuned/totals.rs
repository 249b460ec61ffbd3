//! Running totals of a board's pieces.

use super::code::{CONTENTS, SLOTS, slot};
use crate::chess::{Color, Piece};

/// Five counters side by side in eight bytes. A query reads only its own bytes, and a change treats
/// the eight as one integer, so that one addition updates every counter.
///
/// | Bytes | Counter |
/// |---|---|
/// | 0 and 1 | White's material |
/// | 2 and 3 | Black's material |
/// | 4 | White's pieces |
/// | 5 | Black's pieces |
/// | 6 | all pieces |
///
/// None can spill into the next: a count is at most 64, and 64 queens are worth 576.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Totals([u8; 8]);

const fn material_byte(color: Color) -> usize {
    2 * color as usize
}

const fn count_byte(color: Color) -> usize {
    4 + color as usize
}

const ALL_PIECES_BYTE: usize = 6;

/// The totals of a single square, for each slot.
const WEIGHTS: [u64; SLOTS] = {
    let mut weights = [0; SLOTS];
    let mut n = 0;
    while n < SLOTS {
        if let Some(piece) = CONTENTS[n] {
            let mut bytes = [0; 8];
            bytes[material_byte(piece.color())] = piece.kind().value() as u8;
            bytes[count_byte(piece.color())] = 1;
            bytes[ALL_PIECES_BYTE] = 1;
            weights[n] = u64::from_le_bytes(bytes);
        }
        n += 1;
    }
    weights
};

fn weight(contents: Option<Piece>) -> u64 {
    WEIGHTS[slot(contents)]
}

impl Totals {
    pub(crate) const ZERO: Self = Self([0; 8]);

    /// Notes that a square which held `old` now holds `new`.
    pub(crate) fn replace(&mut self, old: Option<Piece>, new: Option<Piece>) {
        // The change may be negative, but no counter ends below 0.
        let change = weight(new).wrapping_sub(weight(old));
        self.0 = u64::from_le_bytes(self.0)
            .wrapping_add(change)
            .to_le_bytes();
    }

    pub(crate) fn piece_count(&self) -> usize {
        usize::from(self.0[ALL_PIECES_BYTE])
    }

    pub(crate) fn count(&self, color: Color) -> usize {
        usize::from(self.0[count_byte(color)])
    }

    pub(crate) fn material(&self, color: Color) -> u32 {
        let low = material_byte(color);
        u32::from(u16::from_le_bytes([self.0[low], self.0[low + 1]]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_board_spills_into_no_other_counter() {
        for piece in CONTENTS.into_iter().flatten() {
            let mut totals = Totals::ZERO;
            (0..64).for_each(|_| totals.replace(None, Some(piece)));
            assert_eq!(totals.piece_count(), 64);
            for color in Color::ALL {
                let count = if color == piece.color() { 64 } else { 0 };
                assert_eq!(totals.count(color), count as usize);
                assert_eq!(totals.material(color), count * piece.kind().value());
            }
        }
    }
}
