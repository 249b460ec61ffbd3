// A Java class, member by member: its constructor is a function, and `toString` is a trait.

struct Revolver {
    current: u8,
    bullet: u8,
}

impl Revolver {
    // No `self`, so it is called on the type, like a static method.
    fn new(current: u8, bullet: u8) -> Self {
        Self { current, bullet }
    }

    fn advance(&mut self) {
        self.current = self.current % 6 + 1;
    }

    fn fire(&mut self) -> bool {
        let hit = self.current == self.bullet;
        self.advance();
        hit
    }
}

// `to_string` comes free with `Display`.
impl std::fmt::Display for Revolver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "at {}, bullet in {}", self.current, self.bullet)
    }
}

fn main() {}
