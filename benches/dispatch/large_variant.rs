//! Where `dyn` wins: every value of an enum is as large as its largest variant.

use std::borrow::Borrow;
use std::hint::black_box;
use std::time::Duration;

use heirloom::chess::{Board, Escaquer, Piece, Square};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::boards::{asking, debug};
use crate::case::Case;
use crate::positions::Positions;
use crate::suite::Suite;

pub const ABOUT: &str = "About one board in 16 also holds its last 32 positions, for undo. In `enum` \
    every board takes that much room. In `enum-boxed` the large variant holds a `Box`. The number \
    in each name counts the boards. Bytes are what the `Vec` and the boxes ask for: the allocator \
    adds its own to each box, often 8 to 16, and `dyn` has a box for every board. A very large \
    `Vec` usually comes fresh from the system, so building one also pays for each new page.";

const UNDO_STEPS: usize = 32;

/// A board that remembers its earlier positions.
#[derive(Debug, Clone)]
struct Undoable {
    now: Escaquer,
    earlier: [Escaquer; UNDO_STEPS],
}

impl Undoable {
    fn new(now: Escaquer) -> Self {
        let earlier = std::array::from_fn(|_| now.clone());
        Self { now, earlier }
    }
}

impl Board for Undoable {
    fn get(&self, square: Square) -> Option<Piece> {
        self.now.get(square)
    }

    fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.earlier.rotate_right(1);
        self.earlier[0] = self.now.clone();
        self.now.set(square, piece);
    }
}

/// Both enums: `Large` is `Undoable` or `Box<Undoable>`.
enum Either<Large> {
    Plain(Escaquer),
    Undoable(Large),
}

impl<Large: Borrow<Undoable>> Either<Large> {
    fn get(&self, square: Square) -> Option<Piece> {
        match self {
            Self::Plain(board) => board.get(square),
            Self::Undoable(board) => board.borrow().get(square),
        }
    }
}

/// Each position, and whether its board is to be the large kind.
type Plan = [(Escaquer, bool)];

fn boxes(plan: &Plan) -> Vec<Box<dyn Board>> {
    let store = |(board, is_large): &(Escaquer, bool)| -> Box<dyn Board> {
        match is_large {
            true => Box::new(Undoable::new(board.clone())),
            false => Box::new(board.clone()),
        }
    };
    plan.iter().map(store).collect()
}

fn enums<Large: From<Undoable>>(plan: &Plan) -> Vec<Either<Large>> {
    let store = |(board, is_large): &(Escaquer, bool)| match is_large {
        true => Either::Undoable(Undoable::new(board.clone()).into()),
        false => Either::Plain(board.clone()),
    };
    plan.iter().map(store).collect()
}

pub fn compare(suite: &mut Suite, positions: &Positions) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let boards = positions.boards::<Escaquer>().into_iter().cycle();
    let plan = Vec::from_iter(
        boards
            .take(65_536)
            .map(|board| (board, rng.random_ratio(1, 16))),
    );

    // The few fit in the cache however they are stored. The many do only if they are kept small.
    reading(suite, &plan[..256], positions);
    reading(suite, &plan, positions);
    building(suite, &plan[..16_384]);
}

fn reading(suite: &mut Suite, plan: &Plan, positions: &Positions) {
    let (boxes, inline, boxed) = (boxes(plan), enums::<Undoable>(plan), enums::<Box<_>>(plan));
    let questions = &positions.questions[..];
    let cases = [
        asking("dyn", (&boxes, questions), |b, q| [b.get(q.square)], debug),
        asking(
            "enum",
            (&inline, questions),
            |b, q| [b.get(q.square)],
            debug,
        ),
        asking(
            "enum-boxed",
            (&boxed, questions),
            |b, q| [b.get(q.square)],
            debug,
        ),
    ];
    let name = format!("large/get/{}", plan.len());
    suite.group(&name, "query", with_bytes(cases.map(Case::warmed), plan));
}

fn building(suite: &mut Suite, plan: &Plan) {
    let count = plan.len();
    let cases = [
        Case::making(
            "dyn",
            count,
            || boxes(black_box(plan)),
            |boards| describe(&boards, |board, square| board.get(square)),
        ),
        Case::making(
            "enum",
            count,
            || enums::<Undoable>(black_box(plan)),
            |boards| describe(&boards, Either::get),
        ),
        Case::making(
            "enum-boxed",
            count,
            || enums::<Box<_>>(black_box(plan)),
            |boards| describe(&boards, Either::get),
        ),
    ];
    suite.group_lasting(
        Some(Duration::from_secs(3)),
        &format!("large/build/{count}"),
        "board",
        with_bytes(cases, plan),
    );
}

fn describe<B>(boards: &[B], get: impl Fn(&B, Square) -> Option<Piece>) -> String {
    let squares = |board| Vec::from_iter(Square::all().map(|square| get(board, square)));
    boards.iter().map(squares).map(debug).collect()
}

/// Notes on `dyn`, `enum` and `enum-boxed` the mean size of a board: in the `Vec`, and in a box.
fn with_bytes<'a>(cases: [Case<'a>; 3], plan: &Plan) -> Vec<Case<'a>> {
    let large = plan.iter().filter(|(_, is_large)| *is_large).count();
    let large_bytes = large * size_of::<Undoable>();
    let plain_bytes = (plan.len() - large) * size_of::<Escaquer>();
    let bytes = [
        size_of::<Box<dyn Board>>() + (large_bytes + plain_bytes) / plan.len(),
        size_of::<Either<Undoable>>(),
        size_of::<Either<Box<Undoable>>>() + large_bytes / plan.len(),
    ];
    let note = |(case, bytes): (Case<'a>, _)| case.noting(format!("{bytes} bytes a board"));
    cases.into_iter().zip(bytes).map(note).collect()
}
