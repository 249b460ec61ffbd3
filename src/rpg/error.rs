//! Why a trade can fail.

use std::error::Error;
use std::fmt;

/// A trade that did not happen. The merchant is unchanged.
///
/// ```
/// use heirloom::rpg::Comerciant;
///
/// let error = Comerciant::new("Pau", 1, 12).buy_lives(3).unwrap_err();
/// assert_eq!(error.to_string(), "cannot buy 3 at 5 coins a life: that costs 15, and the purse holds 12");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TradeError {
    /// The lives cost more than the merchant has.
    NotEnoughCoins {
        /// The lives to buy.
        n: u32,
        /// The price of one.
        price: u32,
        /// The merchant's coins.
        coins: u32,
    },
    /// The merchant has fewer lives than are on sale.
    NotEnoughLives {
        /// The lives to sell.
        n: u32,
        /// The merchant's lives.
        lives: u32,
    },
    /// The purchase would take the lives past `u32::MAX`.
    TooManyLives {
        /// The lives to buy.
        n: u32,
        /// The merchant's lives.
        lives: u32,
    },
    /// The sale would take the coins past `u32::MAX`.
    TooManyCoins {
        /// The lives to sell.
        n: u32,
        /// The price of one.
        price: u32,
        /// The merchant's coins.
        coins: u32,
    },
}

impl fmt::Display for TradeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = u32::MAX;
        match *self {
            Self::NotEnoughCoins { n, price, coins } => {
                let cost = u64::from(n) * u64::from(price);
                write!(
                    f,
                    "cannot buy {n} at {price} coins a life: that costs {cost}, and the purse holds {coins}"
                )
            }
            Self::NotEnoughLives { n, lives } => {
                write!(
                    f,
                    "cannot sell {n} of the merchant's lives: at most {lives}"
                )
            }
            Self::TooManyLives { n, lives } => {
                write!(f, "cannot add {n} to {lives} lives: the most is {most}")
            }
            Self::TooManyCoins { n, price, coins } => write!(
                f,
                "cannot sell {n} at {price} coins a life: the purse holds {coins}, and the most is {most}"
            ),
        }
    }
}

impl Error for TradeError {}
