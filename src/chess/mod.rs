//! A chess board: **one interface, two representations**, and **alias against copy**.
//!
//! ```text
//! Python                     Rust
//!
//! Escaquer                   trait Board         get(), set(), and queries built on get()
//!    │ 64 squares               ▲         ▲
//!    ▼                          │ impl    │ impl
//! Peça or 'Buida'            Escaquer   Bitboard
//!                            64 squares  also a set of squares for each piece
//! ```
//!
//! In Python, `t2 = t1` gives one board two names. In Rust it *moves* the board, and `t1` can no
//! longer be used. Sharing and copying both have to be asked for:
//!
//! ```
//! use std::cell::RefCell;
//! use std::rc::Rc;
//! use heirloom::chess::{Board, Color, Escaquer, Kind, Piece};
//!
//! let t1 = Rc::new(RefCell::new(Escaquer::new()));
//! let alias = Rc::clone(&t1); // Python's t2 = t1
//! let copy = t1.borrow().clone(); // copy.deepcopy(t1)
//!
//! t1.borrow_mut()["b3"] = Some(Piece::new(Kind::King, Color::Black));
//! assert_eq!(alias.borrow().piece_count(), 1);
//! assert_eq!(copy.piece_count(), 0);
//! ```
//!
//! There are no rules of play here: any arrangement of pieces is a board.
//!
//! # Class diagram
//!
//! [`Escaquer`] takes every default. [`Bitboard`] passes four queries on to its sets and totals.
//!
//! <div style="--fg: var(--main-color); --bg: var(--main-background-color)">
#![cfg_attr(doc, doc = include_str!("../../docs/book/pictures/classes-chess.svg"))]
//! </div>
//!
//! # In the book
//!
//! | Topic | Chapter | File |
//! |---|---|---|
//! | Moving, sharing and cloning a [`Board`] | Alias and copy | `docs/book/alias-and-copy.md` |
//! | A [`Square`] that is always valid | Privacy and invariants | `docs/book/encapsulation.md` |
//! | Comparing and hashing a [`Piece`] | Equality and order | `docs/book/comparing.md` |
//! | `board["b3"] = piece` | Operators, brackets and loops | `docs/book/special-methods.md` |
//!
//! "The annotated source", in `docs/book/source/`, shows these classes beside their Python and
//! Java: `escaquer.md` and `piece.md`.

mod bitboard;
mod board;
mod color;
mod diagram;
mod error;
mod escaquer;
mod kind;
mod piece;
mod set_up;
mod square;
mod tuned;
mod words;

pub use bitboard::Bitboard;
pub use board::{AnyBoard, Board};
pub use color::Color;
pub use error::ChessError;
pub use escaquer::Escaquer;
pub use kind::Kind;
pub use piece::{Piece, label};
pub use set_up::{Skipped, set_up};
pub use square::Square;
pub use tuned::Squares;
