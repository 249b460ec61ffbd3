//// habit: a number that the callback changes
struct Gate { call: Box<dyn FnMut()> }
fn main() { let mut count = 0; let mut gate = Gate { call: Box::new(|| count += 1) }; (gate.call)(); println!("{}", count); }
//> write: Share `count`: create its value inside `Rc::new(RefCell::new(..))`, and give the closure a clone of that pointer, with a block around it: `{ let count = count.clone(); move || .. }`.
use std::{cell::RefCell, rc::Rc};
struct Gate { call: Box<dyn FnMut()> }
fn main() { let count = Rc::new(RefCell::new(0)); let mut gate = Gate { call: Box::new({ let count = count.clone(); move || *count.borrow_mut() += 1 }) }; (gate.call)(); println!("{}", count.borrow()); }
//> prints:
1

//// habit: a variable that it only reads
struct Gate { call: Box<dyn FnMut()> }
fn main() { let number = 4; let mut gate = Gate { call: Box::new(|| println!("{number}")) }; (gate.call)(); }
//> write: Write `move` before the closure, so that it owns `number`.
struct Gate { call: Box<dyn FnMut()> }
fn main() { let number = 4; let mut gate = Gate { call: Box::new(move || println!("{number}")) }; (gate.call)(); }
//> prints:
4

//// habit: text that is used afterwards
struct Gate { call: Box<dyn FnMut()> }
fn main() {
    let name = String::from("north");
    let mut gate = Gate { call: Box::new(move || println!("{name}")) };
    (gate.call)();
    println!("{name}");
}
//> write: Give the closure a `name` of its own, with a block around it: `{ let name = name.clone(); move || .. }`.
struct Gate { call: Box<dyn FnMut()> }
fn main() {
    let name = String::from("north");
    let mut gate = Gate { call: Box::new({ let name = name.clone(); move || println!("{name}") }) };
    (gate.call)();
    println!("{name}");
}
//> prints:
north
north

//// habit: a method of self
struct Gate { opened: u8, call: Box<dyn FnMut()> }
impl Gate {
    fn open(&mut self) { self.opened += 1; }
    fn wire(&mut self) { self.call = Box::new(|| self.open()); }
}
fn main() { let mut gate = Gate { opened: 0, call: Box::new(|| ()) }; gate.wire(); (gate.call)(); println!("{}", gate.opened); }
//> write: Move the fields and methods that the closure needs to a struct of their own, create that inside `Rc::new(RefCell::new(..))`, and let a `move` closure use a clone of the pointer in place of `self`.
use std::{cell::RefCell, rc::Rc};
struct Door { opened: u8 }
impl Door { fn open(&mut self) { self.opened += 1; } }
struct Gate { door: Rc<RefCell<Door>>, call: Box<dyn FnMut()> }
impl Gate {
    fn wire(&mut self) { let door = self.door.clone(); self.call = Box::new(move || door.borrow_mut().open()); }
}
fn main() { let mut gate = Gate { door: Rc::new(RefCell::new(Door { opened: 0 })), call: Box::new(|| ()) }; gate.wire(); (gate.call)(); println!("{}", gate.door.borrow().opened); }
//> prints:
1

//// habit: a function pointer
struct Gate { call: fn() -> u8 }
fn main() { let number = 4; let gate = Gate { call: || number }; println!("{}", (gate.call)()); }
//> write: Change the type `fn() -> u8` to `Box<dyn Fn() -> u8>`, and create the closure with `Box::new(move ..)`.
struct Gate { call: Box<dyn Fn() -> u8> }
fn main() { let number = 4; let gate = Gate { call: Box::new(move || number) }; println!("{}", (gate.call)()); }
//> prints:
4

//// habit: no box
struct Gate { call: Box<dyn FnMut()> }
fn main() { let mut gate = Gate { call: || println!("open") }; (gate.call)(); }
//> write: Put the closure inside `Box::new(..)`.
struct Gate { call: Box<dyn FnMut()> }
fn main() { let mut gate = Gate { call: Box::new(|| println!("open")) }; (gate.call)(); }
//> prints:
open

//// habit: two closures in a list
fn main() { let step = 2; let calls = vec![move || step + 1, move || step * 2]; for call in calls { println!("{}", call()); } }
//> write: Declare the variable or the field with a `Box<dyn Fn(..)>` for each closure, and put each one inside `Box::new(..)`.
fn main() { let step = 2; let calls: Vec<Box<dyn Fn() -> u8>> = vec![Box::new(move || step + 1), Box::new(move || step * 2)]; for call in calls { println!("{}", call()); } }
//> prints:
3
4

//// habit: called as a method
struct Gate { call: Box<dyn Fn()> }
impl Gate { fn open(&self) { self.call(); } }
fn main() { Gate { call: Box::new(|| println!("open")) }.open(); }
//> write: Put the field in brackets to call it: `(self.call)(..)`.
struct Gate { call: Box<dyn Fn()> }
impl Gate { fn open(&self) { (self.call)(); } }
fn main() { Gate { call: Box::new(|| println!("open")) }.open(); }
//> prints:
open

//// habit: Fn that changes a variable of its own
struct Gate { call: Box<dyn Fn() -> u8> }
fn main() { let mut count = 0; let mut gate = Gate { call: Box::new(move || { count += 1; count }) }; (gate.call)(); println!("{}", (gate.call)()); }
//> write: Write `FnMut` in place of `Fn` in the callback's type.
struct Gate { call: Box<dyn FnMut() -> u8> }
fn main() { let mut count = 0; let mut gate = Gate { call: Box::new(move || { count += 1; count }) }; (gate.call)(); println!("{}", (gate.call)()); }
//> prints:
2

//// habit: without 'static
struct Gate { call: Box<dyn FnMut()> }
fn gate(call: impl Fn()) -> Gate { Gate { call: Box::new(call) } }
fn main() { (gate(|| println!("open")).call)(); }
//> write: Add `+ 'static` to the bounds of `impl Fn()`.
struct Gate { call: Box<dyn FnMut()> }
fn gate(call: impl Fn() + 'static) -> Gate { Gate { call: Box::new(call) } }
fn main() { (gate(|| println!("open")).call)(); }
//> prints:
open

//// habit: a move callback that changes a list
struct Gate { call: Box<dyn FnMut()> }
fn main() { let mut log = vec![0]; let gate = Gate { call: Box::new(move || log.push(1)) }; log.len(); }

//// habit: a field of self
struct Gate { number: u8, call: Box<dyn Fn() -> u8> }
impl Gate { fn wire(&mut self) { self.call = Box::new(|| self.number); } }

//// habit: passed to a method
struct Gate;
impl Gate { fn on(&mut self, call: impl FnMut() + 'static) {} }
fn main() { let mut count = 0; Gate.on(|| count += 1); println!("{count}"); }

//// near miss: a closure variable that is not mut
fn main() { let mut count = 0; let add = || count += 1; add(); }

//// near miss: a closure that is not kept
fn main() { let mut count = 0; let mut add = || count += 1; count = 2; add(); }

//// habit: a closure with a name
struct Gate { call: Box<dyn FnMut()> }
fn main() { let mut log = vec![0]; let note = move || log.push(1); Gate { call: Box::new(note) }; log.len(); }
