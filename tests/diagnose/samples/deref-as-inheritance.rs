//// habit: a bound
trait Plane {} struct Avio; struct Res(Avio);
impl Plane for Avio {}
impl std::ops::Deref for Res { type Target = Avio; fn deref(&self) -> &Avio { &self.0 } }
fn show(plane: &impl Plane) {}
fn main() { show(&Res(Avio)); }

//// habit: passed as the base
struct Avio; struct Res(Avio);
impl std::ops::Deref for Res { type Target = Avio; fn deref(&self) -> &Avio { &self.0 } }
fn main() { let mut fleet: Vec<Avio> = Vec::new(); fleet.push(Res(Avio)); }

//// habit: the base's trait, whose method calls an override
trait Plane { fn width(&self) -> u8; fn seats(&self) -> u8; }
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Plane for Avio { fn width(&self) -> u8 { 6 } fn seats(&self) -> u8 { self.rows * self.width() } }
impl Cat { fn width(&self) -> u8 { 4 } }
impl std::ops::Deref for Cat { type Target = Avio; fn deref(&self) -> &Avio { &self.base } }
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
impl std::ops::Deref for Cat { type Target = Avio; fn deref(&self) -> &Avio { &self.base } }
fn seats(plane: &dyn Plane) -> u8 { plane.seats() }
fn main() { println!("{}", seats(&Cat { base: Avio { rows: 2 } })); }
//> prints:
8

//// habit: an override in a list of the base
struct Avio { rows: u8 } struct Cat { base: Avio }
impl Avio { fn seats(&self) -> u8 { 6 * self.rows } }
impl Cat { fn seats(&self) -> u8 { 4 * self.base.rows } }
impl std::ops::Deref for Cat { type Target = Avio; fn deref(&self) -> &Avio { &self.base } }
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
impl std::ops::Deref for Cat { type Target = Avio; fn deref(&self) -> &Avio { &self.base } }
fn main() {
    let mut fleet: Vec<Box<dyn AvioLike>> = Vec::new();
    fleet.push(Box::new(Cat { base: Avio { rows: 2 } }));
    println!("{}", fleet[0].seats());
}
//> prints:
8

//// near miss: an impl that was forgotten
trait Plane {} struct Avio;
fn main() { let plane: &dyn Plane = &Avio; }
