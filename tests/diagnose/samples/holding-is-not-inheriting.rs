//// habit: a field of the base
struct Avio { rows: u8 } struct Cat { base: Avio }
fn rows(cat: &Cat) -> u8 { cat.rows }

//// habit: passed as the base
struct Avio; struct Cat { base: Avio }
fn show(plane: &Avio) {}
fn main() { show(&Cat { base: Avio }); }

//// habit: the base's trait
trait Plane {} struct Avio; struct Cat { base: Avio }
impl Plane for Avio {}
fn main() { let plane: Box<dyn Plane> = Box::new(Cat { base: Avio }); }

//// habit: a method of the base's trait, two levels down
trait Plane { fn fly(&self) {} } struct Avio; struct Res(Avio); struct Cat(Res);
impl Plane for Avio {}
fn show(cat: &Cat) { cat.fly(); }

//// habit: the base's trait, whose method calls an override
trait Plane { fn width(&self) -> u8; fn seats(&self) -> u8; }
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Plane for Avio { fn width(&self) -> u8 { 6 } fn seats(&self) -> u8 { self.rows * self.width() } }
impl Cat { fn width(&self) -> u8 { 4 } }
fn seats(plane: &dyn Plane) -> u8 { plane.seats() }
fn main() { println!("{}", seats(&Cat { base: Avio { rows: 2 } })); }
//> write: Move the methods of `impl Plane for Avio` into `Plane` as default methods, and write `impl Plane for Cat` with the overrides of `Cat`.
trait Plane {
    fn base(&self) -> &Avio;
    fn base_mut(&mut self) -> &mut Avio;
    fn width(&self) -> u8 { 6 }
    fn seats(&self) -> u8 { self.base().rows * self.width() }
}
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Plane for Avio {
    fn base(&self) -> &Avio { self }
    fn base_mut(&mut self) -> &mut Avio { self }
}
impl Plane for Cat {
    fn base(&self) -> &Avio { &self.base }
    fn base_mut(&mut self) -> &mut Avio { &mut self.base }
    fn width(&self) -> u8 { 4 }
}
fn seats(plane: &dyn Plane) -> u8 { plane.seats() }
fn main() { println!("{}", seats(&Cat { base: Avio { rows: 2 } })); }
//> prints:
8

//// habit: an override in a list of the base
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Avio { fn seats(&self) -> u8 { 6 * self.rows } }
impl Cat { fn seats(&self) -> u8 { 4 * self.base.rows } }
fn main() {
    let mut fleet: Vec<Avio> = Vec::new();
    fleet.push(Cat { base: Avio { rows: 2 } });
    println!("{}", fleet[0].seats());
}
//> write: Write `Box<dyn AvioLike>` in place of `Avio` where this type is declared, with `AvioLike` as a trait that `Avio` and `Cat` both implement.
struct Avio { rows: u8 } struct Cat { base: Avio }
trait AvioLike {
    fn base(&self) -> &Avio;
    fn base_mut(&mut self) -> &mut Avio;
    fn seats(&self) -> u8 { 6 * self.base().rows }
}
impl AvioLike for Avio {
    fn base(&self) -> &Avio { self }
    fn base_mut(&mut self) -> &mut Avio { self }
}
impl AvioLike for Cat {
    fn base(&self) -> &Avio { &self.base }
    fn base_mut(&mut self) -> &mut Avio { &mut self.base }
    fn seats(&self) -> u8 { 4 * self.base.rows }
}
fn main() {
    let mut fleet: Vec<Box<dyn AvioLike>> = Vec::new();
    fleet.push(Box::new(Cat { base: Avio { rows: 2 } }));
    println!("{}", fleet[0].seats());
}
//> prints:
8

