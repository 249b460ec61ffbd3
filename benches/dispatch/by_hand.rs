//! What the macro costs: `AnyReservable` against the same enum with each `match` written out.

use std::hint::black_box;

use heirloom::plane::{
    AnyReservable, AvioCat, AvioRes, Cabin, FreeSeats, Plane, PlaneError, Reservable, Seat,
};

use crate::case::Case;
use crate::fleets::{self, PLANES, RESERVABLE, ROWS};
use crate::jobs::{Job, free_seats};
use crate::suite::Suite;

#[derive(Debug, Clone)]
enum ByHand {
    Res(AvioRes),
    Cat(AvioCat),
}

// Only the required methods and the timed ones are passed on. The macro passes on every one.
impl Plane for ByHand {
    fn id(&self) -> &str {
        match self {
            Self::Res(plane) => plane.id(),
            Self::Cat(plane) => plane.id(),
        }
    }

    fn cabin(&self) -> &Cabin {
        match self {
            Self::Res(plane) => plane.cabin(),
            Self::Cat(plane) => plane.cabin(),
        }
    }

    fn set_seat(&mut self, seat: Seat, name: Option<&str>) -> Result<Option<String>, PlaneError> {
        match self {
            Self::Res(plane) => plane.set_seat(seat, name),
            Self::Cat(plane) => plane.set_seat(seat, name),
        }
    }

    // The macro marks its methods `#[inline]`, so the timed ones here are marked too.
    #[inline]
    fn row_count(&self) -> usize {
        match self {
            Self::Res(plane) => plane.row_count(),
            Self::Cat(plane) => plane.row_count(),
        }
    }

    #[inline]
    fn is_free(&self, seat: Seat) -> bool {
        match self {
            Self::Res(plane) => plane.is_free(seat),
            Self::Cat(plane) => plane.is_free(seat),
        }
    }
}

impl Reservable for ByHand {
    #[inline]
    fn free_seats(&self) -> FreeSeats {
        match self {
            Self::Res(plane) => plane.free_seats(),
            Self::Cat(plane) => plane.free_seats(),
        }
    }
}

pub fn compare(suite: &mut Suite) {
    let by_macro = fleets::reservables(&fleets::shuffled(RESERVABLE, PLANES, ROWS));
    let rewrite = |plane: &AnyReservable| match plane {
        AnyReservable::AvioRes(plane) => ByHand::Res(plane.clone()),
        AnyReservable::AvioCat(plane) => ByHand::Cat(plane.clone()),
        other => unreachable!("no fleet has a {other:?}"),
    };
    let by_hand: Vec<ByHand> = by_macro.iter().map(rewrite).collect();

    let cases = vec![
        Case::counting("match", PLANES, || {
            Job::EverySeat.total(black_box(&by_hand), |plane| plane)
        }),
        Case::counting("enum_dispatch", PLANES, || {
            Job::EverySeat.total(black_box(&by_macro), |plane| plane)
        }),
    ];
    suite.group("macro/call-per-seat", "plane", cases);
    let cases = vec![
        Case::counting("match", PLANES, || {
            free_seats(black_box(&by_hand), |plane| plane)
        }),
        Case::counting("enum_dispatch", PLANES, || {
            free_seats(black_box(&by_macro), |plane| plane)
        }),
    ];
    suite.group("macro/free_seats", "plane", cases);
}
