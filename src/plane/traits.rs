//! The methods that planes share. enum_dispatch links by name, so the enums are here too.

use std::fmt::Debug;
use std::ops::Range;

use dyn_clone::DynClone;
use enum_dispatch::enum_dispatch;

use super::{Avio, AvioCat, AvioIter, AvioRes, Cabin, Category, FreeSeats, PlaneError, Seat};

/// Anything that "is an" [`Avio`]: rows of six seats, each free or taken.
///
/// The first three methods are required. The rest are defaults, which a type may override.
///
/// # Examples
///
/// A subclass of your own holds one of the planes here, and passes the required methods on to it:
///
/// ```
/// use heirloom::plane::{Avio, Cabin, Category, Plane, PlaneError, Seat};
///
/// #[derive(Debug, Clone)]
/// struct PrivateJet(Avio);
///
/// impl Plane for PrivateJet {
///     fn id(&self) -> &str {
///         self.0.id()
///     }
///     fn cabin(&self) -> &Cabin {
///         self.0.cabin()
///     }
///     fn set_seat(&mut self, seat: Seat, name: Option<&str>) -> Result<Option<String>, PlaneError> {
///         self.0.set_seat(seat, name)
///     }
///     fn category(&self, row: usize) -> Option<Category> {
///         (row < self.row_count()).then_some(Category::First)
///     }
/// }
///
/// let jet: Box<dyn Plane> = Box::new(PrivateJet(Avio::new("EC-JET", 2)?));
/// assert_eq!(jet.category(1), Some(Category::First));
/// assert_eq!(&jet[(1, 'F')], "Lliure");
/// # Ok::<(), PlaneError>(())
/// ```
#[enum_dispatch]
pub trait Plane: Debug + DynClone + Send + Sync {
    /// The plane's identifier.
    fn id(&self) -> &str;

    /// Returns a reference to the seats, so that the default methods have something to read.
    fn cabin(&self) -> &Cabin;

    /// Seats `name`, or frees the seat for `None`, and returns who sat there before.
    ///
    /// This is Python's `a[ifil, icol] = nom`. Rust's `[] =` would write through a `&mut`, with
    /// no chance to check the name, so there is no `IndexMut`.
    ///
    /// # Errors
    ///
    /// If the plane lacks the row, or the name is blank.
    #[doc(alias = "__setitem__")]
    fn set_seat(&mut self, seat: Seat, name: Option<&str>) -> Result<Option<String>, PlaneError>;

    /// Counts the rows: Python's `len(a)`.
    #[doc(alias = "__len__", alias = "len")]
    fn row_count(&self) -> usize {
        self.cabin().row_count()
    }

    /// Who sits in `seat`, or `None` if it is free.
    ///
    /// `plane[(row, letter)]` gives `"Lliure"` for a free seat, as in the exercise. This method
    /// can tell that from a passenger called Lliure, and it never panics.
    ///
    /// # Errors
    ///
    /// If the plane lacks the row.
    #[doc(alias = "__getitem__")]
    #[inline]
    fn occupant(&self, seat: Seat) -> Result<Option<&str>, PlaneError> {
        self.cabin().occupant(seat)
    }

    /// Whether the plane has this seat, with nobody in it.
    ///
    /// This and [`occupant`](Self::occupant) each read the cabin, so an override of one can call
    /// the other.
    #[inline]
    fn is_free(&self, seat: Seat) -> bool {
        self.cabin().is_free(seat)
    }

    /// The class of a row: `None` if the plane has no classes, or lacks the row.
    fn category(&self, _row: usize) -> Option<Category> {
        None
    }

    /// One line about the plane.
    fn describe(&self) -> String {
        describe_plane(self)
    }

    /// This plane as a [`Reservable`], if it is one: Python's `isinstance(a, AvioRes)`.
    ///
    /// A `dyn Plane` does not record which other traits its type has, so the type has to answer.
    #[doc(alias = "isinstance")]
    fn as_reservable(&self) -> Option<&dyn Reservable> {
        None
    }
}

