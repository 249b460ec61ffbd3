//// habit: any player is kept
trait Player { fn score(&self) -> u8; }
impl Player for u8 { fn score(&self) -> u8 { *self } }
fn seat(table: &mut Vec<Box<dyn Player>>, player: impl Player) { table.push(Box::new(player)); }
fn main() { let mut table = Vec::new(); seat(&mut table, 3); println!("{}", table[0].score()); }
//> write: For `seat`, add `+ 'static` at the end of the bounds of `impl Player`.
trait Player { fn score(&self) -> u8; }
impl Player for u8 { fn score(&self) -> u8 { *self } }
fn seat(table: &mut Vec<Box<dyn Player>>, player: impl Player + 'static) { table.push(Box::new(player)); }
fn main() { let mut table = Vec::new(); seat(&mut table, 3); println!("{}", table[0].score()); }
//> prints:
3

//// habit: the function only runs it
trait Chore { fn run(&mut self); }
struct Garden { weeds: u8 }
struct Weed<'a> { garden: &'a mut Garden }
impl Chore for Weed<'_> { fn run(&mut self) { self.garden.weeds -= 1; } }
fn perform(mut chore: Box<dyn Chore>) { chore.run(); }
fn tend(garden: &mut Garden) { let job = Box::new(Weed { garden }); perform(job); }
fn main() { let mut garden = Garden { weeds: 5 }; tend(&mut garden); println!("{}", garden.weeds); }
//> write: In the signature of `perform`, write `dyn Chore + '_` in place of `dyn Chore`.
trait Chore { fn run(&mut self); }
struct Garden { weeds: u8 }
struct Weed<'a> { garden: &'a mut Garden }
impl Chore for Weed<'_> { fn run(&mut self) { self.garden.weeds -= 1; } }
fn perform(mut chore: Box<dyn Chore + '_>) { chore.run(); }
fn tend(garden: &mut Garden) { let job = Box::new(Weed { garden }); perform(job); }
fn main() { let mut garden = Garden { weeds: 5 }; tend(&mut garden); println!("{}", garden.weeds); }
//> prints:
4

//// habit: a returned iterator
struct Team { scores: Vec<u8> }
impl Team { fn all(&self) -> Box<dyn Iterator<Item = u8>> { Box::new(self.scores.iter().copied()) } }
fn main() { println!("{}", Team { scores: vec![1, 2] }.all().sum::<u8>()); }
//> write: In the signature of `all`, write `dyn Iterator<Item = u8> + '_` in place of `dyn Iterator<Item = u8>`.
struct Team { scores: Vec<u8> }
impl Team { fn all(&self) -> Box<dyn Iterator<Item = u8> + '_> { Box::new(self.scores.iter().copied()) } }
fn main() { println!("{}", Team { scores: vec![1, 2] }.all().sum::<u8>()); }
//> prints:
3

//// habit: a kept command changes its receiver
trait Chore { fn run(&mut self); }
struct Garden { weeds: u8 }
struct Weed<'a> { garden: &'a mut Garden }
impl Chore for Weed<'_> { fn run(&mut self) { self.garden.weeds -= 1; } }
struct Rota { chores: Vec<Box<dyn Chore>> }
fn main() {
    let mut garden = Garden { weeds: 5 };
    let mut rota = Rota { chores: vec![Box::new(Weed { garden: &mut garden })] };
    rota.chores[0].run();
    println!("{}", garden.weeds);
}
//> write: Let `Weed` share what it uses: in its field `garden`, write `Rc<RefCell<Garden>>` in place of the reference, and remove the lifetime from `Weed`.
use std::{cell::RefCell, rc::Rc};
trait Chore { fn run(&mut self); }
struct Garden { weeds: u8 }
struct Weed { garden: Rc<RefCell<Garden>> }
impl Chore for Weed { fn run(&mut self) { self.garden.borrow_mut().weeds -= 1; } }
struct Rota { chores: Vec<Box<dyn Chore>> }
fn main() {
    let garden = Rc::new(RefCell::new(Garden { weeds: 5 }));
    let mut rota = Rota { chores: vec![Box::new(Weed { garden: garden.clone() })] };
    rota.chores[0].run();
    println!("{}", garden.borrow().weeds);
}
//> prints:
4

//// habit: borrowed text
trait Player { fn name(&self) -> &str; }
struct Guest<'a> { name: &'a str }
impl Player for Guest<'_> { fn name(&self) -> &str { self.name } }
fn seat(table: &mut Vec<Box<dyn Player>>, name: &str) { table.push(Box::new(Guest { name })); }
fn main() { let mut table = Vec::new(); seat(&mut table, "Ana"); println!("{}", table[0].name()); }
//> write: Let `Guest` own its text: in its field `name`, write `String` in place of the `&str`, and remove the lifetime from `Guest`.
trait Player { fn name(&self) -> &str; }
struct Guest { name: String }
impl Player for Guest { fn name(&self) -> &str { &self.name } }
fn seat(table: &mut Vec<Box<dyn Player>>, name: &str) { table.push(Box::new(Guest { name: name.to_owned() })); }
fn main() { let mut table = Vec::new(); seat(&mut table, "Ana"); println!("{}", table[0].name()); }
//> prints:
Ana

