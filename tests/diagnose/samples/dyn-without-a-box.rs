//// habit: a parameter that is changed
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
fn pull(bell: dyn Bell) { bell.ring(); }
fn main() { let mut bell = Brass(0); pull(bell); println!("{}", bell.rings()); }
//> write: Write `&mut dyn Bell` as the type of this parameter, and pass the object with `&mut`.
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
fn pull(bell: &mut dyn Bell) { bell.ring(); }
fn main() { let mut bell = Brass(0); pull(&mut bell); println!("{}", bell.rings()); }
//> prints:
1

//// habit: a list in a field
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
struct Tower { bells: Vec<dyn Bell> }
fn main() { let tower = Tower { bells: vec![Brass(2)] }; println!("{}", tower.bells[0].rings()); }
//> write: Write `Box<dyn Bell>` in place of each `dyn Bell` that has no pointer, and wrap each object in `Box::new`.
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
struct Tower { bells: Vec<Box<dyn Bell>> }
fn main() { let tower = Tower { bells: vec![Box::new(Brass(2))] }; println!("{}", tower.bells[0].rings()); }
//> prints:
2

//// habit: a field that is a bare reference
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
struct Door { bell: &mut dyn Bell }
fn main() { let mut bell = Brass(0); let door = Door { bell: &mut bell }; door.bell.ring(); println!("{}", bell.rings()); }
//> write: Write `Rc<RefCell<dyn Bell>>` in place of the reference, so that the field shares the object.
use std::{cell::RefCell, rc::Rc};
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
struct Door { bell: Rc<RefCell<dyn Bell>> }
fn main() { let bell = Rc::new(RefCell::new(Brass(0))); let door = Door { bell: bell.clone() }; door.bell.borrow_mut().ring(); println!("{}", bell.borrow().rings()); }
//> prints:
1

//// habit: the object is not wrapped
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
struct Door { bell: Box<dyn Bell> }
fn main() { let door = Door { bell: Brass(1) }; println!("{}", door.bell.rings()); }
//> write: Wrap this `Brass` in `Box::new`.
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
struct Door { bell: Box<dyn Bell> }
fn main() { let door = Door { bell: Box::new(Brass(1)) }; println!("{}", door.bell.rings()); }
//> prints:
1

//// habit: the box is passed for the object
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
fn pull(bell: &mut dyn Bell) { bell.ring(); }
fn main() { let mut bell: Box<dyn Bell> = Box::new(Brass(0)); pull(&mut bell); println!("{}", bell.rings()); }
//> write: Write `bell.as_mut()` here, which borrows the object inside the box.
trait Bell { fn ring(&mut self); fn rings(&self) -> u8; }
struct Brass(u8);
impl Bell for Brass { fn ring(&mut self) { self.0 += 1; } fn rings(&self) -> u8 { self.0 } }
fn pull(bell: &mut dyn Bell) { bell.ring(); }
fn main() { let mut bell: Box<dyn Bell> = Box::new(Brass(0)); pull(bell.as_mut()); println!("{}", bell.rings()); }
//> prints:
1

//// habit: an argument
trait Plane {}
fn show(plane: dyn Plane) {}

//// habit: a return type
trait Plane {} struct Avio;
impl Plane for Avio {}
fn make() -> dyn Plane { Avio }

//// habit: a variable
trait Plane {} struct Avio;
impl Plane for Avio {}
fn main() { let plane: dyn Plane = Avio; }

//// habit: a field
trait Plane {} struct Avio;
impl Plane for Avio {}
struct Gate { plane: dyn Plane, number: u8 }
fn main() { let gate = Gate { plane: Avio, number: 1 }; }

//// habit: a local list
trait Plane { fn fly(&self) {} } struct Avio;
impl Plane for Avio {}
fn main() { let mut fleet: Vec<dyn Plane> = Vec::new(); fleet.push(Avio); for p in &fleet { p.fly(); } }

//// habit: a shared object in a list of boxes
use std::{cell::RefCell, rc::Rc};
trait Plane { fn rows(&self) -> u8 { 1 } } struct Cat; impl Plane for Cat {}
fn main() {
    let cat = Rc::new(RefCell::new(Cat));
    let mut all: Vec<Box<dyn Plane>> = vec![Box::new(Cat)];
    all.push(cat.clone());
    println!("{} {}", all.len(), Rc::strong_count(&cat));
}
//> write: Write `Rc<RefCell<dyn Plane>>` in place of `Box<dyn Plane>` where this type is declared, because the object is shared.
use std::{cell::RefCell, rc::Rc};
trait Plane { fn rows(&self) -> u8 { 1 } } struct Cat; impl Plane for Cat {}
fn main() {
    let cat = Rc::new(RefCell::new(Cat));
    let mut all: Vec<Rc<RefCell<dyn Plane>>> = vec![Rc::new(RefCell::new(Cat))];
    all.push(cat.clone());
    println!("{} {}", all.len(), Rc::strong_count(&cat));
}
//> prints:
2 2

//// habit: a shared object, put in a box
use std::{cell::RefCell, rc::Rc};
trait Plane { fn rows(&self) -> u8 { 1 } } struct Cat; impl Plane for Cat {}
fn main() {
    let cat = Rc::new(RefCell::new(Cat));
    let mut all: Vec<Box<dyn Plane>> = vec![Box::new(Cat)];
    all.push(Box::new(cat.clone()));
    println!("{} {}", all.len(), Rc::strong_count(&cat));
}

//// near miss: a function that returns a reference to nothing
trait Bell {}
fn find() -> &dyn Bell { todo!() }

//// near miss: a str by value
fn show(name: str) {}
