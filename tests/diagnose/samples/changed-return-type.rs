//// habit: a narrower type
trait Plane { fn twin(&self) -> Box<dyn Plane>; }
struct Cat;
impl Plane for Cat { fn twin(&self) -> Box<Cat> { Box::new(Cat) } }

//// habit: a value where there was none
trait Plane { fn board(&self); }
struct Cat;
impl Plane for Cat { fn board(&self) -> bool { true } }

//// habit: a fraction for a whole number
trait Plane { fn load(&self) -> u32 { 1 } }
struct Avio; struct Cat;
impl Plane for Avio {}
impl Plane for Cat { fn load(&self) -> f64 { 0.5 } }
fn main() { println!("{} {}", Avio.load(), Cat.load()); }
//> write: Declare `load` with `-> f64` in `Plane` and in every `impl`, and turn each answer into that type.
trait Plane { fn load(&self) -> f64 { 1.0 } }
struct Avio; struct Cat;
impl Plane for Avio {}
impl Plane for Cat { fn load(&self) -> f64 { 0.5 } }
fn main() { println!("{} {}", Avio.load(), Cat.load()); }
//> prints:
1 0.5

//// habit: its own type
trait Plane { fn twin(&self) -> Box<dyn Plane>; fn rows(&self) -> u8; }
struct Cat;
impl Plane for Cat { fn twin(&self) -> Cat { Cat } fn rows(&self) -> u8 { 2 } }
fn main() { println!("{}", Cat.twin().rows()); }
//> write: Declare `twin` of `Cat` with `-> Box<dyn Plane>`, as `Plane` does, and return its answer as that type.
trait Plane { fn twin(&self) -> Box<dyn Plane>; fn rows(&self) -> u8; }
struct Cat;
impl Plane for Cat { fn twin(&self) -> Box<dyn Plane> { Box::new(Cat) } fn rows(&self) -> u8 { 2 } }
fn main() { println!("{}", Cat.twin().rows()); }
//> prints:
2

//// habit: a pair for a number
trait Plane { fn free(&self) -> u8 { 18 } }
struct Cat;
impl Plane for Cat { fn free(&self) -> (u8, u8) { (6, 12) } }
//> write: Declare an enum with one variant that holds `u8` and one that holds `(u8, u8)`, and return it from `free` in `Plane` and in every `impl`.
enum Free { Total(u8), Split((u8, u8)) }
trait Plane { fn free(&self) -> Free { Free::Total(18) } }
struct Cat;
impl Plane for Cat { fn free(&self) -> Free { Free::Split((6, 12)) } }
fn main() {
    match Cat.free() {
        Free::Total(total) => println!("{total}"),
        Free::Split(pair) => println!("{pair:?}"),
    }
}
//> prints:
(6, 12)

//// habit: a subclass for its base
struct Seat; struct Sofa { base: Seat }
trait Plane { fn seat(&self) -> Seat; }
struct Cat;
impl Plane for Cat { fn seat(&self) -> Sofa { Sofa { base: Seat } } }
//> write: Declare `seat` with `-> Box<dyn SeatLike>` in `Plane` and in every `impl`, and turn each answer into that type.
struct Seat; struct Sofa { base: Seat }
trait SeatLike { fn width(&self) -> u8 { 1 } }
impl SeatLike for Seat {}
impl SeatLike for Sofa { fn width(&self) -> u8 { 2 } }
trait Plane { fn seat(&self) -> Box<dyn SeatLike>; }
struct Cat;
impl Plane for Cat { fn seat(&self) -> Box<dyn SeatLike> { Box::new(Sofa { base: Seat }) } }
fn main() { println!("{}", Cat.seat().width()); }
//> prints:
2

//// near miss: another type of argument
trait Plane { fn row(&self, row: usize); }
struct Cat;
impl Plane for Cat { fn row(&self, row: i32) {} }

//// near miss: a standard trait, miscopied
struct Cat;
impl std::fmt::Display for Cat { fn fmt(&self, f: &mut std::fmt::Formatter) -> String { todo!() } }