//// habit: a method that another subclass overrides
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Avio { fn seats(&self) -> u8 { 6 * self.rows } }
impl Cat { fn seats(&self) -> u8 { 4 * self.base.rows } }
struct Res { base: Avio }
fn main() { println!("{} {}", Res { base: Avio { rows: 2 } }.seats(), Cat { base: Avio { rows: 2 } }.seats()); }
//> write: Move `seats` from `Avio` into a new trait `AvioLike` as a default method, and write `impl AvioLike` for `Avio` and for each subclass, with its overrides in that block.
struct Avio { rows: u8 } struct Cat { base: Avio }
trait AvioLike {
    fn base(&self) -> &Avio;
    fn base_mut(&mut self) -> &mut Avio;
    fn seats(&self) -> u8 { 6 * self.base().rows }
}
impl AvioLike for Avio {
    fn base(&self) -> &Avio { self }
    fn base_mut(&mut self) -> &mut Avio { self }
}
impl AvioLike for Cat {
    fn base(&self) -> &Avio { &self.base }
    fn base_mut(&mut self) -> &mut Avio { &mut self.base }
    fn seats(&self) -> u8 { 4 * self.base.rows }
}
struct Res { base: Avio }
impl AvioLike for Res {
    fn base(&self) -> &Avio { &self.base }
    fn base_mut(&mut self) -> &mut Avio { &mut self.base }
}
fn main() { println!("{} {}", Res { base: Avio { rows: 2 } }.seats(), Cat { base: Avio { rows: 2 } }.seats()); }
//> prints:
12 8

//// habit: the base's method, through dyn
struct Avio { rows: u8 } struct Cat { base: Avio }
trait Plane { fn base(&self) -> &Avio; fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn base(&self) -> &Avio { &self.base } fn width(&self) -> u8 { 4 } }
impl Avio { fn seats(&self) -> u8 { self.rows } }
impl Cat { fn seats(&self) -> u8 { 1 } }
fn seats(plane: &dyn Plane) -> u8 { plane.seats() }
fn main() { println!("{}", seats(&Cat { base: Avio { rows: 2 } })); }
//> write: Move `seats` from `Avio` into `Plane` as a default method, and move each override of it into that struct's `impl Plane`.
struct Avio { rows: u8 } struct Cat { base: Avio }
trait Plane { fn base(&self) -> &Avio; fn width(&self) -> u8 { 6 } fn seats(&self) -> u8 { self.base().rows } }
impl Plane for Cat { fn base(&self) -> &Avio { &self.base } fn width(&self) -> u8 { 4 } fn seats(&self) -> u8 { 1 } }
fn seats(plane: &dyn Plane) -> u8 { plane.seats() }
fn main() { println!("{}", seats(&Cat { base: Avio { rows: 2 } })); }
//> prints:
1

//// habit: a trait object, passed as the base
struct Avio { rows: u8 } struct Cat { base: Avio }
trait Plane { fn base(&self) -> &Avio; fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn base(&self) -> &Avio { &self.base } fn width(&self) -> u8 { 4 } }
fn rows(plane: &Avio) -> u8 { plane.rows }
fn main() {
    let plane: Box<dyn Plane> = Box::new(Cat { base: Avio { rows: 2 } });
    println!("{}", rows(&plane));
}
//> write: Write `&dyn Plane` in place of `&Avio` where this type is declared.
struct Avio { rows: u8 } struct Cat { base: Avio }
trait Plane { fn base(&self) -> &Avio; fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn base(&self) -> &Avio { &self.base } fn width(&self) -> u8 { 4 } }
fn rows(plane: &dyn Plane) -> u8 { plane.base().rows }
fn main() {
    let plane: Box<dyn Plane> = Box::new(Cat { base: Avio { rows: 2 } });
    println!("{}", rows(plane.as_ref()));
}
//> prints:
2

//// habit: a new subclass of an abstract base
struct Avio { rows: u8 } struct Cat { base: Avio }
trait Plane { fn base(&self) -> &Avio; fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn base(&self) -> &Avio { &self.base } fn width(&self) -> u8 { 4 } }
struct Res { base: Avio }
fn rows(plane: &dyn Plane) -> u8 { plane.base().rows }
fn main() { println!("{}", rows(&Res { base: Avio { rows: 2 } })); }
//> write: Write `impl Plane for Res` with the overrides of `Res`, and let `base` return a reference to `self.base`.
struct Avio { rows: u8 } struct Cat { base: Avio }
trait Plane { fn base(&self) -> &Avio; fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn base(&self) -> &Avio { &self.base } fn width(&self) -> u8 { 4 } }
struct Res { base: Avio }
impl Plane for Res { fn base(&self) -> &Avio { &self.base } }
fn rows(plane: &dyn Plane) -> u8 { plane.base().rows }
fn main() { println!("{}", rows(&Res { base: Avio { rows: 2 } })); }
//> prints:
2

