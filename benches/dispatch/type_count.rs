//! The same rows of seats, spread over 1, 2, 4 and 16 types.
//!
//! The library has only four planes, and most of their methods compile to the same code. So the types here are
//! made for the purpose: each stores a row's free seats in a way of its own.

use std::hint::black_box;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::case::Case;

use crate::suite::Suite;

pub const ABOUT: &str = "One call to a tiny method for each of 32,768 rows of seats. Each type has \
    a different body, of two steps. All sixteen cases are timed in the same rounds, so any two \
    can be compared. With few types the compiler may work out every arm of the `match` and keep \
    one result, which leaves the processor nothing to guess.";

pub const TYPE_COUNTS: [usize; 4] = [1, 2, 4, 16];
/// Too many for a processor to learn their order by heart.
const ROWS: usize = 32_768;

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

trait SeatRow {
    /// A bit for each free seat.
    fn free_bits(&self) -> u32;
}

/// Type number `N` scrambles its bits with two of four steps. Bodies that differed only in a
/// constant would be merged into one, and there would be no dispatch left to time.
struct Stored<const N: usize>(u32);

impl<const N: usize> Stored<N> {
    fn new(free_bits: u32) -> Self {
        Self(step(N / 4, step(N % 4, free_bits, N), N + 16))
    }
}

impl<const N: usize> SeatRow for Stored<N> {
    #[inline]
    fn free_bits(&self) -> u32 {
        step(N % 4, step(N / 4, self.0, N + 16), N)
    }
}

/// Four cheap steps. Taking one twice gives back the same bits.
#[inline]
fn step(which: usize, bits: u32, key: usize) -> u32 {
    match which {
        0 => bits ^ (key as u32 + 1),
        1 => (key as u32).wrapping_sub(bits),
        2 => bits.swap_bytes(),
        _ => bits.rotate_left(16),
    }
}

/// Declares an enum of the numbered types. Its `new` takes the number of one, and the bits.
macro_rules! row_enum {
    ($name:ident: $($variant:ident $number:literal)+) => {
        enum $name {
            $($variant(Stored<$number>),)+
        }

        impl $name {
            fn new(&(number, bits): &(usize, u32)) -> Self {
                match number {
                    $($number => Self::$variant(Stored::new(bits)),)+
                    _ => unreachable!("there is no type {number}"),
                }
            }
        }

        impl SeatRow for $name {
            #[inline]
            fn free_bits(&self) -> u32 {
                match self {
                    $(Self::$variant(row) => row.free_bits(),)+
                }
            }
        }

        impl From<$name> for Box<dyn SeatRow> {
            fn from(row: $name) -> Self {
                match row {
                    $($name::$variant(row) => Box::new(row),)+
                }
            }
        }
    };
}

row_enum!(OneType: A 0);
row_enum!(TwoTypes: A 0 B 1);
row_enum!(FourTypes: A 0 B 1 C 2 D 3);
row_enum!(SixteenTypes: A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11 M 12 N 13 O 14 P 15);

pub fn case_name(dispatch: &str, types: usize, order: Order) -> String {
    format!("{dispatch}-{types}-{}", order.name())
}

pub fn compare(suite: &mut Suite) {
    let mut cases = Vec::new();
    for types in TYPE_COUNTS {
        for order in [Order::Sorted, Order::Shuffled] {
            let plan = plan(types, order);
            let names = ["dyn", "enum"].map(|dispatch| case_name(dispatch, types, order));
            let [by_dyn, by_enum] = match types {
                1 => pair(names, &plan, OneType::new),
                2 => pair(names, &plan, TwoTypes::new),
                4 => pair(names, &plan, FourTypes::new),
                _ => pair(names, &plan, SixteenTypes::new),
            };
            let dyn_index = cases.len();
            cases.extend([by_dyn.warmed(), by_enum.warmed().against(dyn_index)]);
        }
    }
    suite.group("types", "call", cases);
}

/// For each row, the number of its type and its free seats. The seats are the same in every plan.
fn plan(types: usize, order: Order) -> Vec<(usize, u32)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    let mut plan = Vec::from_iter((0..ROWS).map(|n| (n * types / ROWS, rng.random_range(0..64))));
    if order == Order::Shuffled {
        plan.shuffle(&mut rng);
    }
    plan
}

fn pair<Enum: SeatRow + Into<Box<dyn SeatRow>> + 'static>(
    [dyn_name, enum_name]: [String; 2],
    plan: &[(usize, u32)],
    new: fn(&(usize, u32)) -> Enum,
) -> [Case<'static>; 2] {
    let boxes: Vec<Box<dyn SeatRow>> = plan.iter().map(new).map(Enum::into).collect();
    let enums: Vec<Enum> = plan.iter().map(new).collect();
    [
        Case::counting(&dyn_name, ROWS, move || {
            sum(black_box(&boxes), |row| row.free_bits())
        }),
        Case::counting(&enum_name, ROWS, move || {
            sum(black_box(&enums), Enum::free_bits)
        }),
    ]
}

/// `black_box` keeps it to one row at a time. Else the smallest enums would time vector additions.
fn sum<Row>(rows: &[Row], free_bits: impl Fn(&Row) -> u32) -> usize {
    rows.iter()
        .map(|row| black_box(free_bits(row)) as usize)
        .sum()
}
