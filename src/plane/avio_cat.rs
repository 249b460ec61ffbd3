//! A subclass that overrides.

use super::traits::count_free;
use super::{
    AvioRes, Cabin, Category, FreeSeats, Plane, PlaneError, Reservable, SEATS_PER_ROW, Seat,
    describe_plane,
};

/// An [`AvioRes`] whose front rows are first class.
///
/// It overrides [`category`](Plane::category), [`describe`](Plane::describe),
/// [`as_reservable`](Plane::as_reservable) and [`free_seats`](Reservable::free_seats).
///
/// ```
/// use heirloom::plane::{AvioCat, Category, FreeSeats, Plane, Reservable};
///
/// let mut plane = AvioCat::new("EC-CAT", 3, 1)?;
/// plane.set_seat("2C".parse()?, Some("Ana"))?;
///
/// assert_eq!(plane.seats_in(Category::Second), 12);
/// assert_eq!(plane.free_seats(), FreeSeats::ByCategory { first: 6, second: 11 });
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AvioCat {
    base: AvioRes,
    first_class_rows: usize,
}

impl AvioCat {
    /// Creates an empty plane with `rows` rows in all, the first `first_class_rows` in first class.
    ///
    /// # Errors
    ///
    /// If `rows` is over 1,000,000, or `first_class_rows` is over `rows`.
    pub fn new(
        id: impl Into<String>,
        rows: usize,
        first_class_rows: usize,
    ) -> Result<Self, PlaneError> {
        if first_class_rows > rows {
            return Err(PlaneError::TooManyFirstClassRows {
                first_class_rows,
                rows,
            });
        }
        Ok(Self {
            base: AvioRes::new(id, rows)?,
            first_class_rows,
        })
    }

    /// How many rows are first class.
    #[doc(alias = "nfilprim")]
    pub fn first_class_rows(&self) -> usize {
        self.first_class_rows
    }

    /// Counts the seats of a class, free or taken.
    #[doc(alias = "seients_categoria")]
    pub fn seats_in(&self, category: Category) -> usize {
        let rows = match category {
            Category::First => self.first_class_rows,
            Category::Second => self.row_count() - self.first_class_rows,
        };
        rows * SEATS_PER_ROW
    }
}

impl Plane for AvioCat {
    fn id(&self) -> &str {
        self.base.id()
    }

    fn cabin(&self) -> &Cabin {
        self.base.cabin()
    }

    fn set_seat(&mut self, seat: Seat, name: Option<&str>) -> Result<Option<String>, PlaneError> {
        self.base.set_seat(seat, name)
    }

    fn category(&self, row: usize) -> Option<Category> {
        if row < self.first_class_rows {
            Some(Category::First)
        } else if row < self.row_count() {
            Some(Category::Second)
        } else {
            None
        }
    }

    fn describe(&self) -> String {
        let inherited = describe_plane(self); // super().describe()
        format!("{inherited}, first-class rows: {}", self.first_class_rows)
    }

    // AvioRes has this very override, but holding an AvioRes inherits nothing from it.
    fn as_reservable(&self) -> Option<&dyn Reservable> {
        Some(self)
    }
}

impl Reservable for AvioCat {
    fn free_seats(&self) -> FreeSeats {
        let first = count_free(self, 0..self.first_class_rows);
        let second = count_free(self, self.first_class_rows..self.row_count());
        FreeSeats::ByCategory { first, second }
    }
}
