//! Russian roulette: **the abstract class**.
//!
//! ```text
//! Java                               Rust
//!
//! abstract class Player              struct PlayerState      the fields
//!     id, name, alive                trait Player
//!     abstract choose()                  choose()            no body: required
//!     disparar(revolver)                 take_turn(revolver) a body: provided
//!        ▲          ▲                       ▲          ▲
//!     Jugador    Spinner                 Jugador    Spinner  each holds a PlayerState
//!
//! Juego has players and a Revolver   Juego<P> owns a Vec<P> and a Revolver
//! ```
//!
//! An abstract class is fields, abstract methods and finished methods. In Rust the fields are a
//! struct, [`PlayerState`], and the methods are a trait, [`Player`], in which a method without a
//! body is abstract.
//!
//! ```
//! use heirloom::roulette::{Juego, Jugador, Player, Revolver};
//!
//! let players = vec![Jugador::new(1), Jugador::new(2)];
//! let mut game = Juego::with_players(players, Revolver::with_positions(1, 3)?)?;
//!
//! let mut story = Vec::new();
//! while !game.is_over() {
//!     story.extend(game.round().iter().map(ToString::to_string));
//! }
//! assert_eq!(story, [
//!     "Jugador 1 fires and survives",
//!     "Jugador 2 fires and survives",
//!     "Jugador 1 fires and dies",
//! ]);
//! # Ok::<(), heirloom::roulette::RouletteError>(())
//! ```
//!
//! # Class diagram
//!
//! [`Jugador`] and [`Spinner`] each hold a [`PlayerState`], and write the required methods.
//!
//! <div style="--fg: var(--main-color); --bg: var(--main-background-color)">
#![cfg_attr(doc, doc = include_str!("../../docs/book/pictures/classes-roulette.svg"))]
//! </div>
//!
//! # In the book
//!
//! | Topic | Chapter | File |
//! |---|---|---|
//! | [`Player`] and its template method | Abstract classes | `docs/book/abstract-classes.md` |
//! | [`Revolver`]'s three constructors | A plain class | `docs/book/a-class.md` |
//! | [`AnyPlayer`] against `dyn Player` | dyn, enum or generic | `docs/book/dyn-enum-generic.md` |
//! | The `P` of [`Juego`] | Generic classes | `docs/book/generic-classes.md` |
//!
//! "The annotated source", in `docs/book/source/`, shows these classes beside their Python and
//! Java: `revolver.md`, `player.md`, `jugador.md`, `spinner.md` and `juego.md`.

mod boxed;
mod error;
mod juego;
mod jugador;
mod player;
mod revolver;
mod spinner;
mod state;
mod turn;

pub use error::RouletteError;
pub use juego::Juego;
pub use jugador::Jugador;
pub use player::{AnyPlayer, Player, play_turn};
pub use revolver::Revolver;
pub use spinner::Spinner;
pub use state::PlayerState;
pub use turn::{Action, Turn};

const CHAMBERS: u8 = 6;
const MAX_PLAYERS: usize = 6;
