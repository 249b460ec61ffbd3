// An abstract method is a trait method without a body. A finished one is a default.
//
// In Java:
//
//     abstract class Player {
//         abstract boolean skips();
//         boolean takeTurn(Revolver r) {
//             if (skips()) r.advance();
//             return r.fire();
//         }
//     }
//     class Jugador extends Player { boolean skips() { return false; } }
//     class Cheat extends Player { boolean skips() { return true; } }
//
// Write the trait `Player`, with a required `skips(&self)` and a default `take_turn(&self,
// revolver)`, and implement it for both players. The tests check that:
// - a `Jugador` fires the next chamber, and a `Cheat` the one after it;
// - `take_turn` returns whether the shot was fatal, and leaves the revolver advanced;
// - a new player who writes only `skips` gets `take_turn`.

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

// TODO: Write `trait Player`, and implement it for `Jugador` and `Cheat`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Moody(bool);

    impl Player for Moody {
        fn skips(&self) -> bool {
            self.0
        }
    }

    /// Whether the player dies, with the bullet 0, 1 and 2 chambers away.
    fn fates(player: &dyn Player) -> [bool; 3] {
        [0, 1, 2].map(|empty_ahead| player.take_turn(&mut Revolver { empty_ahead }))
    }

    #[test]
    fn each_player_fires_a_different_chamber() {
        assert_eq!(fates(&Jugador), [true, false, false]);
        assert_eq!(fates(&Cheat), [false, true, false]);
    }

    #[test]
    fn a_turn_moves_the_revolver_on() {
        let mut revolver = Revolver { empty_ahead: 5 };
        Jugador.take_turn(&mut revolver);
        Cheat.take_turn(&mut revolver);
        assert_eq!(revolver.empty_ahead, 2);
    }

    #[test]
    fn a_new_player_gets_the_template() {
        assert_eq!(fates(&Moody(false)), [true, false, false]);
        assert_eq!(fates(&Moody(true)), [false, true, false]);
    }
}
