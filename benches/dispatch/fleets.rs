//! The planes under test, and the ways to store them.

use heirloom::plane::{
    AnyPlane, AnyReservable, Avio, AvioCat, AvioIter, AvioRes, Plane, Reservable, Seat,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::grouped::Grouped;
use crate::jobs::Job;

pub const PLANES: usize = 1024;
pub const ROWS: usize = 30;
/// Too many for a processor to learn their order by heart.
pub const MANY_PLANES: usize = 65_536;
/// Many planes are short, so that several copies of the fleet fit in a laptop's memory.
pub const SHORT_ROWS: usize = 5;

/// The percentages of `Avio`, `AvioRes`, `AvioCat` and `AvioIter`.
pub type Mix = [usize; 4];
pub const EVEN: Mix = [25, 25, 25, 25];
pub const RESERVABLE: Mix = [0, 50, 50, 0];
pub const MOSTLY_ONE_TYPE: Mix = [3, 4, 90, 3];

/// Runs `$body` with `$plane` as the plane inside an `AnyPlane`, whose type differs in each arm.
macro_rules! with_plane {
    ($any:expr, |$plane:ident| $body:expr) => {
        match $any {
            heirloom::plane::AnyPlane::Avio($plane) => $body,
            heirloom::plane::AnyPlane::AvioRes($plane) => $body,
            heirloom::plane::AnyPlane::AvioCat($plane) => $body,
            heirloom::plane::AnyPlane::AvioIter($plane) => $body,
            other => unreachable!("no fleet has a {other:?}"),
        }
    };
}
pub(crate) use with_plane;

pub fn seats(rows: usize) -> impl Iterator<Item = Seat> {
    (0..rows).flat_map(|row| ('A'..='F').map(move |letter| Seat::new(row, letter).unwrap()))
}

/// Planes in a random order, each 60% full. A fifth of an `AvioCat` is first class.
pub fn shuffled(mix: Mix, planes: usize, rows: usize) -> Vec<AnyPlane> {
    let empty: [AnyPlane; 4] = [
        Avio::new("EC-AVI", rows).unwrap().into(),
        AvioRes::new("EC-RES", rows).unwrap().into(),
        AvioCat::new("EC-CAT", rows, rows / 5).unwrap().into(),
        AvioIter::new("EC-ITE", rows).unwrap().into(),
    ];
    let shares = empty.iter().zip(mix);
    let hundred: Vec<&AnyPlane> = shares
        .flat_map(|(plane, share)| vec![plane; share])
        .collect();
    let mut order: Vec<&AnyPlane> = (0..planes).map(|n| hundred[100 * n / planes]).collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    order.shuffle(&mut rng);

    // The planes are made after the shuffle, which thus mixes the types and not the memory.
    let fill = |empty: &AnyPlane| {
        let mut plane = empty.clone();
        for seat in seats(rows).filter(|_| rng.random_bool(0.6)) {
            plane.set_seat(seat, Some("Ana")).unwrap();
        }
        plane
    };
    order.into_iter().map(fill).collect()
}

pub fn boxed(planes: &[AnyPlane]) -> Vec<Box<dyn Plane>> {
    stored(planes, |any| with_plane!(any, |plane| Box::new(plane) as _))
}

/// Copies all the planes first, so that their boxes lie side by side, with no seats between them.
pub fn stored<Stored>(planes: &[AnyPlane], store: impl Fn(AnyPlane) -> Stored) -> Vec<Stored> {
    let mut fleet = Vec::with_capacity(planes.len());
    let copies = planes.to_vec();
    fleet.extend(copies.into_iter().map(store));
    fleet
}

pub fn grouped(planes: &[AnyPlane]) -> Grouped {
    let mut grouped = Grouped::default();
    for any in planes {
        with_plane!(any, |plane| grouped.push(plane.clone()));
    }
    grouped
}

pub fn reservables(planes: &[AnyPlane]) -> Vec<AnyReservable> {
    let convert = |any: &AnyPlane| match any {
        AnyPlane::AvioRes(plane) => plane.clone().into(),
        AnyPlane::AvioCat(plane) => plane.clone().into(),
        other => unreachable!("{other:?} is not reservable"),
    };
    planes.iter().map(convert).collect()
}

pub fn boxed_reservables(planes: &[AnyPlane]) -> Vec<Box<dyn Reservable>> {
    stored(planes, |any| match any {
        AnyPlane::AvioRes(plane) => Box::new(plane) as _,
        AnyPlane::AvioCat(plane) => Box::new(plane) as _,
        other => unreachable!("{other:?} is not reservable"),
    })
}

/// A fleet as generic code must hold it: with every type named.
#[derive(Default)]
pub struct ByType {
    pub avio: Vec<Avio>,
    pub res: Vec<AvioRes>,
    pub cat: Vec<AvioCat>,
    pub iter: Vec<AvioIter>,
}

impl ByType {
    pub fn of(planes: &[AnyPlane]) -> Self {
        let mut fleet = Self::default();
        for any in planes {
            match any.clone() {
                AnyPlane::Avio(plane) => fleet.avio.push(plane),
                AnyPlane::AvioRes(plane) => fleet.res.push(plane),
                AnyPlane::AvioCat(plane) => fleet.cat.push(plane),
                AnyPlane::AvioIter(plane) => fleet.iter.push(plane),
                other => unreachable!("no fleet has a {other:?}"),
            }
        }
        fleet
    }

    pub fn total(&self, job: Job) -> usize {
        job.total(&self.avio, |plane| plane)
            + job.total(&self.res, |plane| plane)
            + job.total(&self.cat, |plane| plane)
            + job.total(&self.iter, |plane| plane)
    }
}
