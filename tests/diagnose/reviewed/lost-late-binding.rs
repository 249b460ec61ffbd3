struct Clerk { hours: u32 }
impl Clerk {
    fn hours(&self) -> u32 { self.hours }
    fn rate(&self) -> u32 { 10 }
    fn pay(&self) -> u32 { self.hours() * self.rate() }
    fn yearly(&self) -> u32 { 12 * self.pay() }
}
struct Boss { base: Clerk }

//// bug: super, two calls away from the override
impl Boss {
    fn rate(&self) -> u32 { 30 }
    fn yearly(&self) -> u32 { self.base.yearly() + 1 }
}

//// bug: through an accessor
impl Boss {
    fn clerk(&self) -> &Clerk { &self.base }
    fn rate(&self) -> u32 { self.clerk().rate() * 3 }
    fn pay(&self) -> u32 { self.clerk().pay() }
}
//> write: Move the body of `pay` into a function that is generic over a trait. Put `rate` in that trait, and implement it for `Clerk` and `Boss`.
trait Paid { fn hours(&self) -> u32; fn rate(&self) -> u32; }
fn pay_of(worker: &impl Paid) -> u32 { worker.hours() * worker.rate() }
struct Clerk { hours: u32 }
impl Paid for Clerk { fn hours(&self) -> u32 { self.hours } fn rate(&self) -> u32 { 10 } }
impl Clerk { fn pay(&self) -> u32 { pay_of(self) } }
struct Boss { base: Clerk }
impl Paid for Boss { fn hours(&self) -> u32 { self.base.hours() } fn rate(&self) -> u32 { self.base.rate() * 3 } }
impl Boss { fn pay(&self) -> u32 { pay_of(self) } }
fn main() { let boss = Boss { base: Clerk { hours: 2 } }; println!("{} {}", boss.base.pay(), boss.pay()); }
//> prints:
20 60

//// bug: an inherited method through Deref
impl Boss { fn rate(&self) -> u32 { 30 } }
impl std::ops::Deref for Boss {
    type Target = Clerk;
    fn deref(&self) -> &Clerk { &self.base }
}
fn payslip(boss: &Boss) -> u32 { boss.pay() }

//// bug: three levels
struct Owner { base: Boss }
impl Boss { fn pay(&self) -> u32 { self.base.pay() } }
impl Owner {
    fn rate(&self) -> u32 { 90 }
    fn pay(&self) -> u32 { self.base.pay() }
}

//// bug: the base's Display
use std::fmt::{Display, Formatter, Result};
impl Display for Clerk { fn fmt(&self, f: &mut Formatter) -> Result { write!(f, "{}", self.rate()) } }
impl Display for Boss { fn fmt(&self, f: &mut Formatter) -> Result { write!(f, "{}!", self.base) } }
impl Boss { fn rate(&self) -> u32 { 30 } }

//// bug: a trait's default
trait Titled { fn title(&self) -> &str { "clerk" } fn badge(&self) -> String { self.title().to_uppercase() } }
impl Titled for Clerk {}
impl Titled for Boss { fn title(&self) -> &str { "boss" } fn badge(&self) -> String { self.base.badge() + "!" } }
//> write: Move the body of `badge` into a function that takes `&(impl Titled + ?Sized)`.
struct Clerk;
struct Boss { base: Clerk }
fn badge_of(worker: &(impl Titled + ?Sized)) -> String { worker.title().to_uppercase() }
trait Titled { fn title(&self) -> &str { "clerk" } fn badge(&self) -> String { badge_of(self) } }
impl Titled for Clerk {}
impl Titled for Boss { fn title(&self) -> &str { "boss" } fn badge(&self) -> String { badge_of(self) + "!" } }
fn main() { println!("{}", Boss { base: Clerk }.badge()); }
//> prints:
BOSS!

//// near miss: the inner method is only repeated
impl Boss {
    fn hours(&self) -> u32 { self.base.hours }
    fn rate(&self) -> u32 { 10 }
    fn pay(&self) -> u32 { self.base.pay() + 1 }
}

//// near miss: late binding would go round for ever
impl Boss { fn rate(&self) -> u32 { self.base.pay() / 2 } }

//// near miss: the caller uses its own override too
impl Boss {
    fn rate(&self) -> u32 { 30 }
    fn pay(&self) -> u32 { self.base.pay() + self.rate() }
}

//// near miss: a wrapper whose method has other types
impl Boss {
    fn rate(&self) -> f64 { 0.5 }
    fn pay(&self) -> u32 { self.base.pay() }
}

//// near miss: the base is asked on purpose
impl Boss {
    fn rate(&self) -> u32 { 30 }
    fn pay(&self) -> u32 { self.base.hours * self.rate() }
}
fn extra(boss: &Boss) -> u32 { boss.pay() - boss.base.pay() }
