//// habit: through the trait's name, which only warns
trait Plane { fn rows(&self) -> u8 { 1 } } struct Cat;
impl Plane for Cat { fn rows(&self) -> u8 { <Self as Plane>::rows(self) + 1 } }

//// habit: through self, which only warns
trait Plane { fn rows(&self) -> u8 { 1 } } struct Cat;
impl Plane for Cat { fn rows(&self) -> u8 { self.rows() + 1 } }

//// habit: a default that calls an override, which only warns
trait Plane { fn classes(&self) -> u8 { 1 } fn seats(&self) -> u8 { 10 * self.classes() } }
struct Cat;
impl Plane for Cat { fn classes(&self) -> u8 { 2 } fn seats(&self) -> u8 { Plane::seats(self) + 1 } }
fn main() { println!("{}", Cat.seats()); }
//> write: Move the body of `seats` in `Plane` to a function `fn plane_seats<T: Plane + ?Sized>(object: &T)`, and call `plane_seats(self)` both there and here.
trait Plane { fn classes(&self) -> u8 { 1 } fn seats(&self) -> u8 { plane_seats(self) } }
fn plane_seats<T: Plane + ?Sized>(object: &T) -> u8 { 10 * object.classes() }
struct Cat;
impl Plane for Cat { fn classes(&self) -> u8 { 2 } fn seats(&self) -> u8 { plane_seats(self) + 1 } }
fn main() { println!("{}", Cat.seats()); }
//> prints:
21

//// habit: the base has overridden the default, which only warns
trait Plane { fn seats(&self) -> u8 { 0 } }
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Plane for Avio { fn seats(&self) -> u8 { 6 * self.rows } }
impl Plane for Cat { fn seats(&self) -> u8 { Plane::seats(self) + 1 } }
fn main() { println!("{}", Cat { base: Avio { rows: 2 } }.seats()); }
//> write: Call `self.base.seats` here, with the same arguments.
trait Plane { fn seats(&self) -> u8 { 0 } }
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Plane for Avio { fn seats(&self) -> u8 { 6 * self.rows } }
impl Plane for Cat { fn seats(&self) -> u8 { self.base.seats() + 1 } }
fn main() { println!("{}", Cat { base: Avio { rows: 2 } }.seats()); }
//> prints:
13

//// near miss: a getter that calls itself, which only warns
struct Cat { rows: u8 }
impl Cat { fn rows(&self) -> u8 { self.rows() } }
