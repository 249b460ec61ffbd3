// An abstract method is a trait method without a body. A finished one is a default.

struct Revolver {
    /// How many empty chambers come before the bullet.
    empty_ahead: u8,
}

impl Revolver {
    fn advance(&mut self) {
        self.empty_ahead = (self.empty_ahead + 5) % 6;
    }

    fn fire(&mut self) -> bool {
        let hit = self.empty_ahead == 0;
        self.advance();
        hit
    }
}

struct Jugador;
struct Cheat;

trait Player {
    // No body: every player must write it.
    fn skips(&self) -> bool;

    // The template method fixes the steps, and asks the player about one of them.
    fn take_turn(&self, revolver: &mut Revolver) -> bool {
        if self.skips() {
            revolver.advance();
        }
        revolver.fire()
    }
}

impl Player for Jugador {
    fn skips(&self) -> bool {
        false
    }
}

impl Player for Cheat {
    fn skips(&self) -> bool {
        true
    }
}

fn main() {}
