//// habit: the enum has a variant for it
use std::num::ParseIntError;
enum RowError { NotANumber(ParseIntError) }
fn row(text: &str) -> Result<u8, RowError> { Ok(text.parse::<u8>()?) }
fn main() { println!("{}", matches!(row("x"), Err(RowError::NotANumber(_)))); }
//> write: Write `impl From<ParseIntError> for RowError`, with a `from` that returns `RowError::NotANumber`.
use std::num::ParseIntError;
enum RowError { NotANumber(ParseIntError) }
impl From<ParseIntError> for RowError { fn from(error: ParseIntError) -> Self { RowError::NotANumber(error) } }
fn row(text: &str) -> Result<u8, RowError> { Ok(text.parse::<u8>()?) }
fn main() { println!("{}", matches!(row("x"), Err(RowError::NotANumber(_)))); }
//> prints:
true

//// habit: the enum has none
enum RowError { TooFar }
fn row(text: &str) -> Result<u8, RowError> { Ok(text.parse::<u8>()?) }
fn main() { println!("{}", matches!(row("x"), Err(RowError::TooFar))); }
//> write: Write `impl From<ParseIntError> for RowError`, with a `from` that returns a variant for this kind of failure, which you add if there is none.
enum RowError { TooFar, NotANumber }
impl From<std::num::ParseIntError> for RowError { fn from(_: std::num::ParseIntError) -> Self { RowError::NotANumber } }
fn row(text: &str) -> Result<u8, RowError> { Ok(text.parse::<u8>()?) }
fn main() { println!("{}", matches!(row("x"), Err(RowError::TooFar))); }
//> prints:
false

//// habit: two classes that a caller tells apart
struct Poor; struct Closed;
fn open() -> Result<(), Closed> { Err(Closed) }
fn buy() -> Result<(), Poor> { open()?; Ok(()) }
fn main() { println!("{}", matches!(buy(), Err(Poor))); }
//> write: Let `buy` fail with a new enum that has one variant for `Poor` and one for `Closed`, with an `impl From` for each.
struct Poor; struct Closed;
enum Refusal { Poor(Poor), Closed(Closed) }
impl From<Poor> for Refusal { fn from(error: Poor) -> Self { Self::Poor(error) } }
impl From<Closed> for Refusal { fn from(error: Closed) -> Self { Self::Closed(error) } }
fn open() -> Result<(), Closed> { Err(Closed) }
fn buy() -> Result<(), Refusal> { open()?; Ok(()) }
fn main() { println!("{}", matches!(buy(), Err(Refusal::Poor(_)))); }
//> prints:
false

//// habit: two classes that are thrown here
struct Poor; struct Closed;
fn buy() -> Result<(), Poor> { Err(Closed) }
fn main() { println!("{}", matches!(buy(), Err(Poor))); }
//> write: Let `buy` fail with a new enum that has one variant for `Poor` and one for `Closed`, with an `impl From` for each, and add `.into()` to the error inside `Err(..)`.
struct Poor; struct Closed;
enum Refusal { Poor(Poor), Closed(Closed) }
impl From<Poor> for Refusal { fn from(error: Poor) -> Self { Self::Poor(error) } }
impl From<Closed> for Refusal { fn from(error: Closed) -> Self { Self::Closed(error) } }
fn buy() -> Result<(), Refusal> { Err(Closed.into()) }
fn main() { println!("{}", matches!(buy(), Err(Refusal::Poor(_)))); }
//> prints:
false

//// habit: the conversion is there
struct Poor;
enum Refusal { Poor(Poor) }
impl From<Poor> for Refusal { fn from(error: Poor) -> Self { Self::Poor(error) } }
fn buy() -> Result<(), Refusal> { Err(Poor) }
fn main() { println!("{}", buy().is_err()); }
//> write: Add `.into()` to the error inside `Err(..)`.
struct Poor;
enum Refusal { Poor(Poor) }
impl From<Poor> for Refusal { fn from(error: Poor) -> Self { Self::Poor(error) } }
fn buy() -> Result<(), Refusal> { Err(Poor.into()) }
fn main() { println!("{}", buy().is_err()); }
//> prints:
true

//// habit: a text as the error
fn row(text: &str) -> Result<u8, String> { Ok(text.parse::<u8>()?) }
fn main() { println!("{}", row("x").is_err()); }
//> write: Put `.map_err(|error| error.to_string())` before the `?`.
fn row(text: &str) -> Result<u8, String> { Ok(text.parse::<u8>().map_err(|error| error.to_string())?) }
fn main() { println!("{}", row("x").is_err()); }
//> prints:
true

//// habit: any exception
#[derive(Debug)]
struct Closed;
impl std::fmt::Display for Closed { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "closed") } }
fn open() -> Result<(), Closed> { Err(Closed) }
fn buy() -> Result<(), Box<dyn std::error::Error>> { open()?; Ok(()) }
fn main() { println!("{}", buy().unwrap_err()); }
//> write: Write `impl std::error::Error for Closed {}`.
#[derive(Debug)]
struct Closed;
impl std::fmt::Display for Closed { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { write!(f, "closed") } }
impl std::error::Error for Closed {}
fn open() -> Result<(), Closed> { Err(Closed) }
fn buy() -> Result<(), Box<dyn std::error::Error>> { open()?; Ok(()) }
fn main() { println!("{}", buy().unwrap_err()); }
//> prints:
closed

//// habit: one's own error
struct TradeError;
fn price(text: &str) -> Result<u8, TradeError> { Ok(text.parse::<u8>()?) }

//// habit: returning another error
struct NoCoins; struct NoLives;
fn trade(n: u8) -> Result<(), NoCoins> { if n == 0 { return Err(NoLives); } Err(NoCoins) }

//// near miss: an Option in a function that returns Result
fn first(rows: &[u8]) -> Result<u8, String> { Ok(*rows.first()?) }
