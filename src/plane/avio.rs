//! The base class.

use super::{Cabin, Plane, PlaneError, Seat};

/// A plane with rows of six seats. It takes every default of [`Plane`].
///
/// ```
/// use heirloom::plane::{Avio, Plane, Seat};
///
/// let mut plane = Avio::new("EC-AVI", 3)?;
/// plane.set_seat(Seat::new(2, 'C')?, Some("Ana"))?;
///
/// assert_eq!(&plane[(2, 'C')], "Ana");
/// assert_eq!(&plane[(2, 'D')], "Lliure");
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Avio {
    id: String,
    cabin: Cabin,
}

impl Avio {
    /// Creates an empty plane whose rows are numbered from 0.
    ///
    /// # Errors
    ///
    /// If `rows` is over 1,000,000.
    pub fn new(id: impl Into<String>, rows: usize) -> Result<Self, PlaneError> {
        Ok(Self {
            id: id.into(),
            cabin: Cabin::new(rows)?,
        })
    }
}

impl Plane for Avio {
    fn id(&self) -> &str {
        &self.id
    }

    fn cabin(&self) -> &Cabin {
        &self.cabin
    }

    fn set_seat(&mut self, seat: Seat, name: Option<&str>) -> Result<Option<String>, PlaneError> {
        self.cabin.set(seat, name)
    }
}
