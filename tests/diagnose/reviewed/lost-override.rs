trait Bird {
    fn weight(&self) -> u32;
    fn flies(&self) -> bool { true }
}
struct Gull;
impl Bird for Gull { fn weight(&self) -> u32 { 1 } }
struct Penguin;
impl Bird for Penguin {
    fn weight(&self) -> u32 { 9 }
    fn flies(&self) -> bool { false }
}

//// bug: a subclass
struct Emperor { penguin: Penguin }
impl Bird for Emperor { fn weight(&self) -> u32 { self.penguin.weight() * 3 } }
fn main() { Emperor { penguin: Penguin }.flies(); }
//> write: Add `flies` to `impl Bird for Emperor`, with the body `self.penguin.flies()`.
trait Bird { fn flies(&self) -> bool { true } }
struct Penguin;
impl Bird for Penguin { fn flies(&self) -> bool { false } }
struct Emperor { penguin: Penguin }
impl Bird for Emperor { fn flies(&self) -> bool { self.penguin.flies() } }
fn main() { println!("{}", Emperor { penguin: Penguin }.flies()); }
//> prints:
false

//// bug: a decorator
struct Ringed { bird: Box<dyn Bird>, ring: u32 }
impl Bird for Ringed { fn weight(&self) -> u32 { self.bird.weight() + self.ring } }
fn main() { Ringed { bird: Box::new(Penguin), ring: 1 }.flies(); }

//// bug: an enum
enum AnyBird { Gull(Gull), Penguin(Penguin) }
impl Bird for AnyBird {
    fn weight(&self) -> u32 {
        match self { Self::Gull(gull) => gull.weight(), Self::Penguin(penguin) => penguin.weight() }
    }
}
fn main() { AnyBird::Penguin(Penguin).flies(); }
//> write: Add `flies` to `impl Bird for AnyBird`, with a `match` that calls `flies` on each variant's value.
trait Bird { fn flies(&self) -> bool { true } }
struct Penguin;
impl Bird for Penguin { fn flies(&self) -> bool { false } }
enum AnyBird { Penguin(Penguin) }
impl Bird for AnyBird {
    fn flies(&self) -> bool { match self { Self::Penguin(penguin) => penguin.flies() } }
}
fn main() { println!("{}", AnyBird::Penguin(Penguin).flies()); }
//> prints:
false

//// bug: a box that implements the trait
impl Bird for Box<dyn Bird> { fn weight(&self) -> u32 { (**self).weight() } }
fn main() { let bird: Box<dyn Bird> = Box::new(Penguin); bird.flies(); }
//> write: Add `flies` to `impl Bird for Box<dyn Bird>`, with the body `(**self).flies()`.
trait Bird { fn flies(&self) -> bool { true } }
struct Penguin;
impl Bird for Penguin { fn flies(&self) -> bool { false } }
impl Bird for Box<dyn Bird> { fn flies(&self) -> bool { (**self).flies() } }
fn main() { let bird: Box<dyn Bird> = Box::new(Penguin); println!("{}", bird.flies()); }
//> prints:
false

//// near miss: the decorator never holds a type that overrides it
struct Ringed<B> { inner: B }
impl<B: Bird> Bird for Ringed<B> { fn weight(&self) -> u32 { self.inner.weight() } }
fn main() { Ringed { inner: Gull }.flies(); Penguin.flies(); }

//// near miss: a whole adds up its parts
struct Colony { penguin: Penguin, others: u32 }
impl Bird for Colony { fn weight(&self) -> u32 { self.penguin.weight() + self.others } }
fn main() { Colony { penguin: Penguin, others: 5 }.flies(); }

//// near miss: the field has a role
struct Skua { prey: Penguin }
impl Bird for Skua { fn weight(&self) -> u32 { self.prey.weight() } }
fn main() { Skua { prey: Penguin }.flies(); }

//// near miss: the default asks the base
trait Fish {
    fn base(&self) -> Option<&dyn Fish> { None }
    fn fins(&self) -> u32 { self.base().map_or(2, |base| base.fins()) }
}
struct Eel;
impl Fish for Eel { fn fins(&self) -> u32 { 1 } }
struct Moray { base: Eel }
impl Fish for Moray { fn base(&self) -> Option<&dyn Fish> { Some(&self.base) } }
fn main() { Moray { base: Eel }.fins(); }
