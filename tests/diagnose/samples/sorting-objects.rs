//// habit: beside compare_to
use std::cmp::Ordering;
struct Runner { name: char, time: i32 }
impl Runner { fn compare_to(&self, other: &Runner) -> i32 { self.time - other.time } }
fn main() { let mut all = [Runner { name: 'a', time: 9 }, Runner { name: 'b', time: 4 }]; all.sort(); println!("{}", all[0].name); }
//> write: For `Runner`, implement `Ord` with a `cmp` that orders as `compare_to` does; `PartialOrd` with a `partial_cmp` that returns `Some(self.cmp(other))`; `PartialEq` with an `eq` that returns `self.cmp(other).is_eq()`; `Eq` with no methods.
use std::cmp::Ordering;
struct Runner { name: char, time: i32 }
impl Runner { fn compare_to(&self, other: &Runner) -> i32 { self.time - other.time } }
impl Ord for Runner { fn cmp(&self, other: &Self) -> Ordering { self.compare_to(other).cmp(&0) } }
impl PartialOrd for Runner { fn partial_cmp(&self, other: &Self) -> Option<Ordering> { Some(self.cmp(other)) } }
impl PartialEq for Runner { fn eq(&self, other: &Self) -> bool { self.cmp(other).is_eq() } }
impl Eq for Runner {}
fn main() { let mut all = [Runner { name: 'a', time: 9 }, Runner { name: 'b', time: 4 }]; all.sort(); println!("{}", all[0].name); }
//> prints:
b

//// habit: a derive over a float
use std::cmp::Ordering;
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lap { time: f64 }
fn main() { println!("{}", Lap { time: 2.5 }.min(Lap { time: 1.5 }).time); }
//> write: Take `Ord`, `PartialOrd` and `Eq` out of the derive, and for `Lap`, implement `Ord` with a `cmp` that compares the fields that count, with `total_cmp` on a float such as `time`; `PartialOrd` with a `partial_cmp` that returns `Some(self.cmp(other))`; `Eq` with no methods.
use std::cmp::Ordering;
#[derive(PartialEq)]
struct Lap { time: f64 }
impl Ord for Lap { fn cmp(&self, other: &Self) -> Ordering { self.time.total_cmp(&other.time) } }
impl PartialOrd for Lap { fn partial_cmp(&self, other: &Self) -> Option<Ordering> { Some(self.cmp(other)) } }
impl Eq for Lap {}
fn main() { println!("{}", Lap { time: 2.5 }.min(Lap { time: 1.5 }).time); }
//> prints:
1.5

//// habit: an ordered dataclass
struct Seat(u8, char);
fn main() { println!("{}", Seat(1, 'b') < Seat(2, 'a')); }
//> write: If the class compared every field in the order of their declaration, put `#[derive(PartialEq, Eq, PartialOrd, Ord)]` above `Seat`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Seat(u8, char);
fn main() { println!("{}", Seat(1, 'b') < Seat(2, 'a')); }
//> prints:
true

//// habit: an enum
#[derive(PartialEq)]
enum Rank { Low, High }
fn main() { println!("{}", Rank::Low < Rank::High); }
//> write: Put `#[derive(Eq, PartialOrd, Ord)]` above `Rank`, which orders the variants as they are declared.
#[derive(Eq, PartialOrd, Ord)]
#[derive(PartialEq)]
enum Rank { Low, High }
fn main() { println!("{}", Rank::Low < Rank::High); }
//> prints:
true

//// habit: trait objects
trait Shape { fn area(&self) -> f64; }
impl Shape for f64 { fn area(&self) -> f64 { self * self } }
fn main() { let mut all: Vec<Box<dyn Shape>> = vec![Box::new(3.0), Box::new(2.0)]; all.sort(); println!("{}", all[0].area()); }
//> write: Compare what a method of `Shape` returns, and not the objects.
trait Shape { fn area(&self) -> f64; }
impl Shape for f64 { fn area(&self) -> f64 { self * self } }
fn main() { let mut all: Vec<Box<dyn Shape>> = vec![Box::new(3.0), Box::new(2.0)]; all.sort_by(|a, b| a.area().total_cmp(&b.area())); println!("{}", all[0].area()); }
//> prints:
4

//// habit: less than
struct Seat(u8);
fn before(a: Seat, b: Seat) -> bool { a < b }

//// habit: max
struct Seat(u8);
fn last(seats: &[Seat]) -> Option<&Seat> { seats.iter().max() }

//// habit: a heap
struct Seat(u8);
fn main() { let mut heap = std::collections::BinaryHeap::new(); heap.push(Seat(1)); }

//// near miss: floats
fn main() { let mut odds = vec![0.5_f64]; odds.sort(); }
