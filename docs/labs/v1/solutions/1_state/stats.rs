// A Python class becomes a struct for the fields and an `impl` for the methods.

use std::collections::HashMap;

struct Personatge {
    name: String,
    lives: u32,
    stats: HashMap<String, i32>,
}

impl Personatge {
    fn new(name: &str, lives: u32) -> Self {
        Self {
            name: name.to_owned(),
            lives,
            stats: HashMap::new(),
        }
    }

    // `None` says "missing" without setting a number aside to mean it.
    fn stat(&self, name: &str) -> Option<i32> {
        self.stats.get(name).copied()
    }

    // Only this method changes anything, so only it takes `&mut self`.
    fn set_stat(&mut self, name: &str, value: i32) {
        self.stats.insert(name.to_owned(), value);
    }

    fn stat_count(&self) -> usize {
        self.stats.len()
    }
}

fn main() {}
