//! The numbers 1 and 2, as a type.

use super::PlaneError;

/// A class of seat.
///
/// The exercise passes 1 or 2, and every method has to wonder about 3. An enum has no third value.
///
/// ```
/// use heirloom::plane::Category;
///
/// assert_eq!(Category::try_from(1), Ok(Category::First));
/// assert!(Category::try_from(3).is_err());
/// ```
#[doc(alias = "categoria")]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Category {
    /// The front rows.
    First,
    /// The rows behind them.
    Second,
}

impl TryFrom<u8> for Category {
    type Error = PlaneError;

    fn try_from(number: u8) -> Result<Self, PlaneError> {
        match number {
            1 => Ok(Self::First),
            2 => Ok(Self::Second),
            _ => Err(PlaneError::BadCategory { number }),
        }
    }
}
