// A trait object is cloned through the dyn-clone crate, which this project already has.

// `DynClone` returns its copy in a box, so the size of the board need not be known.
trait Board: dyn_clone::DynClone {
    fn place(&mut self, piece: char);
    fn piece_count(&self) -> usize;
}

// Implements `Clone` for `Box<dyn Board>`.
dyn_clone::clone_trait_object!(Board);

struct Game {
    board: Box<dyn Board>,
    history: Vec<Box<dyn Board>>,
}

impl Game {
    fn play(&mut self, piece: char) {
        self.history.push(self.board.clone());
        self.board.place(piece);
    }

    fn undo(&mut self) {
        if let Some(board) = self.history.pop() {
            self.board = board;
        }
    }
}

fn main() {}
