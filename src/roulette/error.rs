//! Why a revolver or a game can be refused.

use std::error::Error;
use std::fmt;

use super::{CHAMBERS, MAX_PLAYERS};

/// A set-up that the rules do not allow.
///
/// ```
/// use heirloom::roulette::Revolver;
///
/// let error = Revolver::with_positions(1, 7).unwrap_err();
/// assert_eq!(error.to_string(), "there is no chamber 7: the chambers are 1 to 6");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RouletteError {
    /// A position is not 1 to 6.
    NoSuchChamber {
        /// The position given.
        chamber: u8,
    },
    /// A game has no players, or more than six.
    BadPlayerCount {
        /// How many were given.
        players: usize,
    },
}

impl fmt::Display for RouletteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchChamber { chamber } => {
                write!(
                    f,
                    "there is no chamber {chamber}: the chambers are 1 to {CHAMBERS}"
                )
            }
            Self::BadPlayerCount { players } => {
                write!(
                    f,
                    "a game cannot have {players} players: it takes 1 to {MAX_PLAYERS}"
                )
            }
        }
    }
}

impl Error for RouletteError {}
