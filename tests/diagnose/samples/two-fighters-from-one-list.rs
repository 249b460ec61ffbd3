//// habit: one reads and one changes
struct Ana(u8);
impl Ana { fn hit(&self, other: &mut Ana) { other.0 -= self.0; } }
fn main() { let mut party = vec![Ana(1), Ana(5)]; party[0].hit(&mut party[1]); println!("{}", party[1].0); }
//> write: Borrow both items at once, with `let [first, second] = party.get_disjoint_mut([0, 1]).unwrap();`, and use those two names in that order.
struct Ana(u8);
impl Ana { fn hit(&self, other: &mut Ana) { other.0 -= self.0; } }
fn main() { let mut party = vec![Ana(1), Ana(5)]; let [first, second] = party.get_disjoint_mut([0, 1]).unwrap(); first.hit(second); println!("{}", party[1].0); }
//> prints:
4

//// habit: from a map
fn main() {
    let mut lives = std::collections::HashMap::from([("ana", 1), ("pau", 2)]);
    let first = lives.get_mut("ana").unwrap(); let second = lives.get_mut("pau").unwrap();
    std::mem::swap(first, second);
    println!("{}", lives["ana"]);
}
//> write: Borrow both items at once, with `let [first, second] = lives.get_disjoint_mut(["ana", "pau"]).map(Option::unwrap);`, and use those two names in that order.
fn main() {
    let mut lives = std::collections::HashMap::from([("ana", 1), ("pau", 2)]);
    let [first, second] = lives.get_disjoint_mut(["ana", "pau"]).map(Option::unwrap);
    std::mem::swap(first, second);
    println!("{}", lives["ana"]);
}
//> prints:
2

//// habit: two cells of a grid
fn main() {
    let mut grid = vec![vec![1, 2]];
    let from = &grid[0][0];
    let to = &mut grid[0][1];
    *to += *from;
    println!("{grid:?}");
}
//> write: Use one item from `grid` at a time: copy the values that you need from one into variables, and only then look up the other.
fn main() {
    let mut grid = vec![vec![1, 2]];
    let from = grid[0][0];
    let to = &mut grid[0][1];
    *to += from;
    println!("{grid:?}");
}
//> prints:
[[1, 3]]

//// habit: from a field
struct Party(Vec<u8>);
impl Party { fn swap(&mut self) { let a = &mut self.0[0]; let b = &mut self.0[1]; *a = *b; } }

//// habit: from a slice
struct Ana(u8);
impl Ana { fn hit(&mut self, other: &mut Ana) {} }
fn fight(party: &mut [Ana], a: usize, b: usize) { party[a].hit(&mut party[b]); }

//// near miss: one variable twice
fn main() { let mut lives = 1; std::mem::swap(&mut lives, &mut lives); }

//// near miss: one item twice
fn reset(rows: &mut Vec<u8>) { let old = &rows[0]; rows[0] = 1; println!("{old}"); }

//// habit: two calls of a method that finds an item
struct Bank(Vec<u8>);
impl Bank {
    fn find(&mut self, id: usize) -> &mut u8 { &mut self.0[id] }
    fn pay(&mut self) { let from = self.find(0); let to = self.find(1); *from -= 1; *to += 1; }
}
