//// habit: a field that Java starts at zero
struct Avio { rows: u8, sold: u8 }
fn main() { println!("{}", Avio { rows: 3 }.sold); }
//> write: Add `sold` to this `Avio`, with the value that the class starts with.
struct Avio { rows: u8, sold: u8 }
fn main() { println!("{}", Avio { rows: 3, sold: 0 }.sold); }
//> prints:
0

//// habit: a variable that is filled in
struct Avio { rows: u8 }
fn main() { let plane: Avio; plane.rows = 3; println!("{}", plane.rows); }
//> write: Build `plane` in one step where it is declared, with all its fields and their values in the struct's braces.
struct Avio { rows: u8 }
fn main() { let plane = Avio { rows: 3 }; println!("{}", plane.rows); }
//> prints:
3

//// habit: a first value beside the field
struct Avio { rows: u8 = 3 }
fn main() { println!("{}", Avio { rows: 3 }.rows); }
//> write: Remove each `=` and its value from the declaration of `Avio`, and give the field that value wherever the struct is built, such as in `new`.
struct Avio { rows: u8 }
fn main() { println!("{}", Avio { rows: 3 }.rows); }
//> prints:
3

//// habit: new fills in self
struct Avio { seats: u8 }
impl Avio { fn new(rows: u8) -> Self { self.seats = rows * 6; } }
fn main() { println!("{}", Avio::new(2).seats); }
//> write: Write the constructor of `Avio` as `fn new(..) -> Self`, with no `self` parameter, and end it with `Self { seats: .. }`, which gives each field its value.
struct Avio { seats: u8 }
impl Avio { fn new(rows: u8) -> Self { Self { seats: rows * 6 } } }
fn main() { println!("{}", Avio::new(2).seats); }
//> prints:
12

//// habit: a field that appears later
struct Avio { rows: u8 }
impl Avio { fn hire(&mut self) { self.pilot = 'a'; } }
fn main() { Avio { rows: 1 }.hire(); }
//> write: Declare the field `pilot` in the struct `Avio`, and give it a first value wherever the struct is built.
struct Avio { rows: u8, pilot: Option<char> }
impl Avio { fn hire(&mut self) { self.pilot = Some('a'); println!("{:?}", self.pilot); } }
fn main() { Avio { rows: 1, pilot: None }.hire(); }
//> prints:
Some('a')

//// habit: filled in step by step
struct Avio { rows: u8 }
fn make() -> Avio { let plane: Avio; plane.rows = 3; plane }

//// habit: a default value in the struct
struct Avio { rows: u8 = 3 }

//// habit: assigning to self in new
struct Avio { rows: u8 }
impl Avio { fn new(rows: u8) -> Self { self.rows = rows; } }

//// habit: a field that was never declared
struct Avio { rows: u8 }
impl Avio { fn hire(&mut self) { self.pilot = 1; } }

//// near miss: a misspelt field
struct Avio { rows: u8 }
fn make() -> Avio { Avio { rosw: 3 } }

//// near miss: a variable that may be unset
fn rows(long: bool) -> u8 { let rows; if long { rows = 3; } rows }
