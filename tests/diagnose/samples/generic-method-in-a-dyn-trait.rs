//// habit: anything that prints
use std::fmt::Display;
trait Log { fn log<T>(&self, value: T) where T: Display; }
struct Loud;
impl Log for Loud { fn log<T>(&self, value: T) where T: Display { println!("{value}!"); } }
fn main() { let log: &dyn Log = &Loud; log.log(1); log.log("two"); }
//> write: Let `log` take `value: &dyn Display` and have no type parameter, in `Log` and in each `impl` of it.
use std::fmt::Display;
trait Log { fn log(&self, value: &dyn Display); }
struct Loud;
impl Log for Loud { fn log(&self, value: &dyn Display) { println!("{value}!"); } }
fn main() { let log: &dyn Log = &Loud; log.log(&1); log.log(&"two"); }
//> prints:
1!
two!

//// habit: the result has the same type
trait Filter { fn pass<T>(&self, value: T) -> T; }
struct Open;
impl Filter for Open { fn pass<T>(&self, value: T) -> T { value } }
fn main() { let filter: &dyn Filter = &Open; println!("{}", filter.pass(7)); }
//> write: Replace each type parameter of `pass` with one type, in `Filter` and in each `impl` of it.
trait Filter { fn pass(&self, value: i32) -> i32; }
struct Open;
impl Filter for Open { fn pass(&self, value: i32) -> i32 { value } }
fn main() { let filter: &dyn Filter = &Open; println!("{}", filter.pass(7)); }
//> prints:
7

//// habit: an impl argument
trait Character { fn fight(&self, other: &impl Character); }
fn show(who: Box<dyn Character>) {}

//// near miss: a type parameter that was never declared
trait Character { fn fight(&self, other: T); }
