//// habit: a constructor
trait Plane { fn new() -> Self; fn rows(&self) -> u8; }
struct Small;
impl Plane for Small { fn new() -> Self { Small } fn rows(&self) -> u8 { 3 } }
fn main() { let plane: &dyn Plane = &Small::new(); println!("{}", plane.rows()); }
//> write: In `Plane`, add `where Self: Sized` at the end of the signature of `new`.
trait Plane { fn new() -> Self where Self: Sized; fn rows(&self) -> u8; }
struct Small;
impl Plane for Small { fn new() -> Self { Small } fn rows(&self) -> u8 { 3 } }
fn main() { let plane: &dyn Plane = &Small::new(); println!("{}", plane.rows()); }
//> prints:
3

//// habit: a class method that a subclass overrides
trait Plane { fn kind() -> u8 { 1 } fn show(&self) { println!("{}", Self::kind()); } }
struct Large;
impl Plane for Large { fn kind() -> u8 { 2 } }
fn main() { let plane: &dyn Plane = &Large; plane.show(); }
//> write: Give `kind` a first parameter `&self`, in `Plane` and in each `impl` of it, and call it on an object.
trait Plane { fn kind(&self) -> u8 { 1 } fn show(&self) { println!("{}", self.kind()); } }
struct Large;
impl Plane for Large { fn kind(&self) -> u8 { 2 } }
fn main() { let plane: &dyn Plane = &Large; plane.show(); }
//> prints:
2

//// habit: the base's version is asked for
trait Plane { fn kind() -> u8 { 1 } }
struct Large; struct Small;
impl Plane for Large { fn kind() -> u8 { 2 } }
impl Plane for Small {}
fn main() { println!("{}", Plane::kind()); }
//> write: Name the type whose version you want, as in `Small::kind`, in place of `Plane::kind`.
trait Plane { fn kind() -> u8 { 1 } }
struct Large; struct Small;
impl Plane for Large { fn kind() -> u8 { 2 } }
impl Plane for Small {}
fn main() { println!("{}", Small::kind()); }
//> prints:
1

//// habit: every struct overrides the base's version
trait Plane { fn kind() -> u8 { 1 } }
struct Large;
impl Plane for Large { fn kind() -> u8 { 2 } }
fn main() { println!("{}", Plane::kind()); }
//> write: Put the default body of `kind` in a plain function outside the trait, and call that function here.
trait Plane { fn kind() -> u8 { base_kind() } }
struct Large;
impl Plane for Large { fn kind() -> u8 { 2 } }
fn base_kind() -> u8 { 1 }
fn main() { println!("{}", base_kind()); }
//> prints:
1

//// habit: Default as a supertrait
trait Plane: Default { fn rows(&self) -> u8 { 3 } }
impl Plane for u8 {}
fn main() { let plane: &dyn Plane = &u8::default(); println!("{}", plane.rows()); }
//> write: Remove `Default` from the supertraits of `Plane`.
trait Plane { fn rows(&self) -> u8 { 3 } }
impl Plane for u8 {}
fn main() { let plane: &dyn Plane = &u8::default(); println!("{}", plane.rows()); }
//> prints:
3

//// habit: Default derived over a box
trait Plane { fn rows(&self) -> u8 { 3 } }
impl Plane for u8 {}
#[derive(Default)]
struct Gate { plane: Box<dyn Plane> }
fn main() { println!("{}", Gate::default().plane.rows()); }
//> write: Remove `Default` from the `derive` above `Gate`, and write `impl Default for Gate` by hand, where you choose the struct that the `dyn Plane` starts as.
trait Plane { fn rows(&self) -> u8 { 3 } }
impl Plane for u8 {}
impl Default for Gate { fn default() -> Self { Gate { plane: Box::new(0) } } }
struct Gate { plane: Box<dyn Plane> }
fn main() { println!("{}", Gate::default().plane.rows()); }
//> prints:
3

//// habit: a function without self
trait Plane { fn kind() -> u8; }
fn show(plane: &dyn Plane) {}

//// habit: called on the trait
trait Plane { fn kind() -> u8 { 1 } }
fn main() { Plane::kind(); }

//// near miss: a function of a standard trait
fn main() { let rows = Default::default(); }
