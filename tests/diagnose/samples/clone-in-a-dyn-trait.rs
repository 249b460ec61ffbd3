//// habit: a deep copy of the holder
trait Board { fn add(&mut self); fn count(&self) -> u8; }
#[derive(Clone)]
struct Small(u8);
impl Board for Small { fn add(&mut self) { self.0 += 1; } fn count(&self) -> u8 { self.0 } }
#[derive(Clone)]
struct Game { board: Box<dyn Board> }
fn main() {
    let mut game = Game { board: Box::new(Small(1)) };
    let saved = game.clone();
    game.board.add();
    println!("{} {}", game.board.count(), saved.board.count());
}
//> write: Add `fn clone_box(&self) -> Box<dyn Board>;` to `Board`, and give it the body `Box::new(self.clone())` in each `impl`, with `Clone` derived for each struct.
trait Board { fn add(&mut self); fn count(&self) -> u8; fn clone_box(&self) -> Box<dyn Board>; }
#[derive(Clone)]
struct Small(u8);
impl Board for Small { fn add(&mut self) { self.0 += 1; } fn count(&self) -> u8 { self.0 } fn clone_box(&self) -> Box<dyn Board> { Box::new(self.clone()) } }
#[derive(Clone)]
struct Game { board: Box<dyn Board> }
impl Clone for Box<dyn Board> { fn clone(&self) -> Self { self.clone_box() } }
fn main() {
    let mut game = Game { board: Box::new(Small(1)) };
    let saved = game.clone();
    game.board.add();
    println!("{} {}", game.board.count(), saved.board.count());
}
//> prints:
2 1

//// habit: Clone as a supertrait
trait Board: Clone { fn count(&self) -> u8; }
#[derive(Clone)]
struct Small(u8);
impl Board for Small { fn count(&self) -> u8 { self.0 } }
fn main() { let board: Box<dyn Board> = Box::new(Small(1)); println!("{}", board.clone().count()); }
//> write: Remove `Clone` from the supertraits of `Board`.
trait Board { fn clone_box(&self) -> Box<dyn Board>; fn count(&self) -> u8; }
#[derive(Clone)]
struct Small(u8);
impl Board for Small { fn count(&self) -> u8 { self.0 } fn clone_box(&self) -> Box<dyn Board> { Box::new(self.clone()) } }
impl Clone for Box<dyn Board> { fn clone(&self) -> Self { self.clone_box() } }
fn main() { let board: Box<dyn Board> = Box::new(Small(1)); println!("{}", board.clone().count()); }
//> prints:
1

//// habit: the method is there, and Clone is not
trait Board { fn box_clone(&self) -> Box<dyn Board>; }
impl Board for u8 { fn box_clone(&self) -> Box<dyn Board> { Box::new(*self) } }
fn main() { let boards: Vec<Box<dyn Board>> = vec![Box::new(1)]; println!("{}", boards.clone().len()); }
//> write: `Board` can copy itself already, so write `impl Clone for Box<dyn Board>`, with a `clone` that returns `self.box_clone()`.
trait Board { fn box_clone(&self) -> Box<dyn Board>; }
impl Board for u8 { fn box_clone(&self) -> Box<dyn Board> { Box::new(*self) } }
impl Clone for Box<dyn Board> { fn clone(&self) -> Self { self.box_clone() } }
fn main() { let boards: Vec<Box<dyn Board>> = vec![Box::new(1)]; println!("{}", boards.clone().len()); }
//> prints:
1

//// habit: the method is there, and the object is borrowed
trait Board { fn clone_box(&self) -> Box<dyn Board>; fn count(&self) -> u8; }
impl Board for u8 { fn clone_box(&self) -> Box<dyn Board> { Box::new(*self) } fn count(&self) -> u8 { *self } }
fn twin(board: &dyn Board) -> Box<dyn Board> { board.clone() }
fn main() { println!("{}", twin(&4).count()); }
//> write: `Board` can copy itself already, so call `.clone_box()` in place of `.clone()`.
trait Board { fn clone_box(&self) -> Box<dyn Board>; fn count(&self) -> u8; }
impl Board for u8 { fn clone_box(&self) -> Box<dyn Board> { Box::new(*self) } fn count(&self) -> u8 { *self } }
fn twin(board: &dyn Board) -> Box<dyn Board> { board.clone_box() }
fn main() { println!("{}", twin(&4).count()); }
//> prints:
4

//// habit: the struct does not derive Clone
trait Board { fn clone_box(&self) -> Box<dyn Board>; fn count(&self) -> u8; }
struct Small(u8);
impl Board for Small { fn clone_box(&self) -> Box<dyn Board> { Box::new(self.clone()) } fn count(&self) -> u8 { self.0 } }
fn main() { println!("{}", Small(2).clone_box().count()); }
//> write: Put `#[derive(Clone)]` above `Small`.
trait Board { fn clone_box(&self) -> Box<dyn Board>; fn count(&self) -> u8; }
#[derive(Clone)]
struct Small(u8);
impl Board for Small { fn clone_box(&self) -> Box<dyn Board> { Box::new(self.clone()) } fn count(&self) -> u8 { self.0 } }
fn main() { println!("{}", Small(2).clone_box().count()); }
//> prints:
2

