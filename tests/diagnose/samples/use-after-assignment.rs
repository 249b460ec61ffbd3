//// habit: put in a list, and changed later
#[derive(Clone)]
struct Ana { lives: u8 }
fn main() {
    let mut ana = Ana { lives: 3 };
    let party = vec![ana];
    ana.lives = 1;
    println!("{}", party[0].lives);
}
//> write: Share the object: create it inside `Rc::new(RefCell::new(..))`, keep it everywhere as an `Rc<RefCell<Ana>>`, and write `Rc::clone(&ana)` where it is moved.
use std::{cell::RefCell, rc::Rc};
#[derive(Clone)]
struct Ana { lives: u8 }
fn main() {
    let mut ana = Rc::new(RefCell::new(Ana { lives: 3 }));
    let party = vec![Rc::clone(&ana)];
    ana.borrow_mut().lives = 1;
    println!("{}", party[0].borrow().lives);
}
//> prints:
1

//// habit: passed to a function that changes it
struct Ana(u8);
fn heal(mut who: Ana) { who.0 += 1; }
fn main() { let mut ana = Ana(3); heal(ana); println!("{}", ana.0); }
//> write: Pass a reference: write `&mut ana`, and declare the parameter `who` of `heal` as `&mut Ana`.
struct Ana(u8);
fn heal(who: &mut Ana) { who.0 += 1; }
fn main() { let mut ana = Ana(3); heal(&mut ana); println!("{}", ana.0); }
//> prints:
4

//// habit: an object that never changes
struct Town { name: String }
struct Person { town: Town }
fn main() {
    let town = Town { name: "Vic".into() };
    let ana = Person { town: town };
    println!("{} {}", ana.town.name, town.name);
}
//> write: Put `#[derive(Clone)]` on `Town`, and write `town.clone()` where the value is moved.
#[derive(Clone)]
struct Town { name: String }
struct Person { town: Town }
fn main() {
    let town = Town { name: "Vic".into() };
    let ana = Person { town: town.clone() };
    println!("{} {}", ana.town.name, town.name);
}
//> prints:
Vic Vic

//// habit: text with two names
fn main() { let name = String::from("Ana"); let same = name; println!("{name} {same}"); }
//> write: Write `name.clone()` where the value is moved.
fn main() { let name = String::from("Ana"); let same = name.clone(); println!("{name} {same}"); }
//> prints:
Ana Ana

//// habit: an Rc that was not cloned
use std::{cell::RefCell, rc::Rc};
struct Ana(u8);
fn main() { let ana = Rc::new(RefCell::new(Ana(3))); let party = vec![ana]; ana.borrow_mut().0 = 1; println!("{}", party[0].borrow().0); }
//> write: Write `ana.clone()` where the value is moved.
use std::{cell::RefCell, rc::Rc};
struct Ana(u8);
fn main() { let ana = Rc::new(RefCell::new(Ana(3))); let party = vec![ana.clone()]; ana.borrow_mut().0 = 1; println!("{}", party[0].borrow().0); }
//> prints:
1

//// habit: an operand made of numbers
struct Metres(u8);
impl std::ops::Mul for Metres { type Output = u8; fn mul(self, other: Metres) -> u8 { self.0 * other.0 } }
fn main() { let side = Metres(3); println!("{}", side * side); }
//> write: Put `#[derive(Clone, Copy)]` on `Metres`.
#[derive(Clone, Copy)]
struct Metres(u8);
impl std::ops::Mul for Metres { type Output = u8; fn mul(self, other: Metres) -> u8 { self.0 * other.0 } }
fn main() { let side = Metres(3); println!("{}", side * side); }
//> prints:
9

//// habit: operands that hold lists
struct Bag(Vec<u8>);
impl std::ops::Add for Bag { type Output = usize; fn add(self, other: Bag) -> usize { self.0.len() + other.0.len() } }
fn main() { let (red, blue) = (Bag(vec![1]), Bag(vec![2])); let all = red + blue; println!("{all} {:?} {:?}", red.0, blue.0); }
//> write: Implement the operator for references, with `&Bag` in place of `Bag` for each operand that it only reads, and write `&` before those operands.
struct Bag(Vec<u8>);
impl std::ops::Add for &Bag { type Output = usize; fn add(self, other: &Bag) -> usize { self.0.len() + other.0.len() } }
fn main() { let (red, blue) = (Bag(vec![1]), Bag(vec![2])); let all = &red + &blue; println!("{all} {:?} {:?}", red.0, blue.0); }
//> prints:
2 [1] [2]

