// A subclass holds its base in a field, and gets the base's methods from a trait.

struct Personatge {
    lives: u32,
}

struct Comerciant {
    base: Personatge,
    coins: u32,
}

trait Character {
    fn base(&self) -> &Personatge;
    fn base_mut(&mut self) -> &mut Personatge;

    // The defaults use only what the trait requires, so they suit any type.
    fn lives_left(&self) -> u32 {
        self.base().lives
    }

    fn set_lives(&mut self, lives: u32) {
        self.base_mut().lives = lives;
    }
}

impl Character for Personatge {
    fn base(&self) -> &Personatge {
        self
    }

    fn base_mut(&mut self) -> &mut Personatge {
        self
    }
}

// Pointing at the held base is all that "inheriting" takes.
impl Character for Comerciant {
    fn base(&self) -> &Personatge {
        &self.base
    }

    fn base_mut(&mut self) -> &mut Personatge {
        &mut self.base
    }
}

fn main() {}
