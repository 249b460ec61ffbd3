// Each operator is a trait of its own, and its `impl` names the type on the right.
//
// In Python:
//
//     class Coins:
//         def __init__(self, gold, silver):
//             self.gold, self.silver = gold + silver // 10, silver % 10
//
//         def __add__(self, other):
//             return Coins(self.gold + other.gold, self.silver + other.silver)
//
//         def __mul__(self, count):
//             return Coins(self.gold * count, self.silver * count)
//
//     bill = Coins(1, 5) * 3
//     bill += Coins(0, 7)
//
// In Java:
//
//     record Coins(int gold, int silver) {
//         Coins { gold += silver / 10; silver %= 10; }
//         Coins plus(Coins other) { return new Coins(gold + other.gold, silver + other.silver); }
//         Coins times(int count) { return new Coins(gold * count, silver * count); }
//     }
//
// Give `Coins` three operators. The trait for `*` is `std::ops::Mul`, and its method is `mul`.
// Every result must have fewer than 10 silver coins, because 10 silver make 1 gold. The tests
// check that:
// - `a + b` adds two `Coins`, and gives `Coins`;
// - `a * count` multiplies `Coins` by a `u32`, and gives `Coins`;
// - `a += b` adds the `Coins` in `b` to `a`;
// - as with numbers, `a` and `b` can be used again after any of these, with no `&` or `clone`.

#[derive(Debug, PartialEq)]
struct Coins {
    gold: u32,
    silver: u32,
}

impl Coins {
    /// Changes every 10 silver coins for a gold one.
    fn new(gold: u32, silver: u32) -> Self {
        Self {
            gold: gold + silver / 10,
            silver: silver % 10,
        }
    }
}

// TODO: Implement `+`, `*` and `+=`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(coins: Coins) -> (u32, u32) {
        (coins.gold, coins.silver)
    }

    #[test]
    fn plus_adds_and_changes_silver_for_gold() {
        assert_eq!(parts(Coins::new(2, 3) + Coins::new(5, 4)), (7, 7));
        assert_eq!(parts(Coins::new(1, 6) + Coins::new(0, 4)), (2, 0));
        assert_eq!(parts(Coins::new(3, 9) + Coins::new(4, 8)), (8, 7));
    }

    #[test]
    fn times_multiplies_and_changes_silver_for_gold() {
        assert_eq!(parts(Coins::new(4, 2) * 3_u32), (12, 6));
        assert_eq!(parts(Coins::new(1, 7) * 5_u32), (8, 5));
        assert_eq!(parts(Coins::new(0, 5) * 2_u32), (1, 0));
        let never = 0_u32;
        assert_eq!(parts(Coins::new(4, 2) * never), (0, 0));
    }

    #[test]
    fn plus_equals_changes_the_left_side() {
        let mut purse = Coins::new(2, 3);
        purse += Coins::new(4, 5);
        assert_eq!(parts(purse), (6, 8));
        purse += Coins::new(1, 6);
        assert_eq!(parts(purse), (8, 4));
        purse += Coins::new(0, 6);
        assert_eq!(parts(purse), (9, 0));
    }

    #[test]
    fn coins_can_be_used_again() {
        let (price, tip) = (Coins::new(1, 5), Coins::new(0, 2));
        let mut bill = price * 2_u32 + tip;
        bill += price;
        assert_eq!(parts(bill + tip), (4, 9));
        assert_eq!(parts(price), (1, 5));
    }
}
