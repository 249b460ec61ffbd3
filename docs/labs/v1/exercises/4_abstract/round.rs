// Two fields can be borrowed at once. All of `self` and one of its fields cannot.
//
// In Java:
//
//     int ronda() {
//         if (finJuego()) return 0;
//         int turnos = 0;
//         for (Jugador j : jugadores) {
//             turnos++;
//             disparar(j);
//             if (!j.vivo) break;
//         }
//         return turnos;
//     }
//
// This port does not compile, and it has lost two of the Java's lines. Mend `round`, which returns
// the number of turns taken. The tests check that:
// - players fire in order, and the round stops at a death;
// - once someone has died, a round takes no turns and changes nothing.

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

    fn shoot(&mut self, player: &mut Jugador) {
        player.alive = !self.revolver.fire();
    }

    // TODO: Make this compile, and then make it follow the rules.
    fn round(&mut self) -> usize {
        let mut turns = 0;
        for player in &mut self.players {
            turns += 1;
            self.shoot(player);
        }
        turns
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(empty_ahead: u8) -> Juego {
        Juego {
            players: (0..3).map(|_| Jugador { alive: true }).collect(),
            revolver: Revolver { empty_ahead },
        }
    }

    fn alive(game: &Juego) -> Vec<bool> {
        game.players.iter().map(|player| player.alive).collect()
    }

    #[test]
    fn a_round_stops_at_a_death() {
        let mut game = game(4);
        assert_eq!(game.round(), 3);
        assert_eq!(game.round(), 2);
        assert_eq!(alive(&game), [true, false, true]);
    }

    #[test]
    fn a_finished_game_has_no_turns() {
        let mut game = game(1);
        game.round();
        assert_eq!(game.round(), 0);
        assert_eq!(alive(&game), [true, false, true]);
        assert!(game.revolver.empty_ahead == 5, "the revolver was fired");
    }
}
