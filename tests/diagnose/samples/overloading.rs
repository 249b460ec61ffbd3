//// habit: two constructors
struct Avio { rows: u8 }
impl Avio { fn new() -> Self { Self { rows: 9 } } fn new(rows: u8) -> Self { Self { rows } } }
fn main() { println!("{} {}", Avio::new().rows, Avio::new(3).rows); }
//> write: Rename the `new` that takes `rows` to `with_rows`, and use the new name in the calls that are meant for it.
struct Avio { rows: u8 }
impl Avio { fn new() -> Self { Self { rows: 9 } } fn with_rows(rows: u8) -> Self { Self { rows } } }
fn main() { println!("{} {}", Avio::new().rows, Avio::with_rows(3).rows); }
//> prints:
9 3

//// habit: only the types differ
fn show(value: u8) { println!("number {value}"); }
fn show(value: &str) { println!("text {value}"); }
fn main() { show(1); show("a"); }
//> write: Give this `show` a name of its own, and use the new name in the calls that are meant for it.
fn show(value: u8) { println!("number {value}"); }
fn show_text(value: &str) { println!("text {value}"); }
fn main() { show(1); show_text("a"); }
//> prints:
number 1
text a

//// near miss: a function pasted twice
fn book(row: u8) {}
fn book(number: u8) {}

//// habit: free functions
fn book(row: u8) {}
fn book(row: u8, letter: char) {}
fn main() { book(1); }

//// habit: in a trait
trait Plane { fn book(&self, row: u8); fn book(&self, name: &str); }

//// habit: in two impls
struct Avio;
impl Avio { fn book(&self, row: u8) {} }
impl Avio { fn book(&self, name: &str) {} }
fn main() { Avio.book("Ana"); }

//// near miss: a struct pasted twice
struct Avio;
struct Avio;
