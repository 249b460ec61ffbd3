//! The abstract class's fields.

/// The number, name and life of a player. Each kind of [`Player`](super::Player) holds one.
///
/// ```
/// use heirloom::roulette::{Jugador, Player, PlayerState};
///
/// assert_eq!(Jugador::new(1).state(), &PlayerState::new(1));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PlayerState {
    pub(super) id: u32,
    pub(super) name: String,
    pub(super) alive: bool,
}

impl PlayerState {
    /// A living player called `Jugador {id}`. A subclass calls this where Java calls `super(id)`.
    pub fn new(id: u32) -> Self {
        Self {
            id,
            name: format!("Jugador {id}"),
            alive: true,
        }
    }
}
