//// habit: a default that a call relies on
fn seats(rows: u8, columns: u8 = 6) -> u8 { rows * columns }
fn main() { println!("{}", seats(3)); }
//> write: Remove each default from the signature of `seats`, and pass its value, here `6`, in every call that leaves it out.
fn seats(rows: u8, columns: u8) -> u8 { rows * columns }
fn main() { println!("{}", seats(3, 6)); }
//> prints:
18

//// habit: keywords in another order
fn free(seats: u8, taken: u8) -> u8 { seats - taken }
fn main() { let seats = 9; println!("{}", free(taken = 2, seats = seats)); }
//> write: Remove the names from this call, and pass every value in the order in which `free` declares its parameters: `seats, taken`.
fn free(seats: u8, taken: u8) -> u8 { seats - taken }
fn main() { let seats = 9; println!("{}", free(seats, 2)); }
//> prints:
7

//// habit: a method's Option left out
struct Avio;
impl Avio { fn row(&self, wanted: Option<u8>) -> u8 { wanted.unwrap_or(1) } }
fn main() { println!("{}", Avio.row()); }
//> write: Pass `None` for each `Option` that this call of `row` leaves out.
struct Avio;
impl Avio { fn row(&self, wanted: Option<u8>) -> u8 { wanted.unwrap_or(1) } }
fn main() { println!("{}", Avio.row(None)); }
//> prints:
1

//// habit: in a function
fn plane(rows: u8, first: u8 = 0) {}
fn main() { plane(3); }

//// habit: a keyword argument
fn plane(rows: u8, first: u8) {}
fn main() { plane(3, first = 1); }

//// habit: an Option left out
struct Avio;
impl Avio { fn new(rows: u8, first: Option<u8>) -> Self { Avio } }
fn main() { Avio::new(3); }

//// near miss: an argument forgotten
fn plane(rows: u8, first: u8) {}
fn main() { plane(3); }

//// near miss: a variable that was never declared
fn main() { first = 1; }
