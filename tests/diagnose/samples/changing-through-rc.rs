//// habit: no cell
use std::rc::Rc;
fn main() { let names = Rc::new(vec![1]); let same = Rc::clone(&names); names.push(2); println!("{:?}", same); }
//> write: Change the type `Rc<Vec<i32>>` to `Rc<RefCell<Vec<i32>>>`, create the object inside `Rc::new(RefCell::new(..))`, and change it through `.borrow_mut()`.
use std::{cell::RefCell, rc::Rc};
fn main() { let names = Rc::new(RefCell::new(vec![1])); let same = Rc::clone(&names); names.borrow_mut().push(2); println!("{:?}", same.borrow()); }
//> prints:
[1, 2]

//// habit: a method of what is in the cell
use std::{cell::RefCell, rc::Rc};
trait Pet { fn feed(&mut self) -> u8; }
struct Cat(u8);
impl Pet for Cat { fn feed(&mut self) -> u8 { self.0 += 1; self.0 } }
fn main() { let cat: Rc<RefCell<dyn Pet>> = Rc::new(RefCell::new(Cat(0))); cat.feed(); println!("{}", cat.feed()); }
//> write: Write `.borrow_mut()` before `.feed`.
use std::{cell::RefCell, rc::Rc};
trait Pet { fn feed(&mut self) -> u8; }
struct Cat(u8);
impl Pet for Cat { fn feed(&mut self) -> u8 { self.0 += 1; self.0 } }
fn main() { let cat: Rc<RefCell<dyn Pet>> = Rc::new(RefCell::new(Cat(0))); cat.borrow_mut().feed(); println!("{}", cat.borrow_mut().feed()); }
//> prints:
2

//// habit: a field behind a lock
use std::sync::{Arc, Mutex};
struct Till { coins: u8 }
fn main() { let till = Arc::new(Mutex::new(Till { coins: 1 })); till.coins += 1; println!("{}", till.coins); }
//> write: Write `.lock().unwrap()` before `.coins`.
use std::sync::{Arc, Mutex};
struct Till { coins: u8 }
fn main() { let till = Arc::new(Mutex::new(Till { coins: 1 })); till.lock().unwrap().coins += 1; println!("{}", till.lock().unwrap().coins); }
//> prints:
2

//// habit: a change through borrow
use std::{cell::RefCell, rc::Rc};
fn main() { let rows = Rc::new(RefCell::new(vec![1])); rows.borrow().push(2); println!("{:?}", rows.take()); }
//> write: Write `.borrow_mut()` in place of `.borrow()`.
use std::{cell::RefCell, rc::Rc};
fn main() { let rows = Rc::new(RefCell::new(vec![1])); rows.borrow_mut().push(2); println!("{:?}", rows.take()); }
//> prints:
[1, 2]

//// habit: printing a cell
use std::{cell::RefCell, rc::Rc};
fn main() { let clicks = Rc::new(RefCell::new(2)); println!("{clicks}"); }
//> write: Print `clicks.borrow()`, as an argument after the string, in place of `clicks`.
use std::{cell::RefCell, rc::Rc};
fn main() { let clicks = Rc::new(RefCell::new(2)); println!("{}", clicks.borrow()); }
//> prints:
2

//// habit: adding to a cell
use std::{cell::RefCell, rc::Rc};
fn main() { let clicks = Rc::new(RefCell::new(2)); clicks += 1; println!("{}", clicks.borrow()); }
//> write: Write `*clicks.borrow_mut()` in place of `clicks`.
use std::{cell::RefCell, rc::Rc};
fn main() { let clicks = Rc::new(RefCell::new(2)); *clicks.borrow_mut() += 1; println!("{}", clicks.borrow()); }
//> prints:
3

//// habit: a loop over a cell
use std::{cell::RefCell, rc::Rc};
fn main() { let rows = Rc::new(RefCell::new(vec![1])); for row in &rows { println!("{row}"); } }
//> write: Write `rows.borrow().iter()` in place of `&rows`.
use std::{cell::RefCell, rc::Rc};
fn main() { let rows = Rc::new(RefCell::new(vec![1])); for row in rows.borrow().iter() { println!("{row}"); } }
//> prints:
1

