// Two fields can be borrowed at once. All of `self` and one of its fields cannot.

struct Revolver {
    /// How many empty chambers come before the bullet.
    empty_ahead: u8,
}

impl Revolver {
    fn fire(&mut self) -> bool {
        let hit = self.empty_ahead == 0;
        self.empty_ahead = (self.empty_ahead + 5) % 6;
        hit
    }
}

struct Jugador {
    alive: bool,
}

struct Juego {
    players: Vec<Jugador>,
    revolver: Revolver,
}

impl Juego {
    fn is_over(&self) -> bool {
        self.players.iter().any(|player| !player.alive)
    }

    fn round(&mut self) -> usize {
        if self.is_over() {
            return 0;
        }
        let mut turns = 0;
        for player in &mut self.players {
            turns += 1;
            // Naming the field shows the compiler that the players are not touched.
            player.alive = !self.revolver.fire();
            if !player.alive {
                break;
            }
        }
        turns
    }
}

fn main() {}
