//// habit: declared again
trait Plane { fn rows(&self) {} } trait Long: Plane { fn rows(&self) {} } struct Cat;
impl Plane for Cat {} impl Long for Cat {}
fn main() { Cat.rows(); }

//// habit: in the subtrait's impl
trait Plane { fn rows(&self) {} } trait Long: Plane {} struct Cat;
impl Plane for Cat {}
impl Long for Cat { fn rows(&self) {} }

//// habit: a default for the supertrait's required method
trait Plane { fn rows(&self); } trait Long: Plane { fn rows(&self) {} } struct Cat;
impl Plane for Cat {} impl Long for Cat {}

//// habit: called through the supertrait too
trait Plane { fn rows(&self) -> u8 { 1 } } struct Cat;
trait Long: Plane { fn rows(&self) -> u8 { 9 } }
impl Plane for Cat {} impl Long for Cat {}
fn main() { println!("{} {}", Cat.rows(), (&Cat as &dyn Plane).rows()); }
//> write: Move `rows` out of `Long` and its `impl` blocks, into the `impl Plane` of each type that implements `Long`.
trait Plane { fn rows(&self) -> u8 { 1 } } struct Cat;
trait Long: Plane {}
impl Plane for Cat { fn rows(&self) -> u8 { 9 } } impl Long for Cat {}
fn main() { println!("{} {}", Cat.rows(), (&Cat as &dyn Plane).rows()); }
//> prints:
9 9

//// habit: in the wrong one of two blocks
trait Plane { fn rows(&self) -> u8 { 1 } } trait Long: Plane {} struct Cat;
impl Plane for Cat {}
impl Long for Cat { fn rows(&self) -> u8 { 9 } }
fn main() { println!("{}", Cat.rows()); }
//> write: Move `rows` to `impl Plane for Cat`.
trait Plane { fn rows(&self) -> u8 { 1 } } trait Long: Plane {} struct Cat;
impl Long for Cat {}
impl Plane for Cat { fn rows(&self) -> u8 { 9 } }
fn main() { println!("{}", Cat.rows()); }
//> prints:
9

//// near miss: a method of a number whose type is open
fn main() { let rows = 2.0; rows.sqrt(); }
