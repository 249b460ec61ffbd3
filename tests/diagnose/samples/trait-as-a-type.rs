//// habit: a parameter that the caller uses again
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
fn pull(bell: Bell) { bell.ring(); }
fn main() { let mut bell = Brass(0); pull(bell); println!("{}", bell.rings()); }
//> write: Write `&mut dyn Bell` as the type of this parameter, and pass the object with `&mut`.
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
fn pull(bell: &mut dyn Bell) { bell.ring(); }
fn main() { let mut bell = Brass(0); pull(&mut bell); println!("{}", bell.rings()); }
//> prints:
1

//// habit: a field and its constructor
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
struct Door { bell: Bell }
impl Door { fn new(bell: Bell) -> Self { Door { bell } } }
fn main() { println!("{}", Door::new(Brass(1)).bell.rings()); }
//> write: Write `Box<dyn Bell>` in place of `Bell`, and wrap each object in `Box::new`.
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
struct Door { bell: Box<dyn Bell> }
impl Door { fn new(bell: Box<dyn Bell>) -> Self { Door { bell } } }
fn main() { println!("{}", Door::new(Box::new(Brass(1))).bell.rings()); }
//> prints:
1

//// habit: impl in a field
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
struct Tower { bells: Vec<impl Bell> }

//// habit: a box without dyn
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
fn main() { let bell: Box<Bell> = Box::new(Brass(1)); println!("{}", bell.rings()); }
//> write: Write `dyn Bell` in place of `Bell`.
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
fn main() { let bell: Box<dyn Bell> = Box::new(Brass(1)); println!("{}", bell.rings()); }
//> prints:
1

//// habit: a reference in a field
trait Bell { fn note(&self) -> u8; }
impl Bell for u8 { fn note(&self) -> u8 { *self } }
struct Door { bell: &Bell }
fn main() { let bell = 7; let door = Door { bell: &bell }; println!("{} {bell}", door.bell.note()); }
//> write: Write `Rc<dyn Bell>` in place of the reference, so that the field shares the object.
use std::rc::Rc;
trait Bell { fn note(&self) -> u8; }
impl Bell for u8 { fn note(&self) -> u8 { *self } }
struct Door { bell: Rc<dyn Bell> }
fn main() { let bell = Rc::new(7); let door = Door { bell: bell.clone() }; println!("{} {bell}", door.bell.note()); }
//> prints:
7 7

//// habit: a constructor in the trait
trait Bell { fn cast() -> Bell; }
struct Brass(u8);
impl Bell for Brass { fn cast() -> Bell { Brass(1) } }
fn main() { println!("{}", Brass::cast().0); }
//> write: In the return type of `cast`, write `Self` in place of `Bell`.
trait Bell { fn cast() -> Self; }
struct Brass(u8);
impl Bell for Brass { fn cast() -> Self { Brass(1) } }
fn main() { println!("{}", Brass::cast().0); }
//> prints:
1

//// habit: one interface implements another
trait Loud { fn volume(&self) -> u8; }
trait Bell {}
impl Loud for Bell { fn volume(&self) -> u8 { 9 } }
struct Brass;
impl Bell for Brass {}
fn main() { println!("{}", Brass.volume()); }
//> write: Write this `impl Loud` for each struct that implements `Bell`, and not for the trait.
trait Loud { fn volume(&self) -> u8; }
trait Bell {}
impl Loud for Brass { fn volume(&self) -> u8 { 9 } }
struct Brass;
impl Bell for Brass {}
fn main() { println!("{}", Brass.volume()); }
//> prints:
9

//// habit: methods for the base class
trait Bell {}
impl Bell { fn volume(&self) -> u8 { 9 } }
struct Brass;
impl Bell for Brass {}
fn main() { println!("{}", Brass.volume()); }
//> write: Move these methods into `trait Bell`, without `pub`, and remove this `impl`.
trait Bell { fn volume(&self) -> u8 { 9 } }

struct Brass;
impl Bell for Brass {}
fn main() { println!("{}", Brass.volume()); }
//> prints:
9

//// habit: a trait named Box
trait Box { fn volume(&self) -> u8; }
impl Box for u8 { fn volume(&self) -> u8 { *self } }
fn main() { let all: Vec<Box<dyn Box>> = vec![Box::new(8)]; println!("{}", all[0].volume()); }
//> write: Rename your trait `Box`, because it hides the standard `Box` that holds a trait object.
trait Carton { fn volume(&self) -> u8; }
impl Carton for u8 { fn volume(&self) -> u8 { *self } }
fn main() { let all: Vec<Box<dyn Carton>> = vec![Box::new(8)]; println!("{}", all[0].volume()); }
//> prints:
8

//// habit: a method takes another of its kind
trait Bell { fn note(&self) -> u8; fn is_above(&self, other: Bell) -> bool { self.note() > other.note() } }
impl Bell for u8 { fn note(&self) -> u8 { *self } }
fn hear(bell: &Bell) { println!("{}", bell.is_above(&1)); }
fn main() { hear(&7); }
//> write: In the methods of `Bell` and of each `impl` of it, write `&dyn Bell` where a parameter is a `Bell`, and `Box<dyn Bell>` where one is returned or stored.
trait Bell { fn note(&self) -> u8; fn is_above(&self, other: &dyn Bell) -> bool { self.note() > other.note() } }
impl Bell for u8 { fn note(&self) -> u8 { *self } }
fn hear(bell: &dyn Bell) { println!("{}", bell.is_above(&1)); }
fn main() { hear(&7); }
//> prints:
true

//// habit: an argument
trait Plane {}
fn show(plane: &Plane) {}

//// habit: a field
trait Plane {}
struct Gate { plane: Plane }

//// habit: a standard trait that cannot be dyn
fn copy(_note: &Clone) { println!("copied"); }
fn main() { copy(&7); }
//> write: Write `impl Clone` in place of `Clone`.
fn copy(_note: &impl Clone) { println!("copied"); }
fn main() { copy(&7); }
//> prints:
copied

//// habit: a trait that is not yet fit for dyn
trait Bell { fn note(&self) -> u8 { 7 } fn limit() -> u8 { 9 } }
impl Bell for u8 {}
fn hear(bell: &Bell) { println!("{}", bell.note()); }
fn main() { hear(&7); }
//> write: Write `dyn Bell` in place of `Bell`.
trait Bell { fn note(&self) -> u8 { 7 } fn limit() -> u8 where Self: Sized { 9 } }
impl Bell for u8 {}
fn hear(bell: &dyn Bell) { println!("{}", bell.note()); }
fn main() { hear(&7); }
//> prints:
7

//// near miss: a misspelt type
trait Plane {}
fn show(plane: &dyn Plain) {}
