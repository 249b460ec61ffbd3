//// habit: beside equals
struct Seat { number: u8, price: u8 }
impl Seat { fn equals(&self, other: &Seat) -> bool { self.number == other.number } }
fn main() { println!("{}", [Seat { number: 1, price: 9 }].contains(&Seat { number: 1, price: 4 })); }
//> write: For `Seat`, implement `PartialEq` with an `eq` that returns `self.equals(other)`.
struct Seat { number: u8, price: u8 }
impl Seat { fn equals(&self, other: &Seat) -> bool { self.number == other.number } }
impl PartialEq for Seat { fn eq(&self, other: &Self) -> bool { self.equals(other) } }
fn main() { println!("{}", [Seat { number: 1, price: 9 }].contains(&Seat { number: 1, price: 4 })); }
//> prints:
true

//// habit: __eq__ is inherited
struct Seat { number: u8 }
impl Seat { fn __eq__(&self, other: &Seat) -> bool { self.number == other.number } }
struct Berth { base: Seat, sheets: u8 }
fn main() { let berth = |sheets| Berth { base: Seat { number: 1 }, sheets }; println!("{}", berth(1) == berth(2)); }
//> write: For `Berth`, implement `PartialEq` with an `eq` that returns `self.base.__eq__(&other.base)`.
struct Seat { number: u8 }
impl Seat { fn __eq__(&self, other: &Seat) -> bool { self.number == other.number } }
struct Berth { base: Seat, sheets: u8 }
impl PartialEq for Berth { fn eq(&self, other: &Self) -> bool { self.base.__eq__(&other.base) } }
fn main() { let berth = |sheets| Berth { base: Seat { number: 1 }, sheets }; println!("{}", berth(1) == berth(2)); }
//> prints:
true

//// habit: a record
struct Seat(u8);
fn main() { println!("{}", Seat(1) == Seat(1)); }
//> write: If two objects with the same fields are equal, as in a dataclass or a record, put `#[derive(PartialEq)]` above `Seat`.
#[derive(PartialEq)]
struct Seat(u8);
fn main() { println!("{}", Seat(1) == Seat(1)); }
//> prints:
true

//// habit: an object that changes is equal only to itself
struct Pilot { hours: u8 }
impl Pilot { fn fly(&mut self) { self.hours += 1; } }
fn main() { let crew = [Pilot { hours: 0 }, Pilot { hours: 0 }]; println!("{} {}", crew[0] == crew[0], crew[0] == crew[1]); }
//> write: If each object is equal only to itself, as in a class with no `equals` or `__eq__`, implement `PartialEq` for `Pilot` with an `eq` that returns `std::ptr::eq(self, other)`.
struct Pilot { hours: u8 }
impl Pilot { fn fly(&mut self) { self.hours += 1; } }
impl PartialEq for Pilot { fn eq(&self, other: &Self) -> bool { std::ptr::eq(self, other) } }
fn main() { let crew = [Pilot { hours: 0 }, Pilot { hours: 0 }]; println!("{} {}", crew[0] == crew[0], crew[0] == crew[1]); }
//> prints:
true false

//// habit: Java's test for identity inside equals
struct Seat(u8);
impl Seat { fn equals(&self, other: &Seat) -> bool { self == other || self.0 == other.0 } }
fn main() { println!("{}", Seat(1).equals(&Seat(2))); }
//> write: Write `std::ptr::eq(..)` with the two references, to ask whether they are one object.
struct Seat(u8);
impl Seat { fn equals(&self, other: &Seat) -> bool { std::ptr::eq(self, other) || self.0 == other.0 } }
fn main() { println!("{}", Seat(1).equals(&Seat(2))); }
//> prints:
false

//// habit: equals on an enum
#[derive(PartialEq)]
enum Side { Left }
fn main() { println!("{}", Side::Left.equals(Side::Left)); }
//> write: Write `==` in place of `equals`.
#[derive(PartialEq)]
enum Side { Left }
fn main() { println!("{}", Side::Left == Side::Left); }
//> prints:
true

//// habit: variants
enum Side { Left, Right }
fn main() { println!("{}", Side::Left == Side::Right); }
//> write: Put `#[derive(PartialEq)]` above `Side`.
#[derive(PartialEq)]
enum Side { Left, Right }
fn main() { println!("{}", Side::Left == Side::Right); }
//> prints:
false

//// habit: an enum
enum Color { White, Black }
fn differs(color: Color) -> bool { color != Color::White }

//// habit: contains
struct Seat(u8);
fn taken(seats: &[Seat], seat: &Seat) -> bool { seats.contains(seat) }

//// habit: assert_eq
#[derive(Debug)]
struct Seat(u8);
fn main() { assert_eq!(Seat(1), Seat(1)); }

//// habit: two references
struct Seat(u8);
fn same(a: &Seat, b: &Seat) -> bool { a == b }

//// habit: equals
struct Seat(u8);
fn same(a: &Seat, b: &Seat) -> bool { a.equals(b) }

//// near miss: a reference and a value
#[derive(PartialEq)]
struct Seat(u8);
fn same(a: &Seat, b: Seat) -> bool { a == b }

//// near miss: the object in place of its field
struct Seat { row: u8 }
fn front(seat: Seat) -> bool { seat == 0 }
//// habit: equals is in the trait, and the bases are compared
struct Hull { id: u8, name: char }
trait Vessel {
    fn base(&self) -> &Hull;
    fn equals(&self, other: &dyn Vessel) -> bool { self.base().name == other.base().name }
}
struct Ferry { base: Hull }
impl Vessel for Ferry { fn base(&self) -> &Hull { &self.base } }
fn main() {
    let [old, new] = [1, 2].map(|id| Ferry { base: Hull { id, name: 'a' } });
    println!("{}", old.base() == new.base());
}
//> write: For `Hull`, implement `PartialEq` with an `eq` that compares what `Vessel::equals` compares.
struct Hull { id: u8, name: char }
trait Vessel {
    fn base(&self) -> &Hull;
    fn equals(&self, other: &dyn Vessel) -> bool { self.base().name == other.base().name }
}
struct Ferry { base: Hull }
impl Vessel for Ferry { fn base(&self) -> &Hull { &self.base } }
impl PartialEq for Hull { fn eq(&self, other: &Self) -> bool { self.name == other.name } }
fn main() {
    let [old, new] = [1, 2].map(|id| Ferry { base: Hull { id, name: 'a' } });
    println!("{}", old.base() == new.base());
}
//> prints:
true
//// near miss: a subclass is passed to std's contains
#[derive(PartialEq)]
struct Hull { id: u8, name: char }
trait Vessel {
    fn base(&self) -> &Hull;
    fn equals(&self, other: &dyn Vessel) -> bool { self.base().name == other.base().name }
}
struct Ferry { base: Hull }
impl Vessel for Ferry { fn base(&self) -> &Hull { &self.base } }
fn has(hulls: &[Hull], ferry: &Ferry, any: &dyn Vessel) -> bool { hulls.contains(ferry) || hulls.contains(any) }
