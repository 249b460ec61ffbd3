//// habit: a constructor in the trait's impl
trait Plane {} struct Avio;
impl Plane for Avio { fn new() -> Self { Avio } }
fn main() { Avio::new(); }

//// habit: a method of its own
trait Plane {} struct Cat;
impl Plane for Cat { fn first(&self) -> u8 { 2 } }
fn main() { println!("{}", Cat.first()); }
//> write: Move `first` to a plain `impl Cat` block, which names no trait.
trait Plane {} struct Cat;
impl Plane for Cat {}
impl Cat { fn first(&self) -> u8 { 2 } }
fn main() { println!("{}", Cat.first()); }
//> prints:
2

//// habit: an override of another trait's method
trait Plane {} trait Loud { fn noise(&self) -> u8 { 1 } } struct Cat;
impl Loud for Cat {}
impl Plane for Cat { fn noise(&self) -> u8 { 9 } }
fn main() { println!("{}", (&Cat as &dyn Loud).noise()); }
//> write: Move `noise` to `impl Loud for Cat`, because `Loud` declares it.
trait Plane {} trait Loud { fn noise(&self) -> u8 { 1 } } struct Cat;
impl Plane for Cat {}
impl Loud for Cat { fn noise(&self) -> u8 { 9 } }
fn main() { println!("{}", (&Cat as &dyn Loud).noise()); }
//> prints:
9

//// habit: an override of a method of the base's struct
trait Plane {} struct Avio; struct Cat { base: Avio }
impl Avio { fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn width(&self) -> u8 { 4 } }
//> write: Move `width` from `Avio` into `Plane` as a default method, and move each override of it into that struct's `impl Plane`.
struct Avio; struct Cat { base: Avio }
trait Plane { fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() { println!("{}", (&Cat { base: Avio } as &dyn Plane).width()); }
//> prints:
4

//// habit: every type has it
trait Plane {} struct Res; struct Cat;
impl Plane for Res { fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn width(&self) -> u8 { 4 } }
//> write: Declare `width` in `Plane`, and keep each struct's version of it in that struct's `impl Plane`.
trait Plane { fn width(&self) -> u8; } struct Res; struct Cat;
impl Plane for Res { fn width(&self) -> u8 { 6 } }
impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() { println!("{}", (&Cat as &dyn Plane).width()); }
//> prints:
4

//// habit: an override, in a trait that unrelated types have too
trait Plane {} struct Avio; struct Cat { base: Avio } struct Res;
impl Avio { fn width(&self) -> u8 { 6 } }
impl Plane for Res {}
impl Plane for Cat { fn width(&self) -> u8 { 4 } }
//> write: Declare `width` in `Plane`, and keep each struct's version of it in that struct's `impl Plane`.
trait Plane { fn width(&self) -> u8 { unimplemented!() } } struct Avio; struct Cat { base: Avio } struct Res;
impl Avio { fn width(&self) -> u8 { 6 } }
impl Plane for Res {}
impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() { println!("{}", (&Cat { base: Avio } as &dyn Plane).width()); }
//> prints:
4

//// habit: an override of a trait that only the base has
trait Loud {} trait Plane { fn width(&self) -> u8; } struct Avio; struct Cat { base: Avio }
impl Plane for Avio { fn width(&self) -> u8 { 6 } }
impl Loud for Cat { fn width(&self) -> u8 { 4 } }
//> write: Move the methods of `impl Plane for Avio` into `Plane` as default methods, and write `impl Plane for Cat` with the overrides of `Cat`.
trait Loud {} trait Plane { fn width(&self) -> u8 { 6 } } struct Avio; struct Cat { base: Avio }
impl Plane for Avio {}
impl Loud for Cat {}
impl Plane for Cat { fn width(&self) -> u8 { 4 } }
fn main() { println!("{}", (&Cat { base: Avio } as &dyn Plane).width()); }
//> prints:
4

//// habit: an override in the impl of a standard trait
struct Avio; struct Cat { base: Avio }
impl Avio { fn width(&self) -> u8 { 6 } }
impl Drop for Cat { fn drop(&mut self) {} fn width(&self) -> u8 { 4 } }
//> write: Move `width` from `Avio` into a new trait `AvioLike` as a default method, and write `impl AvioLike` for `Avio` and for each subclass, with its overrides in that block.
struct Avio; struct Cat { base: Avio }
trait AvioLike { fn width(&self) -> u8 { 6 } }
impl Drop for Cat { fn drop(&mut self) {} }
impl AvioLike for Avio {}
impl AvioLike for Cat { fn width(&self) -> u8 { 4 } }
fn main() { println!("{}", (&Cat { base: Avio } as &dyn AvioLike).width()); }
//> prints:
4

//// near miss: a misspelt method
trait Plane { fn describe(&self); } struct Avio;
impl Plane for Avio { fn descibe(&self) {} }

//// near miss: a misspelt override
trait Plane { fn describe(&self) {} } struct Avio;
impl Plane for Avio { fn descibe(&self) {} }
