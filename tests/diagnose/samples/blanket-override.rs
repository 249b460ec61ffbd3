//// habit: one type beside all types
trait Plane {} trait Painted {}
impl<P: Plane> Painted for P {}
struct Avio;
impl Plane for Avio {}
impl Painted for Avio {}

//// habit: an override beside a body that uses its bound
trait Plane { fn rows(&self) -> u8 { 3 } }
trait Seats { fn seats(&self) -> u8; }
impl<P: Plane> Seats for P { fn seats(&self) -> u8 { 6 * self.rows() } }
struct Avio; struct Cat;
impl Plane for Avio {} impl Plane for Cat {}
impl Seats for Cat { fn seats(&self) -> u8 { 4 } }
fn main() { println!("{} {}", Avio.seats(), Cat.seats()); }
//> write: Move the methods of the `impl` for every type into `Seats` as default methods, and replace that `impl` with an empty one for each type except `Cat`.
trait Plane { fn rows(&self) -> u8 { 3 } }
trait Seats: Plane { fn seats(&self) -> u8 { 6 * self.rows() } }
impl Seats for Avio {}
struct Avio; struct Cat;
impl Plane for Avio {} impl Plane for Cat {}
impl Seats for Cat { fn seats(&self) -> u8 { 4 } }
fn main() { println!("{} {}", Avio.seats(), Cat.seats()); }
//> prints:
18 4

//// habit: two classes in the middle
trait Craft { fn way(&self) -> &str; } trait Plane {} trait Ship {}
impl<P: Plane> Craft for P { fn way(&self) -> &str { "air" } }
impl<S: Ship> Craft for S { fn way(&self) -> &str { "sea" } }
struct Avio; struct Ferry;
impl Plane for Avio {} impl Ship for Ferry {}
fn main() { println!("{} {}", Avio.way(), Ferry.way()); }
//> write: Replace these two blocks with one `impl Craft` for each struct, with the methods of the block that was meant for it.
trait Craft { fn way(&self) -> &str; } trait Plane {} trait Ship {}
impl Craft for Avio { fn way(&self) -> &str { "air" } }
impl Craft for Ferry { fn way(&self) -> &str { "sea" } }
struct Avio; struct Ferry;
impl Plane for Avio {} impl Ship for Ferry {}
fn main() { println!("{} {}", Avio.way(), Ferry.way()); }
//> prints:
air sea

//// near miss: derived and written too
#[derive(Clone)]
struct Avio;
impl Clone for Avio { fn clone(&self) -> Self { Avio } }

//// near miss: pasted twice
trait Plane {} struct Avio;
impl Plane for Avio {}
impl Plane for Avio {}

//// near miss: two kinds of list
trait Count {}
impl<T> Count for Vec<T> {}
impl Count for Vec<u8> {}
