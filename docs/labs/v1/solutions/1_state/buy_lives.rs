// A method that can fail returns a `Result`, where Python would raise.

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
        let cost = n * LIFE_PRICE;
        if cost > self.coins {
            return Err(TooPoor {
                missing: cost - self.coins,
            });
        }
        // Nothing can fail from here on, so it is safe to start changing things.
        self.coins -= cost;
        self.lives += n;
        Ok(())
    }
}

fn main() {}
