// `isinstance` is a downcast, and it answers about exactly the value that it is given.
//
// In Python:
//
//     def total_coins(party):
//         return sum(p.monedes for p in party if isinstance(p, Comerciant))
//
// This port compiles, and always answers 0. Mend `total_coins`. The tests check that:
// - the coins of all the merchants are added up, and other characters are passed over.

use std::any::Any;

trait Character: Any {}

struct Personatge;
impl Character for Personatge {}

struct Comerciant {
    coins: u32,
}
impl Character for Comerciant {}

fn total_coins(party: &[Box<dyn Character>]) -> u32 {
    let mut total = 0;
    for character in party {
        // TODO: This line asks about the wrong value.
        let any: &dyn Any = character;
        if let Some(merchant) = any.downcast_ref::<Comerciant>() {
            total += merchant.coins;
        }
    }
    total
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_merchants_have_coins() {
        let party: [Box<dyn Character>; 3] = [
            Box::new(Comerciant { coins: 20 }),
            Box::new(Personatge),
            Box::new(Comerciant { coins: 3 }),
        ];
        assert_eq!(total_coins(&party), 23);
        assert_eq!(total_coins(&party[1..]), 3);
        assert_eq!(total_coins(&party[1..2]), 0);
    }
}
