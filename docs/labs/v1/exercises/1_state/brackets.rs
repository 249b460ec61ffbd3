// `__getitem__` is the trait `Index`, which lends a value instead of returning one.
//
// In Python:
//
//     def __getitem__(self, c):
//         return self._caracs.get(c, -1)
//
// This port does not compile. Mend it. The tests check that:
// - `p["magic"]` is the value of that stat;
// - a missing stat reads as -1.

use std::collections::HashMap;
use std::ops::Index;

struct Personatge {
    stats: HashMap<String, i32>,
}

impl Index<&str> for Personatge {
    type Output = i32;

    fn index(&self, name: &str) -> &i32 {
        // TODO: Return a reference that outlives this call.
        let value = self.stats.get(name).copied().unwrap_or(-1);
        &value
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn ana() -> Personatge {
        Personatge {
            stats: [("magic".to_owned(), 2), ("luck".to_owned(), 0)].into(),
        }
    }

    #[test]
    fn a_stat_reads_as_its_value() {
        assert_eq!(ana()["magic"], 2);
        assert_eq!(ana()["luck"], 0);
    }

    #[test]
    fn a_missing_stat_reads_as_minus_one() {
        assert_eq!(ana()["strength"], -1);
    }
}
