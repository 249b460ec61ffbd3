// `__getitem__` is the trait `Index`, which lends a value instead of returning one.

use std::collections::HashMap;
use std::ops::Index;

struct Personatge {
    stats: HashMap<String, i32>,
}

impl Index<&str> for Personatge {
    type Output = i32;

    fn index(&self, name: &str) -> &i32 {
        // Either the number in the map, or a constant that lasts as long as the program.
        self.stats.get(name).unwrap_or(&-1)
    }
}

fn main() {}
