//// habit: beside equals and hash_code
use std::collections::HashSet;
struct Seat { number: u8, price: u8 }
impl Seat {
    fn equals(&self, other: &Seat) -> bool { self.number == other.number }
    fn hash_code(&self) -> u8 { self.number }
}
fn main() { let mut seats = HashSet::new(); for price in [9, 4] { seats.insert(Seat { number: 1, price }); } println!("{}", seats.len()); }
//> write: For `Seat`, implement `PartialEq` with an `eq` that returns `self.equals(other)`; `Eq` with no methods; `std::hash::Hash` with a `hash` that hashes `self.hash_code()`.
use std::collections::HashSet;
struct Seat { number: u8, price: u8 }
impl Seat {
    fn equals(&self, other: &Seat) -> bool { self.number == other.number }
    fn hash_code(&self) -> u8 { self.number }
}
impl PartialEq for Seat { fn eq(&self, other: &Self) -> bool { self.equals(other) } }
impl Eq for Seat {}
impl std::hash::Hash for Seat { fn hash<H: std::hash::Hasher>(&self, state: &mut H) { self.hash_code().hash(state) } }
fn main() { let mut seats = HashSet::new(); for price in [9, 4] { seats.insert(Seat { number: 1, price }); } println!("{}", seats.len()); }
//> prints:
1

//// habit: a record
struct Seat(u8);
fn main() { println!("{}", std::collections::HashSet::from([Seat(1), Seat(1)]).len()); }
//> write: If two objects with the same fields are one key, as with a frozen dataclass or a record, put `#[derive(PartialEq, Eq, Hash)]` above `Seat`.
#[derive(PartialEq, Eq, Hash)]
struct Seat(u8);
fn main() { println!("{}", std::collections::HashSet::from([Seat(1), Seat(1)]).len()); }
//> prints:
1

//// habit: only Hash is missing
#[derive(PartialEq, Eq)]
enum Side { Left }
fn main() { println!("{}", std::collections::HashSet::from([Side::Left, Side::Left]).len()); }
//> write: Put `#[derive(Hash)]` above `Side`.
#[derive(Hash)]
#[derive(PartialEq, Eq)]
enum Side { Left }
fn main() { println!("{}", std::collections::HashSet::from([Side::Left, Side::Left]).len()); }
//> prints:
1

//// habit: a derive over a float
#[derive(PartialEq, Eq, Hash)]
struct Fare { euros: f64 }
fn main() { println!("{}", std::collections::HashSet::from([Fare { euros: 1.5 }, Fare { euros: 1.5 }]).len()); }
//> write: Take `Eq` and `Hash` out of the derive, and for `Fare`, implement `Eq` with no methods; `std::hash::Hash` with a `hash` that hashes only the fields that `eq` compares, with `.to_bits()` on a float such as `euros`.
#[derive(PartialEq)]
struct Fare { euros: f64 }
impl Eq for Fare {}
impl std::hash::Hash for Fare { fn hash<H: std::hash::Hasher>(&self, state: &mut H) { self.euros.to_bits().hash(state) } }
fn main() { println!("{}", std::collections::HashSet::from([Fare { euros: 1.5 }, Fare { euros: 1.5 }]).len()); }
//> prints:
1

//// habit: a set
struct Seat(u8);
fn main() { let mut seats = std::collections::HashSet::new(); seats.insert(Seat(1)); }

//// habit: a declared map
#[derive(PartialEq, Eq)]
struct Seat(u8);
fn book(seats: &mut std::collections::HashMap<Seat, u8>) { seats.insert(Seat(1), 1); }

//// habit: collected
struct Seat(u8);
fn all() -> std::collections::HashSet<Seat> { [Seat(1)].into_iter().collect() }

//// near miss: a float
fn main() { let mut seen = std::collections::HashSet::new(); seen.insert(1.5_f64); }
