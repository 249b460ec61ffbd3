//// habit: a method of the trait
mod planes { pub trait Plane { fn rows(&self) -> u8 { 3 } } pub struct Small; impl Plane for Small {} }
fn main() { println!("{}", planes::Small.rows()); }
//> write: Add `use crate::planes::Plane;` at the top of this module, because `rows` belongs to `Plane`.
use crate::planes::Plane;
mod planes { pub trait Plane { fn rows(&self) -> u8 { 3 } } pub struct Small; impl Plane for Small {} }
fn main() { println!("{}", planes::Small.rows()); }
//> prints:
3

//// habit: the trait is private
mod planes { trait Plane { fn rows(&self) -> u8 { 3 } } pub struct Small; impl Plane for Small {} }
fn main() { println!("{}", planes::Small.rows()); }
//> write: Write `pub` before `trait Plane` and before each module that holds it.
use planes::Plane;
mod planes { pub trait Plane { fn rows(&self) -> u8 { 3 } } pub struct Small; impl Plane for Small {} }
fn main() { println!("{}", planes::Small.rows()); }
//> prints:
3

//// habit: a function of the trait
mod planes {
    pub trait Plane { fn new() -> Self; } pub struct Avio;
    impl Plane for Avio { fn new() -> Self { Avio } }
}
fn main() { planes::Avio::new(); }

//// near miss: a forgotten import of a type
fn main() { let rows = HashMap::<u8, u8>::new(); }
