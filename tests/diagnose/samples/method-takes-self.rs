//// habit: a method that reads
struct Kettle { litres: u8 }
impl Kettle { fn show(self) { println!("{}", self.litres); } }
fn main() { let kettle = Kettle { litres: 2 }; kettle.show(); kettle.show(); }
//> write: Declare `show` with `&self`.
struct Kettle { litres: u8 }
impl Kettle { fn show(&self) { println!("{}", self.litres); } }
fn main() { let kettle = Kettle { litres: 2 }; kettle.show(); kettle.show(); }
//> prints:
2
2

//// habit: a method that changes a part
struct Tank { litres: u8 }
impl Tank { fn fill(mut self) { self.litres += 5; } }
struct Car { tank: Tank }
impl Car { fn stop(&mut self) { self.tank.fill(); } }
fn main() { let mut car = Car { tank: Tank { litres: 1 } }; car.stop(); println!("{}", car.tank.litres); }
//> write: Declare `fill` with `&mut self`.
struct Tank { litres: u8 }
impl Tank { fn fill(&mut self) { self.litres += 5; } }
struct Car { tank: Tank }
impl Car { fn stop(&mut self) { self.tank.fill(); } }
fn main() { let mut car = Car { tank: Tank { litres: 1 } }; car.stop(); println!("{}", car.tank.litres); }
//> prints:
6

//// habit: a trait's method, in a loop
trait Bell { fn ring(self); }
struct Gong(u8);
impl Bell for Gong { fn ring(mut self) { self.0 += 1; println!("{}", self.0); } }
fn twice<B: Bell>(mut bell: B) { for _ in 0..2 { bell.ring(); } }
fn main() { twice(Gong(0)); }
//> write: Declare `ring` with `&mut self`, in the trait `Bell` and in every `impl` of it.
trait Bell { fn ring(&mut self); }
struct Gong(u8);
impl Bell for Gong { fn ring(&mut self) { self.0 += 1; println!("{}", self.0); } }
fn twice<B: Bell>(mut bell: B) { for _ in 0..2 { bell.ring(); } }
fn main() { twice(Gong(0)); }
//> prints:
1
2

//// habit: a method that returns self
struct Order { items: u8 }
impl Order { fn add(mut self, count: u8) -> Self { self.items += count; self } }
fn main() { let mut order = Order { items: 0 }; order.add(2); println!("{}", order.items); }
//> write: Keep the object that `add` returns: write `order = order.add(..);`.
struct Order { items: u8 }
impl Order { fn add(mut self, count: u8) -> Self { self.items += count; self } }
fn main() { let mut order = Order { items: 0 }; order = order.add(2); println!("{}", order.items); }
//> prints:
2

//// habit: a generic type in a module
mod store {
    pub struct Stack<T>(pub Vec<T>);
    impl<T> Stack<T> { pub fn size(self) -> usize { self.0.len() } }
}
fn total(stacks: &Vec<store::Stack<u8>>) -> usize { stacks[0].size() }

//// near miss: a conversion
struct Draft(String);
impl Draft { fn into_text(self) -> String { self.0 } }
fn send(draft: Draft) { draft.into_text(); draft.into_text(); }

//// near miss: a method of std
fn count(rows: Vec<u8>) { rows.into_iter(); rows.len(); }
//// habit: a method with a trait object as its argument
trait Plant {}
struct Fern;
impl Plant for Fern {}
struct Bed { plants: Vec<Box<dyn Plant>> }
impl Bed { fn add(mut self, plant: Box<dyn Plant>) { self.plants.push(plant); } }
fn main() {
    let mut bed = Bed { plants: Vec::new() };
    bed.add(Box::new(Fern));
    println!("{}", bed.plants.len());
}
//> write: Declare `add` with `&mut self`.
trait Plant {}
struct Fern;
impl Plant for Fern {}
struct Bed { plants: Vec<Box<dyn Plant>> }
impl Bed { fn add(&mut self, plant: Box<dyn Plant>) { self.plants.push(plant); } }
fn main() {
    let mut bed = Bed { plants: Vec::new() };
    bed.add(Box::new(Fern));
    println!("{}", bed.plants.len());
}
//> prints:
1
//// habit: the same method, through a cell and an index
trait Plant {}
struct Fern;
impl Plant for Fern {}
struct Bed { plants: Vec<Box<dyn Plant>> }
impl Bed { fn add(mut self, plant: Box<dyn Plant>) { self.plants.push(plant); } }
fn fill(shared: &std::cell::RefCell<Bed>, beds: &mut Vec<Bed>) {
    shared.borrow_mut().add(Box::new(Fern));
    beds[0].add(Box::new(Fern));
}
