// A trait object is cloned through the dyn-clone crate, which this project already has.
//
// In Python:
//
//     def play(self, piece):
//         self.history.append(copy.deepcopy(self.board))
//         self.board.place(piece)
//
// Make `Box<dyn Board>` cloneable, and finish `play`. The tests check that:
// - `.clone()` on a `Box<dyn Board>` gives a separate board, for any type of board that is `Clone`;
// - `undo` goes back to the board as it was before the last `play`.

// TODO: `Clone` will not do here.
trait Board: Clone {
    fn place(&mut self, piece: char);
    fn piece_count(&self) -> usize;
}

struct Game {
    board: Box<dyn Board>,
    history: Vec<Box<dyn Board>>,
}

impl Game {
    fn play(&mut self, piece: char) {
        // TODO: Keep a copy of the board for `undo`.
        self.board.place(piece);
    }

    fn undo(&mut self) {
        if let Some(board) = self.history.pop() {
            self.board = board;
        }
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone)]
    struct Tally(usize);

    impl Board for Tally {
        fn place(&mut self, _piece: char) {
            self.0 += 1;
        }

        fn piece_count(&self) -> usize {
            self.0
        }
    }

    #[test]
    fn a_boxed_board_can_be_cloned() {
        let mut t1: Box<dyn Board> = Box::new(Tally(5));
        let t2: Box<dyn Board> = t1.clone();
        t1.place('K');
        assert_eq!((t1.piece_count(), t2.piece_count()), (6, 5));
    }

    #[test]
    fn undo_takes_back_one_move() {
        let mut game = Game {
            board: Box::new(Tally(0)),
            history: Vec::new(),
        };
        game.play('K');
        game.play('k');
        assert_eq!(game.board.piece_count(), 2);
        game.undo();
        assert_eq!(game.board.piece_count(), 1);
        game.undo();
        assert_eq!(game.board.piece_count(), 0);
    }
}
