// A sentinel such as `'Buida'` becomes `None`, and a square that may be invalid is an `Option` too.

#[derive(Debug, Clone, Copy, PartialEq)]
enum Piece {
    King,
    Rook,
}

struct Escaquer {
    squares: [Option<Piece>; 64],
}

/// Where a square such as `b3` is in the array, or `None` if there is no such square.
fn index_of(square: &str) -> Option<usize> {
    match *square.as_bytes() {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
            Some(usize::from(8 * (rank - b'1') + (file - b'a')))
        }
        _ => None,
    }
}

impl Escaquer {
    fn set_up(placements: &[(&str, Piece)]) -> Self {
        let mut squares = [None; 64];
        for &(square, piece) in placements {
            // There is no way to the index except past the check.
            if let Some(index) = index_of(square) {
                squares[index] = Some(piece);
            }
        }
        Self { squares }
    }

    fn piece_count(&self) -> usize {
        self.squares
            .iter()
            .filter(|square| square.is_some())
            .count()
    }
}

fn main() {}