//// habit: a getter boxes a field
trait Engine { fn power(&self) -> u8; }
struct Diesel(u8);
impl Engine for Diesel { fn power(&self) -> u8 { self.0 } }
struct Van { engine: Diesel }
impl Van { fn engine(&self) -> Box<dyn Engine> { Box::new(&self.engine) } }
fn main() { println!("{}", Van { engine: Diesel(90) }.engine().power()); }
//> write: In the return type of `engine`, write `&dyn Engine` in place of the box, and return the reference without `Box::new`.
trait Engine { fn power(&self) -> u8; }
struct Diesel(u8);
impl Engine for Diesel { fn power(&self) -> u8 { self.0 } }
struct Van { engine: Diesel }
impl Van { fn engine(&self) -> &dyn Engine { &self.engine } }
fn main() { println!("{}", Van { engine: Diesel(90) }.engine().power()); }
//> prints:
90

//// habit: the caller goes on using the object
trait Player { fn win(&mut self); }
struct Guest { wins: u8 }
impl Player for Guest { fn win(&mut self) { self.wins += 1; } }
fn main() {
    let mut ana = Guest { wins: 0 };
    let mut table: Vec<Box<dyn Player>> = vec![Box::new(&mut ana)];
    table[0].win();
    println!("{}", ana.wins);
}
//> write: Write `Rc<RefCell<dyn Player>>` in place of `Box<dyn Player>`, so that the object is shared.
use std::{cell::RefCell, rc::Rc};
trait Player { fn win(&mut self); }
struct Guest { wins: u8 }
impl Player for Guest { fn win(&mut self) { self.wins += 1; } }
fn main() {
    let ana = Rc::new(RefCell::new(Guest { wins: 0 }));
    let mut table: Vec<Rc<RefCell<dyn Player>>> = vec![ana.clone()];
    table[0].borrow_mut().win();
    println!("{}", ana.borrow().wins);
}
//> prints:
1

//// habit: a field is boxed for a function that only uses it
trait Engine { fn start(&mut self); }
struct Diesel(u8);
impl Engine for Diesel { fn start(&mut self) { self.0 += 1; } }
fn test(mut engine: Box<dyn Engine>) { engine.start(); }
struct Van { engine: Diesel }
impl Van { fn check(&mut self) { test(Box::new(&mut self.engine)); } }
fn main() { let mut van = Van { engine: Diesel(0) }; van.check(); println!("{}", van.engine.0); }
//> write: Where this value goes, write `&mut dyn Engine` in place of `Box<dyn Engine>`, and pass the reference without `Box::new`.
trait Engine { fn start(&mut self); }
struct Diesel(u8);
impl Engine for Diesel { fn start(&mut self) { self.0 += 1; } }
fn test(engine: &mut dyn Engine) { engine.start(); }
struct Van { engine: Diesel }
impl Van { fn check(&mut self) { test(&mut self.engine); } }
fn main() { let mut van = Van { engine: Diesel(0) }; van.check(); println!("{}", van.engine.0); }
//> prints:
1

//// habit: an optional reference
trait View {}
struct Model;
struct Table<'a> { model: Option<&'a Model> }
impl View for Table<'_> {}
fn open(views: &mut Vec<Box<dyn View>>, model: &Model) { views.push(Box::new(Table { model: Some(model) })); }

//// habit: a generic argument
trait Player {}
fn seat<P: Player>(table: &mut Vec<Box<dyn Player>>, player: P) { table.push(Box::new(player)); }

//// habit: an object that holds a borrow
trait Player {}
struct Guest<'a>(&'a str);
impl Player for Guest<'_> {}
fn guest(name: &str) -> Box<dyn Player> { Box::new(Guest(name)) }

//// habit: a borrow of a local
trait Player {}
struct Guest<'a>(&'a str);
impl Player for Guest<'_> {}
struct Juego(Vec<Box<dyn Player>>);
fn main() { let name = String::new(); let game = Juego(vec![Box::new(Guest(&name))]); }

//// habit: a reference in the box
trait Player {} struct Jugador;
impl Player for Jugador {}
fn seat(table: &mut Vec<Box<dyn Player>>, player: &Jugador) { table.push(Box::new(player)); }

//// habit: a borrowed trait object in the box
trait Player {}
fn seat(table: &mut Vec<Box<dyn Player>>, player: &dyn Player) { table.push(Box::new(player)); }

//// near miss: a parameter that outlives a reference
struct Keep<T: 'static>(T);
fn keep<T>(value: T) { Keep(value); }

//// near miss: a borrow that outlives its block
fn main() { let kept; { let name = String::new(); kept = &name; } println!("{kept}"); }
