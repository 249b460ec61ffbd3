//// habit: a method
mod planes { pub struct Avio; impl Avio { fn rows(&self) {} } }
fn main() { planes::Avio.rows(); }

//// habit: building it
mod planes { pub struct Avio { rows: u8 } }
fn main() { planes::Avio { rows: 3 }; }

//// habit: a keyword
struct Avio { private rows: u8 }

//// habit: a keyword on a method
struct Avio;
impl Avio { protected fn rows(&self) {} }

//// habit: changing a field
mod planes { #[derive(Default)] pub struct Avio { rows: u8 } }
fn main() { let mut avio = planes::Avio::default(); avio.rows += 3; println!("{}", avio.rows); }
//> write: Write `pub` before `rows` in `Avio`, and before each other field that is used outside its module.
mod planes { #[derive(Default)] pub struct Avio { pub rows: u8 } }
fn main() { let mut avio = planes::Avio::default(); avio.rows += 3; println!("{}", avio.rows); }
//> prints:
3

//// habit: a constructor
mod planes { pub struct Avio(pub u8); impl Avio { fn new() -> Self { Avio(3) } } }
fn main() { println!("{}", planes::Avio::new().0); }
//> write: Write `pub` before the declaration of `new`.
mod planes { pub struct Avio(pub u8); impl Avio { pub fn new() -> Self { Avio(3) } } }
fn main() { println!("{}", planes::Avio::new().0); }
//> prints:
3

//// habit: a tuple struct
mod planes { pub struct Rows(u8); }
fn main() { println!("{}", planes::Rows(3).0); }
//> write: Write `pub` before each field in the brackets of `Rows`.
mod planes { pub struct Rows(pub u8); }
fn main() { println!("{}", planes::Rows(3).0); }
//> prints:
3

//// habit: public
mod planes { public struct Avio { pub rows: u8 } }
fn main() { println!("{}", planes::Avio { rows: 3 }.rows); }
//> write: Write `pub` in place of `public`.
mod planes { pub struct Avio { pub rows: u8 } }
fn main() { println!("{}", planes::Avio { rows: 3 }.rows); }
//> prints:
3

//// habit: private
struct Avio { first: u8, private rows: u8 }
fn main() { println!("{}", Avio { first: 1, rows: 3 }.rows); }
//> write: Delete `private`.
struct Avio { first: u8, rows: u8 }
fn main() { println!("{}", Avio { first: 1, rows: 3 }.rows); }
//> prints:
3

//// habit: public, in a trait's impl
trait Plane { fn rows(&self) -> u8; } struct Avio;
impl Plane for Avio { public fn rows(&self) -> u8 { 3 } }
fn main() { println!("{}", Avio.rows()); }
//> write: Delete `public`.
trait Plane { fn rows(&self) -> u8; } struct Avio;
impl Plane for Avio { fn rows(&self) -> u8 { 3 } }
fn main() { println!("{}", Avio.rows()); }
//> prints:
3

//// near miss: an import that is private in std
use std::collections::hash::map::HashMap;
