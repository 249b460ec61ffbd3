//! What is asked of each plane of a fleet. Every way of storing the fleet runs this same code.

use heirloom::plane::{Category, FreeSeats, Plane, Reservable, Seat};

#[derive(Clone, Copy)]
pub enum Job<'a> {
    /// Is this row in first class? Only `AvioCat` overrides `category`.
    Category(usize),
    /// No type overrides `row_count`, and every plane has to be read.
    RowCount,
    /// `is_free` for seats that the compiler cannot foresee. Inlining saves the call, and no more.
    ListedSeats(&'a [Seat]),
    /// `is_free` for each seat in turn. Inlining also lets the seats of a row share their work.
    EverySeat,
    FreeSeats,
}

impl Job<'_> {
    /// `open` gets from what is stored to the plane: a box has to be opened.
    #[inline(never)]
    pub fn total<Stored, P: Plane + ?Sized>(
        self,
        fleet: &[Stored],
        open: impl Fn(&Stored) -> &P,
    ) -> usize {
        let planes = fleet.iter().map(open);
        match self {
            Self::Category(row) => planes.filter(|plane| is_first_class(*plane, row)).count(),
            Self::RowCount => planes.map(P::row_count).sum(),
            Self::ListedSeats(list) => planes
                .map(|plane| list.iter().filter(|&&seat| plane.is_free(seat)).count())
                .sum(),
            Self::EverySeat => planes.map(scan).sum(),
            Self::FreeSeats => planes.filter_map(P::as_reservable).map(checksum).sum(),
        }
    }
}

#[inline]
pub fn is_first_class<P: Plane + ?Sized>(plane: &P, row: usize) -> bool {
    plane.category(row) == Some(Category::First)
}

#[inline]
pub fn scan<P: Plane + ?Sized>(plane: &P) -> usize {
    let mut free = 0;
    for row in 0..plane.row_count() {
        for letter in ['A', 'B', 'C', 'D', 'E', 'F'] {
            free += usize::from(Seat::new(row, letter).is_ok_and(|seat| plane.is_free(seat)));
        }
    }
    free
}

/// `free_seats` for a fleet that is known to be reservable, which need not be asked.
#[inline(never)]
pub fn free_seats<Stored, P: Reservable + ?Sized>(
    fleet: &[Stored],
    open: impl Fn(&Stored) -> &P,
) -> usize {
    fleet.iter().map(open).map(checksum).sum()
}

/// Weighs the two classes differently, so that a wrong split would change the answer.
#[inline]
fn checksum<P: Reservable + ?Sized>(plane: &P) -> usize {
    match plane.free_seats() {
        FreeSeats::Total(total) => total,
        FreeSeats::ByCategory { first, second } => 2 * first + second,
    }
}
