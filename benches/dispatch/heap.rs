//! Boxes that lie in memory in the order of their list, and boxes that do not.

use std::time::Duration;

use heirloom::chess::{AnyBoard, Board, Escaquer, Square};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::case::Case;
use crate::positions::Positions;
use crate::suite::{Suite, is_measuring};

pub const ABOUT: &str = "Each pass reads one square of every `Escaquer`, which takes 64 bytes. The \
    number counts the boards. `dyn-in-order` has its boxes allocated one after another, as in every \
    other section. `dyn-scattered` has the same boxes in a shuffled list, as after a sort or a long \
    run. An `AnyBoard` is as large as a `Bitboard`.";

pub fn compare(suite: &mut Suite, positions: &Positions) {
    let square: Square = "e2".parse().unwrap();
    let most = if is_measuring() { 2_097_152 } else { 4096 };
    for count in [1024, 65_536, most] {
        let plain: Vec<Escaquer> = positions.boards().into_iter().cycle().take(count).collect();
        let enums: Vec<AnyBoard> = plain.iter().cloned().map(AnyBoard::from).collect();
        let in_order = crate::boards::boxed(&plain);
        let mut scattered: Vec<&dyn Board> = in_order.iter().map(Box::as_ref).collect();
        scattered.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(7));

        let cases = vec![
            Case::filtering("dyn-in-order", &in_order, |board| {
                board.get(square).is_some()
            })
            .noting_gaps(&in_order),
            Case::filtering("dyn-scattered", &scattered, |board| {
                board.get(square).is_some()
            })
            .noting_gaps(&scattered),
            Case::filtering("enum", &enums, |board| board.get(square).is_some()),
            Case::filtering("generic", &plain, |board| board.get(square).is_some()),
        ];
        let time = (count > 65_536).then_some(Duration::from_secs(3));
        suite.group_lasting(time, &format!("heap/{count}"), "board", cases);
    }
}
