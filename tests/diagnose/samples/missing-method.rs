//// habit: an abstract method
trait Player { fn choose(&self); fn name(&self); } struct Jugador;
impl Player for Jugador { fn name(&self) {} }

//// habit: written in the plain impl
trait Player { fn choose(&self); } struct Jugador;
impl Jugador { fn choose(&self) {} }
impl Player for Jugador {}

//// habit: left abstract, and never called
trait Player { fn fires(&self) -> bool; fn name(&self) -> &str; } struct Robot;
impl Player for Robot { fn name(&self) -> &str { "Robot" } }
fn main() { println!("{}", Robot.name()); }
//> write: Write `fires` inside `impl Player for Robot`.
trait Player { fn fires(&self) -> bool; fn name(&self) -> &str; } struct Robot;
impl Player for Robot { fn fires(&self) -> bool { unimplemented!() } fn name(&self) -> &str { "Robot" } }
fn main() { println!("{}", Robot.name()); }
//> prints:
Robot

//// habit: public, in the plain impl
trait Player { fn fires(&self) -> bool; } struct Robot;
impl Robot { pub fn fires(&self) -> bool { true } }
impl Player for Robot {}
fn main() { println!("{}", (&Robot as &dyn Player).fires()); }
//> write: Move the `fires` that `Robot` already has into `impl Player for Robot`, without any `pub`.
trait Player { fn fires(&self) -> bool; } struct Robot;
impl Player for Robot { fn fires(&self) -> bool { true } }
fn main() { println!("{}", (&Robot as &dyn Player).fires()); }
//> prints:
true

//// habit: the way to the base
struct Person { lives: u8 } struct Robot { base: Person }
trait Player { fn base(&self) -> &Person; }
impl Player for Robot {}
fn main() { println!("{}", Robot { base: Person { lives: 3 } }.base().lives); }
//> write: Write `base` inside `impl Player for Robot`, and let it return `&self.base`.
struct Person { lives: u8 } struct Robot { base: Person }
trait Player { fn base(&self) -> &Person; }
impl Player for Robot { fn base(&self) -> &Person { &self.base } }
fn main() { println!("{}", Robot { base: Person { lives: 3 } }.base().lives); }
//> prints:
3

//// habit: inherited from the base
struct Person { lives: u8 } struct Robot { base: Person }
trait Player { fn alive(&self) -> bool; }
impl Player for Person { fn alive(&self) -> bool { self.lives > 0 } }
impl Player for Robot {}
fn main() { println!("{}", Robot { base: Person { lives: 3 } }.alive()); }
//> write: Write `alive` inside `impl Player for Robot`, and let it call `self.base.alive`.
struct Person { lives: u8 } struct Robot { base: Person }
trait Player { fn alive(&self) -> bool; }
impl Player for Person { fn alive(&self) -> bool { self.lives > 0 } }
impl Player for Robot { fn alive(&self) -> bool { self.base.alive() } }
fn main() { println!("{}", Robot { base: Person { lives: 3 } }.alive()); }
//> prints:
true

//// habit: inherited, and it calls an override
struct Person; struct Robot { base: Person }
trait Player { fn shots(&self) -> u8; fn score(&self) -> u8; }
impl Player for Person { fn shots(&self) -> u8 { 1 } fn score(&self) -> u8 { 10 * self.shots() } }
impl Player for Robot { fn shots(&self) -> u8 { 2 } }
fn main() { println!("{}", Robot { base: Person }.score()); }
//> write: Move `score` from `Person` into `Player` as a default method, and move each override of it into that struct's `impl Player`.
struct Person; struct Robot { base: Person }
trait Player { fn shots(&self) -> u8; fn score(&self) -> u8 { 10 * self.shots() } }
impl Player for Person { fn shots(&self) -> u8 { 1 } }
impl Player for Robot { fn shots(&self) -> u8 { 2 } }
fn main() { println!("{}", Robot { base: Person }.score()); }
//> prints:
20

//// near miss: an associated type
struct Rows;
impl Iterator for Rows { fn next(&mut self) -> Option<u8> { None } }
