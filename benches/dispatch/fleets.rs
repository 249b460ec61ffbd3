//! The planes under test, and the three ways to store them.

use heirloom::plane::{
    AnyPlane, AnyReservable, Avio, AvioCat, AvioIter, AvioRes, Plane, Reservable, Seat,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub const PLANES: usize = 1024;
pub const ROWS: usize = 30;

pub fn seats(rows: usize) -> impl Iterator<Item = Seat> {
    (0..rows).flat_map(|row| ('A'..='F').map(move |letter| Seat::new(row, letter).unwrap()))
}

/// A fleet as generics must hold it: one `Vec` for each type. Mixed fleets are copied from it.
#[derive(Default)]
pub struct Fleet {
    pub avio: Vec<Avio>,
    pub res: Vec<AvioRes>,
    pub cat: Vec<AvioCat>,
    pub iter: Vec<AvioIter>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Sorted,
    Shuffled,
}

impl Order {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sorted => "sorted",
            Self::Shuffled => "shuffled",
        }
    }
}

impl Fleet {
    /// Equal numbers of the four types, 60% full.
    pub fn of_all_types(planes: usize, rows: usize) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
        let mut fleet = Self::of_reservables(planes / 2, rows);
        for _ in 0..planes / 4 {
            fleet
                .avio
                .push(filled(Avio::new("EC-AVI", rows).unwrap(), &mut rng));
            fleet
                .iter
                .push(filled(AvioIter::new("EC-ITE", rows).unwrap(), &mut rng));
        }
        fleet
    }

    /// Equal numbers of `AvioRes` and `AvioCat`, 60% full. A fifth of an `AvioCat` is first class.
    pub fn of_reservables(planes: usize, rows: usize) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut fleet = Self::default();
        for _ in 0..planes / 2 {
            fleet
                .res
                .push(filled(AvioRes::new("EC-RES", rows).unwrap(), &mut rng));
            fleet.cat.push(filled(
                AvioCat::new("EC-CAT", rows, rows / 5).unwrap(),
                &mut rng,
            ));
        }
        fleet
    }

    pub fn planes(&self, order: Order) -> Vec<AnyPlane> {
        let mut planes = Vec::new();
        planes.extend(self.avio.iter().cloned().map(AnyPlane::from));
        planes.extend(self.res.iter().cloned().map(AnyPlane::from));
        planes.extend(self.cat.iter().cloned().map(AnyPlane::from));
        planes.extend(self.iter.iter().cloned().map(AnyPlane::from));
        arranged(planes, order)
    }

    pub fn reservables(&self, order: Order) -> Vec<AnyReservable> {
        let res = self.res.iter().cloned().map(AnyReservable::from);
        let cat = self.cat.iter().cloned().map(AnyReservable::from);
        arranged(res.chain(cat).collect(), order)
    }
}

fn filled<P: Plane>(mut plane: P, rng: &mut Xoshiro256PlusPlus) -> P {
    for seat in seats(plane.row_count()).filter(|_| rng.random_bool(0.6)) {
        plane.set_seat(seat, Some("Ana Vilaseca")).unwrap();
    }
    plane
}

fn arranged<P: Clone>(mut planes: Vec<P>, order: Order) -> Vec<P> {
    if order == Order::Shuffled {
        planes.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(3));
    }
    // Copying allocates the seats afresh in the new order, so that a shuffle mixes the types
    // without also scattering the memory.
    planes.clone()
}

/// Copies each plane of a `Vec<AnyPlane>` into a box, for any trait that the four types have.
macro_rules! boxed {
    ($planes:expr, $object:ty) => {{
        use heirloom::plane::AnyPlane;
        let to_box = |plane: &AnyPlane| -> Box<$object> {
            match plane {
                AnyPlane::Avio(plane) => Box::new(plane.clone()),
                AnyPlane::AvioRes(plane) => Box::new(plane.clone()),
                AnyPlane::AvioCat(plane) => Box::new(plane.clone()),
                AnyPlane::AvioIter(plane) => Box::new(plane.clone()),
                other => unreachable!("no fleet has a {other:?}"),
            }
        };
        Vec::from_iter($planes.iter().map(to_box))
    }};
}
pub(crate) use boxed;

pub fn boxed_reservables(planes: &[AnyReservable]) -> Vec<Box<dyn Reservable>> {
    let to_box = |plane: &AnyReservable| -> Box<dyn Reservable> {
        match plane {
            AnyReservable::AvioRes(plane) => Box::new(plane.clone()),
            AnyReservable::AvioCat(plane) => Box::new(plane.clone()),
            other => unreachable!("no fleet has a {other:?}"),
        }
    };
    planes.iter().map(to_box).collect()
}
