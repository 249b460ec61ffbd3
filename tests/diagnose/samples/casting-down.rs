//// habit: a reference
trait Plane {} struct Cat;
impl Plane for Cat {}
fn down(plane: &dyn Plane) -> &Cat { plane as &Cat }

//// habit: by declaring the type
trait Plane {} struct Cat;
impl Plane for Cat {}
fn down(plane: Box<dyn Plane>) { let cat: Box<Cat> = plane; }

//// habit: downcast without Any
trait Plane {} struct Cat;
impl Plane for Cat {}
fn down(plane: &dyn Plane) -> bool { plane.downcast_ref::<Cat>().is_some() }

//// habit: instanceof
trait Plane {} struct Cat;
impl Plane for Cat {}
fn down(plane: &dyn Plane) { if plane instanceof Cat { } }

//// habit: isinstance
trait Plane {} struct Cat;
impl Plane for Cat {}
fn down(plane: &dyn Plane) -> bool { isinstance(plane, Cat) }

//// habit: a pattern
trait Plane {} struct Cat { rows: u8 }
impl Plane for Cat {}
fn down(plane: &dyn Plane) { if let Cat { rows } = plane {} }

//// habit: to a subtrait
trait Plane {} trait Reservable: Plane {}
fn down(plane: &dyn Plane) -> &dyn Reservable { plane }

//// habit: a cast that a subclass passes too
trait Plane {}
struct Avio; struct Res { free: u8 } struct Cat { base: Res }
impl Plane for Avio {}
impl Plane for Res {}
impl Plane for Cat {}
fn free(plane: &dyn Plane) -> u8 { (plane as &Res).free }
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

//// habit: the trait can tell already
trait Plane { fn as_res(&self) -> Option<&Res> { None } }
struct Avio; struct Res { free: u8 }
impl Plane for Avio {}
impl Plane for Res { fn as_res(&self) -> Option<&Res> { Some(self) } }
fn free(plane: &dyn Plane) -> u8 { (plane as &Res).free }
fn main() { println!("{}", free(&Avio) + free(&Res { free: 1 })); }
//> write: Call `as_res()` on the value, and use the `Res` that it returns in `Some`.
trait Plane { fn as_res(&self) -> Option<&Res> { None } }
struct Avio; struct Res { free: u8 }
impl Plane for Avio {}
impl Plane for Res { fn as_res(&self) -> Option<&Res> { Some(self) } }
fn free(plane: &dyn Plane) -> u8 { if let Some(res) = plane.as_res() { res.free } else { 0 } }
fn main() { println!("{}", free(&Avio) + free(&Res { free: 1 })); }
//> prints:
1

//// habit: Java's cast
trait Plane {} struct Cat;
impl Plane for Cat {}
fn down(plane: &dyn Plane) { let cat = (Cat) plane; }

//// near miss: text to a number
fn rows(text: String) -> u32 { text as u32 }

//// near miss: isinstance of a number
fn whole(rows: f64) -> bool { isinstance(rows, i32) }
