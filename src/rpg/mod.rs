//! Role-playing characters: **inheriting state**.
//!
//! ```text
//! Python                      Rust
//!
//! Personatge                  trait Character     base(), and methods built on it
//!     ▲                          ▲          ▲
//!     │ inherits                 │ impl     │ impl
//! Comerciant                  Personatge ◀── Comerciant
//!                                       holds
//! ```
//!
//! A subclass gets two things from its base: fields and methods. Rust hands them over separately.
//! [`Comerciant`] gets the fields by holding a [`Personatge`]. It gets the methods by implementing
//! [`Character`], which asks only where that `Personatge` is.
//!
//! ```
//! use heirloom::rpg::{Character, Comerciant, Outcome, Personatge, combat};
//!
//! let mut ana = Personatge::new("Ana", 3);
//! let mut pau = Comerciant::new("Pau", 1, 20);
//! ana.set_stat("força", 5);
//! pau.set_stat("força", 7); // Comerciant wrote no `set_stat`
//!
//! assert_eq!(combat(&mut ana, &mut pau, "força"), Outcome::SecondWins);
//! assert_eq!((ana.lives(), pau.lives()), (2, 2));
//! ```
//!
//! # Class diagram
//!
//! Both types implement [`Character`]. The star marks the only override.
//!
//! <div style="--fg: var(--main-color); --bg: var(--main-background-color)">
#![cfg_attr(doc, doc = include_str!("../../docs/book/pictures/classes-rpg.svg"))]
//! </div>
//!
//! # In the book
//!
//! | Topic | Chapter | File |
//! |---|---|---|
//! | Holding a base, and [`combat()`] | Inheriting state | `docs/book/inheriting-state.md` |
//! | `p["força"]` | Operators, brackets and loops | `docs/book/special-methods.md` |
//! | [`TradeError`] | Exceptions | `docs/book/exceptions.md` |
//! | `isinstance` | Deep hierarchies and mixins | `docs/book/deep-hierarchies.md` |
//! | [`LifePrice`] | Class attributes, singletons and threads | `docs/book/shared-state.md` |
//!
//! "The annotated source", in `docs/book/source/`, shows these classes beside their Python and
//! Java: `personatge.md` and `comerciant.md`.

mod character;
mod combat;
mod comerciant;
mod error;
mod index;
mod life_price;
mod personatge;

pub use character::{AnyCharacter, Character, describe_character};
pub use combat::{Outcome, combat};
pub use comerciant::Comerciant;
pub use error::TradeError;
pub use life_price::LifePrice;
pub use personatge::Personatge;

/// What the exercise says that a stat is worth to a character who lacks it.
const MISSING_STAT: i32 = -1;
