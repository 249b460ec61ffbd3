//// habit: a subtrait's method
trait Plane {} trait Reservable: Plane { fn free(&self); }
fn show(plane: &dyn Plane) { plane.free(); }

//// habit: through a type parameter
trait Plane {} struct Cat;
impl Plane for Cat {}
impl Cat { fn first(&self) {} }
fn show<P: Plane>(plane: &P) { plane.first(); }

//// habit: a field that only one type has
trait Plane {} struct Res; struct Cat { first: u8 }
impl Plane for Res {} impl Plane for Cat {}
fn first(plane: &dyn Plane) -> u8 { plane.first }

//// habit: a field that a subclass has too
trait Plane {}
struct Avio; struct Res { free: u8 } struct Cat { base: Res }
impl Plane for Avio {}
impl Plane for Res {}
impl Plane for Cat {}
fn free(plane: &dyn Plane) -> u8 { plane.free }
fn main() { println!("{}", free(&Avio) + free(&Res { free: 1 }) + free(&Cat { base: Res { free: 2 } })); }
//> write: Add `fn as_res(&self) -> Option<&Res> { None }` to `Plane`, override it in the `impl Plane` of each type that is a `Res`, and call it here with `if let Some(..)`.
trait Plane { fn as_res(&self) -> Option<&Res> { None } }
struct Avio; struct Res { free: u8 } struct Cat { base: Res }
impl Plane for Avio {}
impl Plane for Res { fn as_res(&self) -> Option<&Res> { Some(self) } }
impl Plane for Cat { fn as_res(&self) -> Option<&Res> { Some(&self.base) } }
fn free(plane: &dyn Plane) -> u8 { if let Some(res) = plane.as_res() { res.free } else { 0 } }
fn main() { println!("{}", free(&Avio) + free(&Res { free: 1 }) + free(&Cat { base: Res { free: 2 } })); }
//> prints:
3

//// habit: a subtrait's method that changes the object
trait Plane {} trait Reservable: Plane { fn book(&mut self); } struct Res(u8);
impl Plane for Res {}
impl Reservable for Res { fn book(&mut self) { self.0 += 1; } }
fn book(plane: &mut dyn Plane) { plane.book(); }
fn main() { let mut res = Res(0); book(&mut res); println!("{}", res.0); }
//> write: Add `fn as_reservable_mut(&mut self) -> Option<&mut dyn Reservable> { None }` to `Plane`, override it in the `impl Plane` of each type that is a `Reservable`, and call it here with `if let Some(..)`.
trait Plane { fn as_reservable_mut(&mut self) -> Option<&mut dyn Reservable> { None } }
trait Reservable: Plane { fn book(&mut self); } struct Res(u8);
impl Plane for Res { fn as_reservable_mut(&mut self) -> Option<&mut dyn Reservable> { Some(self) } }
impl Reservable for Res { fn book(&mut self) { self.0 += 1; } }
fn book(plane: &mut dyn Plane) { if let Some(plane) = plane.as_reservable_mut() { plane.book(); } }
fn main() { let mut res = Res(0); book(&mut res); println!("{}", res.0); }
//> prints:
1

//// habit: every type has it
trait Plane {} struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat {}
impl Res { fn width(&self) -> u8 { 6 } }
impl Cat { fn width(&self) -> u8 { 4 } }
fn width(plane: &impl Plane) -> u8 { plane.width() }
fn main() { println!("{} {}", width(&Res), width(&Cat)); }
//> write: Declare `width` in `Plane`, and keep each struct's version of it in that struct's `impl Plane`.
trait Plane { fn width(&self) -> u8; } struct Res; struct Cat;
impl Plane for Res { fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn width(plane: &impl Plane) -> u8 { plane.width() }
fn main() { println!("{} {}", width(&Res), width(&Cat)); }
//> prints:
6 4

//// habit: a field that two types of three have
trait Plane {} struct Avio; struct Res { free: u8 } struct Cat { free: u8 }
impl Plane for Avio {}
impl Plane for Res {}
impl Plane for Cat {}
fn free(plane: &dyn Plane) -> u8 { plane.free }
fn main() { println!("{}", free(&Res { free: 1 }) + free(&Cat { free: 2 })); }
//> write: Add a method `free` to `Plane` that returns `None`, and override it to return the field in `Some` for each struct that has the field.
trait Plane { fn free(&self) -> Option<u8> { None } } struct Avio; struct Res { free: u8 } struct Cat { free: u8 }
impl Plane for Avio {}
impl Plane for Res { fn free(&self) -> Option<u8> { Some(self.free) } }
impl Plane for Cat { fn free(&self) -> Option<u8> { Some(self.free) } }
fn free(plane: &dyn Plane) -> u8 { plane.free().unwrap() }
fn main() { println!("{}", free(&Res { free: 1 }) + free(&Cat { free: 2 })); }
//> prints:
3

//// near miss: a misspelt method
trait Plane { fn rows(&self); }
fn show(plane: &dyn Plane) { plane.rosw(); }
