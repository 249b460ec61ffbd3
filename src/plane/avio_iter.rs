//! A subclass that can be looped over.

use std::iter::FusedIterator;
use std::slice;

use super::cabin::Name;
use super::{Avio, Cabin, Plane, PlaneError, Seat};

/// An [`Avio`] that lists its passengers, by row and then by letter.
///
/// Python's `for` calls `__iter__`; Rust's calls [`IntoIterator`]. It is implemented for
/// `&AvioIter`, so that a loop borrows the plane and does not use it up.
///
/// ```
/// use heirloom::plane::{AvioIter, Plane};
///
/// let mut plane = AvioIter::new("EC-ITE", 3)?;
/// plane.set_seat("2A".parse()?, Some("Pau"))?;
/// plane.set_seat("0F".parse()?, Some("Ana"))?;
///
/// let mut names = Vec::new();
/// for name in &plane {
///     names.push(name);
/// }
/// assert_eq!(names, ["Ana", "Pau"]);
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AvioIter {
    base: Avio,
}

impl AvioIter {
    /// Creates an empty plane.
    ///
    /// # Errors
    ///
    /// If `rows` is over 1,000,000.
    pub fn new(id: impl Into<String>, rows: usize) -> Result<Self, PlaneError> {
        Avio::new(id, rows).map(|base| Self { base })
    }

    /// Iterates over the passengers' names. Free seats are left out.
    #[doc(alias = "__iter__")]
    pub fn iter(&self) -> Passengers<'_> {
        Passengers {
            seats: self.cabin().names().iter(),
        }
    }
}

impl Plane for AvioIter {
    fn id(&self) -> &str {
        self.base.id()
    }

    fn cabin(&self) -> &Cabin {
        self.base.cabin()
    }

    fn set_seat(&mut self, seat: Seat, name: Option<&str>) -> Result<Option<String>, PlaneError> {
        self.base.set_seat(seat, name)
    }
}

impl<'a> IntoIterator for &'a AvioIter {
    type Item = &'a str;
    type IntoIter = Passengers<'a>;

    fn into_iter(self) -> Passengers<'a> {
        self.iter()
    }
}

/// The names of an [`AvioIter`]'s passengers.
///
/// A Python generator remembers where it stopped. This struct is that memory, written out.
///
/// ```
/// use heirloom::plane::{AvioIter, Plane};
///
/// let mut plane = AvioIter::new("EC-ITE", 3)?;
/// plane.set_seat("1B".parse()?, Some("Ana"))?;
///
/// let mut passengers = plane.iter();
/// assert_eq!(passengers.next(), Some("Ana"));
/// assert_eq!(passengers.next(), None); // StopIteration
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Passengers<'a> {
    seats: slice::Iter<'a, Option<Name>>,
}

impl<'a> Iterator for Passengers<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        self.seats.find_map(|name| name.as_deref())
    }
}

impl FusedIterator for Passengers<'_> {}
