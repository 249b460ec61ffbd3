// For two owners to see one board, the type has to say that it is shared.
//
// In Python:
//
//     def seat_two():
//         t1 = Escaquer()
//         t2 = t1
//         return Seat(t1), Seat(t2)
//
// This port does not compile. Mend it so that the two seats share one board, as they do in Python.
// The compiler's suggestion, `clone`, will not do that. The tests check that:
// - a piece placed from either seat is counted from both;
// - each call of `seat_two` makes a new board.

#[derive(Clone, Default)]
struct Escaquer {
    pieces: Vec<char>,
}

/// One player's side of the table.
struct Seat {
    // TODO: Change this type, and then the code below.
    board: Escaquer,
}

impl Seat {
    fn place(&mut self, piece: char) {
        self.board.pieces.push(piece);
    }

    fn piece_count(&self) -> usize {
        self.board.pieces.len()
    }
}

fn seat_two() -> (Seat, Seat) {
    let t1 = Escaquer::default();
    let t2 = t1;
    (Seat { board: t1 }, Seat { board: t2 })
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_seats_see_one_board() {
        let (mut white, mut black) = seat_two();
        Seat::place(&mut white, 'K');
        assert_eq!(black.piece_count(), 1);
        Seat::place(&mut black, 'k');
        assert_eq!((white.piece_count(), black.piece_count()), (2, 2));
    }

    #[test]
    fn another_table_has_another_board() {
        let (mut here, _) = seat_two();
        let (there, _) = seat_two();
        Seat::place(&mut here, 'K');
        assert_eq!(there.piece_count(), 0);
    }
}
