// A Java class, member by member: its constructor is a function, and `toString` is a trait.
//
// In Java:
//
//     Revolver(int actual, int bala) { ... }
//     boolean disparar() { boolean b = actual == bala; siguienteBala(); return b; }
//     void siguienteBala() { actual = actual % 6 + 1; }
//     public String toString() { return "at " + actual + ", bullet in " + bala; }
//
// Write `Revolver::new(current, bullet)`, `advance` and `fire`, and implement `Display`. The tests
// check that:
// - the chambers are 1 to 6, and after 6 comes 1;
// - `fire` compares first, and then advances, hit or miss;
// - `to_string()` is like `at 2, bullet in 5`.

struct Revolver {
    current: u8,
    bullet: u8,
}

// TODO: Write `impl Revolver`, with `new`, `advance` and `fire`.

// TODO: Implement `Display`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cylinder_goes_round() {
        let mut revolver = Revolver::new(5, 2);
        revolver.advance();
        assert_eq!(format!("{revolver}"), "at 6, bullet in 2");
        revolver.advance();
        assert_eq!(revolver.to_string(), "at 1, bullet in 2");
    }

    #[test]
    fn firing_compares_and_then_advances() {
        let mut revolver = Revolver::new(6, 2);
        assert_eq!(
            [(); 4].map(|()| revolver.fire()),
            [false, false, true, false]
        );
        assert_eq!(revolver.to_string(), "at 4, bullet in 2");
    }
}
