//! How the seats are stored. This file is tuned for speed, and no lesson depends on it.

use super::{MAX_ROWS, PlaneError, SEATS_PER_ROW, Seat};

/// A `String` that cannot grow, and is a word smaller.
pub(super) type Name = Box<str>;

/// The seats of a plane: the private attribute that Python's subclasses share.
///
/// It has no public method that changes a seat, and the planes here never return a `&mut` to it. So every
/// booking goes through [`Plane::set_seat`](super::Plane::set_seat), and nobody can give one of
/// these planes a cabin of another size.
///
/// A plane of your own gets one by holding an [`Avio`](super::Avio).
///
/// ```
/// use heirloom::plane::{Avio, AvioRes, Plane};
///
/// assert_eq!(Avio::new("EC-AVI", 3)?.cabin(), AvioRes::new("EC-RES", 3)?.cabin());
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cabin {
    /// Row after row.
    names: Box<[Option<Name>]>,
    /// Which seats of each row are free, so that `is_free` reads a byte and no name.
    free: Box<[[bool; SEATS_PER_ROW]]>,
}

impl Cabin {
    pub(super) fn new(rows: usize) -> Result<Self, PlaneError> {
        if rows > MAX_ROWS {
            return Err(PlaneError::TooManyRows { rows });
        }
        Ok(Self {
            names: vec![None; rows * SEATS_PER_ROW].into(),
            free: vec![[true; SEATS_PER_ROW]; rows].into(),
        })
    }

    pub(super) fn row_count(&self) -> usize {
        self.free.len()
    }

    pub(super) fn names(&self) -> &[Option<Name>] {
        &self.names
    }

    pub(super) fn occupant(&self, seat: Seat) -> Result<Option<&str>, PlaneError> {
        Ok(self.names[self.place_of(seat)?].as_deref())
    }

    #[inline]
    pub(super) fn is_free(&self, seat: Seat) -> bool {
        self.free
            .get(seat.row())
            .is_some_and(|row| row[seat.column()])
    }

    pub(super) fn set(
        &mut self,
        seat: Seat,
        name: Option<&str>,
    ) -> Result<Option<String>, PlaneError> {
        let place = self.place_of(seat)?;
        if let Some(blank) = name.filter(|name| name.trim().is_empty()) {
            return Err(PlaneError::BlankName {
                name: blank.to_owned(),
            });
        }

        let before = std::mem::replace(&mut self.names[place], name.map(Box::from));
        self.free[seat.row()][seat.column()] = name.is_none();
        Ok(before.map(String::from))
    }

    /// Where `seat` is in `names`.
    fn place_of(&self, seat: Seat) -> Result<usize, PlaneError> {
        let (row, rows) = (seat.row(), self.row_count());
        if row < rows {
            Ok(row * SEATS_PER_ROW + seat.column())
        } else {
            Err(PlaneError::NoSuchRow { row, rows })
        }
    }
}
