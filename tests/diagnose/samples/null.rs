//// habit: a test of an Option of a trait object
trait Pet {}
fn main() { let cage: Option<Box<dyn Pet>> = None; println!("{}", cage == None); }
//> write: Write `cage.is_none()` in place of this comparison.
trait Pet {}
fn main() { let cage: Option<Box<dyn Pet>> = None; println!("{}", cage.is_none()); }
//> prints:
true

//// habit: null in an Option
fn main() { let name: Option<u8> = null; println!("{name:?}"); }
//> write: Write `None` in place of `null`, and make sure that its type is an `Option`.
fn main() { let name: Option<u8> = None; println!("{name:?}"); }
//> prints:
None

//// habit: None in a plain field
struct Seat { name: String }
fn main() { let mut seat = Seat { name: None }; seat.name = "Ana".to_owned(); println!("{}", seat.name.is_empty()); }
//> write: Where this `String` is declared, change its type to `Option<String>`, and wrap each real value in `Some(..)`.
struct Seat { name: Option<String> }
fn main() { let mut seat = Seat { name: None }; seat.name = Some("Ana".to_owned()); println!("{}", seat.name.is_none()); }
//> prints:
false

//// habit: a link without Some
struct Stop { next: Option<Box<Stop>> }
fn main() { let mut first = Stop { next: None }; first.next = Stop { next: None }; println!("{}", first.next.is_some()); }
//> write: Wrap this value in `Some(Box::new(..))`.
struct Stop { next: Option<Box<Stop>> }
fn main() { let mut first = Stop { next: None }; first.next = Some(Box::new(Stop { next: None })); println!("{}", first.next.is_some()); }
//> prints:
true

//// habit: a method that changes the object inside
struct Van { miles: u32 }
impl Van { fn drive(&mut self) { self.miles += 5; } }
fn main() { let mut bays = vec![Some(Van { miles: 0 })]; bays[0].drive(); println!("{}", bays[0].miles); }
//> write: Write `bays[0].as_mut().unwrap().drive`, which stops the program on `None`, as Python and Java do.
struct Van { miles: u32 }
impl Van { fn drive(&mut self) { self.miles += 5; } }
fn main() { let mut bays = vec![Some(Van { miles: 0 })]; bays[0].as_mut().unwrap().drive(); println!("{}", bays[0].as_ref().unwrap().miles); }
//> prints:
5

//// habit: what a map's get returns
struct Van { miles: u32 }
fn main() { let mut vans = std::collections::HashMap::from([(1, Van { miles: 0 })]); vans.get(&1).miles = 7; println!("{}", vans[&1].miles); }
//> write: Write `vans.get_mut(&1).unwrap().miles`, which stops the program on `None`, as Python and Java do.
struct Van { miles: u32 }
fn main() { let mut vans = std::collections::HashMap::from([(1, Van { miles: 0 })]); vans.get_mut(&1).unwrap().miles = 7; println!("{}", vans[&1].miles); }
//> prints:
7

//// habit: an Option as an argument
struct Van { miles: u32 }
fn show(van: &Van) { println!("{}", van.miles); }
fn main() { let bay = Some(Van { miles: 3 }); show(&bay); }
//> write: Write `bay.as_ref().unwrap()`, which stops the program on `None`, as Python and Java do.
struct Van { miles: u32 }
fn show(van: &Van) { println!("{}", van.miles); }
fn main() { let bay = Some(Van { miles: 3 }); show(bay.as_ref().unwrap()); }
//> prints:
3

//// habit: a test in an assertion
#[derive(Debug)]
struct Van;
fn main() { let bay: Option<Van> = None; assert_eq!(bay, None); println!("empty"); }
//> write: Write `.is_none()` in place of the test for a missing value, and `.is_some()` in place of its opposite.
#[derive(Debug)]
struct Van;
fn main() { let bay: Option<Van> = None; assert!(bay.is_none()); println!("empty"); }
//> prints:
empty

//// habit: an array of nulls
struct Van;
fn main() { let bays: Vec<Option<Van>> = vec![None; 1 + 2]; println!("{}", bays.len()); }
//> write: Make the `None`s one by one, with `(0..1+2).map(|_| None).collect::<Vec<_>>()` in place of this list.
struct Van;
fn main() { let bays: Vec<Option<Van>> = (0..1+2).map(|_| None).collect::<Vec<_>>(); println!("{}", bays.len()); }
//> prints:
3

//// habit: a shared node
struct Stop { next: Option<std::rc::Rc<std::cell::RefCell<Stop>>> }
fn visit(stop: &Stop) { stop.next.borrow(); }

