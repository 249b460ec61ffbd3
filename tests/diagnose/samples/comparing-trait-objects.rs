//// habit: a class without equals
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
fn main() {
    let (a, b): (&dyn Card, &dyn Card) = (&Plain(1), &Plain(2));
    println!("{} {}", a == a, a == b);
}
//> write: Write `impl PartialEq for dyn Card + '_`, with an `eq` that does what your `__eq__` or `equals` did, through the methods of `Card`.
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { std::ptr::addr_eq(self, other) } }
fn main() {
    let (a, b): (&dyn Card, &dyn Card) = (&Plain(1), &Plain(2));
    println!("{} {}", a == a, a == b);
}
//> prints:
true false

//// habit: a hand-written equals
trait Card { fn rank(&self) -> u8; fn equals(&self, other: &dyn Card) -> bool { self.rank() % 13 == other.rank() % 13 } }
impl Card for u8 { fn rank(&self) -> u8 { *self } }
fn main() { let hand: Vec<Box<dyn Card>> = vec![Box::new(1)]; let ace: Box<dyn Card> = Box::new(14); println!("{}", hand.contains(&ace)); }
//> write: Write `impl PartialEq for dyn Card + '_`, with an `eq` that returns `self.equals(other)`.
trait Card { fn rank(&self) -> u8; fn equals(&self, other: &dyn Card) -> bool { self.rank() % 13 == other.rank() % 13 } }
impl Card for u8 { fn rank(&self) -> u8 { *self } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.equals(other) } }
fn main() { let hand: Vec<Box<dyn Card>> = vec![Box::new(1)]; let ace: Box<dyn Card> = Box::new(14); println!("{}", hand.contains(&ace)); }
//> prints:
true

//// habit: Eq and Hash as supertraits
trait Card: Eq + std::hash::Hash { fn rank(&self) -> u8; }
impl Card for u8 { fn rank(&self) -> u8 { *self } }
fn same(a: &dyn Card, b: &dyn Card) -> bool { a == b }
fn main() { println!("{}", same(&1, &1)); }
//> write: Remove `Eq + Hash` from the supertraits of `Card`.
trait Card { fn rank(&self) -> u8; }
impl Card for u8 { fn rank(&self) -> u8 { *self } }
fn same(a: &dyn Card, b: &dyn Card) -> bool { a == b }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
fn main() { println!("{}", same(&1, &1)); }
//> prints:
true

//// habit: a method takes another of its kind
trait Card { fn rank(&self) -> u8; fn beats(&self, other: &Self) -> bool { self.rank() > other.rank() } }
impl Card for u8 { fn rank(&self) -> u8 { *self } }
fn main() { let card: &dyn Card = &9; println!("{}", card.beats(&3)); }
//> write: Let `beats` take `other: &dyn Card`, in `Card` and in each `impl` of it.
trait Card { fn rank(&self) -> u8; fn beats(&self, other: &dyn Card) -> bool { self.rank() > other.rank() } }
impl Card for u8 { fn rank(&self) -> u8 { *self } }
fn main() { let card: &dyn Card = &9; println!("{}", card.beats(&3)); }
//> prints:
true

//// habit: a derive over the box, once the objects compare
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
#[derive(PartialEq)]
struct Turn { pub card: Box<dyn Card>, seat: u8 }
fn main() { let turn = |seat| Turn { card: Box::new(Plain(1)), seat }; println!("{} {}", turn(1) == turn(1), turn(1) == turn(2)); }
//> write: Remove `PartialEq` from the `derive` above `Turn`, and write `impl PartialEq for Turn` by hand.
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
impl PartialEq for Turn { fn eq(&self, other: &Self) -> bool { *self.card == *other.card && self.seat == other.seat } }
struct Turn { pub card: Box<dyn Card>, seat: u8 }
fn main() { let turn = |seat| Turn { card: Box::new(Plain(1)), seat }; println!("{} {}", turn(1) == turn(1), turn(1) == turn(2)); }
//> prints:
true false

//// habit: a box is used again, once the objects compare
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
fn main() { let [a, b]: [Box<dyn Card>; 2] = [Box::new(Plain(1)), Box::new(Plain(1))]; println!("{} {}", a == b, b.rank()); }
//> write: Put one more `*` before each side of the comparison, as in `*b`.
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
fn main() { let [a, b]: [Box<dyn Card>; 2] = [Box::new(Plain(1)), Box::new(Plain(1))]; println!("{} {}", *a == *b, b.rank()); }
//> prints:
true 1