/// Anything that "is an" [`AvioRes`]: a [`Plane`] that can count its free seats.
///
/// `Reservable: Plane` says that every `Reservable` is also a `Plane`, so a `&dyn Reservable` has
/// all of `Plane`'s methods and converts to a `&dyn Plane`.
///
/// ```
/// use heirloom::plane::{AvioRes, Plane, Reservable};
///
/// let reservable: &dyn Reservable = &AvioRes::new("EC-RES", 3)?;
/// assert_eq!(reservable.free_seats().total(), 18);
///
/// let plane: &dyn Plane = reservable; // an upcast
/// assert_eq!(plane.row_count(), 3);
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[enum_dispatch]
pub trait Reservable: Plane {
    /// Counts the free seats, by asking [`is_free`](Plane::is_free) about each one.
    ///
    /// So a plane that overrides `is_free`, and takes this default, gets a count that agrees with
    /// its override.
    ///
    /// Python's `AvioCat` returns a pair where its base returns a number. A Rust override must
    /// keep the signature, so [`FreeSeats`] has a variant for each.
    #[doc(alias = "seients_lliures")]
    fn free_seats(&self) -> FreeSeats {
        FreeSeats::Total(count_free(self, 0..self.row_count()))
    }
}

// These make `Box<dyn Plane>` and `Box<dyn Reservable>` cloneable.
dyn_clone::clone_trait_object!(Plane);
dyn_clone::clone_trait_object!(Reservable);

/// The default body of [`Plane::describe`], for an override to call as "super".
///
/// It takes the whole plane, so the calls that it makes reach that plane's overrides, as they would
/// under Python's `super()`. Asking the held base to `describe` itself would not: the base knows
/// nothing of what holds it.
///
/// ```
/// use heirloom::plane::{AvioCat, describe_plane};
///
/// // The split by class comes from AvioCat's `free_seats`.
/// let plane = AvioCat::new("EC-CAT", 3, 1)?;
/// assert_eq!(describe_plane(&plane), "EC-CAT: 3 rows, free seats: 6 first + 12 second");
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[doc(alias = "super")]
pub fn describe_plane<P: Plane + ?Sized>(plane: &P) -> String {
    let rows = plane.row_count();
    let unit = if rows == 1 { "row" } else { "rows" };
    let mut text = format!("{}: {rows} {unit}", plane.id());
    if let Some(reservable) = plane.as_reservable() {
        text += &format!(", free seats: {}", reservable.free_seats());
    }
    text
}

/// Counts the free seats of some rows. It takes the whole plane, so it reaches an override of
/// `is_free`. Reading the cabin here would skip that override.
pub(super) fn count_free<P: Plane + ?Sized>(plane: &P, rows: Range<usize>) -> usize {
    let free_in = |row| {
        Seat::all_in(row)
            .filter(|&seat| plane.is_free(seat))
            .count()
    };
    rows.map(free_in).sum()
}

/// One of this module's planes, without a box: the alternative to `dyn Plane`.
///
/// ```
/// use heirloom::plane::{AnyPlane, Avio, AvioRes, Plane};
///
/// let fleet: [AnyPlane; 2] = [Avio::new("EC-AVI", 2)?.into(), AvioRes::new("EC-RES", 3)?.into()];
/// assert_eq!(fleet.iter().map(Plane::row_count).sum::<usize>(), 5);
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[enum_dispatch(Plane)]
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum AnyPlane {
    /// A plain plane.
    Avio(Avio),
    /// A plane that counts its free seats.
    AvioRes(AvioRes),
    /// A plane with two classes.
    AvioCat(AvioCat),
    /// A plane that lists its passengers.
    AvioIter(AvioIter),
}

/// One of this module's reservable planes, without a box: the alternative to `dyn Reservable`.
///
/// ```
/// use heirloom::plane::{AnyReservable, AvioCat, FreeSeats, Reservable};
///
/// let plane = AnyReservable::from(AvioCat::new("EC-CAT", 3, 1)?);
/// assert_eq!(plane.free_seats(), FreeSeats::ByCategory { first: 6, second: 12 });
/// # Ok::<(), heirloom::plane::PlaneError>(())
/// ```
#[enum_dispatch(Plane, Reservable)]
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum AnyReservable {
    /// A plane that counts its free seats.
    AvioRes(AvioRes),
    /// A plane that counts them by class.
    AvioCat(AvioCat),
}
