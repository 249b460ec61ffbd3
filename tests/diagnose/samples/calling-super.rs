//// habit: as in Java
trait Plane { fn rows(&self) -> u8 { 1 } }
struct Cat;
impl Plane for Cat { fn rows(&self) -> u8 { super.rows() + 1 } }

//// habit: as in Python
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Cat { fn new() -> Self { super().__init__(3); todo!() } }

//// habit: as a path
trait Plane { fn rows(&self) -> u8 { 1 } }
struct Cat;
impl Plane for Cat { fn rows(&self) -> u8 { super::rows(self) + 1 } }

//// habit: as a path, inside a module
mod planes {
    trait Plane { fn rows(&self) -> u8 { 1 } }
    struct Cat;
    impl Plane for Cat { fn rows(&self) -> u8 { super::rows(self) + 1 } }
}

//// habit: through the trait
trait Plane { fn rows(&self) -> u8 { 1 } }
struct Cat;
impl Plane for Cat { fn rows(&self) -> u8 { Plane::super::rows(self) + 1 } }

//// habit: as a field
trait Plane { fn rows(&self) -> u8 { 1 } }
struct Cat;
impl Plane for Cat { fn rows(&self) -> u8 { self.super.rows() + 1 } }

//// habit: a default that calls an override
trait Plane { fn classes(&self) -> u8 { 1 } fn seats(&self) -> u8 { 10 * self.classes() } }
struct Cat;
impl Plane for Cat { fn classes(&self) -> u8 { 2 } fn seats(&self) -> u8 { super.seats() + 1 } }
fn main() { println!("{}", Cat.seats()); }
//> write: Move the body of `seats` in `Plane` to a function `fn plane_seats<T: Plane + ?Sized>(object: &T)`, and call `plane_seats(self)` both there and here.
trait Plane { fn classes(&self) -> u8 { 1 } fn seats(&self) -> u8 { plane_seats(self) } }
fn plane_seats<T: Plane + ?Sized>(object: &T) -> u8 { 10 * object.classes() }
struct Cat;
impl Plane for Cat { fn classes(&self) -> u8 { 2 } fn seats(&self) -> u8 { plane_seats(self) + 1 } }
fn main() { println!("{}", Cat.seats()); }
//> prints:
21

//// habit: the base has overridden the default
trait Plane { fn seats(&self) -> u8 { 0 } }
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Plane for Avio { fn seats(&self) -> u8 { 6 * self.rows } }
impl Plane for Cat { fn seats(&self) -> u8 { super().seats() + 1 } }
fn main() { println!("{}", Cat { base: Avio { rows: 2 } }.seats()); }
//> write: Call `self.base.seats` here, with the same arguments.
trait Plane { fn seats(&self) -> u8 { 0 } }
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Plane for Avio { fn seats(&self) -> u8 { 6 * self.rows } }
impl Plane for Cat { fn seats(&self) -> u8 { self.base.seats() + 1 } }
fn main() { println!("{}", Cat { base: Avio { rows: 2 } }.seats()); }
//> prints:
13

//// habit: no trait yet, and the base calls an override
struct Avio; struct Cat { base: Avio }
impl Avio { fn classes(&self) -> u8 { 1 } fn seats(&self) -> u8 { 10 * self.classes() } }
impl Cat { fn classes(&self) -> u8 { 2 } fn seats(&self) -> u8 { super.seats() + 1 } }
fn main() { println!("{}", Cat { base: Avio }.seats()); }
//> write: Move `seats` from `Avio` into a new trait `AvioLike` as a default method, and write `impl AvioLike` for `Avio` and for each subclass, with its overrides in that block.
struct Avio; struct Cat { base: Avio }
trait AvioLike { fn classes(&self) -> u8 { 1 } fn seats(&self) -> u8 { seats(self) } }
fn seats<T: AvioLike + ?Sized>(object: &T) -> u8 { 10 * object.classes() }
impl AvioLike for Avio {}
impl AvioLike for Cat { fn classes(&self) -> u8 { 2 } fn seats(&self) -> u8 { seats(self) + 1 } }
fn main() { println!("{}", Cat { base: Avio }.seats()); }
//> prints:
21

