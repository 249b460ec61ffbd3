// Cloning a struct that holds an `Rc` is `copy.copy`, not `copy.deepcopy`.

use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone)]
struct Game {
    turn: u32,
    /// Shared with the spectators.
    board: Rc<RefCell<Vec<char>>>,
}

fn what_if(game: &Game) -> Game {
    // `borrow` gets past the `Rc` and the `RefCell`, so it is the `Vec` that is cloned.
    let pieces = game.board.borrow().clone();
    Game {
        turn: game.turn,
        board: Rc::new(RefCell::new(pieces)),
    }
}

fn main() {}
