// A trait object can be cloned with the dyn-clone crate, which this project already has.
//
// In Python:
//
//     import copy
//
//     class Game:
//         def __init__(self, board):
//             self.board, self.history = board, []
//         def play(self, piece):
//             self.history.append(copy.deepcopy(self.board))
//             self.board.place(piece)
//
// In Java:
//
//     interface Board {
//         void place(char piece);
//         Board copy();
//     }
//
//     class Game {
//         Board board;
//         final List<Board> history = new ArrayList<>();
//
//         void play(char piece) {
//             history.add(board.copy());
//             board.place(piece);
//         }
//     }
//
// Make `Box<dyn Board>` and `Game` cloneable, and finish `play`. The tests bring their own boards,
// which derive `Clone` and write only `place` and `draw`. They check that:
// - `.clone()` on a `Box<dyn Board>` gives a separate board of the same kind, with the same pieces;
// - each `undo` takes back one `play`, and does nothing if there is none left;
// - `.clone()` on a `Game` gives a separate game, with its own copy of the board and the history.

// TODO: `Clone` will not do here.
trait Board: Clone {
    fn place(&mut self, piece: char);
    fn draw(&self) -> String;
}

// TODO: Make a whole game cloneable.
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
        // `pop` removes the last item of a `Vec`, and gives it as an `Option`.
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
    struct Letters {
        text: String,
    }

    impl Board for Letters {
        fn place(&mut self, piece: char) {
            self.text.push(piece);
        }

        fn draw(&self) -> String {
            self.text.clone()
        }
    }

    #[derive(Clone)]
    struct Tally {
        count: u32,
    }

    impl Board for Tally {
        fn place(&mut self, _piece: char) {
            self.count += 1;
        }

        fn draw(&self) -> String {
            format!("{} pieces", self.count)
        }
    }

    fn letters(text: &str) -> Box<dyn Board> {
        Box::new(Letters {
            text: text.to_owned(),
        })
    }

    #[test]
    fn a_boxed_board_of_any_kind_can_be_cloned() {
        let mut boards = [letters("K"), Box::new(Tally { count: 5 })];
        let mut copies = [boards[0].clone(), boards[1].clone()];
        boards[0].place('Q');
        copies[1].place('R');
        assert_eq!([boards[0].draw(), boards[1].draw()], ["KQ", "5 pieces"]);
        assert_eq!([copies[0].draw(), copies[1].draw()], ["K", "6 pieces"]);
    }

    #[test]
    fn each_undo_takes_back_one_play() {
        let mut game = Game {
            board: letters("P"),
            history: Vec::new(),
        };
        game.play('K');
        game.play('Q');
        assert_eq!(game.board.draw(), "PKQ");
        for wanted in ["PK", "P", "P"] {
            game.undo();
            assert_eq!(game.board.draw(), wanted);
        }
    }

    #[test]
    fn a_cloned_game_has_its_own_board_and_history() {
        let mut game = Game {
            board: letters(""),
            history: Vec::new(),
        };
        game.play('R');
        game.play('N');
        let mut copy = game.clone();
        game.play('B');
        assert_eq!(copy.board.draw(), "RN");
        copy.undo();
        assert_eq!(copy.board.draw(), "R");
        game.undo();
        assert_eq!(game.board.draw(), "RN");
        copy.undo();
        assert_eq!(copy.board.draw(), "");
    }
}
