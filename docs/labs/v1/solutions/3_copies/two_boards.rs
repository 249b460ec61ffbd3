// One trait can have two representations, and each may override what it can do faster.

trait Board {
    fn is_taken(&self, square: usize) -> bool;
    fn put(&mut self, square: usize);

    fn piece_count(&self) -> usize {
        // Slow, but right for every representation.
        (0..64).filter(|&square| self.is_taken(square)).count()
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

impl Board for Bitboard {
    fn is_taken(&self, square: usize) -> bool {
        self.bits & (1 << square) != 0
    }

    fn put(&mut self, square: usize) {
        self.bits |= 1 << square;
    }

    // The same answer as the default, without visiting the squares.
    fn piece_count(&self) -> usize {
        self.bits.count_ones() as usize
    }
}

fn main() {}