//// habit: the base's constructor
struct Avio { seats: u8 } struct Cat { base: Avio }
impl Avio { fn new(rows: u8) -> Self { Self { seats: 6 * rows } } }
impl Cat { fn new(rows: u8) -> Self { super(rows); todo!() } }
fn main() { println!("{}", Cat::new(2).base.seats); }
//> write: Delete this call, and write `base: Avio::new(..)` with the same arguments among the fields of the `Cat` that the constructor returns.
struct Avio { seats: u8 } struct Cat { base: Avio }
impl Avio { fn new(rows: u8) -> Self { Self { seats: 6 * rows } } }
impl Cat { fn new(rows: u8) -> Self { Self { base: Avio::new(rows) } } }
fn main() { println!("{}", Cat::new(2).base.seats); }
//> prints:
12

//// habit: no base is held
struct Avio { seats: u8 } struct Cat { first: u8 }
impl Avio { fn new(rows: u8) -> Self { Self { seats: 6 * rows } } }
impl Cat { fn new(rows: u8) -> Self { super().__init__(rows); Self { first: 1 } } }
//> write: Give `Cat` a field `base` that holds the struct of its base class, and fill it in the constructor of `Cat` with a call of that struct's constructor.
struct Avio { seats: u8 } struct Cat { base: Avio, first: u8 }
impl Avio { fn new(rows: u8) -> Self { Self { seats: 6 * rows } } }
impl Cat { fn new(rows: u8) -> Self { Self { base: Avio::new(rows), first: 1 } } }
fn main() { println!("{}", Cat::new(2).base.seats); }
//> prints:
12

//// habit: the base's field
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Cat { fn seats(&self) -> u8 { 6 * super.rows } }
fn main() { println!("{}", Cat { base: Avio { rows: 2 } }.seats()); }
//> write: Write `self.base.rows` here.
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Cat { fn seats(&self) -> u8 { 6 * self.base.rows } }
fn main() { println!("{}", Cat { base: Avio { rows: 2 } }.seats()); }
//> prints:
12

//// habit: through an abstract base
struct Avio; struct Cat { base: Avio }
trait Plane { fn rows(&self) -> u8 { 1 } }
impl Plane for Cat { fn rows(&self) -> u8 { self.base.rows() + 1 } }

//// habit: the base's version is an override
trait Plane { fn classes(&self) -> u8 { 1 } fn seats(&self) -> u8 { 0 } }
struct Cat; struct Jet { base: Cat }
impl Plane for Cat { fn seats(&self) -> u8 { 10 * self.classes() } }
impl Jet { fn classes(&self) -> u8 { 2 } fn seats(&self) -> u8 { super.seats() + 1 } }
fn main() { println!("{} {}", (&Cat as &dyn Plane).seats(), Jet { base: Cat }.seats()); }
//> write: Move the body of `seats` in `Cat` to a function `fn cat_seats<T: Plane + ?Sized>(object: &T)`, and call `cat_seats(self)` both there and here.
trait Plane { fn classes(&self) -> u8 { 1 } fn seats(&self) -> u8 { 0 } }
struct Cat; struct Jet { base: Cat }
impl Plane for Cat { fn seats(&self) -> u8 { cat_seats(self) } }
fn cat_seats<T: Plane + ?Sized>(object: &T) -> u8 { 10 * object.classes() }
impl Plane for Jet { fn classes(&self) -> u8 { 2 } fn seats(&self) -> u8 { cat_seats(self) + 1 } }
fn main() { println!("{} {}", (&Cat as &dyn Plane).seats(), Jet { base: Cat }.seats()); }
//> prints:
10 21

//// habit: by the name of an abstract base
struct Avio; struct Cat { base: Avio }
trait Plane { fn rows(&self) -> u8 { 1 } }
impl Plane for Cat { fn rows(&self) -> u8 { Avio::rows(self) + 1 } }

