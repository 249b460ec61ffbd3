//// habit: a list
struct Avio { names: Vec<String> }
impl Avio { fn names(&self) -> Vec<String> { self.names } }
fn main() { let plane = Avio { names: vec!["Ana".into()] }; println!("{:?} {:?}", plane.names(), plane.names); }
//> write: Let `names` return `&[String]`, with `&self.names` as its value.
struct Avio { names: Vec<String> }
impl Avio { fn names(&self) -> &[String] { &self.names } }
fn main() { let plane = Avio { names: vec!["Ana".into()] }; println!("{:?} {:?}", plane.names(), plane.names); }
//> prints:
["Ana"] ["Ana"]

//// habit: the getter takes self
struct Avio { id: String }
impl Avio { fn get_id(self) -> String { self.id } }
fn main() { let plane = Avio { id: "VY".into() }; println!("{} {}", plane.get_id(), plane.get_id()); }
//> write: Let `get_id` take `&self` and return `&str`, with `&self.id` as its value.
struct Avio { id: String }
impl Avio { fn get_id(&self) -> &str { &self.id } }
fn main() { let plane = Avio { id: "VY".into() }; println!("{} {}", plane.get_id(), plane.get_id()); }
//> prints:
VY VY

//// habit: a number, and the getter takes self
struct Avio { rows: u8 }
impl Avio { fn rows(self) -> u8 { self.rows } }
fn main() { let plane = Avio { rows: 3 }; println!("{}", plane.rows() + plane.rows()); }
//> write: Declare `rows` with `&self`.
struct Avio { rows: u8 }
impl Avio { fn rows(&self) -> u8 { self.rows } }
fn main() { let plane = Avio { rows: 3 }; println!("{}", plane.rows() + plane.rows()); }
//> prints:
6

//// habit: a shared object
use std::{cell::Cell, rc::Rc};
struct Avio { fuel: Rc<Cell<u8>> }
impl Avio { fn fuel(&self) -> Rc<Cell<u8>> { self.fuel } }
fn main() { let plane = Avio { fuel: Rc::default() }; plane.fuel().set(9); println!("{}", plane.fuel.get()); }
//> write: Return `self.fuel.clone()`.
use std::{cell::Cell, rc::Rc};
struct Avio { fuel: Rc<Cell<u8>> }
impl Avio { fn fuel(&self) -> Rc<Cell<u8>> { self.fuel.clone() } }
fn main() { let plane = Avio { fuel: Rc::default() }; plane.fuel().set(9); println!("{}", plane.fuel.get()); }
//> prints:
9

//// habit: an Option
struct Avio { pilot: Option<String> }
impl Avio { fn pilot(&self) -> String { self.pilot.unwrap() } }
fn main() { println!("{}", Avio { pilot: Some("Pau".into()) }.pilot()); }
//> write: Let `pilot` return `&String`, with `self.pilot.as_ref().unwrap()` as its value.
struct Avio { pilot: Option<String> }
impl Avio { fn pilot(&self) -> &String { self.pilot.as_ref().unwrap() } }
fn main() { println!("{}", Avio { pilot: Some("Pau".into()) }.pilot()); }
//> prints:
Pau

//// habit: an item
struct Avio { names: Vec<String> }
impl Avio { fn first(&self) -> String { return self.names[0]; } }

//// habit: a trait's getter
trait Named { fn name(&self) -> String; }
struct Avio { name: String }
impl Named for Avio { fn name(&self) -> String { self.name } }

//// near miss: a function that returns what it borrowed
fn first(name: &String) -> String { *name }
