//// habit: the program goes on after except
fn main() {
    for text in ["x", "4"] {
        try { let row: u8 = text.parse(); println!("row {row}"); } except ValueError { println!("again"); }
    }
}
//> write: Remove the `try`, and `match` on the `Result` of the call that can fail, with the rest of the `try` block in the `Ok` arm and the handler in the `Err` arm.
fn main() {
    for text in ["x", "4"] {
        match text.parse::<u8>() { Ok(row) => println!("row {row}"), Err(_) => println!("again") }
    }
}
//> prints:
again
row 4

//// habit: a question mark in a loop
fn menu() {
    for text in ["x", "4"] { println!("row {}", text.parse::<u8>()?); }
}
fn main() { menu() }
//> write: If the original caught the exception and went on, replace the `?` with a `match`, and put the handler in its `Err` arm.
fn menu() {
    for text in ["x", "4"] { match text.parse::<u8>() { Ok(row) => println!("row {row}"), Err(_) => println!("again") } }
}
fn main() { menu() }
//> prints:
again
row 4

//// habit: an exception is let through
fn row(text: &str) -> u8 { text.parse::<u8>()? }
fn main() { println!("{:?}", row("4")); }
//> write: Let `row` return a `Result` with this error's type, and wrap its normal result in `Ok(..)`.
fn row(text: &str) -> Result<u8, std::num::ParseIntError> { Ok(text.parse::<u8>()?) }
fn main() { println!("{:?}", row("4")); }
//> prints:
Ok(4)

//// habit: raise in a function that returns a number
fn pay(coins: u8) -> u8 { if coins == 0 { raise ValueError("poor"); } coins - 1 }
fn main() { println!("{:?}", pay(0)); }
//> write: Write `return Err(..);` to throw the error, let `pay` return a `Result` with this error's type, and wrap its normal result in `Ok(..)`.
fn pay(coins: u8) -> Result<u8, &'static str> { if coins == 0 { return Err("poor"); } Ok(coins - 1) }
fn main() { println!("{:?}", pay(0)); }
//> prints:
Err("poor")

//// habit: a throws clause
fn pay(coins: u8) throws String { }
fn main() { println!("{:?}", pay(1)); }
//> write: Remove `throws`, let `pay` return a `Result` with this error's type, and wrap its normal result in `Ok(..)`.
fn pay(coins: u8) -> Result<(), String> { Ok(()) }
fn main() { println!("{:?}", pay(1)); }
//> prints:
Ok(())

//// habit: an Err that is not returned
fn pay(coins: u8) -> Result<u8, char> { if coins == 0 { Err('p') } Ok(coins - 1) }
fn main() { println!("{:?}", pay(0)); }
//> write: Write `return Err(..);`, with the error inside, to throw it.
fn pay(coins: u8) -> Result<u8, char> { if coins == 0 { return Err('p'); } Ok(coins - 1) }
fn main() { println!("{:?}", pay(0)); }
//> prints:
Err('p')

//// habit: the normal end of a function that throws
fn pay(coins: u8) -> Result<(), char> { if coins == 0 { return Err('p'); } println!("paid"); }
fn main() { pay(1).unwrap(); }
//> write: Wrap each normal result of `pay` in `Ok(..)`, or end it with `Ok(())` if it has none.
fn pay(coins: u8) -> Result<(), char> { if coins == 0 { return Err('p'); } println!("paid"); Ok(()) }
fn main() { pay(1).unwrap(); }
//> prints:
paid

//// habit: the caller of a function that throws
fn pay(coins: u8) -> Result<u8, char> { coins.checked_sub(1).ok_or('p') }
fn main() { let left: u8 = pay(0); println!("{left}"); }
//> write: If the original caught the exception here, `match` on the `Result` of `pay`, and put the handler in the `Err` arm.
fn pay(coins: u8) -> Result<u8, char> { coins.checked_sub(1).ok_or('p') }
fn main() { let left: u8 = match pay(0) { Ok(left) => left, Err(_) => 0 }; println!("{left}"); }
//> prints:
0

//// near miss: a question mark on an Option
fn front(rows: &[u8]) -> u8 { *rows.first()? }

//// habit: throw
fn buy(coins: u8) { if coins == 0 { throw new Error("no coins"); } }

//// habit: raise
fn buy(coins: u8) { if coins == 0 { raise ValueError("no coins"); } }

//// habit: throws
fn buy(coins: u8) throws TradeError {}

//// habit: try and catch
fn buy() {}
fn main() { try { buy(); } catch (error) {} }

//// habit: Err from a function that returns a number
fn buy(coins: u8) -> u8 { if coins == 0 { return Err("no coins"); } 1 }

//// near miss: a forgotten Ok
fn buy() -> Result<u8, String> { 1 }

//// near miss: a forgotten ?
fn price(text: &str) -> Result<u8, std::num::ParseIntError> { let n: u8 = text.parse(); Ok(n) }
//// habit: an exception is returned from a method with no result
struct FullException;
fn dock(free: u8) {
    if free == 0 { return FullException; }
    println!("docked");
}
fn main() { dock(1); dock(0); }
//> write: Write `return Err(..);` to throw the error, let `dock` return a `Result` with this error's type, and wrap its normal result in `Ok(..)`.
struct FullException;
fn dock(free: u8) -> Result<(), FullException> {
    if free == 0 { return Err(FullException); }
    println!("docked");
    Ok(())
}
fn main() { for free in [1, 0] { if let Err(_) = dock(free) { println!("full"); } } }
//> prints:
docked
full
//// near miss: a forgotten return type
struct Berth;
fn find() { return Berth; }
//// habit: getMessage
struct FullException { message: String }
fn main() {
    let error = FullException { message: "no room".to_owned() };
    println!("{}", error.getMessage());
}
//> write: Write `.message.clone()` in place of `.getMessage()`.
struct FullException { message: String }
fn main() {
    let error = FullException { message: "no room".to_owned() };
    println!("{}", error.message.clone());
}
//> prints:
no room
//// habit: getMessage on any error
fn main() {
    let error: Box<dyn std::error::Error> = "no room".into();
    println!("{}", error.getMessage());
}
//> write: Write `.to_string()` in place of `.getMessage()`.
fn main() {
    let error: Box<dyn std::error::Error> = "no room".into();
    println!("{}", error.to_string());
}
//> prints:
no room

//// habit: a result that is compared as if it were the value
fn mark() -> Result<i32, String> { Ok(0) }
fn bonus() -> Result<i32, String> { let score = mark(); if score == 0 { return Ok(2); } Ok(5) }
fn main() { println!("{:?}", bonus()); }
//> write: If the original caught the exception here, `match` on the `Result` of the call that gives `score` its value, and put the handler in the `Err` arm.
fn mark() -> Result<i32, String> { Ok(0) }
fn bonus() -> Result<i32, String> { let score = match mark() { Ok(score) => score, Err(_) => 1 }; if score == 0 { return Ok(2); } Ok(5) }
fn main() { println!("{:?}", bonus()); }
//> prints:
Ok(2)