//// habit: the base's constructor has another name
struct Avio { seats: u8 } struct Cat { base: Avio }
impl Avio { fn create(rows: u8) -> Avio { Avio { seats: 6 * rows } } }
impl Cat { fn new(rows: u8) -> Self { super().__init__(rows); todo!() } }
fn main() { println!("{}", Cat::new(2).base.seats); }
//> write: Delete this call, and write `base: Avio::create(..)` with the same arguments among the fields of the `Cat` that the constructor returns.
struct Avio { seats: u8 } struct Cat { base: Avio }
impl Avio { fn create(rows: u8) -> Avio { Avio { seats: 6 * rows } } }
impl Cat { fn new(rows: u8) -> Self { Self { base: Avio::create(rows) } } }
fn main() { println!("{}", Cat::new(2).base.seats); }
//> prints:
12

//// habit: the base's constructor is still __init__
struct Avio { seats: u8 } struct Cat { base: Avio }
impl Avio { fn __init__(&mut self, rows: u8) { self.seats = 6 * rows; } }
impl Cat { fn new(rows: u8) -> Self { super().__init__(rows); todo!() } }
fn main() { println!("{}", Cat::new(2).base.seats); }
//> write: Delete this call, and write `base: Avio::new(..)` with the same arguments among the fields of the `Cat` that the constructor returns.
struct Avio { seats: u8 } struct Cat { base: Avio }
impl Avio { fn new(rows: u8) -> Self { Self { seats: 6 * rows } } }
impl Cat { fn new(rows: u8) -> Self { Self { base: Avio::new(rows) } } }
fn main() { println!("{}", Cat::new(2).base.seats); }
//> prints:
12

//// habit: only a part is held
struct Engine; struct Avio { seats: u8 } struct Cat { engine: Engine }
impl Avio { fn new(rows: u8) -> Self { Self { seats: 6 * rows } } }
impl Cat { fn new(rows: u8) -> Self { super(rows); Self { engine: Engine } } }
fn main() { Cat::new(2); }
//> write: Give `Cat` a field `base` that holds the struct of its base class, and fill it in the constructor of `Cat` with a call of that struct's constructor.
struct Engine; struct Avio { seats: u8 } struct Cat { base: Avio, engine: Engine }
impl Avio { fn new(rows: u8) -> Self { Self { seats: 6 * rows } } }
impl Cat { fn new(rows: u8) -> Self { Self { base: Avio::new(rows), engine: Engine } } }
fn main() { println!("{}", Cat::new(2).base.seats); }
//> prints:
12

//// near miss: an import from above the root
use super::Avio;

//// near miss: a misspelt function of the parent module
fn rows() {}
mod planes { struct Cat; impl Cat { fn show(&self) { super::rosw(); } } }

//// habit: the default is in another module, and has a parameter
mod base { pub trait Boat { fn fee(&self, days: i32) -> i32 { days } } }
use base::Boat;
struct Ferry;
impl Boat for Ferry { fn fee(&self, days: i32) -> i32 { super.fee(days) + 1 } }
fn main() { println!("{}", Ferry.fee(1)); }
//> write: Move the body of `fee` in `Boat` to a function `fn boat_fee<T: Boat + ?Sized>(object: &T)`, and call `boat_fee(self, days)` both there and here. The function has the method's other parameters and its result, and says `object` for `self`. Make it `pub`, and import `boat_fee` into this module with `use`.
mod base {
    pub trait Boat { fn fee(&self, days: i32) -> i32 { boat_fee(self, days) } }
    pub fn boat_fee<T: Boat + ?Sized>(object: &T, days: i32) -> i32 { days }
}
use base::{Boat, boat_fee};
struct Ferry;
impl Boat for Ferry { fn fee(&self, days: i32) -> i32 { boat_fee(self, days) + 1 } }
fn main() { println!("{}", Ferry.fee(1)); }
//> prints:
2
