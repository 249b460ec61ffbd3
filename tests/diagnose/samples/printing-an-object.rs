//// habit: beside toString, in a list
struct Seat(u8);
impl Seat { fn to_string(&self) -> String { format!("seat {}", self.0) } }
fn main() { println!("{:?}", vec![Seat(1)]); }
//> write: Implement `std::fmt::Debug` for `Seat`, with a `fmt` that returns `f.pad(&self.to_string())`.
struct Seat(u8);
impl Seat { fn to_string(&self) -> String { format!("seat {}", self.0) } }
impl std::fmt::Debug for Seat { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.pad(&self.to_string()) } }
fn main() { println!("{:?}", vec![Seat(1)]); }
//> prints:
[seat 1]

//// habit: an overridden to_string
trait Pet { fn to_string(&self) -> String { "a pet".into() } }
struct Cat;
impl Pet for Cat { fn to_string(&self) -> String { "a cat".into() } }
fn main() { let pet: Box<dyn Pet> = Box::new(Cat); println!("{pet:<7}|"); }
//> write: Implement `std::fmt::Display` for `dyn Pet + '_`, with a `fmt` that returns `f.pad(&self.to_string())`.
trait Pet { fn to_string(&self) -> String { "a pet".into() } }
struct Cat;
impl Pet for Cat { fn to_string(&self) -> String { "a cat".into() } }
impl std::fmt::Display for dyn Pet + '_ { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.pad(&self.to_string()) } }
fn main() { let pet: Box<dyn Pet> = Box::new(Cat); println!("{pet:<7}|"); }
//> prints:
a cat  |

//// habit: a derive over a trait object
trait Pet {}
struct Cat;
impl Pet for Cat {}
#[derive(Debug)]
struct Home { pet: Box<dyn Pet> }
fn main() { println!("{:?}", Home { pet: Box::new(Cat) }); }
//> write: Add `std::fmt::Debug` to the supertraits of `Pet`, after a `:` in its first line, and give `Debug` to each type that implements `Pet`.
trait Pet: std::fmt::Debug {}
#[derive(Debug)]
struct Cat;
impl Pet for Cat {}
#[derive(Debug)]
struct Home { pet: Box<dyn Pet> }
fn main() { println!("{:?}", Home { pet: Box::new(Cat) }); }
//> prints:
Home { pet: Cat }

//// habit: no text yet
struct Seat(u8);
fn main() { println!("{}", Seat(1)); }
//> write: Implement `std::fmt::Display` for `Seat`, with a `fmt` that returns `f.pad(&format!(..))`, with the text inside.
struct Seat(u8);
impl std::fmt::Display for Seat { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.pad(&format!("seat {}", self.0)) } }
fn main() { println!("{}", Seat(1)); }
//> prints:
seat 1

//// habit: a derived Display
#[derive(Display)]
struct Seat(u8);
fn main() { println!("{}", Seat(1)); }
//> write: Take `Display` out of the derive, and implement `std::fmt::Display` for `Seat`, with a `fmt` that returns `f.pad(&format!(..))`, with the text inside.
struct Seat(u8);
impl std::fmt::Display for Seat { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.pad(&format!("seat {}", self.0)) } }
fn main() { println!("{}", Seat(1)); }
//> prints:
seat 1

//// habit: a list of objects that have Display
struct Seat(u8);
impl std::fmt::Display for Seat { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "seat {}", self.0) } }
fn main() { println!("{:?}", [Seat(1)]); }
//> write: To print the text of its `Display`, implement `std::fmt::Debug` for `Seat`, with a `fmt` that returns `write!(f, "{self}")`.
struct Seat(u8);
impl std::fmt::Display for Seat { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "seat {}", self.0) } }
impl std::fmt::Debug for Seat { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "{self}") } }
fn main() { println!("{:?}", [Seat(1)]); }
//> prints:
[seat 1]

//// habit: an error that is unwrapped
struct Full;
fn book() -> Result<u8, Full> { Ok(1) }
fn main() { println!("{}", book().unwrap()); }
//> write: Put `#[derive(Debug)]` above `Full`.
#[derive(Debug)]
struct Full;
fn book() -> Result<u8, Full> { Ok(1) }
fn main() { println!("{}", book().unwrap()); }
//> prints:
1

//// habit: Debug
struct Seat;
fn main() { println!("{:?}", Seat); }

//// habit: to_string
struct Seat;
fn name() -> String { Seat.to_string() }

//// habit: a trait object
trait Plane {}
fn show(plane: Box<dyn Plane>) { println!("{plane}"); }

//// near miss: a list with {}
fn main() { println!("{}", vec![1]); }
