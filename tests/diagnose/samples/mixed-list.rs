//// habit: boxes without dyn
trait Plane {} struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat {}
fn main() { let fleet = vec![Box::new(Res), Box::new(Cat)]; }

//// habit: pushed
trait Plane {} struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat {}
fn main() { let mut fleet = Vec::new(); fleet.push(Res); fleet.push(Cat); }

//// habit: an array
struct Res; struct Cat;
fn main() { for plane in [&Res, &Cat] {} }

//// habit: a generic list
trait Plane {} struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat {}
struct Fleet<P: Plane>(Vec<P>);
impl<P: Plane> Fleet<P> { fn add(&mut self, plane: P) {} }
fn main() { let mut fleet = Fleet(Vec::new()); fleet.add(Res); fleet.add(Cat); }

//// habit: no box
trait Plane {} struct Res;
impl Plane for Res {}
fn main() { let mut fleet: Vec<Box<dyn Plane>> = Vec::new(); fleet.push(Res); }

//// habit: two structs
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let fleet = vec![Res, Cat];
    for plane in &fleet { println!("{}", plane.width()); }
}
//> write: Declare the list as `Vec<Box<dyn Plane>>` where it is made, and wrap each item in `Box::new(..)`.
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let fleet: Vec<Box<dyn Plane>> = vec![Box::new(Res), Box::new(Cat)];
    for plane in &fleet { println!("{}", plane.width()); }
}
//> prints:
6
4

//// habit: boxes of one struct
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn fleet() -> Vec<Box<dyn Plane>> { let all = vec![Box::new(Cat)]; all }
fn main() { println!("{}", fleet()[0].width()); }
//> write: Declare the list as `Vec<Box<dyn Plane>>` where it is made.
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn fleet() -> Vec<Box<dyn Plane>> { let all: Vec<Box<dyn Plane>> = vec![Box::new(Cat)]; all }
fn main() { println!("{}", fleet()[0].width()); }
//> prints:
4

//// habit: declared, and not boxed
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let fleet: Vec<Box<dyn Plane>> = vec![Res, Cat];
    for plane in &fleet { println!("{}", plane.width()); }
}
//> write: Wrap each item in `Box::new(..)`.
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let fleet: Vec<Box<dyn Plane>> = vec![Box::new(Res), Box::new(Cat)];
    for plane in &fleet { println!("{}", plane.width()); }
}
//> prints:
6
4

//// habit: collected
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let fleet: Vec<Box<dyn Plane>> = (0..2).map(|_| Box::new(Cat)).collect();
    for plane in &fleet { println!("{}", plane.width()); }
}
//> write: Add `.map(|item| item as Box<dyn Plane>)` before `.collect()`.
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let fleet: Vec<Box<dyn Plane>> = (0..2).map(|_| Box::new(Cat)).map(|item| item as Box<dyn Plane>).collect();
    for plane in &fleet { println!("{}", plane.width()); }
}
//> prints:
4
4

//// habit: a second pointer to one object
use std::{cell::RefCell, rc::Rc};
trait Plane { fn rows(&self) -> u8; } struct Res { rows: u8 }
impl Plane for Res { fn rows(&self) -> u8 { self.rows } }
fn main() {
    let res = Rc::new(RefCell::new(Res { rows: 1 }));
    let fleet: Vec<Rc<RefCell<dyn Plane>>> = vec![Rc::clone(&res)];
    res.borrow_mut().rows = 9;
    println!("{}", fleet[0].borrow().rows());
}
//> write: Write `res.clone()` in place of `Rc::clone(&res)`.
use std::{cell::RefCell, rc::Rc};
trait Plane { fn rows(&self) -> u8; } struct Res { rows: u8 }
impl Plane for Res { fn rows(&self) -> u8 { self.rows } }
fn main() {
    let res = Rc::new(RefCell::new(Res { rows: 1 }));
    let fleet: Vec<Rc<RefCell<dyn Plane>>> = vec![res.clone()];
    res.borrow_mut().rows = 9;
    println!("{}", fleet[0].borrow().rows());
}
//> prints:
9

//// habit: the values of a map
use std::collections::HashMap;
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let mut fleet = HashMap::new();
    fleet.insert(1, Box::new(Res));
    fleet.insert(2, Box::new(Cat));
    println!("{}", fleet[&2].width());
}
//> write: Declare the values of the collection as `Box<dyn Plane>` where it is made.
use std::collections::HashMap;
trait Plane { fn width(&self) -> u8 { 6 } } struct Res; struct Cat;
impl Plane for Res {} impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let mut fleet: HashMap<u8, Box<dyn Plane>> = HashMap::new();
    fleet.insert(1, Box::new(Res));
    fleet.insert(2, Box::new(Cat));
    println!("{}", fleet[&2].width());
}
//> prints:
4

//// habit: duck typing
struct Res; struct Cat;
impl Res { fn width(&self) -> u8 { 6 } }
impl Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let fleet = [&Res, &Cat];
    for plane in &fleet { println!("{}", plane.width()); }
}
//> write: Let `Res` and `Cat` both implement a trait `Item`, and move into it the methods that you call on the items.
struct Res; struct Cat;
trait Item { fn width(&self) -> u8; }
impl Item for Res { fn width(&self) -> u8 { 6 } }
impl Item for Cat { fn width(&self) -> u8 { 4 } }
fn main() {
    let fleet: [&dyn Item; _] = [&Res, &Cat];
    for plane in &fleet { println!("{}", plane.width()); }
}
//> prints:
6
4

//// habit: collected with no box
trait Plane {} struct Res(u8);
impl Plane for Res {}
fn fleet() -> Vec<Box<dyn Plane>> { (0..3).map(Res).collect() }

//// near miss: numbers
fn main() { let rows = vec![1, 2.5]; }

//// near miss: the wrong argument
struct Seat; struct Avio;
fn book(seat: Seat) {}
fn main() { book(Avio); }

//// near miss: the wrong argument inside an item
struct Seat; struct Meal; struct Avio;
impl Avio { fn new(seat: Seat) -> Self { Avio } }
fn main() { let fleet = vec![Avio::new(Meal)]; }
