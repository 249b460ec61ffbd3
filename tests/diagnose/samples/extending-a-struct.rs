//// habit: extends
struct Avio { rows: u8 }
struct Cat extends Avio { first: u8 }

//// habit: class
struct Avio { rows: u8 }
class Cat extends Avio { first: u8 }

//// habit: as in Python
struct Avio { rows: u8 }
struct Cat(Avio) { first: u8 }

//// habit: a struct in place of a trait
struct Avio; struct Cat;
impl Avio for Cat {}

//// habit: a struct as a supertrait
struct Avio;
trait Reservable: Avio {}

//// habit: implements
trait Plane {}
struct Cat implements Plane { first: u8 }

//// habit: a base and an override
struct Avio { rows: u8 }
struct Cat: Avio { first: u8 }
//> write: Write `struct Cat` with no base after its name, and give it a field `base: Avio`.
struct Avio { rows: u8 }
struct Cat { base: Avio, first: u8 }
trait AvioLike {
    fn base(&self) -> &Avio;
    fn base_mut(&mut self) -> &mut Avio;
    fn seats(&self) -> u8 { 6 * self.base().rows }
}
impl AvioLike for Cat {
    fn base(&self) -> &Avio { &self.base }
    fn base_mut(&mut self) -> &mut Avio { &mut self.base }
    fn seats(&self) -> u8 { self.base.rows + self.first }
}
fn main() { println!("{}", Cat { base: Avio { rows: 2 }, first: 1 }.seats()); }
//> prints:
3

//// habit: a trait in brackets
trait Plane { fn rows(&self) -> u8 { 3 } }
struct Cat(Plane) { first: u8 }
fn main() { println!("{}", Cat { first: 1 }.rows()); }
//> write: Name no base after `Cat`, and write its methods of `Plane` in a block `impl Plane for Cat`.
trait Plane { fn rows(&self) -> u8 { 3 } }
struct Cat { first: u8 }
impl Plane for Cat {}
fn main() { println!("{}", Cat { first: 1 }.rows()); }
//> prints:
3

//// habit: an override in an impl of the struct
struct Avio; struct Cat { base: Avio }
impl Avio { fn width(&self) -> u8 { 6 } fn seats(&self) -> u8 { 2 * self.width() } }
impl Avio for Cat { fn width(&self) -> u8 { 4 } }
//> write: Write `AvioLike` here, a trait that has the methods of `Avio` as default methods.
struct Avio; struct Cat { base: Avio }
trait AvioLike { fn width(&self) -> u8 { 6 } fn seats(&self) -> u8 { 2 * self.width() } }
impl AvioLike for Cat { fn width(&self) -> u8 { 4 } }
fn main() { println!("{}", Cat { base: Avio }.seats()); }
//> prints:
8

//// habit: the other fields from another struct
struct Avio { rows: u8 } struct Cat { rows: u8, first: u8 }
fn refit(avio: Avio) -> Cat { Cat { first: 1, ..avio } }
//> write: Give `Cat` a field `base: Avio` in place of any fields that it repeats, and write `base:` in place of the `..`.
struct Avio { rows: u8 } struct Cat { base: Avio, first: u8 }
fn refit(avio: Avio) -> Cat { Cat { first: 1, base: avio } }
fn main() { println!("{}", refit(Avio { rows: 2 }).base.rows); }
//> prints:
2

//// habit: the same, with the base in a field
struct Avio { rows: u8 } struct Cat { base: Avio, first: u8 }
fn refit(avio: Avio) -> Cat { Cat { first: 1, ..avio } }
fn main() { println!("{}", refit(Avio { rows: 2 }).base.rows); }
//> write: Write `base:` in place of the `..`.
struct Avio { rows: u8 } struct Cat { base: Avio, first: u8 }
fn refit(avio: Avio) -> Cat { Cat { first: 1, base: avio } }
fn main() { println!("{}", refit(Avio { rows: 2 }).base.rows); }
//> prints:
2

//// near miss: a missing comma
struct Cat { rows: u8 first: u8 }

//// near miss: a tuple struct with braces too
struct Rows(u8) { }
