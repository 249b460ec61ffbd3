//// habit: an Option
struct Stop { name: char, next: Option<Stop> }
fn main() { let first = Stop { name: 'a', next: Some(Stop { name: 'b', next: None }) }; println!("{}", first.next.unwrap().name); }
//> write: In the fields of `Stop`, write `Box<Stop>` in place of `Stop`, and create such a value with `Box::new(..)`.
struct Stop { name: char, next: Option<Box<Stop>> }
fn main() { let first = Stop { name: 'a', next: Some(Box::new(Stop { name: 'b', next: None })) }; println!("{}", first.next.unwrap().name); }
//> prints:
b

//// habit: no Option
struct Stop { next: Stop }

//// habit: two types
struct Avio { pilot: Pilot }
struct Pilot { plane: Option<Avio> }

//// habit: an enum
enum Moves { End, Then(u8, Moves) }

//// near miss: a misspelt field type
struct Avio { pilot: Pilto }