//// habit: a list with two names
fn main() { let rows = vec![1]; let mut same = rows; same.push(2); rows.len(); }

//// habit: held by two objects, and changed through one
struct Revolver { shots: u8 }
struct Jugador { gun: Revolver }
impl Jugador {
    fn new(gun: Revolver) -> Self { Jugador { gun } }
    fn fire(&mut self) { self.gun.shots += 1; }
}
fn main() { let gun = Revolver { shots: 0 }; Jugador::new(gun); Jugador::new(gun); }

//// near miss: a loop without &
fn main() { let rows = vec![1]; for row in rows {} rows.len(); }

//// near miss: text that was added to
fn main() { let name = String::new(); let long = name + "!"; name.len(); }

//// near miss: an object that was dropped
struct Ana(u8);
fn main() { let ana = Ana(1); drop(ana); println!("{}", ana.0); }

//// near miss: a value behind a reference
struct Ana(u8);
fn copy(ana: &Ana) -> Ana { *ana }

//// habit: a list that is passed on, and whose items a loop changes
struct Team(i32);
fn play(teams: Vec<Team>) { for mut team in teams { team.0 += 1; } }
fn round(teams: Vec<Team>) { play(teams); }
fn main() { let mut teams = vec![Team(0)]; round(teams); println!("{}", teams[0].0); }
//> write: Pass a reference: write `&mut teams`, and declare the parameter `teams` of `round` as `&mut Vec<Team>`. Do the same in `play`
struct Team(i32);
fn play(teams: &mut Vec<Team>) { for mut team in teams { team.0 += 1; } }
fn round(teams: &mut Vec<Team>) { play(teams); }
fn main() { let mut teams = vec![Team(0)]; round(&mut teams); println!("{}", teams[0].0); }
//> prints:
1

//// habit: a map that a function fills
use std::collections::HashMap;
fn pick(mut basket: HashMap<String, i32>) { basket.insert("figs".to_owned(), 3); }
fn main() { let mut basket = HashMap::new(); for _ in 0..2 { pick(basket); } println!("{basket:?}"); }
//> write: Pass a reference: write `&mut basket`, and declare the parameter `basket` of `pick` as `&mut HashMap<String, i32>`.
use std::collections::HashMap;
fn pick(mut basket: &mut HashMap<String, i32>) { basket.insert("figs".to_owned(), 3); }
fn main() { let mut basket = HashMap::new(); for _ in 0..2 { pick(&mut basket); } println!("{basket:?}"); }
//> prints:
{"figs": 3}

//// habit: a shared object that is changed inside a match on it
struct Till(i32);
impl Till { fn take(&mut self) -> Option<i32> { self.0 -= 1; Some(self.0) } }
struct Clerk { till: Till }
fn main() { let mut till = Till(5); let ann = Clerk { till: till }; match till.take() { Some(_) => println!("{:?}", till.take()), None => {} } }
//> write: Share the object: create it inside `Rc::new(RefCell::new(..))`, keep it everywhere as an `Rc<RefCell<Till>>`, and write `Rc::clone(&till)` where it is moved. Read it through `.borrow()`, and change it through `.borrow_mut()`. A borrow after `match` or `if let` lasts through all its arms, so store the result with `let` first.
use std::{cell::RefCell, rc::Rc};
struct Till(i32);
impl Till { fn take(&mut self) -> Option<i32> { self.0 -= 1; Some(self.0) } }
struct Clerk { till: Rc<RefCell<Till>> }
fn main() {
    let till = Rc::new(RefCell::new(Till(5)));
    let ann = Clerk { till: Rc::clone(&till) };
    let taken = till.borrow_mut().take();
    match taken { Some(_) => println!("{:?}", till.borrow_mut().take()), None => {} }
}
//> prints:
Some(3)
