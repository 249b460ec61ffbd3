// A class attribute is one value that every object sees.
//
// In Python:
//
//     pau = Comerciant(monedes=20)
//     Comerciant.valor_vida = 8
//     assert pau.affordable_lives() == 2
//
// This port compiles and is wrong: each merchant keeps a copy of the price. Change `LifePrice` so
// that its clones share one number. The tests check that:
// - `set` on any clone is seen by every other;
// - two prices made with `new` stay apart.

// TODO: Change what `LifePrice` holds, and the bodies of its three methods.
#[derive(Clone)]
struct LifePrice(u32);

impl LifePrice {
    fn new(coins: u32) -> Self {
        Self(coins)
    }

    fn get(&self) -> u32 {
        self.0
    }

    fn set(&mut self, coins: u32) {
        self.0 = coins;
    }
}

struct Comerciant {
    coins: u32,
    price: LifePrice,
}

impl Comerciant {
    fn affordable_lives(&self) -> u32 {
        self.coins / self.price.get()
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn merchant(price: &LifePrice) -> Comerciant {
        Comerciant {
            coins: 20,
            price: price.clone(),
        }
    }

    #[test]
    fn a_new_price_reaches_every_merchant() {
        let price = LifePrice::new(5);
        let (pau, ona) = (merchant(&price), merchant(&price));
        assert_eq!(pau.affordable_lives(), 4);
        price.clone().set(8);
        assert_eq!((pau.affordable_lives(), ona.affordable_lives()), (2, 2));
    }

    #[test]
    fn separate_prices_stay_apart() {
        let (town, port) = (LifePrice::new(5), LifePrice::new(10));
        port.clone().set(1);
        assert_eq!((town.get(), port.get()), (5, 1));
    }
}
