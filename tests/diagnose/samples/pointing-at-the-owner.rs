//// habit: each holds the other
struct Avio { code: u8, seats: Vec<Seat> }
struct Seat { plane: &Avio }
impl Seat { fn code(&self) -> u8 { self.plane.code } }
fn main() { let mut plane = Avio { code: 1, seats: vec![] }; plane.seats.push(Seat { plane: &plane }); plane.code = 2; println!("{}", plane.seats[0].code()); }
//> write: Remove the field `plane` from `Seat`, and pass a reference to the `Avio` to each method of `Seat` that needs it.
struct Avio { code: u8, seats: Vec<Seat> }
struct Seat;
impl Seat { fn code(&self, plane: &Avio) -> u8 { plane.code } }
fn main() { let mut plane = Avio { code: 1, seats: vec![] }; plane.seats.push(Seat); plane.code = 2; println!("{}", plane.seats[0].code(&plane)); }
//> prints:
2

//// habit: a reference to an object that it does not belong to
struct Pilot { hours: u8 }
struct Flight { pilot: &Pilot }
fn main() { let mut pilot = Pilot { hours: 1 }; let flight = Flight { pilot: &pilot }; pilot.hours = 2; println!("{}", flight.pilot.hours); }
//> write: Share the object: write `Rc<RefCell<Pilot>>` in place of the reference in the field `pilot`, and wherever else that object is kept.
use std::{cell::RefCell, rc::Rc};
struct Pilot { hours: u8 }
struct Flight { pilot: Rc<RefCell<Pilot>> }
fn main() { let mut pilot = Rc::new(RefCell::new(Pilot { hours: 1 })); let flight = Flight { pilot: Rc::clone(&pilot) }; pilot.borrow_mut().hours = 2; println!("{}", flight.pilot.borrow().hours); }
//> prints:
2

//// habit: a parent of the same type
struct Node { size: u8, parent: Option<&Node> }
fn main() {
    let mut root = Node { size: 1, parent: None }; let leaf = Node { size: 0, parent: Some(&root) };
    root.size = 2;
    println!("{}", leaf.parent.unwrap().size);
}
//> write: Keep every `Node` in one `Vec`, and let a field that refers to another `Node` hold its index, a `usize`.
struct Node { size: u8, parent: Option<usize> }
fn main() {
    let mut nodes = vec![Node { size: 1, parent: None }, Node { size: 0, parent: Some(0) }];
    nodes[0].size = 2;
    println!("{}", nodes[nodes[1].parent.unwrap()].size);
}
//> prints:
2

//// habit: one field refers to an item of another
struct Song { plays: u8 }
struct Player<'a> { songs: Vec<Song>, current: Option<&'a Song> }
impl Player<'_> { fn start(&mut self) { self.current = self.songs.first(); } }
fn main() { let mut player = Player { songs: vec![Song { plays: 0 }], current: None }; player.start(); player.songs[0].plays = 1; println!("{}", player.current.unwrap().plays); }
//> write: In the field `current`, store an index or a key in place of each reference, and look the item up in `songs` when you need it.
struct Song { plays: u8 }
struct Player { songs: Vec<Song>, current: Option<usize> }
impl Player { fn start(&mut self) { self.current = Some(0); } }
fn main() { let mut player = Player { songs: vec![Song { plays: 0 }], current: None }; player.start(); player.songs[0].plays = 1; println!("{}", player.songs[player.current.unwrap()].plays); }
//> prints:
1

//// habit: one field refers to the text of another
struct Line<'a> { text: String, word: &'a str }
impl<'a> Line<'a> { fn new(text: String) -> Self { let word = &text[..2]; Line { text, word } } }
fn main() { println!("{}", Line::new("abc".into()).word); }
//> write: Let the field `word` own its text: write `String` in place of the reference, and fill it with `.to_owned()`.
struct Line { text: String, word: String }
impl Line { fn new(text: String) -> Self { let word = text[..2].to_owned(); Line { text, word } } }
fn main() { println!("{}", Line::new("abc".into()).word); }
//> prints:
ab

//// habit: a part is given its owner
struct Cook { dishes: u8 }
struct Kitchen { cooks: Vec<Cook>, eggs: u8 }
impl Cook { fn fry(&mut self, kitchen: &mut Kitchen) { self.dishes += 1; kitchen.eggs -= 1; } }
impl Kitchen { fn serve(&mut self) { for cook in &mut self.cooks { cook.fry(self); } } }
fn main() { let mut kitchen = Kitchen { cooks: vec![Cook { dishes: 0 }], eggs: 6 }; kitchen.serve(); println!("{} {}", kitchen.cooks[0].dishes, kitchen.eggs); }
//> write: Pass `fry` only the fields of `self` that it needs, each as a parameter of its own, in place of the whole `self`.
struct Cook { dishes: u8 }
struct Kitchen { cooks: Vec<Cook>, eggs: u8 }
impl Cook { fn fry(&mut self, eggs: &mut u8) { self.dishes += 1; *eggs -= 1; } }
impl Kitchen { fn serve(&mut self) { for cook in &mut self.cooks { cook.fry(&mut self.eggs); } } }
fn main() { let mut kitchen = Kitchen { cooks: vec![Cook { dishes: 0 }], eggs: 6 }; kitchen.serve(); println!("{} {}", kitchen.cooks[0].dishes, kitchen.eggs); }
//> prints:
1 5

