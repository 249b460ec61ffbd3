//// habit: an entry is created
use std::collections::HashMap;
fn main() { let mut stats: HashMap<String, i32> = HashMap::new(); stats["luck"] = 1; println!("{stats:?}"); }
//> write: Write `stats.insert("luck".to_string(), ..)`, with the value as the second argument.
use std::collections::HashMap;
fn main() { let mut stats: HashMap<String, i32> = HashMap::new(); stats.insert("luck".to_string(), 1); println!("{stats:?}"); }
//> prints:
{"luck": 1}

//// habit: an entry of a field is changed
struct Hero { stats: std::collections::HashMap<u8, i32> }
impl Hero { fn train(&mut self) { self.stats[&1] += 1; } }
fn main() { let mut hero = Hero { stats: [(1, 5)].into() }; hero.train(); println!("{:?}", hero.stats); }
//> write: Write `*self.stats.get_mut(&1).unwrap()` in place of `self.stats[&1]`.
struct Hero { stats: std::collections::HashMap<u8, i32> }
impl Hero { fn train(&mut self) { *self.stats.get_mut(&1).unwrap() += 1; } }
fn main() { let mut hero = Hero { stats: [(1, 5)].into() }; hero.train(); println!("{:?}", hero.stats); }
//> prints:
{1: 6}

//// habit: a map of maps
use std::collections::HashMap;
fn main() { let mut roads = HashMap::from([(1, HashMap::from([(2, 0)]))]); roads[&1][&2] = 9; println!("{roads:?}"); }
//> write: Fetch the inner value with `.get_mut(..).unwrap()` in place of a map's brackets, and store a value in a map with `insert`.
use std::collections::HashMap;
fn main() { let mut roads = HashMap::from([(1, HashMap::from([(2, 0)]))]); roads.get_mut(&1).unwrap().insert(2, 9); println!("{roads:?}"); }
//> prints:
{1: {2: 9}}

//// habit: one's own type
struct Row(Vec<u8>);
impl std::ops::Index<usize> for Row { type Output = u8; fn index(&self, at: usize) -> &u8 { &self.0[at] } }
fn main() { let mut row = Row(vec![0]); row[0] = 3; println!("{}", row[0]); }
//> write: Give `Row` a `&mut self` method that takes the key and the value and stores them, and call it in place of the brackets.
struct Row(Vec<u8>);
impl std::ops::Index<usize> for Row { type Output = u8; fn index(&self, at: usize) -> &u8 { &self.0[at] } }
impl Row { fn set(&mut self, at: usize, value: u8) { self.0[at] = value; } }
fn main() { let mut row = Row(vec![0]); row.set(0, 3); println!("{}", row[0]); }
//> prints:
3

//// habit: __setitem__
struct Row(Vec<u8>);
impl std::ops::Index<usize> for Row { type Output = u8; fn index(&self, at: usize) -> &u8 { &self.0[at] } }
impl Row { fn __setitem__(&mut self, at: usize, value: u8) { self.0[at] = value.min(9); } }
fn main() { let mut row = Row(vec![0]); row[0] = 30; println!("{}", row[0]); }
//> write: Call `__setitem__` with the key and the new value, in place of the brackets.
struct Row(Vec<u8>);
impl std::ops::Index<usize> for Row { type Output = u8; fn index(&self, at: usize) -> &u8 { &self.0[at] } }
impl Row { fn __setitem__(&mut self, at: usize, value: u8) { self.0[at] = value.min(9); } }
fn main() { let mut row = Row(vec![0]); row.__setitem__(0, 30); println!("{}", row[0]); }
//> prints:
9

//// habit: a new entry in a map
use std::collections::HashMap;
fn train(stats: &mut HashMap<String, i32>) { stats["luck"] = 1; }

//// habit: adding to an entry
use std::collections::BTreeMap;
fn train(stats: &mut BTreeMap<u8, i32>) { stats[&1] += 1; }

//// habit: a type with Index alone
struct Avio(Vec<u8>);
impl std::ops::Index<usize> for Avio {
    type Output = u8;
    fn index(&self, row: usize) -> &u8 { &self.0[row] }
}
fn book(plane: &mut Avio) { plane[0] = 1; }

//// habit: a method of an entry
use std::collections::HashMap;
fn seat(rows: &mut HashMap<u8, Vec<u8>>) { rows[&1].push(2); }

//// near miss: a Vec that is not mut
fn main() { let rows = vec![1]; rows[0] = 2; }
