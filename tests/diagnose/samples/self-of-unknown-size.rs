//// habit: a helper that is generic
trait Plane { fn rows(&self) -> u8; fn seats(&self) -> u8 { count(self) } }
fn count(plane: &impl Plane) -> u8 { 6 * plane.rows() }
impl Plane for u8 { fn rows(&self) -> u8 { *self } }
fn main() { let plane: &dyn Plane = &3; println!("{}", plane.seats()); }
//> write: In `count`, add the bound `?Sized` to `impl Plane`, as in `&(impl Plane + ?Sized)`, and keep its other bounds.
trait Plane { fn rows(&self) -> u8; fn seats(&self) -> u8 { count(self) } }
fn count(plane: &(impl Plane + ?Sized)) -> u8 { 6 * plane.rows() }
impl Plane for u8 { fn rows(&self) -> u8 { *self } }
fn main() { let plane: &dyn Plane = &3; println!("{}", plane.seats()); }
//> prints:
18

//// habit: a trait object for a generic function
trait Plane {}
fn count<P: Plane>(plane: &P) {}
fn show(plane: &dyn Plane) { count(plane) }

//// habit: self is passed as the base
trait Plane { fn rows(&self) -> u8; fn longer(&self, other: &dyn Plane) -> bool { !other.reaches(self) } fn reaches(&self, other: &dyn Plane) -> bool { self.rows() >= other.rows() } }
impl Plane for u8 { fn rows(&self) -> u8 { *self } }
fn main() { let plane: &dyn Plane = &3; println!("{}", plane.longer(&2)); }
//> write: Add `fn as_dyn(&self) -> &dyn Plane;` to `Plane`, with the body `self` in each `impl`, and pass `self.as_dyn()` here.
trait Plane { fn as_dyn(&self) -> &dyn Plane; fn rows(&self) -> u8; fn longer(&self, other: &dyn Plane) -> bool { !other.reaches(self.as_dyn()) } fn reaches(&self, other: &dyn Plane) -> bool { self.rows() >= other.rows() } }
impl Plane for u8 { fn as_dyn(&self) -> &dyn Plane { self } fn rows(&self) -> u8 { *self } }
fn main() { let plane: &dyn Plane = &3; println!("{}", plane.longer(&2)); }
//> prints:
true

//// habit: a plain self, called through dyn
trait Plane { fn rows(self) -> u8; }
struct Small;
impl Plane for Small { fn rows(self) -> u8 { 3 } }
fn main() { let plane: Box<dyn Plane> = Box::new(Small); println!("{}", plane.rows()); }
//> write: Let `rows` take `&self`, in `Plane` and in each `impl` of it.
trait Plane { fn rows(&self) -> u8; }
struct Small;
impl Plane for Small { fn rows(&self) -> u8 { 3 } }
fn main() { let plane: Box<dyn Plane> = Box::new(Small); println!("{}", plane.rows()); }
//> prints:
3

//// habit: a plain self in a default method
trait Plane { fn rows(self) -> u8 { 3 } }

//// habit: the method is hidden from dyn
trait Plane { fn rows(&self) -> u8 where Self: Sized { 3 } }
impl Plane for u8 {}
fn main() { let plane: &dyn Plane = &0; println!("{}", plane.rows()); }
//> write: Remove `where Self: Sized` from `rows`, because it hides the method from `dyn`.
trait Plane { fn rows(&self) -> u8 { 3 } }
impl Plane for u8 {}
fn main() { let plane: &dyn Plane = &0; println!("{}", plane.rows()); }
//> prints:
3

//// habit: Sized as a supertrait
trait Plane: Sized { fn rows(&self) -> u8 { 3 } }
impl Plane for u8 {}
fn main() { let plane: &dyn Plane = &0; println!("{}", plane.rows()); }
//> write: Remove `Sized` from the supertraits of `Plane`, because a `dyn Plane` is never `Sized`.
trait Plane { fn rows(&self) -> u8 { 3 } }
impl Plane for u8 {}
fn main() { let plane: &dyn Plane = &0; println!("{}", plane.rows()); }
//> prints:
3

//// habit: a constructor that may fail
trait Plane { fn parse(text: &str) -> Option<Self>; }
impl Plane for u8 { fn parse(text: &str) -> Option<Self> { text.parse().ok() } }
fn main() { println!("{:?}", <u8 as Plane>::parse("3")); }
//> write: Add `where Self: Sized` to `parse`, after its return type.
trait Plane { fn parse(text: &str) -> Option<Self> where Self: Sized; }
impl Plane for u8 { fn parse(text: &str) -> Option<Self> { text.parse().ok() } }
fn main() { println!("{:?}", <u8 as Plane>::parse("3")); }
//> prints:
Some(3)

//// habit: a method that may return another of its kind
trait Plane { fn next(&self) -> Option<Self>; }
struct Small;
impl Plane for Small { fn next(&self) -> Option<Self> { Some(Small) } }
fn main() { println!("{}", Small.next().is_some()); }
//> write: Let `next` return `Option<Box<dyn Plane>>`, in `Plane` and in each `impl` of it.
trait Plane { fn next(&self) -> Option<Box<dyn Plane>>; }
struct Small;
impl Plane for Small { fn next(&self) -> Option<Box<dyn Plane>> { Some(Box::new(Small)) } }
fn main() { println!("{}", Small.next().is_some()); }
//> prints:
true

//// habit: as a trait object
trait Plane { fn show(&self) { draw(self) } }
fn draw(plane: &dyn Plane) {}

//// habit: to a generic function
trait Plane { fn show(&self) { draw(self) } }
fn draw<P: Plane>(plane: &P) {}

//// near miss: a slice by value
fn show(rows: [u8]) {}
