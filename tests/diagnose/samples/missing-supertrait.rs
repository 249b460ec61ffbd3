//// habit: the methods of both in one impl
trait Plane { fn rows(&self); } trait Reservable: Plane { fn free(&self); } struct Res;
impl Reservable for Res { fn rows(&self) {} fn free(&self) {} }

//// habit: a standard supertrait
trait Plane: std::fmt::Debug {} struct Res;
impl Plane for Res {}

//// habit: an override in the wrong block
trait Plane { fn rows(&self) -> u8 { 1 } } trait Long: Plane {} struct Res;
impl Long for Res { fn rows(&self) -> u8 { 9 } }
fn main() { println!("{}", Res.rows()); }
//> write: Add `impl Plane for Res`, and move into it any method of `Plane` that `Res` has.
trait Plane { fn rows(&self) -> u8 { 1 } } trait Long: Plane {} struct Res;
impl Long for Res {}
impl Plane for Res { fn rows(&self) -> u8 { 9 } }
fn main() { println!("{}", Res.rows()); }
//> prints:
9

//// habit: printed by the base
trait Plane: std::fmt::Display { fn call(&self) { println!("{self} boards"); } } struct Res;
impl Plane for Res {}
fn main() { Res.call(); }
//> write: Add `impl std::fmt::Display for Res`, whose method `fmt` does the work of the class's `toString`.
trait Plane: std::fmt::Display { fn call(&self) { println!("{self} boards"); } } struct Res;
impl Plane for Res {}
impl std::fmt::Display for Res {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "Res") }
}
fn main() { Res.call(); }
//> prints:
Res boards

//// habit: one that can be derived
trait Plane: Clone {}
struct Res { rows: u8 }
impl Plane for Res {}
//> write: Put `#[derive(Clone)]` above the declaration of `Res`.
trait Plane: Clone {}
#[derive(Clone)]
struct Res { rows: u8 }
impl Plane for Res {}
fn main() { println!("{}", Res { rows: 3 }.clone().rows); }
//> prints:
3

//// habit: the base has overridden a default
trait Plane { fn rows(&self) -> u8 { 1 } } trait Long: Plane {}
struct Glider; struct Avio; struct Res { base: Avio }
impl Plane for Glider {}
impl Plane for Avio { fn rows(&self) -> u8 { 9 } }
impl Long for Res {}
//> write: Write `impl Plane for Res` with the overrides of `Res`, and pass every other method of `impl Plane for Avio` on to `self.base`.
trait Plane { fn rows(&self) -> u8 { 1 } } trait Long: Plane {}
struct Glider; struct Avio; struct Res { base: Avio }
impl Plane for Glider {}
impl Plane for Avio { fn rows(&self) -> u8 { 9 } }
impl Long for Res {}
impl Plane for Res { fn rows(&self) -> u8 { self.base.rows() } }
fn main() { println!("{}", Res { base: Avio }.rows()); }
//> prints:
9

//// near miss: Copy without Clone
#[derive(Copy)]
struct Seat;
