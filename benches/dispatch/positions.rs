//! Positions from seeded random games, and random questions to ask of them in turn.
//!
//! Asking one board one question over and over would time the branch predictor's memory.

use std::collections::HashSet;
use std::fmt::Debug;

use heirloom::chess::{Piece, Square};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const POSITIONS: usize = 2048;
/// A processor can learn the branches of a few thousand questions by heart, but not of this many.
const QUESTIONS: usize = 32 * POSITIONS;

pub struct Positions {
    pub placements: Vec<String>,
    pub questions: Vec<Question>,
    pub cozy_boards: Vec<cozy_chess::Board>,
    pub cozy_questions: Vec<CozyQuestion>,
    pub shakmaty_questions: Vec<(shakmaty::Square, shakmaty::Piece)>,
}

/// A random square and a random piece. Each query uses the part that it needs.
pub struct Question {
    pub square: Square,
    pub piece: Piece,
}

/// The same question, in cozy-chess's types.
pub struct CozyQuestion {
    pub square: cozy_chess::Square,
    pub kind: cozy_chess::Piece,
    pub color: cozy_chess::Color,
}

impl Positions {
    pub fn play() -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
        let mut seen = HashSet::new();
        let mut cozy_boards = Vec::new();
        while cozy_boards.len() < POSITIONS {
            let board = random_game(&mut rng);
            if seen.insert(placement(&board)) {
                cozy_boards.push(board);
            }
        }
        let cozy_questions = Vec::from_iter((0..QUESTIONS).map(|_| CozyQuestion {
            square: cozy_chess::Square::index(rng.random_range(0..64)),
            kind: cozy_chess::Piece::index(rng.random_range(0..6)),
            color: cozy_chess::Color::index(rng.random_range(0..2)),
        }));
        let translate = |question: &CozyQuestion| Question {
            square: question.square.to_string().parse().unwrap(),
            piece: our_piece(question.kind, question.color),
        };
        let for_shakmaty = |question: &CozyQuestion| {
            let role = shakmaty::Role::ALL[question.kind as usize];
            let color = shakmaty::Color::from_white(question.color == cozy_chess::Color::White);
            (
                shakmaty::Square::new(question.square as u32),
                role.of(color),
            )
        };
        Self {
            shakmaty_questions: cozy_questions.iter().map(for_shakmaty).collect(),
            placements: cozy_boards.iter().map(placement).collect(),
            questions: cozy_questions.iter().map(translate).collect(),
            cozy_boards,
            cozy_questions,
        }
    }

    pub fn boards<B: std::str::FromStr<Err: Debug>>(&self) -> Vec<B> {
        self.placements
            .iter()
            .map(|placement| placement.parse().unwrap())
            .collect()
    }
}

/// Both libraries have the English names for kinds and colours.
pub fn our_piece(kind: impl Debug, color: impl Debug) -> Piece {
    Piece::new(
        format!("{kind:?}").parse().unwrap(),
        format!("{color:?}").parse().unwrap(),
    )
}

fn random_game(rng: &mut Xoshiro256PlusPlus) -> cozy_chess::Board {
    let mut board = cozy_chess::Board::default();
    for _ in 0..rng.random_range(8..160) {
        let mut moves = Vec::new();
        board.generate_moves(|more| {
            moves.extend(more);
            false
        });
        if let Some(&chosen) = moves.choose(rng) {
            board.play(chosen);
        }
    }
    board
}

fn placement(board: &cozy_chess::Board) -> String {
    board
        .to_string()
        .chars()
        .take_while(|&c| c != ' ')
        .collect()
}
