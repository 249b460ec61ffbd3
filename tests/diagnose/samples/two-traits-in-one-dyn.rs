//// habit: both are used
trait Plane { fn wings(&self) -> u8 { 2 } }
trait Boat { fn hulls(&self) -> u8 { 1 } }
#[derive(Debug)]
struct Seaplane;
impl Plane for Seaplane {} impl Boat for Seaplane {}
fn main() { let both: &(dyn Plane + Boat) = &Seaplane; println!("{} {}", both.wings(), both.hulls()); }
//> write: Declare `trait PlaneAndBoat: Plane + Boat {}` and `impl<T: Plane + Boat> PlaneAndBoat for T {}`, and write `dyn PlaneAndBoat` here.
trait Plane { fn wings(&self) -> u8 { 2 } }
trait Boat { fn hulls(&self) -> u8 { 1 } }
#[derive(Debug)]
struct Seaplane;
impl Plane for Seaplane {} impl Boat for Seaplane {}
trait PlaneAndBoat: Plane + Boat {}
impl<T: Plane + Boat> PlaneAndBoat for T {}
fn main() { let both: &dyn PlaneAndBoat = &Seaplane; println!("{} {}", both.wings(), both.hulls()); }
//> prints:
2 1

//// habit: one of them is a standard trait
trait Plane { fn wings(&self) -> u8 { 2 } }
trait Boat { fn hulls(&self) -> u8 { 1 } }
#[derive(Debug)]
struct Seaplane;
impl Plane for Seaplane {}
fn main() { let plane: Box<dyn Plane + std::fmt::Debug> = Box::new(Seaplane); println!("{plane:?}"); }
//> write: Write only `dyn Plane`, and add `std::fmt::Debug` to its supertraits, as in `trait Plane: std::fmt::Debug`.
trait Plane: std::fmt::Debug { fn wings(&self) -> u8 { 2 } }
trait Boat { fn hulls(&self) -> u8 { 1 } }
#[derive(Debug)]
struct Seaplane;
impl Plane for Seaplane {}
fn main() { let plane: Box<dyn Plane> = Box::new(Seaplane); println!("{plane:?}"); }
//> prints:
Seaplane

//// habit: one requires the other
trait Plane { fn wings(&self) -> u8 { 2 } }
trait Jet: Plane {}
impl Plane for u8 {} impl Jet for u8 {}
fn main() { let jet: &(dyn Plane + Jet) = &0; println!("{}", jet.wings()); }
//> write: Write only `dyn Jet`, which includes its supertraits.
trait Plane { fn wings(&self) -> u8 { 2 } }
trait Jet: Plane {}
impl Plane for u8 {} impl Jet for u8 {}
fn main() { let jet: &dyn Jet = &0; println!("{}", jet.wings()); }
//> prints:
2

//// habit: implements, with a comma
trait Plane { fn wings(&self) -> u8 { 2 } }
trait Boat { fn hulls(&self) -> u8 { 1 } }
#[derive(Debug)]
struct Seaplane;
impl Plane, Boat for Seaplane { fn hulls(&self) -> u8 { 2 } }
fn main() { println!("{} {}", Seaplane.wings(), Seaplane.hulls()); }
//> write: Write one `impl` block for each trait, starting with `impl Plane for Seaplane`.
trait Plane { fn wings(&self) -> u8 { 2 } }
trait Boat { fn hulls(&self) -> u8 { 1 } }
#[derive(Debug)]
struct Seaplane;
impl Plane for Seaplane {}
impl Boat for Seaplane { fn hulls(&self) -> u8 { 2 } }
fn main() { println!("{} {}", Seaplane.wings(), Seaplane.hulls()); }
//> prints:
2 2

//// habit: one of them is Clone
trait Plane { fn wings(&self) -> u8 { 2 } }
trait Boat { fn hulls(&self) -> u8 { 1 } }
#[derive(Debug)]
struct Seaplane;
impl Plane for Seaplane {}
fn main() { let plane: Box<dyn Plane + Clone> = Box::new(Seaplane); println!("{}", plane.wings()); }
//> write: Write only `dyn Plane`, because `Clone` cannot be part of a trait object.
trait Plane { fn wings(&self) -> u8 { 2 } }
trait Boat { fn hulls(&self) -> u8 { 1 } }
#[derive(Debug)]
struct Seaplane;
impl Plane for Seaplane {}
fn main() { let plane: Box<dyn Plane> = Box::new(Seaplane); println!("{}", plane.wings()); }
//> prints:
2

//// habit: a reference
trait Plane {} trait Boat {}
fn show(both: &(dyn Plane + Boat)) {}

//// habit: two traits in one impl
trait Plane {} trait Boat {} struct Seaplane;
impl Plane, Boat for Seaplane {}

//// habit: two traits added in one impl
trait Plane {} trait Boat {} struct Seaplane;
impl Plane + Boat for Seaplane {}

//// near miss: a misspelt bound
trait Plane {}
fn show(both: &(impl Plane + Baot)) {}