//// habit: every way to test
struct Van;
fn test(bay: Option<Van>, lent: &Option<Van>) { if bay != None {} if None == bay {} if lent == None {} if bay {} if !bay {} if bay == null {} }

//// habit: a method of a trait object, and of a String
trait Pet { fn feed(&self); }
fn feed(cage: Option<Box<dyn Pet>>, name: Option<String>) { cage.feed(); name.len(); }

//// near miss: a method that the value lacks too
struct Van;
fn wash(bay: Option<Van>) { bay.wash(); }

//// habit: null
struct Seat { name: String }
fn free() -> Seat { Seat { name: null } }

//// habit: returning None
struct Seat;
fn find() -> Seat { None }

//// habit: comparing with None
fn free(name: String) -> bool { name == None }

//// habit: is None
fn show(name: Option<u8>) { if name is None {} }

//// habit: a forgotten Some
fn find() -> Option<u8> { 3 }

//// near miss: a forgotten unwrap
fn first(rows: &[u8]) -> &u8 { rows.first() }
//// habit: printing an Option
fn main() {
    for seat in [Some(3), None] { println!("seat {}", seat); }
}
//> write: Print `seat.as_ref().map_or("None".to_owned(), |value| value.to_string())`, as an argument after the string, in place of `seat`.
fn main() {
    for seat in [Some(3), None] { println!("seat {}", seat.as_ref().map_or("None".to_owned(), |value| value.to_string())); }
}
//> prints:
seat 3
seat None
//// habit: printing an Option with a precision
fn main() {
    let fare: Option<f64> = Some(12.5);
    println!("{fare:.2}");
}
//> write: Print `fare.as_ref().unwrap()`, as an argument after the string, in place of `fare`.
fn main() {
    let fare: Option<f64> = Some(12.5);
    println!("{:.2}", fare.as_ref().unwrap());
}
//> prints:
12.50
//// habit: the text of an Option
fn main() {
    let seat: Option<u8> = Some(3);
    println!("{}", seat.to_string());
}
//> write: Write `.as_ref().map_or("None".to_owned(), |value| value.to_string())` in place of `.to_string()`.
fn main() {
    let seat: Option<u8> = Some(3);
    println!("{}", seat.as_ref().map_or("None".to_owned(), |value| value.to_string()));
}
//> prints:
3
//// habit: an Option before a sign
fn main() {
    let bags: Option<i32> = Some(3);
    let total = bags + 1;
    println!("{total}");
}
//> write: Write `.unwrap()` after the `Option` on the left of `+`, which stops the program on `None`, as Python and Java do.
fn main() {
    let bags: Option<i32> = Some(3);
    let total = bags.unwrap() + 1;
    println!("{total}");
}
//> prints:
4
//// habit: an Option after a sign
fn main() {
    let bags: Option<i32> = Some(3);
    let mut total: i32 = 1;
    total += bags;
    println!("{total}");
}
//> write: Write `.unwrap()` after the `Option` on the right of `+=`, which stops the program on `None`, as Python and Java do.
fn main() {
    let bags: Option<i32> = Some(3);
    let mut total: i32 = 1;
    total += bags.unwrap();
    println!("{total}");
}
//> prints:
4
//// habit: adding to an Option
fn main() {
    let bags: Option<i32> = Some(3);
    let mut bags = bags;
    bags += 1;
    let total = bags.unwrap();
    println!("{total}");
}
//> write: Write `*bags.as_mut().unwrap()` before `+=`, which stops the program on `None`, as Python and Java do.
fn main() {
    let bags: Option<i32> = Some(3);
    let mut bags = bags;
    *bags.as_mut().unwrap() += 1;
    let total = bags.unwrap();
    println!("{total}");
}
//> prints:
4
//// near miss: printing a list, which Python and Java do differently
fn show(names: Vec<String>, rows: Option<Vec<u8>>) { println!("{names} {rows}"); }

//// near miss: a get with a default is never None
fn main() { let figs = std::collections::HashMap::<i32, i32>::new(); let n = figs.get(&1, 0) + 3; }

//// habit: printing a shared object that may be missing
use std::{cell::RefCell, rc::Rc};
fn main() { let mark = Some(Rc::new(RefCell::new(7))); println!("{}", mark); }
//> write: Print `mark.as_ref().map_or("None".to_owned(), |value| value.borrow().to_string())`, as an argument after the string, in place of `mark`.
use std::{cell::RefCell, rc::Rc};
fn main() { let mark = Some(Rc::new(RefCell::new(7))); println!("{}", mark.as_ref().map_or("None".to_owned(), |value| value.borrow().to_string())); }
//> prints:
7
