// A Python class becomes a struct for the fields and an `impl` for the methods.
//
// In Python:
//
//     class Personatge:
//         def __init__(self, nom, nvides):
//             self.nom, self.vides, self._caracs = nom, nvides, {}
//         def __getitem__(self, c): return self._caracs.get(c, -1)
//         def __setitem__(self, c, v): self._caracs[c] = v
//         def __len__(self): return len(self._caracs)
//
// Write `stat`, `set_stat` and `stat_count`. The tests check that:
// - a missing stat is `None`, and asking for it does not create it;
// - `set_stat` creates a stat, or replaces its value;
// - `stat_count` counts each stat once.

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

    // TODO: Write `stat(name)`, which returns an `Option<i32>`, `set_stat(name, value)`, and
    // `stat_count()`, which returns a `usize`. A name is a `&str`.
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_stat_is_none() {
        let ana = Personatge::new("Ana", 3);
        assert_eq!(ana.stat("magic"), None);
        assert_eq!(ana.stat_count(), 0);
    }

    #[test]
    fn setting_creates_or_replaces() {
        let mut ana = Personatge::new("Ana", 3);
        ana.set_stat("magic", 2);
        ana.set_stat("luck", 0);
        ana.set_stat("magic", -1);
        assert_eq!(ana.stat("magic"), Some(-1));
        assert_eq!(ana.stat("luck"), Some(0));
        assert_eq!(ana.stat_count(), 2);
    }
}
