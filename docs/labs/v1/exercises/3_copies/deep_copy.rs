// Cloning a struct that holds an `Rc` is `copy.copy`, not `copy.deepcopy`.
//
// In Python:
//
//     def what_if(game):
//         return copy.deepcopy(game)
//
// This port compiles, but moves tried on the copy appear in the real game. Mend `what_if`. The
// tests check that:
// - the copy starts with the same turn and the same pieces;
// - afterwards, a change to either board leaves the other alone.

use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone)]
struct Game {
    turn: u32,
    /// Shared with the spectators.
    board: Rc<RefCell<Vec<char>>>,
}

fn what_if(game: &Game) -> Game {
    // TODO: Return a game with a board of its own.
    game.clone()
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn game() -> Game {
        Game {
            turn: 7,
            board: std::rc::Rc::new(vec!['K', 'k'].into()),
        }
    }

    #[test]
    fn the_copy_starts_the_same() {
        let copy = what_if(&game());
        assert_eq!(copy.turn, 7);
        assert_eq!(*copy.board.borrow(), ['K', 'k']);
    }

    #[test]
    fn the_two_boards_then_part() {
        let real = game();
        let copy = what_if(&real);
        copy.board.borrow_mut().push('Q');
        real.board.borrow_mut().push('r');
        assert_eq!(*real.board.borrow(), ['K', 'k', 'r']);
        assert_eq!(*copy.board.borrow(), ['K', 'k', 'Q']);
    }
}
