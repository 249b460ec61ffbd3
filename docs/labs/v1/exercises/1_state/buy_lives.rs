// A method that can fail returns a `Result`, where Python would raise.
//
// In Python:
//
//     def comprar_vides(self, n):
//         if n * 5 > self.monedes:
//             raise TooPoor(missing=n * 5 - self.monedes)
//         self.monedes -= n * 5
//         self.vides += n
//
// Write the body of `buy_lives`. The tests check that:
// - lives cost 5 coins each, and the last coin can be spent;
// - too few coins gives `Err(TooPoor { missing })`, with the coins that were lacking;
// - a failed purchase changes nothing.

const LIFE_PRICE: u32 = 5;

#[derive(Debug)]
struct TooPoor {
    missing: u32,
}

struct Comerciant {
    lives: u32,
    coins: u32,
}

impl Comerciant {
    fn buy_lives(&mut self, n: u32) -> Result<(), TooPoor> {
        // TODO: Buy all `n` lives, or none.
        todo!()
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lives_cost_five_each() {
        let mut pau = Comerciant {
            lives: 1,
            coins: 15,
        };
        assert!(pau.buy_lives(2).is_ok());
        assert_eq!((pau.lives, pau.coins), (3, 5));
        assert!(pau.buy_lives(1).is_ok());
        assert_eq!((pau.lives, pau.coins), (4, 0));
    }

    #[test]
    fn a_failed_purchase_changes_nothing() {
        let mut pau = Comerciant {
            lives: 1,
            coins: 12,
        };
        assert_eq!(pau.buy_lives(4).unwrap_err().missing, 8);
        assert_eq!((pau.lives, pau.coins), (1, 12));
    }
}
