// For two owners to see one board, the type has to say that it is shared.

use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Default)]
struct Escaquer {
    pieces: Vec<char>,
}

/// One player's side of the table.
struct Seat {
    // `Rc` allows two owners, and `RefCell` lets either of them make changes.
    board: Rc<RefCell<Escaquer>>,
}

impl Seat {
    fn place(&mut self, piece: char) {
        self.board.borrow_mut().pieces.push(piece);
    }

    fn piece_count(&self) -> usize {
        self.board.borrow().pieces.len()
    }
}

fn seat_two() -> (Seat, Seat) {
    let t1 = Rc::new(RefCell::new(Escaquer::default()));
    // This clones the pointer, not the board.
    let t2 = Rc::clone(&t1);
    (Seat { board: t1 }, Seat { board: t2 })
}

fn main() {}
