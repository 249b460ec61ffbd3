//// habit: a loop that changes the items
struct Lamp { watts: u8 }
struct Hall { lamps: Vec<Lamp> }
impl Hall { fn dim(&mut self) { for mut lamp in self.lamps { lamp.watts -= 10; } } }
fn main() { let mut hall = Hall { lamps: vec![Lamp { watts: 60 }] }; hall.dim(); println!("{}", hall.lamps[0].watts); }
//> write: Borrow it: write `&mut self.lamps` in place of `self.lamps`.
struct Lamp { watts: u8 }
struct Hall { lamps: Vec<Lamp> }
impl Hall { fn dim(&mut self) { for mut lamp in &mut self.lamps { lamp.watts -= 10; } } }
fn main() { let mut hall = Hall { lamps: vec![Lamp { watts: 60 }] }; hall.dim(); println!("{}", hall.lamps[0].watts); }
//> prints:
50

//// habit: unwrap, to change what is inside
struct Cart { items: Vec<u8> }
struct Shopper { cart: Option<Cart> }
impl Shopper { fn pick(&mut self) { self.cart.unwrap().items.push(7); } }
fn main() { let mut ana = Shopper { cart: Some(Cart { items: vec![] }) }; ana.pick(); println!("{:?}", ana.cart.unwrap().items); }
//> write: Borrow it: write `self.cart.as_mut()` in place of `self.cart`.
struct Cart { items: Vec<u8> }
struct Shopper { cart: Option<Cart> }
impl Shopper { fn pick(&mut self) { self.cart.as_mut().unwrap().items.push(7); } }
fn main() { let mut ana = Shopper { cart: Some(Cart { items: vec![] }) }; ana.pick(); println!("{:?}", ana.cart.unwrap().items); }
//> prints:
[7]

//// habit: a match that does not always refill the field
struct Tree { root: Option<Vec<u8>> }
impl Tree {
    fn add(&mut self, key: u8) {
        match self.root { Some(mut keys) => keys.push(key), None => self.root = Some(vec![key]) }
    }
}
fn main() { let mut tree = Tree { root: None }; tree.add(1); tree.add(2); println!("{:?}", tree.root); }
//> write: Borrow it: write `&mut self.root` in place of `self.root`.
struct Tree { root: Option<Vec<u8>> }
impl Tree {
    fn add(&mut self, key: u8) {
        match &mut self.root { Some(keys) => keys.push(key), None => self.root = Some(vec![key]) }
    }
}
fn main() { let mut tree = Tree { root: None }; tree.add(1); tree.add(2); println!("{:?}", tree.root); }
//> prints:
Some([1, 2])

//// habit: a linked list
struct Node { value: u8, next: Option<Box<Node>> }
struct List { head: Option<Box<Node>> }
impl List {
    fn push(&mut self, value: u8) { self.head = Some(Box::new(Node { value, next: self.head })); }
    fn pop(&mut self) -> Option<u8> {
        match self.head { Some(node) => { self.head = node.next; Some(node.value) } None => None }
    }
}
fn main() { let mut list = List { head: None }; list.push(1); list.push(2); println!("{:?} {:?}", list.pop(), list.pop()); }
//> write: Take the value out: write `self.head.take()` in place of `self.head`.
struct Node { value: u8, next: Option<Box<Node>> }
struct List { head: Option<Box<Node>> }
impl List {
    fn push(&mut self, value: u8) { self.head = Some(Box::new(Node { value, next: self.head.take() })); }
    fn pop(&mut self) -> Option<u8> {
        match self.head.take() { Some(node) => { self.head = node.next; Some(node.value) } None => None }
    }
}
fn main() { let mut list = List { head: None }; list.push(1); list.push(2); println!("{:?} {:?}", list.pop(), list.pop()); }
//> prints:
Some(2) Some(1)

