//! A whole job, in which the calls are a small part.

use std::hint::black_box;

use heirloom::roulette::{AnyPlayer, Juego, Jugador, Player, Revolver};

use crate::case::Case;
use crate::suite::Suite;

const GAMES: u64 = 1024;

pub fn compare(suite: &mut Suite) {
    let players = || (1..=6).map(Jugador::new);
    let boxes: Vec<Box<dyn Player>> = players().map(|player| Box::new(player) as _).collect();
    let enums: Vec<AnyPlayer> = players().map(AnyPlayer::from).collect();
    let plain: Vec<Jugador> = players().collect();
    let cases = vec![
        Case::counting("dyn", GAMES as usize, || play(black_box(&boxes))),
        Case::counting("enum", GAMES as usize, || play(black_box(&enums))),
        Case::counting("generic", GAMES as usize, || play(black_box(&plain))),
    ];
    suite.group("roulette/game", "game", cases);
}

/// Plays a game for each seed with a fresh copy of the players, and counts the turns.
fn play<P: Player + Clone>(players: &[P]) -> usize {
    let mut turns = 0;
    for seed in 0..GAMES {
        let mut game = Juego::with_players(players.to_vec(), Revolver::from_seed(seed)).unwrap();
        while !game.is_over() {
            turns += black_box(game.round()).len();
        }
    }
    turns
}
