//// habit: a helper
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn turn(&mut self) -> u8 { self.turns += 1; self.turns }
    fn round(&mut self) { for player in &mut self.players { *player += self.turn(); } }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> write: Loop over the indexes, with `for i in 0..self.players.len()`, and write `self.players[i]` wherever you use the item.
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn turn(&mut self) -> u8 { self.turns += 1; self.turns }
    fn round(&mut self) { for i in 0..self.players.len() { self.players[i] += self.turn(); } }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> prints:
[2, 4] 2

//// habit: a push
fn main() { let mut rows = vec![4]; for row in &rows { if *row > 1 { rows.push(*row / 2); } } println!("{rows:?}"); }
//> write: Loop with an index `i` and `while i < rows.len()`, and write `rows[i]` wherever you use the item.
fn main() { let mut rows = vec![4]; let mut i = 0; while i < rows.len() { if rows[i] > 1 { rows.push(rows[i] / 2); } i += 1; } println!("{rows:?}"); }
//> prints:
[4, 2, 1]

//// habit: a removal
fn main() { let mut rows = vec![0, 3]; for (i, row) in rows.iter().enumerate() { if *row == 0 { rows.remove(i); } } println!("{rows:?}"); }
//> write: Remove the items with `rows.retain(..)`, whose closure returns `true` for each item that stays.
fn main() { let mut rows = vec![0, 3]; rows.retain(|row| *row != 0); println!("{rows:?}"); }
//> prints:
[3]

//// habit: a map
struct Shop { stock: std::collections::HashMap<char, u8>, total: u8 }
impl Shop {
    fn note(&mut self, count: u8) { self.total += count; }
    fn count(&mut self) { for (key, count) in &self.stock { self.note(*count); } }
}
fn main() { let mut shop = Shop { stock: [('a', 2)].into(), total: 0 }; shop.count(); println!("{}", shop.total); }
//> write: Loop over a copy of the keys, `self.stock.keys().cloned().collect::<Vec<_>>()`, and look up an item only in the statement that uses it.
struct Shop { stock: std::collections::HashMap<char, u8>, total: u8 }
impl Shop {
    fn note(&mut self, count: u8) { self.total += count; }
    fn count(&mut self) { for key in self.stock.keys().cloned().collect::<Vec<_>>() { self.note(self.stock[&key]); } }
}
fn main() { let mut shop = Shop { stock: [('a', 2)].into(), total: 0 }; shop.count(); println!("{}", shop.total); }
//> prints:
2

//// habit: a borrow in a variable
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn turn(&mut self) -> u8 { self.turns += 1; self.turns }
    fn round(&mut self) { let first = &mut self.players[0]; *first += self.turn(); }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> write: Do not keep a borrow from `self.players` across the call of `turn`: make the call in a statement of its own, and borrow the same value again after it.
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn turn(&mut self) -> u8 { self.turns += 1; self.turns }
    fn round(&mut self) { let turn = self.turn(); let first = &mut self.players[0]; *first += turn; }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> prints:
[2, 2] 1

//// habit: the helper changes the borrowed field
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn rotate(&mut self) { self.players.reverse(); }
    fn round(&mut self) { let first = &self.players[0]; self.rotate(); self.turns += first; }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> write: Clone the values that you need from `self.players` before the call of `rotate`, and do not keep the borrow.
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn rotate(&mut self) { self.players.reverse(); }
    fn round(&mut self) { let first = self.players[0].clone(); self.rotate(); self.turns += first; }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> prints:
[2, 1] 1

//// habit: a part is passed to a method of the whole
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn heal(&mut self, player: &mut u8) { *player += 5; self.turns += 1; }
    fn round(&mut self) { self.heal(&mut self.players[1]); }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> write: Do not pass a part of `self` to `heal`: let `heal` reach that part through its own `self`.
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn heal(&mut self, i: usize) { self.players[i] += 5; self.turns += 1; }
    fn round(&mut self) { self.heal(1); }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> prints:
[1, 7] 1

//// habit: a closure calls a helper
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn limit(&self) -> u8 { self.turns + 1 }
    fn round(&mut self) { self.players.retain(|player| *player > self.limit()); }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> write: Let `limit` take the fields that it needs as parameters, in place of `self`.
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn limit(turns: u8) -> u8 { turns + 1 }
    fn round(&mut self) { self.players.retain(|player| *player > Self::limit(self.turns)); }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> prints:
[2] 0

//// near miss: a borrow that is kept too long
fn main() { let mut rows = vec![1]; let first = &rows[0]; rows.push(2); println!("{first}"); }

//// habit: a filter, on a line of its own
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn turn(&mut self) { self.turns += 1; }
    fn round(&mut self) {
        for player in self
            .players.iter().filter(|player| **player > 1) { self.turn(); }
    }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> write: Loop over the indexes, with `for i in 0..self.players.len()`, do the work of `filter` in the loop's body, and write `self.players[i]` wherever you use the item.
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn turn(&mut self) { self.turns += 1; }
    fn round(&mut self) {
        for i in 0..self.players.len() { if self.players[i] > 1 { self.turn(); } }
    }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> prints:
[1, 2] 1

//// habit: a getter borrows the whole object
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn first(&mut self) -> &mut u8 { &mut self.players[0] }
    fn round(&mut self) { let first = self.first(); self.turns += 1; *first += 5; }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> write: Do not keep the reference that `first` returns: reach the value through its field, in each statement that uses it.
struct Juego { players: Vec<u8>, turns: u8 }
impl Juego {
    fn first(&mut self) -> &mut u8 { &mut self.players[0] }
    fn round(&mut self) { self.turns += 1; self.players[0] += 5; }
}
fn main() { let mut game = Juego { players: vec![1, 2], turns: 0 }; game.round(); println!("{:?} {}", game.players, game.turns); }
//> prints:
[6, 2] 1

//// habit: self is passed to a function
struct Juego { players: Vec<u8>, turns: u8 }
fn show(game: &Juego) {}
impl Juego { fn round(&mut self) { let first = &mut self.players[0]; show(self); *first = 1; } }