//// habit: the wrong borrow_mut
use std::borrow::BorrowMut;
use std::{cell::RefCell, rc::Rc};
struct Till { coins: u8 }
fn main() { let mut till = Rc::new(RefCell::new(Till { coins: 1 })); till.borrow_mut().coins = 2; println!("{}", till.borrow().coins); }
//> write: Remove the import of `std::borrow::BorrowMut`.
use std::{cell::RefCell, rc::Rc};
struct Till { coins: u8 }
fn main() { let mut till = Rc::new(RefCell::new(Till { coins: 1 })); till.borrow_mut().coins = 2; println!("{}", till.borrow().coins); }
//> prints:
2

//// habit: get_mut
use std::{cell::RefCell, rc::Rc};
fn board(names: Rc<RefCell<Vec<u8>>>) { names.get_mut().push(1); }

//// habit: a list in a cell
use std::{cell::RefCell, rc::Rc};
fn board(names: Rc<RefCell<Vec<u8>>>) { names.push(1); names[0] = 2; }

//// habit: a field that is assigned
use std::{cell::RefCell, rc::Rc};
struct Till { coins: u8 }
fn empty(tills: &[Rc<RefCell<Till>>]) { tills[0].coins = 0; }

//// habit: in a method that takes &self
struct Juego { shots: std::sync::Arc<Vec<u8>> }
impl Juego { fn fire(&self) { self.shots.push(1); } }

//// near miss: a misspelt field
use std::{cell::RefCell, rc::Rc};
struct Till { coins: u8 }
fn count(till: Rc<RefCell<Till>>) -> u8 { till.cions }
//// habit: lock without unwrap
static NAMES: std::sync::Mutex<Vec<char>> = std::sync::Mutex::new(Vec::new());
static MADE: std::sync::Mutex<u8> = std::sync::Mutex::new(0);
fn main() {
    NAMES.lock().push('a');
    *MADE.lock() += 1;
    println!("{} {}", NAMES.lock()[0], MADE.lock());
}
//> write: Write `.lock().unwrap()` in place of `.lock()`.
static NAMES: std::sync::Mutex<Vec<char>> = std::sync::Mutex::new(Vec::new());
static MADE: std::sync::Mutex<u8> = std::sync::Mutex::new(0);
fn main() {
    NAMES.lock().unwrap().push('a');
    *MADE.lock().unwrap() += 1;
    println!("{} {}", NAMES.lock().unwrap()[0], MADE.lock().unwrap());
}
//> prints:
a 1
//// near miss: a misspelt unwrap
fn read(made: &std::sync::Mutex<u8>) { made.lock().unwarp(); }

//// habit: printing a shared trait object
use std::{cell::RefCell, fmt::Display, rc::Rc};
trait Mark: Display {}
impl Mark for i32 {}
fn main() { let mark: Rc<RefCell<dyn Mark>> = Rc::new(RefCell::new(7)); println!("{}", mark); }
//> write: Print `mark.borrow()`, as an argument after the string, in place of `mark`.
use std::{cell::RefCell, fmt::Display, rc::Rc};
trait Mark: Display {}
impl Mark for i32 {}
fn main() { let mark: Rc<RefCell<dyn Mark>> = Rc::new(RefCell::new(7)); println!("{}", mark.borrow()); }
//> prints:
7

//// habit: a loop over a borrowed list
use std::cell::RefCell;
fn main() { let marks = RefCell::new(vec![7]); for mark in marks.borrow() { println!("{mark}"); } }
//> write: Write `marks.borrow().iter()` in place of `marks.borrow()`.
use std::cell::RefCell;
fn main() { let marks = RefCell::new(vec![7]); for mark in marks.borrow().iter() { println!("{mark}"); } }
//> prints:
7

//// habit: the text of a shared object
use std::{cell::RefCell, rc::Rc};
fn main() { let mark = Some(Rc::new(RefCell::new(7))); println!("{}", mark.as_ref().unwrap().to_string()); }
//> write: Write `.borrow()` before `.to_string`.
use std::{cell::RefCell, rc::Rc};
fn main() { let mark = Some(Rc::new(RefCell::new(7))); println!("{}", mark.as_ref().unwrap().borrow().to_string()); }
//> prints:
7
