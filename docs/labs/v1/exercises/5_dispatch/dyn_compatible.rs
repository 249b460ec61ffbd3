// A trait can be used as `dyn` only if all its methods fit in a table.
//
// In Java:
//
//     abstract class Player {
//         static String title() { return "Jugador"; }
//         abstract int nerve();
//         boolean outlasts(Player other) { return nerve() > other.nerve(); }
//     }
//
// `dyn Player` does not compile, for two reasons. Mend the trait, and keep all three of its
// methods. The tests check that:
// - `Spinner::title()` still works;
// - `outlasts` can be called on a `&dyn Player`, with another one as its argument;
// - it is true only for strictly more nerve.

// TODO: Make this trait dyn compatible.
trait Player {
    fn title() -> &'static str {
        "Jugador"
    }

    fn nerve(&self) -> u32;

    fn outlasts<P: Player>(&self, other: &P) -> bool {
        self.nerve() > other.nerve()
    }
}

struct Jugador(u32);

impl Player for Jugador {
    fn nerve(&self) -> u32 {
        self.0
    }
}

struct Spinner;

impl Player for Spinner {
    fn nerve(&self) -> u32 {
        5
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_static_method_is_kept() {
        assert_eq!(Spinner::title(), "Jugador");
    }

    #[test]
    fn trait_objects_can_be_compared() {
        let spinner: &dyn Player = &Spinner;
        let rivals: [&dyn Player; 3] = [&Jugador(4), &Jugador(5), &Jugador(6)];
        assert_eq!(
            rivals.map(|rival| spinner.outlasts(rival)),
            [true, false, false]
        );
    }
}