//// habit: an interface that unrelated types have too
trait Loud { fn noise(&self) -> u8 { 0 } }
struct Drum; struct Avio; struct Cat { base: Avio }
impl Loud for Drum {}
impl Loud for Avio { fn noise(&self) -> u8 { 9 } }
fn main() { println!("{}", Cat { base: Avio }.noise()); }
//> write: Write `impl Loud for Cat` with the overrides of `Cat`, and pass every other method of `impl Loud for Avio` on to `self.base`.
trait Loud { fn noise(&self) -> u8 { 0 } }
struct Drum; struct Avio; struct Cat { base: Avio }
impl Loud for Drum {}
impl Loud for Avio { fn noise(&self) -> u8 { 9 } }
impl Loud for Cat { fn noise(&self) -> u8 { self.base.noise() } }
fn main() { println!("{}", Cat { base: Avio }.noise()); }
//> prints:
9

//// habit: self as its own base
struct Avio { rows: u8 } struct Cat { base: Avio }
trait Plane { fn base(&self) -> &Avio; fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn base(&self) -> &Avio { self } fn width(&self) -> u8 { 4 } }
fn main() { println!("{}", Cat { base: Avio { rows: 2 } }.base().rows); }
//> write: Return `&self.base` here.
struct Avio { rows: u8 } struct Cat { base: Avio }
trait Plane { fn base(&self) -> &Avio; fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn base(&self) -> &Avio { &self.base } fn width(&self) -> u8 { 4 } }
fn main() { println!("{}", Cat { base: Avio { rows: 2 } }.base().rows); }
//> prints:
2

//// habit: changing a field of the base
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Cat { fn grow(&mut self) { self.rows += 1; } }
fn main() { let mut cat = Cat { base: Avio { rows: 2 } }; cat.grow(); println!("{}", cat.base.rows); }
//> write: Write `.base.rows` in place of `.rows`.
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Cat { fn grow(&mut self) { self.base.rows += 1; } }
fn main() { let mut cat = Cat { base: Avio { rows: 2 } }; cat.grow(); println!("{}", cat.base.rows); }
//> prints:
3

//// habit: the base's fields in a literal
struct Avio { rows: u8 } struct Cat { base: Avio, first: u8 }
fn main() { println!("{}", Cat { rows: 2, first: 1 }.base.rows); }
//> write: Move the fields that belong to the base inside `base: Avio { .. }`.
struct Avio { rows: u8 } struct Cat { base: Avio, first: u8 }
fn main() { println!("{}", Cat { base: Avio { rows: 2 }, first: 1 }.base.rows); }
//> prints:
2

//// habit: a method of the middle one of three levels
struct Avio; struct Cat { base: Avio } struct Jet { base: Cat }
impl Cat { fn first(&self) -> u8 { 2 } }
fn main() { println!("{}", Jet { base: Cat { base: Avio } }.first()); }
//> write: Declare `first` in `AvioLike`, the one trait for `Avio` and all its subclasses, with `unimplemented!()` as its default body.
struct Avio; struct Cat { base: Avio } struct Jet { base: Cat }
trait AvioLike { fn first(&self) -> u8 { unimplemented!() } }
impl AvioLike for Avio {}
impl AvioLike for Cat { fn first(&self) -> u8 { 2 } }
impl AvioLike for Jet { fn first(&self) -> u8 { 2 } }
fn main() { println!("{}", Jet { base: Cat { base: Avio } }.first()); }
//> prints:
2

//// habit: the trait's method, on a base that lacks the trait
trait Plane { fn seats(&self) -> u8 { 1 } }
struct Avio; struct Cat { base: Avio }
impl Plane for Cat {}
fn main() { println!("{}", Avio.seats()); }
//> write: Write `impl Plane for Avio`, so that the base has the default methods too.
trait Plane { fn seats(&self) -> u8 { 1 } }
struct Avio; struct Cat { base: Avio }
impl Plane for Cat {}
impl Plane for Avio {}
fn main() { println!("{}", Avio.seats()); }
//> prints:
1

