// `isinstance` is a downcast, and it answers about exactly the value that it is given.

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
        // `character` is a `&Box<_>`. One `*` reaches the box, and the second its contents.
        let any: &dyn Any = &**character;
        if let Some(merchant) = any.downcast_ref::<Comerciant>() {
            total += merchant.coins;
        }
    }
    total
}

fn main() {}