//// habit: a method makes another of its kind
trait Board { fn grown(&self) -> Self; fn count(&self) -> u8; }
struct Small(u8);
impl Board for Small { fn grown(&self) -> Self { Small(self.0 + 1) } fn count(&self) -> u8 { self.0 } }
fn main() { let board: &dyn Board = &Small(1); println!("{}", board.grown().count()); }
//> write: Let `grown` return `Box<dyn Board>`, in `Board` and in each `impl` of it.
trait Board { fn grown(&self) -> Box<dyn Board>; fn count(&self) -> u8; }
struct Small(u8);
impl Board for Small { fn grown(&self) -> Box<dyn Board> { Box::new(Small(self.0 + 1)) } fn count(&self) -> u8 { self.0 } }
fn main() { let board: &dyn Board = &Small(1); println!("{}", board.grown().count()); }
//> prints:
2

//// habit: a grid of empty places
trait Board { fn add(&mut self); fn count(&self) -> u8; }
#[derive(Clone)]
struct Small(u8);
impl Board for Small { fn add(&mut self) { self.0 += 1; } fn count(&self) -> u8 { self.0 } }
fn main() {
    let mut grid: Vec<Vec<Option<Box<dyn Board>>>> = vec![vec![None; 3]; 2];
    grid[0][1] = Some(Box::new(Small(1)));
    println!("{} {}", grid[0][1].is_some(), grid[1][1].is_some());
}
//> write: Make the items one by one: write `(0..3).map(|_| None).collect::<Vec<_>>()` in place of this list.
trait Board { fn add(&mut self); fn count(&self) -> u8; }
#[derive(Clone)]
struct Small(u8);
impl Board for Small { fn add(&mut self) { self.0 += 1; } fn count(&self) -> u8 { self.0 } }
fn main() {
    let mut grid: Vec<Vec<Option<Box<dyn Board>>>> = (0..2).map(|_| (0..3).map(|_| None).collect::<Vec<_>>()).collect::<Vec<_>>();
    grid[0][1] = Some(Box::new(Small(1)));
    println!("{} {}", grid[0][1].is_some(), grid[1][1].is_some());
}
//> prints:
true false

//// habit: an array of empty places
trait Board { fn add(&mut self); fn count(&self) -> u8; }
#[derive(Clone)]
struct Small(u8);
impl Board for Small { fn add(&mut self) { self.0 += 1; } fn count(&self) -> u8 { self.0 } }
fn main() { let places: [Option<Box<dyn Board>>; 3] = [None; 3]; println!("{}", places.len()); }
//> write: Make the items one by one: write `std::array::from_fn(|_| None)` in place of this list.
trait Board { fn add(&mut self); fn count(&self) -> u8; }
#[derive(Clone)]
struct Small(u8);
impl Board for Small { fn add(&mut self) { self.0 += 1; } fn count(&self) -> u8 { self.0 } }
fn main() { let places: [Option<Box<dyn Board>>; 3] = std::array::from_fn(|_| None); println!("{}", places.len()); }
//> prints:
3

//// habit: Copy is derived too
trait Board {}
impl Board for u8 {}
impl Clone for Box<dyn Board> { fn clone(&self) -> Self { Box::new(0) } }
#[derive(Clone, Copy)]
struct Game { board: Box<dyn Board>, turn: u8 }
fn main() { println!("{}", Game { board: Box::new(0), turn: 2 }.clone().turn); }
//> write: Remove `Copy` from the `derive` above `Game`, because a `Box` is never `Copy`.
trait Board {}
impl Board for u8 {}
impl Clone for Box<dyn Board> { fn clone(&self) -> Self { Box::new(0) } }
#[derive(Clone)]
struct Game { board: Box<dyn Board>, turn: u8 }
fn main() { println!("{}", Game { board: Box::new(0), turn: 2 }.clone().turn); }
//> prints:
2

//// habit: cloning a box
trait Board {}
fn twin(board: Box<dyn Board>) -> Box<dyn Board> { board.clone() }

//// habit: deriving Clone for the holder
trait Board {}
#[derive(Clone)]
struct Partida { boards: Vec<Box<dyn Board>> }

//// habit: a method that returns Self
trait Board { fn copy(&self) -> Self; }
fn show(board: &dyn Board) {}

//// habit: cloning a list
trait Board {}
fn twins(boards: Vec<Box<dyn Board>>) -> Vec<Box<dyn Board>> { boards.clone() }

//// habit: cloning through a reference
trait Board {}
fn twin(board: &Box<dyn Board>) -> Box<dyn Board> { board.clone() }

//// near miss: a struct that forgot to derive it
struct Escaquer;
fn twin(board: Escaquer) -> Escaquer { board.clone() }
//// habit: a list is made with to_vec
trait Plant {}
struct Fern;
impl Plant for Fern {}
fn main() {
    let (a, b): (Box<dyn Plant>, Box<dyn Plant>) = (Box::new(Fern), Box::new(Fern));
    let plants = [a, b].to_vec();
    println!("{}", plants.len());
}
//> write: Write `vec![..]` in place of `[..].to_vec()`.
trait Plant {}
struct Fern;
impl Plant for Fern {}
fn main() {
    let (a, b): (Box<dyn Plant>, Box<dyn Plant>) = (Box::new(Fern), Box::new(Fern));
    let plants = vec![a, b];
    println!("{}", plants.len());
}
//> prints:
2
