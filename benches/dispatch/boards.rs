//! Board queries through `dyn`, the enum and generics.

use std::hint::black_box;
use std::str::FromStr;

use heirloom::chess::{AnyBoard, Bitboard, Board, ChessError, Escaquer};

use crate::case::Case;
use crate::positions::{Positions, Question};
use crate::suite::Suite;

#[derive(Clone, Copy)]
pub enum Query {
    Get,
    PieceCount,
    Material,
    Find,
}

impl Query {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Get, "get"),
        (Self::PieceCount, "piece_count"),
        (Self::Material, "material"),
        (Self::Find, "find"),
    ];
}

/// A case that puts the questions to the boards in turn. `ask` yields the answer's parts: one value, or some
/// squares. Each part goes through `black_box`, so no loop can be skipped or merged with the next.
pub fn asking<'a, B, Q, Parts: IntoIterator>(
    name: &'static str,
    (boards, questions): (&'a [B], &'a [Q]),
    ask: impl Fn(&B, &Q) -> Parts + 'a,
    describe: impl Fn(Parts::Item) -> String,
) -> Case<'a> {
    let mut answer = String::new();
    for (board, question) in boards.iter().cycle().zip(questions) {
        let mut parts = Vec::from_iter(ask(board, question).into_iter().map(&describe));
        parts.sort();
        answer += &format!("{parts:?}");
    }
    let pass = move || {
        for lap in questions.chunks(boards.len()) {
            for (board, question) in black_box(boards).iter().zip(lap) {
                for part in ask(board, question) {
                    black_box(part);
                }
            }
        }
    };
    Case::new(name, questions.len(), answer, pass)
}

/// A case for one query. `open` gets from what is stored to the board: a box has to be opened.
pub fn case<'a, Stored, B: Board + ?Sized>(
    name: &'static str,
    query: Query,
    data: (&'a [Stored], &'a [Question]),
    open: impl Fn(&Stored) -> &B + 'a,
) -> Case<'a> {
    match query {
        Query::Get => asking(name, data, move |b, q| [open(b).get(q.square)], debug),
        Query::PieceCount => asking(name, data, move |b, _| [open(b).piece_count()], debug),
        Query::Material => asking(
            name,
            data,
            move |b, q| [open(b).material(q.piece.color())],
            debug,
        ),
        Query::Find => asking(name, data, move |b, q| open(b).find(q.piece), debug),
    }
}

pub fn debug(value: impl std::fmt::Debug) -> String {
    format!("{value:?}")
}

pub fn control(suite: &mut Suite, positions: &Positions) {
    let boards = positions.boards::<Bitboard>();
    let case = |name| {
        case(name, Query::Get, (&boards, &positions.questions), |board| {
            board
        })
    };
    suite.group(
        "board/control",
        "query",
        vec![case("generic-a"), case("generic-b")],
    );
}

pub fn queries(suite: &mut Suite, positions: &Positions) {
    queries_on::<Escaquer>(suite, "escaquer", positions);
    queries_on::<Bitboard>(suite, "bitboard", positions);
}

fn queries_on<B>(suite: &mut Suite, board_name: &str, positions: &Positions)
where
    B: Board + Clone + FromStr<Err = ChessError> + Into<AnyBoard> + 'static,
{
    let plain = positions.boards::<B>();
    let boxes = boxed(&plain);
    let enums: Vec<AnyBoard> = plain.iter().cloned().map(B::into).collect();
    let questions = &positions.questions[..];

    // `get` is tiny on both boards. `piece_count` is tiny on one, and a loop on the other.
    for (query, query_name) in [(Query::Get, "get"), (Query::PieceCount, "piece_count")] {
        let cases = vec![
            case("dyn", query, (&boxes, questions), Box::as_ref),
            case("enum", query, (&enums, questions), |board| board),
            case("generic", query, (&plain, questions), |board| board),
        ];
        suite.group(&format!("board/{query_name}/{board_name}"), "query", cases);
    }
}

pub fn boxed<B: Board + Clone + 'static>(boards: &[B]) -> Vec<Box<dyn Board>> {
    boards
        .iter()
        .map(|board| Box::new(board.clone()) as _)
        .collect()
}
