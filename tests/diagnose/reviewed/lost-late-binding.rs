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
