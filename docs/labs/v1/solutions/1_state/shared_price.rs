// A class attribute is one value that every object sees.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

// Cloning an `Arc` shares what it points at. On one thread, `Rc<Cell<u32>>` would do as well.
#[derive(Clone)]
struct LifePrice(Arc<AtomicU32>);

impl LifePrice {
    fn new(coins: u32) -> Self {
        Self(Arc::new(AtomicU32::new(coins)))
    }

    fn get(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }

    // An atomic can be set through `&self`, so this `mut` is no longer needed.
    fn set(&mut self, coins: u32) {
        self.0.store(coins, Ordering::Relaxed);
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
