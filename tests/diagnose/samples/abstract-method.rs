//// habit: a method with no body
struct Ticket { zones: u32 }
impl Ticket { fn rate(&self) -> u32; fn price(&self) -> u32 { self.zones * self.rate() } }
struct Pass { base: Ticket }
impl Pass { fn rate(&self) -> u32 { 5 } }
//> write: Keep only the fields and the constructors in a plain `struct Ticket`, and move its methods to a trait `TicketLike`, where an abstract method is a `fn` with no body.
struct Ticket { zones: u32 }
trait TicketLike {
    fn base(&self) -> &Ticket;
    fn base_mut(&mut self) -> &mut Ticket;
    fn rate(&self) -> u32;
    fn price(&self) -> u32 { self.base().zones * self.rate() }
}
struct Pass { base: Ticket }
impl TicketLike for Pass {
    fn base(&self) -> &Ticket { &self.base }
    fn base_mut(&mut self) -> &mut Ticket { &mut self.base }
    fn rate(&self) -> u32 { 5 }
}
fn main() { println!("{}", Pass { base: Ticket { zones: 3 } }.price()); }
//> prints:
15

//// habit: the keyword in a trait
trait Fare { abstract fn rate(&self) -> u32; }
struct Pass;
impl Fare for Pass { fn rate(&self) -> u32 { 5 } }
fn main() { println!("{}", Pass.rate()); }
//> write: Delete `abstract`, because a `fn` with no body in a trait is abstract already.
trait Fare { fn rate(&self) -> u32; }
struct Pass;
impl Fare for Pass { fn rate(&self) -> u32 { 5 } }
fn main() { println!("{}", Pass.rate()); }
//> prints:
5

//// habit: an abstract struct
pub abstract struct Ticket { zones: u32 }

//// habit: an abstract class
public abstract class Ticket { int zones; }

//// habit: in the middle of a family
struct Ticket;
abstract struct Pass extends Ticket { days: u32 }

//// habit: the keyword in an impl
struct Ticket;
impl Ticket { pub abstract fn rate(&self) -> u32; }

//// habit: Python's decorator
struct Ticket;
impl Ticket { #[abstractmethod] fn rate(&self) {} }

//// near miss: a field of that name
struct Paper { abstract: String }

//// near miss: a function with no body
fn rate() -> u32;