//// habit: an old value that has no empty form
struct Tyre(u8);
struct Bike { tyre: Tyre }
impl Bike { fn change(&mut self, new: Tyre) -> Tyre { let old = self.tyre; self.tyre = new; old } }
fn main() { let mut bike = Bike { tyre: Tyre(1) }; println!("{} {}", bike.change(Tyre(2)).0, bike.tyre.0); }
//> write: Take the old value out and put the new one in with one call: `std::mem::replace(&mut self.tyre, ..)` returns the old value.
struct Tyre(u8);
struct Bike { tyre: Tyre }
impl Bike { fn change(&mut self, new: Tyre) -> Tyre { let old = std::mem::replace(&mut self.tyre, new); old } }
fn main() { let mut bike = Bike { tyre: Tyre(1) }; println!("{} {}", bike.change(Tyre(2)).0, bike.tyre.0); }
//> prints:
1 2

//// habit: text that the object keeps
struct Radio { song: Option<String>, played: Vec<String> }
impl Radio { fn note(&mut self) { self.played.push(self.song.unwrap()); } }
fn main() { let mut radio = Radio { song: Some("Blue".into()), played: vec![] }; radio.note(); println!("{:?} {:?}", radio.song, radio.played); }
//> write: Write `self.song.clone()` where the value is moved.
struct Radio { song: Option<String>, played: Vec<String> }
impl Radio { fn note(&mut self) { self.played.push(self.song.clone().unwrap()); } }
fn main() { let mut radio = Radio { song: Some("Blue".into()), played: vec![] }; radio.note(); println!("{:?} {:?}", radio.song, radio.played); }
//> prints:
Some("Blue") ["Blue"]

//// habit: an object that never changes
struct Flag { colour: String }
struct Ship { flag: Flag }
impl Ship { fn sister(&self) -> Ship { Ship { flag: self.flag } } }
fn main() { let ship = Ship { flag: Flag { colour: "red".into() } }; println!("{}", ship.sister().flag.colour); }
//> write: Put `#[derive(Clone)]` on `Flag`, and write `self.flag.clone()` where the value is moved.
#[derive(Clone)]
struct Flag { colour: String }
struct Ship { flag: Flag }
impl Ship { fn sister(&self) -> Ship { Ship { flag: self.flag.clone() } } }
fn main() { let ship = Ship { flag: Flag { colour: "red".into() } }; println!("{}", ship.sister().flag.colour); }
//> prints:
red

//// habit: an object that changes later
struct Board { moves: u8 }
struct Seat { board: Board }
impl Seat { fn invite(&self) -> Seat { Seat { board: self.board } } }
fn main() {
    let mut host = Seat { board: Board { moves: 0 } };
    let guest = host.invite();
    host.board.moves += 1;
    println!("{}", guest.board.moves);
}
//> write: Share the object: create it inside `Rc::new(RefCell::new(..))`, keep it everywhere as an `Rc<RefCell<Board>>`, and write `Rc::clone(&self.board)` where it is moved.
use std::{cell::RefCell, rc::Rc};
struct Board { moves: u8 }
struct Seat { board: Rc<RefCell<Board>> }
impl Seat { fn invite(&self) -> Seat { Seat { board: Rc::clone(&self.board) } } }
fn main() {
    let mut host = Seat { board: Rc::new(RefCell::new(Board { moves: 0 })) };
    let guest = host.invite();
    host.board.borrow_mut().moves += 1;
    println!("{}", guest.board.borrow().moves);
}
//> prints:
1

//// habit: a pointer
use std::{cell::Cell, rc::Rc};
struct Seat { moves: Rc<Cell<u8>> }
impl Seat { fn invite(&self) -> Seat { Seat { moves: self.moves } } }
fn main() { let host = Seat { moves: Rc::default() }; host.invite().moves.set(4); println!("{}", host.moves.get()); }
//> write: Write `self.moves.clone()` where the value is moved.
use std::{cell::Cell, rc::Rc};
struct Seat { moves: Rc<Cell<u8>> }
impl Seat { fn invite(&self) -> Seat { Seat { moves: self.moves.clone() } } }
fn main() { let host = Seat { moves: Rc::default() }; host.invite().moves.set(4); println!("{}", host.moves.get()); }
//> prints:
4

