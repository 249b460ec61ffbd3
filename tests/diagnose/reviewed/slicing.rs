#[derive(Clone)]
struct Ticket { seat: u32 }
impl Ticket {
    fn seat(&self) -> u32 { self.seat }
    fn price(&self) -> u32 { 10 }
}
struct Pass { base: Ticket }
impl Pass { fn price(&self) -> u32 { self.base.price() / 2 } }

//// bug: stored in a field's list
struct Till { sold: Vec<Ticket> }
impl Till {
    fn sell(&mut self, pass: &Pass) { self.sold.push(pass.base.clone()); }
    fn total(&self) -> u32 { self.sold.iter().map(Ticket::price).sum() }
}

//// bug: passed to a function
fn charge(ticket: &Ticket) -> u32 { ticket.price() }
fn board(pass: &Pass) -> u32 { charge(&pass.base) }
//> write: Declare a trait with `price`, and implement it for `Ticket` and `Pass`. Pass the whole `Pass` here.
trait Priced { fn price(&self) -> u32; }
struct Ticket;
impl Priced for Ticket { fn price(&self) -> u32 { 10 } }
struct Pass { base: Ticket }
impl Priced for Pass { fn price(&self) -> u32 { self.base.price() / 2 } }
fn charge(ticket: &dyn Priced) -> u32 { ticket.price() }
fn main() { println!("{}", charge(&Pass { base: Ticket })); }
//> prints:
5

//// bug: turned into its base by From
impl From<Pass> for Ticket { fn from(pass: Pass) -> Self { pass.base } }
fn total(pass: Pass) -> u32 {
    let tickets: Vec<Ticket> = vec![pass.into()];
    tickets[0].price()
}

//// bug: printed as its base
use std::fmt::{Display, Formatter, Result};
impl Display for Ticket { fn fmt(&self, f: &mut Formatter) -> Result { write!(f, "ticket") } }
impl Display for Pass { fn fmt(&self, f: &mut Formatter) -> Result { write!(f, "pass") } }
fn show(ticket: &Ticket) { println!("{ticket}"); }
fn board(pass: &Pass) { show(&pass.base); }

//// bug: passed as the trait
trait Zoned { fn zones(&self) -> u32; }
impl Zoned for Ticket { fn zones(&self) -> u32 { 1 } }
impl Zoned for Pass { fn zones(&self) -> u32 { 6 } }
fn check(ticket: &dyn Zoned) -> u32 { ticket.zones() }
fn board(pass: &Pass) -> u32 { check(&pass.base) }
//> write: Pass the whole `Pass` here, and not its `Ticket`.
struct Ticket;
struct Pass { base: Ticket }
trait Zoned { fn zones(&self) -> u32; }
impl Zoned for Ticket { fn zones(&self) -> u32 { 1 } }
impl Zoned for Pass { fn zones(&self) -> u32 { 6 } }
fn check(ticket: &dyn Zoned) -> u32 { ticket.zones() }
fn main() { println!("{}", check(&Pass { base: Ticket })); }
//> prints:
6

//// bug: stored as the base, though both have the trait
trait Zoned { fn zones(&self) -> u32; }
impl Zoned for Ticket { fn zones(&self) -> u32 { 1 } }
impl Zoned for Pass { fn zones(&self) -> u32 { 6 } }
fn wallet(pass: Pass) -> u32 { let tickets: Vec<Ticket> = vec![pass.base]; tickets[0].zones() }
//> write: Pass the whole `Pass` here. Where it goes, change `Ticket` to `Box<dyn Zoned>` if it is stored
struct Ticket;
struct Pass { base: Ticket }
trait Zoned { fn zones(&self) -> u32; }
impl Zoned for Ticket { fn zones(&self) -> u32 { 1 } }
impl Zoned for Pass { fn zones(&self) -> u32 { 6 } }
fn wallet(pass: Pass) -> u32 { let tickets: Vec<Box<dyn Zoned>> = vec![Box::new(pass)]; tickets[0].zones() }
fn main() { println!("{}", wallet(Pass { base: Ticket })); }
//> prints:
6

//// near miss: only an inherited method is called
fn seat_of(ticket: &Ticket) -> u32 { ticket.seat() }
fn board(pass: &Pass) -> u32 { seat_of(&pass.base) }

//// near miss: the base's price is asked for by name
fn saving(pass: &Pass) -> u32 { pass.base.price() - pass.price() }

//// near miss: a later variable of the same name
fn both(pass: Pass, plain: Vec<Ticket>) {
    for ticket in [pass.base] { ticket.seat(); }
    for ticket in plain { ticket.price(); }
}

//// near miss: it becomes the base of a new object
fn renew(pass: &Pass) -> u32 { Pass { base: pass.base.clone() }.price() }

//// near miss: a shared parent in a tree
struct Stub { parent: std::rc::Rc<Ticket> }
impl Stub { fn price(&self) -> u32 { 0 } }
fn charge(ticket: &Ticket) -> u32 { ticket.price() }
fn refund(stub: &Stub) -> u32 { charge(&stub.parent) }
