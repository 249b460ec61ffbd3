//! One return type for a method whose override changes it.

use std::fmt;

/// What [`free_seats`](super::Reservable::free_seats) returns: a number, or one for each class.
///
/// In Python, `a.seients_lliures() + 1` works until `a` happens to be an `AvioCat`. Here that does
/// not compile: the caller must first match on the variant, or ask for the [`total`](Self::total).
///
/// ```
/// use heirloom::plane::FreeSeats;
///
/// let free = FreeSeats::ByCategory { first: 6, second: 11 };
/// assert_eq!(free.total(), 17);
/// assert_eq!(free.to_string(), "6 first + 11 second");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FreeSeats {
    /// The free seats of a plane without classes.
    Total(usize),
    /// The free seats of a plane with two.
    ByCategory {
        /// In first class.
        first: usize,
        /// In second class.
        second: usize,
    },
}

impl FreeSeats {
    /// The free seats of the whole plane.
    pub fn total(self) -> usize {
        match self {
            Self::Total(total) => total,
            Self::ByCategory { first, second } => first.saturating_add(second),
        }
    }
}

impl fmt::Display for FreeSeats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Total(total) => write!(f, "{total}"),
            Self::ByCategory { first, second } => write!(f, "{first} first + {second} second"),
        }
    }
}