//// habit: self goes into a shared list
use std::{cell::RefCell, rc::Rc};
struct Pupil { mark: u8 }
struct Class { pupils: Vec<Rc<RefCell<Pupil>>> }
impl Pupil { fn join(&mut self, class: &mut Class) { class.pupils.push(Rc::new(RefCell::new(self))); } }
fn main() { let mut class = Class { pupils: vec![] }; let mut ana = Pupil { mark: 1 }; ana.join(&mut class); ana.mark = 9; println!("{}", class.pupils[0].borrow().mark); }
//> write: Let `join` take `this: &Rc<RefCell<Self>>` in place of its `self`, and store `this.clone()`.
use std::{cell::RefCell, rc::Rc};
struct Pupil { mark: u8 }
struct Class { pupils: Vec<Rc<RefCell<Pupil>>> }
impl Pupil { fn join(this: &Rc<RefCell<Self>>, class: &mut Class) { class.pupils.push(this.clone()); } }
fn main() { let mut class = Class { pupils: vec![] }; let mut ana = Rc::new(RefCell::new(Pupil { mark: 1 })); Pupil::join(&ana, &mut class); ana.borrow_mut().mark = 9; println!("{}", class.pupils[0].borrow().mark); }
//> prints:
9

//// habit: after adding a lifetime
struct Avio<'a> { seats: Vec<Seat<'a>> }
struct Seat<'a> { plane: &'a Avio<'a> }
fn main() { let mut plane = Avio { seats: vec![] }; plane.seats.push(Seat { plane: &plane }); }

//// habit: a constructor builds two parts, and one borrows the other
struct Clock(u8);
struct Alarm<'a> { clock: &'a Clock }
struct Room<'a> { clock: Clock, alarm: Alarm<'a> }
fn room<'a>() -> Room<'a> { let clock = Clock(7); Room { alarm: Alarm { clock: &clock }, clock } }

//// habit: handing self to the part
struct Avio { seats: Vec<Seat> }
struct Seat { plane: Avio }
impl Avio { fn add(&mut self) { self.seats.push(Seat { plane: self }); } }

//// habit: each owns the other
struct Avio { seats: Vec<Seat> }
struct Seat { plane: Box<Avio> }
fn add(mut plane: Avio) { let seat = Seat { plane: Box::new(plane) }; plane.seats.push(seat); }

//// habit: a Weak made from self
use std::rc::{Rc, Weak};
struct Node { parent: Weak<Node> }
impl Node { fn child(&self) -> Node { Node { parent: Rc::downgrade(self) } } }

//// near miss: borrowed text
struct Seat { name: &str }

//// near miss: a builder that returns its borrow
struct Seat { next: Option<Box<Seat>> }
impl Seat { fn done(&mut self) -> Seat { self } }

//// near miss: another mistake near a link
struct Stop<'a> { next: Option<&'a Stop<'a>> }
fn walk(stop: Stop) { let mut rows = vec![1]; let first = &rows[0]; rows.clear(); println!("{first}"); }

//// habit: the object itself is moved into its child
struct Node { parent: Option<Box<Node>> }
impl Node { fn child(&self) -> Node { Node { parent: Some(Box::new(*self)) } } }

//// habit: self as an observer
use std::rc::Rc;
trait Observer {}
struct Subject(Vec<Rc<dyn Observer>>);
struct View;
impl Observer for View {}
impl View { fn watch(&self, subject: &mut Subject) { subject.0.push(self); } }
//// habit: a Weak is used as its object
use std::{cell::RefCell, rc::{Rc, Weak}};
struct Tank { litres: u8 }
struct Pump { tank: Weak<RefCell<Tank>> }
fn main() {
    let tank = Rc::new(RefCell::new(Tank { litres: 5 }));
    let pump = Pump { tank: Rc::downgrade(&tank) };
    pump.tank.borrow_mut().litres -= 1;
    println!("{}", tank.borrow().litres);
}
//> write: Write `.upgrade().unwrap()` before `.borrow_mut`.
use std::{cell::RefCell, rc::{Rc, Weak}};
struct Tank { litres: u8 }
struct Pump { tank: Weak<RefCell<Tank>> }
fn main() {
    let tank = Rc::new(RefCell::new(Tank { litres: 5 }));
    let pump = Pump { tank: Rc::downgrade(&tank) };
    pump.tank.upgrade().unwrap().borrow_mut().litres -= 1;
    println!("{}", tank.borrow().litres);
}
//> prints:
4
//// near miss: a misspelt upgrade
use std::{cell::RefCell, rc::{Rc, Weak}};
struct Tank { litres: u8 }
struct Pump { tank: Weak<RefCell<Tank>> }
fn draw(pump: &Pump) { pump.tank.upgrad(); }
