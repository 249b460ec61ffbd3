//! Planes and their seats: **overriding**.
//!
//! ```text
//! Python                          Rust
//!
//!       Avio                      trait Plane          Avio, AvioIter, AvioRes, AvioCat
//!      ▲    ▲                          ▲
//! AvioRes  AvioIter               trait Reservable     AvioRes, AvioCat
//!    ▲
//! AvioCat                         AvioCat holds AvioRes holds Avio; AvioIter holds Avio
//! ```
//!
//! A trait method with a body is a *default*: a type that says nothing gets it, and a type that
//! writes its own overrides it. [`AvioCat`] overrides four. An override cannot change the
//! signature (see [`FreeSeats`]) and has no `super` to call (see [`describe_plane`]).
//!
//! ```
//! use heirloom::plane::{AvioCat, AvioRes, FreeSeats, Reservable};
//!
//! let mut fleet: Vec<Box<dyn Reservable>> = vec![
//!     Box::new(AvioRes::new("EC-RES", 3)?),
//!     Box::new(AvioCat::new("EC-CAT", 3, 1)?),
//! ];
//! for plane in &mut fleet {
//!     plane.set_seat("0A".parse()?, Some("Ana"))?;
//! }
//!
//! let (default, overridden) = (fleet[0].free_seats(), fleet[1].free_seats());
//! assert_eq!(default, FreeSeats::Total(17));
//! assert_eq!(overridden, FreeSeats::ByCategory { first: 5, second: 12 });
//! # Ok::<(), heirloom::plane::PlaneError>(())
//! ```
//!
//! # Class diagram
//!
//! A star marks an override. An arrow beside a method means that it is passed on to the base.
//!
//! <div style="--fg: var(--main-color); --bg: var(--main-background-color)">
#![cfg_attr(doc, doc = include_str!("../../docs/book/pictures/classes-plane.svg"))]
//! </div>
//!
//! # In the book
//!
//! | Topic | Chapter | File |
//! |---|---|---|
//! | Defaults, subtraits and "super" | Overriding | `docs/book/overriding.md` |
//! | [`AnyPlane`] against `dyn Plane` | dyn, enum or generic | `docs/book/dyn-enum-generic.md` |
//! | Brackets, and looping over an [`AvioIter`] | Operators, brackets and loops | `docs/book/special-methods.md` |
//! | [`PlaneError`] | Exceptions | `docs/book/exceptions.md` |
//!
//! "The annotated source", in `docs/book/source/`, shows these classes beside their Python and
//! Java: `avio.md`, `avio-res.md`, `avio-cat.md` and `avio-iter.md`.

mod avio;
mod avio_cat;
mod avio_iter;
mod avio_res;
mod cabin;
mod category;
mod error;
mod free_seats;
mod index;
mod seat;
mod traits;

pub use avio::Avio;
pub use avio_cat::AvioCat;
pub use avio_iter::{AvioIter, Passengers};
pub use avio_res::AvioRes;
pub use cabin::Cabin;
pub use category::Category;
pub use error::PlaneError;
pub use free_seats::FreeSeats;
pub use seat::Seat;
pub use traits::{AnyPlane, AnyReservable, Plane, Reservable, describe_plane};

const MAX_ROWS: usize = 1_000_000;
const SEATS_PER_ROW: usize = 6;
