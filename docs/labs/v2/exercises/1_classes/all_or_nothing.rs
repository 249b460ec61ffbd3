// A method keeps an invariant by checking everything before it changes anything.
//
// In Python:
//
//     class Comerciant:
//         def __init__(self, coins): self._lives, self._coins = 3, coins
//         def buy_lives(self, n):
//             if self._lives + n > 9: raise ValueError("too many lives")
//             if 5 * n > self._coins: raise ValueError(f"need {5 * n - self._coins} more")
//             self._lives += n
//             self._coins -= 5 * n
//
// In Java:
//
//     class Comerciant {
//         private int lives = 3, coins;
//         Comerciant(int coins) { this.coins = coins; }
//         void buyLives(int n) {
//             if (lives + n > 9) { throw new IllegalArgumentException("too many lives"); }
//             if (5 * n > coins) {
//                 throw new IllegalArgumentException("need " + (5 * n - coins) + " more");
//             }
//             lives += n;
//             coins -= 5 * n;
//         }
//     }
//
// A merchant never has more than 9 lives, and pays for every life that is bought. Write the body
// of `buy_lives`. The tests check that:
// - a life costs 5 coins. The last coin can be spent, and the ninth life can be bought;
// - going over 9 lives gives the error "too many lives", even if coins are lacking too;
// - too few coins gives an error such as "need 8 more", with the number of coins that are lacking;
// - after an error, the lives and the coins are as they were.

mod rpg {
    const LIFE_PRICE: u32 = 5;
    const MAX_LIVES: u32 = 9;

    pub struct Comerciant {
        lives: u32,
        coins: u32,
    }

    impl Comerciant {
        pub fn new(coins: u32) -> Self {
            Self { lives: 3, coins }
        }

        pub fn lives(&self) -> u32 {
            self.lives
        }

        pub fn coins(&self) -> u32 {
            self.coins
        }

        pub fn buy_lives(&mut self, n: u32) -> Result<(), String> {
            // TODO: Buy all `n` lives, or none.
            todo!()
        }
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_life_costs_five_and_the_last_coin_can_be_spent() {
        let mut pau = rpg::Comerciant::new(15);
        assert_eq!(pau.buy_lives(2), Ok(()));
        assert_eq!((pau.lives(), pau.coins()), (5, 5));
        assert_eq!(pau.buy_lives(1), Ok(()));
        assert_eq!((pau.lives(), pau.coins()), (6, 0));
    }

    #[test]
    fn a_tenth_life_is_refused_and_nothing_changes() {
        let mut pau = rpg::Comerciant::new(100);
        assert_eq!(pau.buy_lives(7), Err("too many lives".to_owned()));
        assert_eq!((pau.lives(), pau.coins()), (3, 100));
        assert_eq!(pau.buy_lives(6), Ok(()));
        assert_eq!(pau.buy_lives(1), Err("too many lives".to_owned()));
        assert_eq!((pau.lives(), pau.coins()), (9, 70));

        let mut ana = rpg::Comerciant::new(100);
        assert_eq!(ana.buy_lives(2), Ok(()));
        assert_eq!(ana.buy_lives(5), Err("too many lives".to_owned()));
        assert_eq!(ana.buy_lives(4), Ok(()));
        assert_eq!(ana.buy_lives(0), Ok(()));
        assert_eq!((ana.lives(), ana.coins()), (9, 70));
    }

    #[test]
    fn too_few_coins_are_refused_and_nothing_changes() {
        let mut pau = rpg::Comerciant::new(12);
        assert_eq!(pau.buy_lives(4), Err("need 8 more".to_owned()));
        assert_eq!(pau.buy_lives(3), Err("need 3 more".to_owned()));
        assert_eq!((pau.lives(), pau.coins()), (3, 12));

        let mut ana = rpg::Comerciant::new(4);
        assert_eq!(ana.buy_lives(1), Err("need 1 more".to_owned()));
    }

    #[test]
    fn the_lives_are_checked_before_the_coins() {
        let mut pau = rpg::Comerciant::new(0);
        assert_eq!(pau.buy_lives(8), Err("too many lives".to_owned()));
    }
}
