//// habit: it borrows from the object
trait Plane { fn names(&self) -> impl Iterator<Item = &String>; }
struct Small(Vec<String>);
impl Plane for Small { fn names(&self) -> impl Iterator<Item = &String> { self.0.iter() } }
fn main() { let plane: &dyn Plane = &Small(vec!["Ana".into()]); for name in plane.names() { println!("{name}"); } }
//> write: In the return type of `names`, write `Box<dyn Iterator<Item = &String> + '_>` in place of the `impl` type, and wrap the result in `Box::new`.
trait Plane { fn names(&self) -> Box<dyn Iterator<Item = &String> + '_>; }
struct Small(Vec<String>);
impl Plane for Small { fn names(&self) -> Box<dyn Iterator<Item = &String> + '_> { Box::new(self.0.iter()) } }
fn main() { let plane: &dyn Plane = &Small(vec!["Ana".into()]); for name in plane.names() { println!("{name}"); } }
//> prints:
Ana

//// habit: an iterator
trait Plane { fn rows(&self) -> impl Iterator<Item = u8>; }
fn show(plane: &dyn Plane) {}

//// near miss: a list for an iterator
fn rows() -> impl Iterator<Item = u8> { vec![1] }
