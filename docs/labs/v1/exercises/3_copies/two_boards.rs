// One trait can have two representations, and each may override what it can do faster.
//
// In Python:
//
//     class Bitboard(Board):
//         def __init__(self): self.bits = 0
//         def is_taken(self, square): return self.bits & (1 << square) != 0
//         def put(self, square): self.bits |= 1 << square
//         def piece_count(self): return self.bits.bit_count()
//
// Write the default `piece_count`, and implement `Board` for `Bitboard`. Squares are 0 to 63. The
// tests check that:
// - both boards give the same answers after the same calls to `put`;
// - putting a piece on a taken square leaves one piece there;
// - the default counts all 64 squares, for any type of board.

trait Board {
    fn is_taken(&self, square: usize) -> bool;
    fn put(&mut self, square: usize);

    fn piece_count(&self) -> usize {
        // TODO: Count the pieces, with the trait's own methods.
        todo!()
    }
}

struct Escaquer {
    squares: [bool; 64],
}

impl Board for Escaquer {
    fn is_taken(&self, square: usize) -> bool {
        self.squares[square]
    }

    fn put(&mut self, square: usize) {
        self.squares[square] = true;
    }
}

struct Bitboard {
    /// Bit `n` is set if square `n` is taken.
    bits: u64,
}

// TODO: Implement `Board` for `Bitboard`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Full;

    impl Board for Full {
        fn is_taken(&self, _square: usize) -> bool {
            true
        }

        fn put(&mut self, _square: usize) {}
    }

    #[test]
    fn both_boards_agree() {
        let boards: [&mut dyn Board; 2] = [
            &mut Escaquer {
                squares: [false; 64],
            },
            &mut Bitboard { bits: 0 },
        ];
        for board in boards {
            for square in [0, 17, 63, 17] {
                board.put(square);
            }
            assert_eq!(
                [16, 17, 63].map(|square| board.is_taken(square)),
                [false, true, true]
            );
            assert_eq!(board.piece_count(), 3);
        }
    }

    #[test]
    fn the_default_serves_any_board() {
        assert_eq!(Full.piece_count(), 64);
    }
}
