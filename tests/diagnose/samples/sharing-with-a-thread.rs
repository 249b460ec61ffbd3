//// habit: a number that the thread changes
use std::thread;
fn main() { let mut shots = 0; thread::spawn(|| shots += 1).join().unwrap(); println!("{}", shots); }
//> write: Share `shots`: create its value inside `Arc::new(Mutex::new(..))`, and give the closure a clone of that pointer, with a block around it: `{ let shots = shots.clone(); move || .. }`.
use std::sync::{Arc, Mutex};
use std::thread;
fn main() { let shots = Arc::new(Mutex::new(0)); thread::spawn({ let shots = shots.clone(); move || *shots.lock().unwrap() += 1 }).join().unwrap(); println!("{}", shots.lock().unwrap()); }
//> prints:
1

//// habit: a list that the thread only reads
use std::thread;
fn main() { let rows = vec![1]; thread::spawn(|| println!("{rows:?}")).join().unwrap(); }
//> write: Write `move` before the closure, so that it owns `rows`.
use std::thread;
fn main() { let rows = vec![1]; thread::spawn(move || println!("{rows:?}")).join().unwrap(); }
//> prints:
[1]

//// habit: an Arc in a loop
use std::sync::{Arc, Mutex};
use std::thread;
fn main() {
    let shots = Arc::new(Mutex::new(0));
    for _ in 0..2 { thread::spawn(move || *shots.lock().unwrap() += 1).join().unwrap(); }
    println!("{}", shots.lock().unwrap());
}
//> write: Give the closure a `shots` of its own, with a block around it: `{ let shots = shots.clone(); move || .. }`.
use std::sync::{Arc, Mutex};
use std::thread;
fn main() {
    let shots = Arc::new(Mutex::new(0));
    for _ in 0..2 { thread::spawn({ let shots = shots.clone(); move || *shots.lock().unwrap() += 1 }).join().unwrap(); }
    println!("{}", shots.lock().unwrap());
}
//> prints:
2

//// habit: a method of self
use std::thread;
struct Juego { shots: u8 }
impl Juego {
    fn fire(&mut self) { self.shots += 1; }
    fn start(&mut self) { thread::spawn(move || self.fire()).join().unwrap(); }
}
fn main() { let mut game = Juego { shots: 0 }; game.start(); println!("{}", game.shots); }
//> write: Move the fields and methods that the closure needs to a struct of their own, create that inside `Arc::new(Mutex::new(..))`, and let a `move` closure use a clone of the pointer in place of `self`.
use std::sync::{Arc, Mutex};
use std::thread;
struct Gun { shots: u8 }
impl Gun { fn fire(&mut self) { self.shots += 1; } }
struct Juego { gun: Arc<Mutex<Gun>> }
impl Juego {
    fn start(&mut self) { let gun = self.gun.clone(); thread::spawn(move || gun.lock().unwrap().fire()).join().unwrap(); }
}
fn main() { let mut game = Juego { gun: Arc::new(Mutex::new(Gun { shots: 0 })) }; game.start(); println!("{}", game.gun.lock().unwrap().shots); }
//> prints:
1

//// habit: a trait object
use std::thread;
trait Player { fn play(&self) { println!("plays"); } }
impl Player for u8 {}
fn main() { let player: Box<dyn Player> = Box::new(1); thread::spawn(move || player.play()).join().unwrap(); }
//> write: Make `Send` and `Sync` supertraits of `Player`, as in `trait Player: Send + Sync`.
use std::thread;
trait Player: Send + Sync { fn play(&self) { println!("plays"); } }
impl Player for u8 {}
fn main() { let player: Box<dyn Player> = Box::new(1); thread::spawn(move || player.play()).join().unwrap(); }
//> prints:
plays

//// habit: an Rc
use std::{cell::RefCell, rc::Rc};
use std::thread;
fn main() {
    let shots = Rc::new(RefCell::new(0));
    let same = shots.clone();
    thread::spawn(move || *same.borrow_mut() += 1).join().unwrap();
    println!("{}", shots.borrow());
}
//> write: Change the type `Rc<RefCell<i32>>` to `Arc<Mutex<i32>>`, from `std::sync`, and create the value with those types.
use std::sync::{Arc, Mutex};
use std::thread;
fn main() {
    let shots = Arc::new(Mutex::new(0));
    let same = shots.clone();
    thread::spawn(move || *same.lock().unwrap() += 1).join().unwrap();
    println!("{}", shots.lock().unwrap());
}
//> prints:
1

//// habit: a field that is in an Arc already
use std::sync::{Arc, Mutex};
struct Juego { shots: Arc<Mutex<u8>> }
impl Juego { fn start(&self) { std::thread::spawn(move || *self.shots.lock().unwrap() += 1); } }

//// habit: moved into two
fn main() {
    let names = vec![1];
    std::thread::spawn(move || names.len());
    std::thread::spawn(move || names.len());
}

//// near miss: a forgotten import
fn main() { thread::spawn(|| 1); }

//// near miss: a move inside the thread
fn main() { std::thread::spawn(|| { let name = String::new(); drop(name); name.len() }); }

//// habit: threads that a closure starts
use std::sync::{Arc, Mutex};
fn start(shots: Arc<Mutex<u8>>) { (0..2).map(|_| std::thread::spawn(move || *shots.lock().unwrap() += 1)).count(); }
