//// habit: a dot after the type
struct Raft { seats: u32 }
impl Raft { fn new(seats: u32) -> Self { Self { seats } } }
fn main() { println!("{}", Raft.new(4).seats); }
//> write: Write `Raft::new` in place of `Raft.new`.
struct Raft { seats: u32 }
impl Raft { fn new(seats: u32) -> Self { Self { seats } } }
fn main() { println!("{}", Raft::new(4).seats); }
//> prints:
4

//// habit: the type is called
struct Raft { seats: u32 }
impl Raft { fn new(rows: u32) -> Self { Self { seats: rows * 2 } } }
fn main() { println!("{}", Raft(4).seats); }
//> write: Make the object with `Raft::new(..)`, and pass the values in the order of its parameters, without names.
struct Raft { seats: u32 }
impl Raft { fn new(rows: u32) -> Self { Self { seats: rows * 2 } } }
fn main() { println!("{}", Raft::new(4).seats); }
//> prints:
8

//// habit: __init__
struct Raft { seats: u32 }
impl Raft { fn __init__(&mut self, rows: u32) { self.seats = rows * 2; } }
fn main() { println!("{}", Raft(4).seats); }
//> write: Write the constructor of `Raft` as `fn new(..) -> Self`, with no `self` parameter, and end it with `Self { seats: .. }`, which gives each field its value.
struct Raft { seats: u32 }
impl Raft { fn new(rows: u32) -> Self { Self { seats: rows * 2 } } }
fn main() { println!("{}", Raft::new(4).seats); }
//> prints:
8

//// habit: keyword arguments in another order
struct Raft { seats: u32, oars: u32 }
impl Raft { fn new(seats: u32, oars: u32) -> Self { Self { seats, oars } } }
fn main() { let raft = Raft::new(oars = 2, seats = 6); println!("{} {}", raft.seats, raft.oars); }
//> write: Remove the names from this call, and pass every value in the order in which `Raft::new` declares its parameters: `seats, oars`.
struct Raft { seats: u32, oars: u32 }
impl Raft { fn new(seats: u32, oars: u32) -> Self { Self { seats, oars } } }
fn main() { let raft = Raft::new(6, 2); println!("{} {}", raft.seats, raft.oars); }
//> prints:
6 2

//// habit: keyword arguments with colons
struct Raft { seats: u32 }
impl Raft { fn new(seats: u32) -> Self { Self { seats } } }
fn main() { Raft::new(seats: 6); }

//// habit: a new that nobody wrote
struct Raft { seats: u32 }
fn main() { Raft::new(4); }

//// habit: a constructor named after its class
struct Raft { seats: u32 }
impl Raft { fn Raft(seats: u32) { self.seats = seats; } }

//// habit: the same, with this
struct Raft { seats: u32 }
impl Raft { fn Raft(seats: u32) { this.seats = seats; } }

//// habit: a dot after a path
mod river { pub struct Raft { seats: u32 } impl Raft { pub fn new() -> Self { Self { seats: 1 } } } }
fn main() { river::Raft.new(); }

//// habit: a constructor without fn
struct Raft { seats: u32 }
impl Raft { pub Raft(seats: u32) { } }

//// habit: a new that takes self
struct Raft { seats: u32 }
impl Raft { fn new(&mut self, seats: u32) { self.seats = seats; } }
fn main() { Raft::new(4); }

//// habit: a new with no return type
struct Raft { seats: u32 }
impl Raft { fn new(seats: u32) { Raft { seats } } }

//// habit: a static method of a unit struct, a variant, and a type of std
struct Sums;
impl Sums { fn three() -> u32 { 3 } }
enum Side { Left }
fn main() { Sums.three(); Side.Left; let names: Vec<u8> = Vec.new(); }

//// near miss: a misspelt function
struct Raft;
impl Raft { fn launch() {} }
fn main() { Raft::lanch(); }

//// near miss: an argument forgotten
struct Raft { seats: u32 }
impl Raft { fn new(seats: u32) -> Self { Self { seats } } }
fn main() { Raft::new(); }