//// habit: passed to a function that changes it
struct Deck { cards: Vec<u8> }
fn burn(mut cards: Vec<u8>) { cards.pop(); }
impl Deck { fn start(&mut self) { burn(self.cards); } }
fn main() { let mut deck = Deck { cards: vec![1, 2] }; deck.start(); println!("{:?}", deck.cards); }
//> write: Pass a reference: write `&mut self.cards`, and declare the parameter `cards` of `burn` as `&mut Vec<u8>`.
struct Deck { cards: Vec<u8> }
fn burn(cards: &mut Vec<u8>) { cards.pop(); }
impl Deck { fn start(&mut self) { burn(&mut self.cards); } }
fn main() { let mut deck = Deck { cards: vec![1, 2] }; deck.start(); println!("{:?}", deck.cards); }
//> prints:
[1]

//// habit: an enum of constants
#[derive(Debug)]
enum Suit { Clubs }
struct Card { suit: Suit }
fn suits(card: &Card) -> Vec<Suit> { vec![card.suit] }
fn main() { println!("{:?}", suits(&Card { suit: Suit::Clubs })); }
//> write: Put `#[derive(Clone, Copy)]` on `Suit`.
#[derive(Clone, Copy)]
#[derive(Debug)]
enum Suit { Clubs }
struct Card { suit: Suit }
fn suits(card: &Card) -> Vec<Suit> { vec![card.suit] }
fn main() { println!("{:?}", suits(&Card { suit: Suit::Clubs })); }
//> prints:
[Clubs]

//// habit: operands that hold text
struct Word(String);
impl std::ops::Add for Word { type Output = Word; fn add(self, other: Word) -> Word { Word(format!("{}{}", self.0, other.0)) } }
struct Pair { left: Word, right: Word }
impl Pair { fn show(&self) { let both = self.left + self.right; println!("{}", both.0); } }
fn main() { Pair { left: Word("a".into()), right: Word("b".into()) }.show(); }
//> write: Implement the operator for references, with `&Word` in place of `Word` for each operand that it only reads, and write `&` before those operands.
struct Word(String);
impl std::ops::Add for &Word { type Output = Word; fn add(self, other: &Word) -> Word { Word(format!("{}{}", self.0, other.0)) } }
struct Pair { left: Word, right: Word }
impl Pair { fn show(&self) { let both = &self.left + &self.right; println!("{}", both.0); } }
fn main() { Pair { left: Word("a".into()), right: Word("b".into()) }.show(); }
//> prints:
ab

//// habit: an item of a list
struct Lamp { watts: u8 }
fn dim(lamps: &mut Vec<Lamp>) { let mut lamp = lamps[0]; lamp.watts = 1; }

//// habit: a loop over a field of a variable
struct Team { names: Vec<String> }
fn show(team: Team) { for name in team.names { println!("{name}"); } team.names.len(); }

//// near miss: a whole value behind a reference
fn copy(name: &String) -> String { *name }
//// near miss: the whole value of a cell
struct Bed { plants: u8 }
impl Bed { fn add(&mut self) { self.plants += 1; } }
fn keep(bed: &std::cell::RefCell<Bed>, beds: &mut Vec<Bed>) { beds.push(*bed.borrow_mut()); }

//// habit: changing the items of a list through &self
struct Bed { plants: Vec<String> }
impl Bed { fn water(&self) { for plant in self.plants { plant.push('!'); } } }
fn main() { let mut bed = Bed { plants: vec!["fig".to_owned()] }; bed.water(); println!("{}", bed.plants[0]); }
//> write: Borrow it: write `&mut self.plants` in place of `self.plants`. Declare `water` with `&mut self`.
struct Bed { plants: Vec<String> }
impl Bed { fn water(&mut self) { for plant in &mut self.plants { plant.push('!'); } } }
fn main() { let mut bed = Bed { plants: vec!["fig".to_owned()] }; bed.water(); println!("{}", bed.plants[0]); }
//> prints:
fig!
