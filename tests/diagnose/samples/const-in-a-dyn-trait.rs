//// habit: a subclass sets its own
trait Plane { const ROWS: u8 = 3; }
struct Small; struct Large;
impl Plane for Small {}
impl Plane for Large { const ROWS: u8 = 9; }
fn main() { let fleet: [&dyn Plane; 2] = [&Small, &Large]; for plane in fleet { println!("{}", plane.ROWS); } }
//> write: Replace the constant `ROWS` with a method `fn rows(&self) -> u8` that returns its value, in the trait and in each `impl` that sets it.
trait Plane { fn rows(&self) -> u8 { 3 } }
struct Small; struct Large;
impl Plane for Small {}
impl Plane for Large { fn rows(&self) -> u8 { 9 } }
fn main() { let fleet: [&dyn Plane; 2] = [&Small, &Large]; for plane in fleet { println!("{}", plane.rows()); } }
//> prints:
3
9

//// habit: several reasons at once
trait Plane { const NAME: &'static str; fn new() -> Self; fn load<T>(&self, cargo: T); }
fn show(plane: &dyn Plane) {}

//// habit: a constant
trait Plane { const ROWS: u8; }
fn show(plane: &dyn Plane) {}

//// near miss: a constant without its type
const ROWS = 3;
