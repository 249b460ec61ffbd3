//// habit: beside __add__
struct Hour(u8);
impl Hour { fn __add__(&self, other: &Hour) -> Hour { Hour((self.0 + other.0) % 24) } }
fn main() { println!("{}", (Hour(23) + Hour(2)).0); }
//> write: Implement `std::ops::Add` for `Hour`, with the result's type as `Output` and a method `add` that returns the result, as your `__add__` does.
struct Hour(u8);
impl Hour { fn __add__(&self, other: &Hour) -> Hour { Hour((self.0 + other.0) % 24) } }
impl std::ops::Add for Hour { type Output = Hour; fn add(self, other: Hour) -> Hour { self.__add__(&other) } }
fn main() { println!("{}", (Hour(23) + Hour(2)).0); }
//> prints:
1

//// habit: two references
struct Coins(u8);
fn main() { let purse = Coins(5); println!("{}", (&purse - &purse).0); }
//> write: Implement `std::ops::Sub` for `&Coins`, with the result's type as `Output` and a method `sub` that returns the result.
struct Coins(u8);
impl std::ops::Sub for &Coins { type Output = Coins; fn sub(self, other: &Coins) -> Coins { Coins(self.0 - other.0) } }
fn main() { let purse = Coins(5); println!("{}", (&purse - &purse).0); }
//> prints:
0

//// habit: a number is added in place
struct Coins(u8);
fn main() { let mut purse = Coins(5); purse += 2; println!("{}", purse.0); }
//> write: Implement `std::ops::AddAssign<u8>` for `Coins`, with a method `add_assign` that changes `self`.
struct Coins(u8);
impl std::ops::AddAssign<u8> for Coins { fn add_assign(&mut self, more: u8) { self.0 += more; } }
fn main() { let mut purse = Coins(5); purse += 2; println!("{}", purse.0); }
//> prints:
7

//// habit: a minus sign
struct Coins(i8);
fn main() { println!("{}", (-Coins(5)).0); }
//> write: Implement `std::ops::Neg` for `Coins`, with the result's type as `Output` and a method `neg` that returns the result.
struct Coins(i8);
impl std::ops::Neg for Coins { type Output = Coins; fn neg(self) -> Coins { Coins(-self.0) } }
fn main() { println!("{}", (-Coins(5)).0); }
//> prints:
-5

//// habit: a total
struct Coins(u8);
fn main() { let total: Coins = [Coins(1), Coins(2)].into_iter().sum(); println!("{}", total.0); }
//> write: Implement `std::iter::Sum` for `Coins`, with a function `sum` that adds up the items.
struct Coins(u8);
impl std::iter::Sum for Coins { fn sum<I: Iterator<Item = Coins>>(all: I) -> Coins { Coins(all.map(|coins| coins.0).sum()) } }
fn main() { let total: Coins = [Coins(1), Coins(2)].into_iter().sum(); println!("{}", total.0); }
//> prints:
3

//// habit: a stored item
struct Row(Vec<u8>);
fn main() { println!("{}", Row(vec![4])[0]); }
//> write: Implement `std::ops::Index` for `Row`, with a method `index` that returns a reference to the stored item.
struct Row(Vec<u8>);
impl std::ops::Index<usize> for Row { type Output = u8; fn index(&self, at: usize) -> &u8 { &self.0[at] } }
fn main() { println!("{}", Row(vec![4])[0]); }
//> prints:
4

//// habit: __getitem__
struct Squares;
impl Squares { fn __getitem__(&self, side: u8) -> u8 { side * side } }
fn main() { println!("{}", Squares[3]); }
//> write: Call `__getitem__` with the key, in place of the brackets.
struct Squares;
impl Squares { fn __getitem__(&self, side: u8) -> u8 { side * side } }
fn main() { println!("{}", Squares.__getitem__(3)); }
//> prints:
9

//// near miss: an object and a text
struct Dog;
fn main() { Dog + " barks"; }

//// habit: adding in place
struct Coins(u8);
fn earn(mut purse: Coins) { purse += Coins(1); }

//// habit: negating
struct Coins(i8);
fn debt(purse: Coins) -> Coins { -purse }

//// habit: a number on the left
struct Coins(u8);
fn double(purse: Coins) { 2_u8 * purse; }

//// habit: summing
struct Coins(u8);
fn total(purses: Vec<Coins>) -> Coins { purses.into_iter().sum() }

//// habit: brackets
struct Avio(Vec<u8>);
fn first(plane: Avio) -> u8 { plane[0] }

//// near miss: two kinds of number
fn half(coins: u8) -> f64 { coins * 0.5 }

//// near miss: two borrowed texts
fn both(a: &str, b: &str) -> String { a + b }