//// habit: two boxes of one list, once the objects compare
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
fn main() { let hand: Vec<Box<dyn Card>> = vec![Box::new(Plain(1)), Box::new(Plain(1))]; println!("{} {}", hand[0] == hand[1], hand.len()); }
//> write: Put one more `*` before each side of the comparison, as in `*hand[1]`.
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
fn main() { let hand: Vec<Box<dyn Card>> = vec![Box::new(Plain(1)), Box::new(Plain(1))]; println!("{} {}", *hand[0] == *hand[1], hand.len()); }
//> prints:
true 2

//// habit: a derived PartialOrd
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
#[derive(PartialEq, PartialOrd)]
struct Hand(Vec<Box<dyn Card>>);
fn main() { let hand = |rank| Hand(vec![Box::new(Plain(rank))]); println!("{} {}", hand(1) < hand(2), hand(2) < hand(1)); }
//> write: Write `impl PartialOrd for dyn Card + '_` by hand, with the methods of `Card`.
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
impl PartialOrd for dyn Card + '_ { fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> { self.rank().partial_cmp(&other.rank()) } }
#[derive(PartialEq, PartialOrd)]
struct Hand(Vec<Box<dyn Card>>);
fn main() { let hand = |rank| Hand(vec![Box::new(Plain(rank))]); println!("{} {}", hand(1) < hand(2), hand(2) < hand(1)); }
//> prints:
true false

//// habit: a derived Ord
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
impl PartialOrd for dyn Card + '_ { fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> { self.rank().partial_cmp(&other.rank()) } }
impl Eq for dyn Card + '_ {}
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Hand(Vec<Box<dyn Card>>);
fn main() {}

//// habit: a derived Eq
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
#[derive(PartialEq, Eq)]
struct Hand(Vec<Box<dyn Card>>);
fn main() { println!("{}", Hand(vec![Box::new(Plain(1))]) == Hand(Vec::new())); }
//> write: Write `impl Eq for dyn Card + '_ {}`, which needs no methods.
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
#[derive(PartialEq, Eq)]
struct Hand(Vec<Box<dyn Card>>);
impl Eq for dyn Card + '_ {}
fn main() { println!("{}", Hand(vec![Box::new(Plain(1))]) == Hand(Vec::new())); }
//> prints:
false

//// habit: a set of boxes
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
impl Eq for dyn Card + '_ {}
fn main() {
    let mut seen = std::collections::HashSet::<Box<dyn Card>>::new();
    for rank in [1, 1, 2] { seen.insert(Box::new(Plain(rank))); }
    println!("{}", seen.len());
}
//> write: Write `impl std::hash::Hash for dyn Card + '_` by hand, with the methods of `Card`.
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
impl Eq for dyn Card + '_ {}
impl std::hash::Hash for dyn Card + '_ { fn hash<H: std::hash::Hasher>(&self, state: &mut H) { self.rank().hash(state) } }
fn main() {
    let mut seen = std::collections::HashSet::<Box<dyn Card>>::new();
    for rank in [1, 1, 2] { seen.insert(Box::new(Plain(rank))); }
    println!("{}", seen.len());
}
//> prints:
2

//// habit: a derived Hash
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
#[derive(Hash)]
struct Hand(Vec<Box<dyn Card>>);

//// habit: the impl covers only owned objects
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
fn same(a: &dyn Card, b: &dyn Card) -> bool { a == b }
fn main() { println!("{}", same(&Plain(1), &Plain(1))); }
//> write: Add `+ '_` to the header of your `impl`, as in `impl PartialEq for dyn Card + '_`.
trait Card { fn rank(&self) -> u8; }
struct Plain(u8);
impl Card for Plain { fn rank(&self) -> u8 { self.0 } }
impl PartialEq for dyn Card + '_ { fn eq(&self, other: &Self) -> bool { self.rank() == other.rank() } }
fn same(a: &dyn Card, b: &dyn Card) -> bool { a == b }
fn main() { println!("{}", same(&Plain(1), &Plain(1))); }
//> prints:
true

//// habit: two boxes
trait Board {}
fn same(a: Box<dyn Board>, b: Box<dyn Board>) -> bool { a == b }

//// habit: PartialEq as a supertrait
trait Board: PartialEq {}
fn show(board: &dyn Board) {}

//// habit: a method that takes Self
trait Board { fn equals(&self, other: &Self) -> bool; }
fn show(board: &dyn Board) {}

//// habit: contains
trait Board {}
fn has(boards: &[Box<dyn Board>], board: &Box<dyn Board>) -> bool { boards.contains(board) }

//// near miss: Self as the argument of another supertrait
trait Joins<T: ?Sized> {}
trait Rope: Joins<Self> {}
fn pull(rope: &dyn Rope) {}

//// near miss: a method's result and a number
trait Board { fn pieces(&self) -> String; }
fn empty(board: &dyn Board) -> bool { board.pieces() == 0 }
