//// habit: each plane answers in its own way
trait Plane { type Answer; fn free(&self) -> Self::Answer; }
struct Res; struct Cat;
impl Plane for Res { type Answer = u8; fn free(&self) -> u8 { 18 } }
impl Plane for Cat { type Answer = (u8, u8); fn free(&self) -> (u8, u8) { (6, 12) } }
fn main() { let fleet: [&dyn Plane; 2] = [&Res, &Cat]; for plane in fleet { println!("{:?}", plane.free()); } }
//> write: Declare an enum with a variant for each of these types: `(u8, u8), u8`.
trait Plane { fn free(&self) -> Free; }
struct Res; struct Cat;
impl Plane for Res { fn free(&self) -> Free { Free::One(18) } }
impl Plane for Cat { fn free(&self) -> Free { Free::Two(6, 12) } }
#[derive(Debug)] enum Free { One(u8), Two(u8, u8) }
fn main() { let fleet: [&dyn Plane; 2] = [&Res, &Cat]; for plane in fleet { println!("{:?}", plane.free()); } }
//> prints:
One(18)
Two(6, 12)

//// habit: all agree on the type
trait Plane { type Answer; fn free(&self) -> Self::Answer; }
struct Res;
impl Plane for Res { type Answer = u8; fn free(&self) -> u8 { 18 } }
fn main() { let plane: &dyn Plane = &Res; println!("{}", plane.free()); }
//> write: Write `Answer = u8` between `<` and `>` after `dyn Plane`, because every `impl` picks that type.
trait Plane { type Answer; fn free(&self) -> Self::Answer; }
struct Res;
impl Plane for Res { type Answer = u8; fn free(&self) -> u8 { 18 } }
fn main() { let plane: &dyn Plane<Answer = u8> = &Res; println!("{}", plane.free()); }
//> prints:
18

//// habit: two answers in one list
trait Plane { type Answer; }
struct Res; struct Cat;
impl Plane for Res { type Answer = u8; }
impl Plane for Cat { type Answer = (u8, u8); }
fn fleet() -> Vec<Box<dyn Plane<Answer = u8>>> { vec![Box::new(Res), Box::new(Cat)] }

//// near miss: an iterator without its Item
fn rows() -> Box<dyn Iterator> { Box::new(0..3) }