//// habit: the trait's method, on the base inside a subclass
trait Plane { fn seats(&self) -> u8 { 1 } }
struct Avio; struct Cat { base: Avio }
impl Plane for Cat { fn seats(&self) -> u8 { 2 } }
fn main() { let cat = Cat { base: Avio }; println!("{}", cat.base.seats()); }
//> write: Remove `.base` before `.seats`, which is a method of the whole object.
trait Plane { fn seats(&self) -> u8 { 1 } }
struct Avio; struct Cat { base: Avio }
impl Plane for Cat { fn seats(&self) -> u8 { 2 } }
fn main() { let cat = Cat { base: Avio }; println!("{}", cat.seats()); }
//> prints:
2

//// habit: the trait's method, called by a method of the base
trait Plane { fn seats(&self) -> u8 { 1 } }
struct Avio; struct Cat { base: Avio }
impl Avio { fn price(&self) -> u8 { 10 * self.seats() } }
impl Plane for Cat { fn seats(&self) -> u8 { 2 } }
//> write: Move `price` from `Avio` into `Plane` as a default method, and move each override of it into that struct's `impl Plane`.
trait Plane { fn seats(&self) -> u8 { 1 } fn price(&self) -> u8 { 10 * self.seats() } }
struct Avio; struct Cat { base: Avio }
impl Plane for Cat { fn seats(&self) -> u8 { 2 } }
fn main() { println!("{}", Cat { base: Avio }.price()); }
//> prints:
20

//// habit: a static method of the base
struct Avio; struct Cat { base: Avio }
impl Avio { fn limit() -> u8 { 3 } }
fn main() { println!("{}", Cat::limit()); }
//> write: Call it as `Avio::limit`, with the name of the struct that has it.
struct Avio; struct Cat { base: Avio }
impl Avio { fn limit() -> u8 { 3 } }
fn main() { println!("{}", Avio::limit()); }
//> prints:
3

//// habit: the fields of a base that has a constructor
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Avio { fn new(rows: u8) -> Self { Self { rows: rows.min(9) } } }
impl Cat { fn new(rows: u8) -> Self { Self { rows } } }
fn main() { println!("{}", Cat::new(20).base.rows); }
//> write: Write `base: Avio::new(..)` in place of the fields that belong to the base.
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Avio { fn new(rows: u8) -> Self { Self { rows: rows.min(9) } } }
impl Cat { fn new(rows: u8) -> Self { Self { base: Avio::new(rows) } } }
fn main() { println!("{}", Cat::new(20).base.rows); }
//> prints:
9

//// habit: a shared subclass, passed as the base
use std::{cell::RefCell, rc::Rc};
struct Avio; struct Cat { base: Avio }
fn add(_plane: Avio) { println!("added"); }
fn main() { let cat = Rc::new(RefCell::new(Cat { base: Avio })); add(cat.clone()); }
//> write: Write `Rc<RefCell<dyn AvioLike>>` in place of `Avio` where this type is declared, with `AvioLike` as a trait that `Avio` and `Cat` both implement.
use std::{cell::RefCell, rc::Rc};
struct Avio; struct Cat { base: Avio }
trait AvioLike {} impl AvioLike for Avio {} impl AvioLike for Cat {}
fn add(_plane: Rc<RefCell<dyn AvioLike>>) { println!("added"); }
fn main() { let cat = Rc::new(RefCell::new(Cat { base: Avio })); add(cat.clone()); }
//> prints:
added

//// near miss: a method of a held Vec
struct Avio { names: Vec<u8> }
fn count(plane: &Avio) -> usize { plane.len() }

//// near miss: one part of several
struct Engine; struct Wing; struct Avio { engine: Engine, wing: Wing }
impl Engine { fn start(&self) {} }
fn start(avio: &Avio) { avio.start(); }

//// near miss: a part with a role
struct Person { name: String } struct Crew { captain: Person }
fn name(crew: &Crew) -> &str { &crew.name }

//// near miss: a class method that makes the base
struct Avio; struct Cat { base: Avio }
impl Avio { fn parse() -> Self { Avio } }
fn main() { Cat::parse(); }

//// near miss: a part, in a program that names its bases
struct Logger; struct Avio { logger: Logger } struct Cat { base: Avio }
impl Logger { fn log(&self) {} }
fn show(cat: &Cat) { cat.log(); }
