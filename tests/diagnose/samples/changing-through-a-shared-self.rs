//// habit: assigning
struct Ana { lives: u8 }
impl Ana { fn heal(&self) { self.lives = 3; } }
fn main() { let mut ana = Ana { lives: 1 }; ana.heal(); println!("{}", ana.lives); }
//> write: Declare `heal` with `&mut self`.
struct Ana { lives: u8 }
impl Ana { fn heal(&mut self) { self.lives = 3; } }
fn main() { let mut ana = Ana { lives: 1 }; ana.heal(); println!("{}", ana.lives); }
//> prints:
3

//// habit: the override asks for mut, and the trait does not
trait Character { fn heal(&self); }
struct Ana(u8);
impl Character for Ana { fn heal(&mut self) { self.0 = 3; } }
fn main() { let mut ana = Ana(1); ana.heal(); println!("{}", ana.0); }
//> write: Declare `heal` with `&mut self`, in the trait `Character` and in every `impl` of it.
trait Character { fn heal(&mut self); }
struct Ana(u8);
impl Character for Ana { fn heal(&mut self) { self.0 = 3; } }
fn main() { let mut ana = Ana(1); ana.heal(); println!("{}", ana.0); }
//> prints:
3

//// habit: a trait of std
use std::fmt::{Display, Formatter, Result};
struct Ticket { prints: u8 }
impl Display for Ticket {
    fn fmt(&self, f: &mut Formatter) -> Result { self.prints += 1; write!(f, "copy {}", self.prints) }
}
fn main() { let ticket = Ticket { prints: 0 }; println!("{ticket}, {ticket}"); }
//> write: Keep the field `prints` in a `RefCell`, and change it through `self.prints.borrow_mut()`.
use std::cell::RefCell;
use std::fmt::{Display, Formatter, Result};
struct Ticket { prints: RefCell<u8> }
impl Display for Ticket {
    fn fmt(&self, f: &mut Formatter) -> Result { *self.prints.borrow_mut() += 1; write!(f, "copy {}", self.prints.borrow()) }
}
fn main() { let ticket = Ticket { prints: RefCell::new(0) }; println!("{ticket}, {ticket}"); }
//> prints:
copy 1, copy 2

//// habit: pushing
struct Ana { bag: Vec<u8> }
impl Ana { fn take(&self) { self.bag.push(1); } }

//// habit: the trait was changed, and an override was not
trait Character { fn heal(&mut self); }
struct Ana;
impl Character for Ana { fn heal(&self) {} }

//// habit: a default method
trait Character { fn heal(&mut self); fn rest(&self) { self.heal(); } }

//// habit: self by value
struct Ana { lives: u8 }
impl Ana { fn heal(self) { self.lives = 3; } }

//// near miss: a variable that is not mut
struct Ana { lives: u8 }
impl Ana { fn count(&self) { let total = Vec::new(); total.push(self.lives); } }

//// near miss: a builder
struct Ana { lives: u8 }
impl Ana { fn healed(self) -> Self { self.lives = 3; self } }

//// habit: passing self to a function that changes it
struct Ana(u8);
fn heal(who: &mut Ana) { who.0 = 3; }
impl Ana { fn rest(&self) { heal(self); } }
fn main() { let mut ana = Ana(1); ana.rest(); println!("{}", ana.0); }
//> write: Declare `rest` with `&mut self`.
struct Ana(u8);
fn heal(who: &mut Ana) { who.0 = 3; }
impl Ana { fn rest(&mut self) { heal(self); } }
fn main() { let mut ana = Ana(1); ana.rest(); println!("{}", ana.0); }
//> prints:
3
