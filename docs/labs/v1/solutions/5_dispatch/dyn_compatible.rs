// A trait can be used as `dyn` only if all its methods fit in a table.

trait Player {
    // Left out of the vtable: it can be called only on a known type.
    fn title() -> &'static str
    where
        Self: Sized,
    {
        "Jugador"
    }

    fn nerve(&self) -> u32;

    // One entry in the vtable, where the generic method needed one for every `P`.
    fn outlasts(&self, other: &dyn Player) -> bool {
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
