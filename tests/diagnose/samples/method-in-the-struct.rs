//// habit: in a struct
struct Oven {
    heat: u32,
    fn warm(&mut self) { self.heat += 50; }
}
fn main() { let mut oven = Oven { heat: 0 }; oven.warm(); println!("{}", oven.heat); }
//> write: Move the methods out of the braces of `Oven`, into a block `impl Oven { .. }` below it.
struct Oven {
    heat: u32, }
impl Oven {
    fn warm(&mut self) { self.heat += 50; }
}
fn main() { let mut oven = Oven { heat: 0 }; oven.warm(); println!("{}", oven.heat); }
//> prints:
50

//// habit: in a generic struct
struct Pile<T: Clone> {
    items: Vec<T>,
    pub fn top(&self) -> T { self.items[0].clone() }
}
fn main() { println!("{}", Pile { items: vec![7] }.top()); }
//> write: Move the methods out of the braces of `Pile`, into a block `impl<T: Clone> Pile<T> { .. }` below it.
struct Pile<T: Clone> {
    items: Vec<T>, }
impl<T: Clone> Pile<T> {
    pub fn top(&self) -> T { self.items[0].clone() }
}
fn main() { println!("{}", Pile { items: vec![7] }.top()); }
//> prints:
7

//// habit: after the struct, with no impl
struct Oven { heat: u32 }
fn heat(&self) -> u32 { self.heat }
fn main() { println!("{}", Oven { heat: 9 }.heat()); }
//> write: Move `heat` into an `impl` block for the type that its `self` stands for.
struct Oven { heat: u32 }
impl Oven { fn heat(&self) -> u32 { self.heat } }
fn main() { println!("{}", Oven { heat: 9 }.heat()); }
//> prints:
9

//// habit: in an enum
enum Coin { Heads, Tails, fn flip(&self) {} }

//// habit: an impl inside the struct
struct Oven { heat: u32, impl Oven { fn warm(&mut self) {} } }

//// habit: as Java writes it
struct Oven { heat: u32, void warm() { } }

//// near miss: a missing comma
struct Oven { heat: u32 door: fn(u32) }
