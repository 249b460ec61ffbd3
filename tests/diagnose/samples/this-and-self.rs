//// habit: this
struct Gate { passed: u32 }
impl Gate { fn turn(&mut self) { this.passed += 1; } }
fn main() { let mut gate = Gate { passed: 0 }; gate.turn(); println!("{}", gate.passed); }
//> write: Write `self` in place of `this`.
struct Gate { passed: u32 }
impl Gate { fn turn(&mut self) { self.passed += 1; } }
fn main() { let mut gate = Gate { passed: 0 }; gate.turn(); println!("{}", gate.passed); }
//> prints:
1

//// habit: a bare field, and no self parameter
struct Gate { passed: u32 }
impl Gate { fn turn() { passed += 1; } }
fn main() { let mut gate = Gate { passed: 0 }; gate.turn(); println!("{}", gate.passed); }
//> write: Make `&mut self` the first parameter of `turn`, and write `self.passed` in place of `passed`.
struct Gate { passed: u32 }
impl Gate { fn turn(&mut self) { self.passed += 1; } }
fn main() { let mut gate = Gate { passed: 0 }; gate.turn(); println!("{}", gate.passed); }
//> prints:
1

//// habit: self is used, and not declared
struct Gate { passed: u32 }
impl Gate { fn count() -> u32 { self.passed } }
fn main() { println!("{}", Gate::count(&Gate { passed: 4 })); }
//> write: Make `&self` the first parameter of `count`.
struct Gate { passed: u32 }
impl Gate { fn count(&self) -> u32 { self.passed } }
fn main() { println!("{}", Gate::count(&Gate { passed: 4 })); }
//> prints:
4

//// habit: a field in a format string
struct Gate { passed: u32 }
impl Gate { fn show(&self) { println!("{passed} passed"); } }
fn main() { Gate { passed: 4 }.show(); }
//> write: Take `passed` out of the braces in the text, and pass `self.passed` after the text.
struct Gate { passed: u32 }
impl Gate { fn show(&self) { println!("{} passed", self.passed); } }
fn main() { Gate { passed: 4 }.show(); }
//> prints:
4 passed

//// habit: a static method called on an object
struct Gate;
impl Gate { fn width() -> u32 { 90 } }
fn main() { let gate = Gate; println!("{}", gate.width()); }
//> write: Call it as `Gate::width(..)` if it was a static method, or make `&self` its first parameter if it uses the object.
struct Gate;
impl Gate { fn width() -> u32 { 90 } }
fn main() { let gate = Gate; println!("{}", Gate::width()); }
//> prints:
90

//// habit: this in a constructor
struct Gate { passed: u32 }
impl Gate { fn new(start: u32) -> Self { this.passed = start; } }
fn main() { println!("{}", Gate::new(2).passed); }
//> write: Write the constructor of `Gate` as `fn new(..) -> Self`, with no `self` parameter, and end it with `Self { passed: .. }`, which gives each field its value.
struct Gate { passed: u32 }
impl Gate { fn new(start: u32) -> Self { Self { passed: start } } }
fn main() { println!("{}", Gate::new(2).passed); }
//> prints:
2

//// habit: a bare method in a default body, where an override must run
trait Pet { fn sound(&self) -> &str { "..." } fn speak(&self) { println!("{}", sound()); } }
struct Cat;
impl Pet for Cat { fn sound(&self) -> &str { "miaow" } }
fn main() { Cat.speak(); }
//> write: Write `self.sound` in place of `sound`.
trait Pet { fn sound(&self) -> &str { "..." } fn speak(&self) { println!("{}", self.sound()); } }
struct Cat;
impl Pet for Cat { fn sound(&self) -> &str { "miaow" } }
fn main() { Cat.speak(); }
//> prints:
miaow

//// habit: a bare static method and a bare constant
struct Gate;
impl Gate { const WIDTH: u32 = 90; fn half() -> u32 { WIDTH / 2 } fn quarter(&self) -> u32 { half() / 2 } }

//// habit: an interface's method has no self
trait Shape { fn area() -> u32; }
struct Tile(u32);
impl Shape for Tile { fn area(&self) -> u32 { self.0 * self.0 } }
fn main() { println!("{}", Shape::area(&Tile(3))); }
//> write: Make `&self` the first parameter of `area` in the trait `Shape`, and in each `impl` of it.
trait Shape { fn area(&self) -> u32; }
struct Tile(u32);
impl Shape for Tile { fn area(&self) -> u32 { self.0 * self.0 } }
fn main() { println!("{}", Shape::area(&Tile(3))); }
//> prints:
9

//// habit: only the trait has self
trait Shape { fn grow(&mut self); }
struct Tile;
impl Shape for Tile { fn grow() {} }

//// habit: a second constructor fills in self
struct Gate { passed: u32 }
impl Gate { fn from_pairs(pairs: u32) -> Self { self.passed = pairs * 2; self } }
fn main() { println!("{}", Gate::from_pairs(2).passed); }
//> write: If `from_pairs` makes a new object, end it with `Self { passed: .. }` in place of the assignments.
struct Gate { passed: u32 }
impl Gate { fn from_pairs(pairs: u32) -> Self { Self { passed: pairs * 2 } } }
fn main() { println!("{}", Gate::from_pairs(2).passed); }
//> prints:
4

//// habit: this as a parameter
struct Gate { passed: u32 }
impl Gate { fn count(this) -> u32 { 1 } }

//// habit: a field of the base, in a default method
struct Avio { rows: u8 }
trait Plane { fn base(&self) -> &Avio; fn seats(&self) -> u8 { 6 * rows } }

//// habit: a field of the base, in a subclass
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Cat { fn seats(&self) -> u8 { 6 * rows } }

//// near miss: a variable that was never declared
struct Gate { passed: u32 }
impl Gate { fn count(&self) -> u32 { total } }

//// near miss: a constructor without the parameter
struct Gate { passed: u32 }
impl Gate { fn open() -> Self { Self { passed } } }

//// near miss: this outside any type
fn main() { println!("{}", this); }

//// near miss: a name that no base has, in a default method
struct Avio { rows: u8 }
trait Plane { fn base(&self) -> &Avio; fn seats(&self) -> u8 { 6 * width } }
