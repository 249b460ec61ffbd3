//! One seat scan and one board query, through `dyn`, an enum and generics.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use heirloom::chess::{AnyBoard, Board, Escaquer};
use heirloom::plane::{AnyPlane, AvioRes, Plane, Seat};

fn scan<P: Plane + ?Sized>(plane: &P) -> usize {
    let seats = (0..plane.row_count())
        .flat_map(|row| ('A'..='F').flat_map(move |letter| Seat::new(row, letter)));
    seats.filter(|&seat| plane.is_free(seat)).count()
}

fn dispatch(c: &mut Criterion) {
    let plane = AvioRes::new("EC-RES", 30).unwrap();
    let listed = AnyPlane::from(plane.clone());
    c.bench_function("seat/dyn", |b| {
        b.iter(|| scan(black_box(&plane as &dyn Plane)))
    });
    c.bench_function("seat/enum", |b| b.iter(|| scan(black_box(&listed))));
    c.bench_function("seat/generic", |b| b.iter(|| scan(black_box(&plane))));

    let board: Escaquer = "4k3/8/8/8/8/8/8/R3K2R".parse().unwrap();
    let listed = AnyBoard::from(board.clone());
    c.bench_function("board/dyn", |b| {
        b.iter(|| black_box(&board as &dyn Board).piece_count())
    });
    c.bench_function("board/enum", |b| {
        b.iter(|| black_box(&listed).piece_count())
    });
    c.bench_function("board/generic", |b| {
        b.iter(|| black_box(&board).piece_count())
    });
}

criterion_group!(benches, dispatch);
criterion_main!(benches);
