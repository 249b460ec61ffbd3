//// habit: one of two, or nothing
trait Pet { fn legs(&self) -> u8; }
struct Dog; struct Hen;
impl Pet for Dog { fn legs(&self) -> u8 { 4 } }
impl Pet for Hen { fn legs(&self) -> u8 { 2 } }
fn adopt(kind: &str) -> Option<impl Pet> { match kind { "dog" => Some(Dog), "hen" => Some(Hen), _ => None } }
fn main() { println!("{}", adopt("hen").unwrap().legs()); }
//> write: Let `adopt` return `Option<Box<dyn Pet>>`.
trait Pet { fn legs(&self) -> u8; }
struct Dog; struct Hen;
impl Pet for Dog { fn legs(&self) -> u8 { 4 } }
impl Pet for Hen { fn legs(&self) -> u8 { 2 } }
fn adopt(kind: &str) -> Option<Box<dyn Pet>> { match kind { "dog" => Some(Box::new(Dog)), "hen" => Some(Box::new(Hen)), _ => None } }
fn main() { println!("{}", adopt("hen").unwrap().legs()); }
//> prints:
2

//// habit: the branches of a let
trait Pet { fn legs(&self) -> u8; }
struct Dog; struct Hen;
impl Pet for Dog { fn legs(&self) -> u8 { 4 } }
impl Pet for Hen { fn legs(&self) -> u8 { 2 } }
fn main() { let pet = if 1 > 2 { Dog } else { Hen }; println!("{}", pet.legs()); }
//> write: Declare the variable as `pet: Box<dyn Pet>`.
trait Pet { fn legs(&self) -> u8; }
struct Dog; struct Hen;
impl Pet for Dog { fn legs(&self) -> u8 { 4 } }
impl Pet for Hen { fn legs(&self) -> u8 { 2 } }
fn main() { let pet: Box<dyn Pet> = if 1 > 2 { Box::new(Dog) } else { Box::new(Hen) }; println!("{}", pet.legs()); }
//> prints:
2

//// habit: a variable is given another subclass
trait Pet { fn legs(&self) -> u8; }
struct Dog; struct Hen;
impl Pet for Dog { fn legs(&self) -> u8 { 4 } }
impl Pet for Hen { fn legs(&self) -> u8 { 2 } }
fn main() { let mut pet = Dog; pet = Hen; println!("{}", pet.legs()); }

//// habit: the type is right, and the box is missing
trait Pet { fn legs(&self) -> u8; }
struct Dog; struct Hen;
impl Pet for Dog { fn legs(&self) -> u8 { 4 } }
impl Pet for Hen { fn legs(&self) -> u8 { 2 } }
fn adopt(barks: bool) -> Box<dyn Pet> { if barks { Dog } else { Hen } }
fn main() { println!("{}", adopt(true).legs()); }
//> write: Wrap each object that is given here in `Box::new`.
trait Pet { fn legs(&self) -> u8; }
struct Dog; struct Hen;
impl Pet for Dog { fn legs(&self) -> u8 { 4 } }
impl Pet for Hen { fn legs(&self) -> u8 { 2 } }
fn adopt(barks: bool) -> Box<dyn Pet> { if barks { Box::new(Dog) } else { Box::new(Hen) } }
fn main() { println!("{}", adopt(true).legs()); }
//> prints:
4

//// habit: a match
trait Player {} struct A; struct B;
impl Player for A {} impl Player for B {}
fn make(n: u8) -> impl Player { match n { 0 => A, _ => B } }

//// habit: an early return
trait Player {} struct A; struct B;
impl Player for A {} impl Player for B {}
fn make(n: u8) -> impl Player { if n == 0 { return A; } B }

//// habit: a type parameter
trait Player {} struct A;
impl Player for A {}
fn make<P: Player>() -> P { A }

//// habit: a variable
trait Player {} struct A; struct B;
impl Player for A {} impl Player for B {}
fn main() { let player = if true { Box::new(A) } else { Box::new(B) }; }

//// habit: no box
trait Player {} struct A;
impl Player for A {}
fn make() -> Box<dyn Player> { A }

//// near miss: a wrong argument in a factory
trait Pet { fn legs(&self) -> u8; }
struct Dog; struct Hen;
impl Pet for Dog { fn legs(&self) -> u8 { 4 } }
impl Pet for Hen { fn legs(&self) -> u8 { 2 } }
fn walk(dog: Dog) {}
fn adopt() -> impl Pet { walk(Hen); Dog }

//// near miss: text and a number
fn name(n: u8) -> String { if n == 0 { "none".to_owned() } else { n } }
