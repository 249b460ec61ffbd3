//// habit: a computed answer
struct Squares;
impl std::ops::Index<u8> for Squares { type Output = u8; fn index(&self, side: u8) -> &u8 { &(side * side) } }
fn main() { println!("{}", Squares[3]); }
//> write: Replace this `impl` with an ordinary method of `Squares` that returns the value, and call that in place of the brackets.
struct Squares;
impl Squares { fn get(&self, side: u8) -> u8 { side * side } }
fn main() { println!("{}", Squares.get(3)); }
//> prints:
9

//// habit: a stored answer, by value
struct Row(Vec<u8>);
impl std::ops::Index<usize> for Row { type Output = u8; fn index(&self, at: usize) -> u8 { self.0[at] } }
fn main() { println!("{}", Row(vec![4])[0]); }
//> write: If `Row` stores the answer, let `index` return `&Self::Output`, and put `&` before the answer.
struct Row(Vec<u8>);
impl std::ops::Index<usize> for Row { type Output = u8; fn index(&self, at: usize) -> &Self::Output { &self.0[at] } }
fn main() { println!("{}", Row(vec![4])[0]); }
//> prints:
4

//// habit: a local
struct Avio;
impl std::ops::Index<u8> for Avio {
    type Output = String;
    fn index(&self, row: u8) -> &String { let name = row.to_string(); &name }
}

//// habit: by value
struct Avio;
impl std::ops::Index<u8> for Avio {
    type Output = u8;
    fn index(&self, row: u8) -> u8 { row }
}

//// near miss: any other function
fn name(row: &u8) -> &String { let name = row.to_string(); &name }
