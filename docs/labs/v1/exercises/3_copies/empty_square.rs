// A sentinel such as `'Buida'` becomes `None`, and a square that may be invalid is an `Option` too.
//
// In Python:
//
//     def crear_partida(dic_coloc):
//         escaquer = Escaquer()  # every square is 'Buida'
//         for pos, peça in dic_coloc.items():
//             if pos in CASELLES:
//                 escaquer[pos] = peça
//         return escaquer
//
//     def quantes_peces(escaquer):
//         return sum(escaquer[pos] != 'Buida' for pos in CASELLES)
//
// Write the bodies of `set_up` and `piece_count`. The tests check that:
// - each piece is put on its square, and every other square is `None`;
// - an entry with an invalid square is left out, and those after it are still placed;
// - a later piece replaces an earlier one on the same square, and is counted once.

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
        // TODO: Place the pieces whose squares are valid.
        todo!()
    }

    fn piece_count(&self) -> usize {
        // TODO: Count the squares that are not empty.
        todo!()
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_valid_squares_are_filled() {
        let board = Escaquer::set_up(&[
            ("a1", Piece::Rook),
            ("i9", Piece::King),
            ("h8", Piece::King),
        ]);
        let taken = (0..64).filter_map(|index| Some((index, board.squares[index]?)));
        assert_eq!(Vec::from_iter(taken), [(0, Piece::Rook), (63, Piece::King)]);
        assert_eq!(board.piece_count(), 2);
    }

    #[test]
    fn a_square_holds_one_piece() {
        let board = Escaquer::set_up(&[("b1", Piece::Rook), ("b1", Piece::King)]);
        assert_eq!(board.squares[1], Some(Piece::King));
        assert_eq!(board.piece_count(), 1);
        assert_eq!(Escaquer::set_up(&[]).piece_count(), 0);
    }
}
