// A subclass holds its base in a field, and gets the base's methods from a trait.
//
// In Python:
//
//     class Comerciant(Personatge):
//         def __init__(self, nom, nvides, nmonedes):
//             super().__init__(nom, nvides)
//             self.monedes = nmonedes
//
// Mend the trait's two defaults, and make `Comerciant` a `Character`. The tests check that:
// - `lives_left` and `set_lives` work on both types, through `dyn Character`;
// - they work on a third type, which writes only `base` and `base_mut`;
// - a merchant's coins are left alone.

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

    // TODO: A trait cannot see fields. Reach `lives` another way, in both methods.
    fn lives_left(&self) -> u32 {
        self.lives
    }

    fn set_lives(&mut self, lives: u32) {
        self.lives = lives;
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

// TODO: Implement `Character` for `Comerciant`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Ghost(Personatge);

    impl Character for Ghost {
        fn base(&self) -> &Personatge {
            &self.0
        }

        fn base_mut(&mut self) -> &mut Personatge {
            &mut self.0
        }
    }

    #[test]
    fn every_character_has_lives() {
        let mut ana = Personatge { lives: 3 };
        let mut pau = Comerciant {
            base: Personatge { lives: 3 },
            coins: 20,
        };
        let mut ghost = Ghost(Personatge { lives: 3 });
        let everyone: [&mut dyn Character; 3] = [&mut ana, &mut pau, &mut ghost];
        for character in everyone {
            assert_eq!(character.lives_left(), 3);
            character.set_lives(5);
            assert_eq!(character.lives_left(), 5);
        }
        assert_eq!((pau.base.lives, pau.coins), (5, 20));
    }
}
