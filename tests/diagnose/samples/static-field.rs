//// habit: a counter
static mut MADE: u32 = 0;
fn next() -> u32 { MADE += 1; MADE }
fn main() { println!("{} {}", next(), next()); }
//> write: Outside any struct or `impl`, declare it as `static MADE: AtomicU32 = AtomicU32::new(..);`, read it with `.load(Relaxed)`, and change it with `.fetch_add(.., Relaxed)` or `.store(.., Relaxed)`.
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
static MADE: AtomicU32 = AtomicU32::new(0);
fn next() -> u32 { MADE.fetch_add(1, Relaxed); MADE.load(Relaxed) }
fn main() { println!("{} {}", next(), next()); }
//> prints:
1 2

//// habit: a list
static mut NAMES: Vec<char> = Vec::new();
fn main() { for name in ['a', 'b'] { NAMES.push(name); } println!("{}", NAMES.len()); }
//> write: Outside any struct or `impl`, declare it as `static NAMES: LazyLock<Mutex<Vec<char>>> = LazyLock::new(|| Mutex::new(..));`, and reach the value through `NAMES.lock().unwrap()`, at most once in a statement, with `*` before it to assign.
use std::sync::{LazyLock, Mutex};
static NAMES: LazyLock<Mutex<Vec<char>>> = LazyLock::new(|| Mutex::new(Vec::new()));
fn main() { for name in ['a', 'b'] { NAMES.lock().unwrap().push(name); } println!("{}", NAMES.lock().unwrap().len()); }
//> prints:
2

//// habit: an attribute that was never declared
struct Pilot { hours: u8 }
fn main() { Pilot.made += 1; }
//> write: Outside any struct or `impl`, declare it as a `static` named `MADE`, of an atomic type such as `AtomicU32` if it is a whole number, and otherwise in a `Mutex`.
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
static MADE: AtomicU32 = AtomicU32::new(0);
struct Pilot { hours: u8 }
fn main() { MADE.fetch_add(1, Relaxed); println!("{}", MADE.load(Relaxed)); }
//> prints:
1

//// habit: an operator on the atomic
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
static MADE: AtomicU32 = AtomicU32::new(0);
fn main() { MADE += 1; let made: u32 = MADE; println!("{made}"); }
//> write: An atomic has no operators, so read it with `.load(Relaxed)`, and change it with `.fetch_add(.., Relaxed)` or `.store(.., Relaxed)`.
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
static MADE: AtomicU32 = AtomicU32::new(0);
fn main() { MADE.fetch_add(1, Relaxed); let made: u32 = MADE.load(Relaxed); println!("{made}"); }
//> prints:
1

//// habit: in the struct
struct Comerciant { static price: u8, coins: u8 }

//// habit: in the impl
struct Comerciant;
impl Comerciant { static PRICE: u8 = 5; }

//// habit: changing a static
static PRICE: u8 = 5;
fn main() { PRICE += 1; }

//// habit: changing a constant
struct Comerciant;
impl Comerciant { const PRICE: u8 = 5; fn raise() { Self::PRICE += 1; } }

//// habit: lending a static mut
static mut NAMES: Vec<u8> = Vec::new();
fn main() { NAMES.push(1); }

//// habit: let in the impl
struct Comerciant;
impl Comerciant { let mut price: u8 = 5; }

//// near miss: a call of an unsafe function
fn main() { String::from_utf8_unchecked(vec![]); }
//// habit: reading it through its class
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
static COUNT: AtomicU32 = AtomicU32::new(2);
struct Plant { height: u8 }
fn main() { println!("{}", Plant.count); }
//> write: Write `COUNT` with no type before it, read it with `.load(Relaxed)`, and change it with `.fetch_add(.., Relaxed)` or `.store(.., Relaxed)`.
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
static COUNT: AtomicU32 = AtomicU32::new(2);
struct Plant { height: u8 }
fn main() { println!("{}", COUNT.load(Relaxed)); }
//> prints:
2
//// habit: reading a locked one through its class
static RATE: std::sync::Mutex<f64> = std::sync::Mutex::new(2.5);
struct Plant { height: u8 }
fn main() { println!("{}", Plant::RATE); }
//> write: Write `RATE` with no type before it, and reach the value through `.lock().unwrap()`, with `*` before it for a number.
static RATE: std::sync::Mutex<f64> = std::sync::Mutex::new(2.5);
struct Plant { height: u8 }
fn main() { println!("{}", *RATE.lock().unwrap()); }
//> prints:
2.5
//// habit: reading it through a trait
static mut COUNT: u32 = 0;
trait Plant {}
fn main() { println!("{}", Plant.count); }
//// near miss: the type in place of an object
struct Plant { height: u8 }
fn main() { println!("{}", Plant.height); }
