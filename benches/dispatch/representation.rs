//! How the data is stored. These ratios say nothing about dispatch.

use std::hint::black_box;

use cozy_chess::Piece::{Bishop, Knight, Pawn, Queen, Rook};
use heirloom::chess::{Bitboard, Board, Escaquer};
use heirloom::plane::Reservable;

use crate::boards::{Query, asking, case, debug};
use crate::case::Case;
use crate::fleets::{self, PLANES, RESERVABLE, ROWS, seats};
use crate::positions::{CozyQuestion, Positions, Question, our_piece};
use crate::suite::Suite;

const REPEATED_QUESTIONS: usize = 1024;

pub fn boards(suite: &mut Suite, positions: &Positions) {
    let (arrays, bits) = (
        positions.boards::<Escaquer>(),
        positions.boards::<Bitboard>(),
    );
    let questions = &positions.questions[..];
    let theirs = positions.boards::<shakmaty::Board>();

    // A processor learns the branches of a few questions by heart, which helps the libraries.
    let few = (Query::Get, "get-repeated", REPEATED_QUESTIONS);
    let many = Query::ALL.map(|(query, name)| (query, name, questions.len()));
    for (query, query_name, count) in [few].into_iter().chain(many) {
        let (asked, used) = (&questions[..count], ..count.min(arrays.len()));
        let cozy = (
            &positions.cozy_boards[used],
            &positions.cozy_questions[..count],
        );
        let cases = vec![
            case("generic-bitboard", query, (&bits[used], asked), |board| {
                board
            }),
            case("generic-escaquer", query, (&arrays[used], asked), |board| {
                board
            }),
            cozy_case(query, cozy),
            shakmaty_case(
                query,
                (&theirs[used], &positions.shakmaty_questions[..count]),
            ),
        ];
        suite.group(&format!("board/stored/{query_name}"), "query", cases);
    }

    let cases = vec![
        set_case("generic-escaquer", arrays, questions),
        set_case("generic-bitboard", bits, questions),
    ];
    suite.group("board/stored/set", "call", cases);

    // Reading and writing ask no question, so one lap of the boards is enough.
    let questions = &questions[..positions.placements.len()];
    let texts = (&positions.placements[..], questions);
    let (arrays, bits) = (
        positions.boards::<Escaquer>(),
        positions.boards::<Bitboard>(),
    );
    let cases = vec![
        asking(
            "generic-escaquer",
            texts,
            |text, _| text.parse::<Escaquer>(),
            |board| board.to_fen(),
        ),
        asking(
            "generic-bitboard",
            texts,
            |text, _| text.parse::<Bitboard>(),
            |board| board.to_fen(),
        ),
    ];
    suite.group("board/stored/parse", "board", cases);
    let cases = vec![
        asking(
            "generic-escaquer",
            (&arrays, questions),
            |board, _| [board.to_fen()],
            debug,
        ),
        asking(
            "generic-bitboard",
            (&bits, questions),
            |board, _| [board.to_fen()],
            debug,
        ),
    ];
    suite.group("board/stored/to_fen", "board", cases);
}

fn shakmaty_case<'a>(
    query: Query,
    data: (
        &'a [shakmaty::Board],
        &'a [(shakmaty::Square, shakmaty::Piece)],
    ),
) -> Case<'a> {
    let name = "shakmaty";
    let material = |board: &shakmaty::Board, color| {
        let side = board.material_side(color).map(u32::from);
        side.pawn + 3 * (side.knight + side.bishop) + 5 * side.rook + 9 * side.queen
    };
    match query {
        Query::Get => asking(
            name,
            data,
            |b, q| [b.piece_at(q.0)],
            |found| debug(found.map(|piece| our_piece(piece.role, piece.color))),
        ),
        Query::PieceCount => asking(name, data, |b, _| [b.occupied().count()], debug),
        Query::Material => asking(name, data, move |b, q| [material(b, q.1.color)], debug),
        Query::Find => asking(name, data, |b, q| b.by_piece(q.1), |s| s.to_string()),
    }
}

fn cozy_case<'a>(query: Query, data: (&'a [cozy_chess::Board], &'a [CozyQuestion])) -> Case<'a> {
    match query {
        Query::Get => asking(
            "cozy",
            data,
            |b, q| {
                [b.color_on(q.square)
                    .and_then(|color| Some((b.piece_on(q.square)?, color)))]
            },
            |found| debug(found.map(|(kind, color)| our_piece(kind, color))),
        ),
        Query::PieceCount => asking("cozy", data, |b, _| [b.occupied().len()], debug),
        Query::Material => asking("cozy", data, |b, q| [cozy_material(b, q.color)], debug),
        Query::Find => asking(
            "cozy",
            data,
            |b, q| b.colored_pieces(q.color, q.kind),
            |s| s.to_string(),
        ),
    }
}

#[inline]
fn cozy_material(board: &cozy_chess::Board, color: cozy_chess::Color) -> u32 {
    let count = |kind| board.colored_pieces(color, kind).len();
    count(Pawn) + 3 * (count(Knight) + count(Bishop)) + 5 * count(Rook) + 9 * count(Queen)
}

/// Puts a piece on a square and then puts back what was there, so every pass sees the same boards.
fn set_case<'a, B: Board + Clone + 'a>(
    name: &'static str,
    mut boards: Vec<B>,
    questions: &'a [Question],
) -> Case<'a> {
    let pairs = boards.iter().cycle().zip(questions);
    let before = Vec::from_iter(pairs.map(|(board, question)| board.get(question.square)));
    let edit = move |boards: &mut [B], look: &mut dyn FnMut(&[B])| {
        for (lap, before) in questions
            .chunks(boards.len())
            .zip(before.chunks(boards.len()))
        {
            for (board, question) in boards.iter_mut().zip(lap) {
                board.set(question.square, Some(question.piece));
            }
            look(boards);
            for ((board, question), &piece) in boards.iter_mut().zip(lap).zip(before) {
                board.set(question.square, piece);
            }
            look(boards);
        }
    };
    let mut answer = String::new();
    edit(&mut boards, &mut |boards| {
        answer.extend(boards.iter().map(B::to_fen))
    });
    let units = 2 * questions.len();
    let pass = move || edit(&mut boards, &mut |boards| _ = black_box(boards));
    Case::new(name, units, answer, pass)
}

/// `free_seats` against the first design that anyone writes: a list of optional names.
pub fn cabins(suite: &mut Suite) {
    let planes = fleets::boxed_reservables(&fleets::shuffled(RESERVABLE, PLANES, ROWS));
    let names = |plane: &dyn Reservable| -> Vec<Option<String>> {
        seats(ROWS)
            .map(|seat| plane.occupant(seat).unwrap().map(String::from))
            .collect()
    };
    let plain = Vec::from_iter(planes.iter().map(|plane| names(plane.as_ref())));

    let scan = |seats: &Vec<Option<String>>| seats.iter().filter(|seat| seat.is_none()).count();
    let cases = vec![
        Case::counting("generic-names", PLANES, || {
            black_box(&plain).iter().map(scan).sum()
        }),
        Case::counting("dyn-cabin", PLANES, || {
            black_box(&planes)
                .iter()
                .map(|plane| plane.free_seats().total())
                .sum()
        }),
    ];
    suite.group("seat/stored/free_seats", "plane", cases);
}
