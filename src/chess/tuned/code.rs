//! A piece as one byte, which can index a table.

use crate::chess::{Color, Kind, Piece};

/// The number of a piece: 1 + 2 × kind + colour.
///
/// It is an enum, and not a `u8`, so that the compiler knows its range. A table with [`SLOTS`]
/// entries then needs no bounds check, and the unused 0 is left to stand for `None`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(crate) enum Code {
    WhiteKing = 1,
    BlackKing,
    WhiteQueen,
    BlackQueen,
    WhiteRook,
    BlackRook,
    WhiteBishop,
    BlackBishop,
    WhiteKnight,
    BlackKnight,
    WhitePawn,
    BlackPawn,
}

impl Code {
    pub(crate) const fn new(kind: Kind, color: Color) -> Self {
        match (kind, color) {
            (Kind::King, Color::White) => Self::WhiteKing,
            (Kind::King, Color::Black) => Self::BlackKing,
            (Kind::Queen, Color::White) => Self::WhiteQueen,
            (Kind::Queen, Color::Black) => Self::BlackQueen,
            (Kind::Rook, Color::White) => Self::WhiteRook,
            (Kind::Rook, Color::Black) => Self::BlackRook,
            (Kind::Bishop, Color::White) => Self::WhiteBishop,
            (Kind::Bishop, Color::Black) => Self::BlackBishop,
            (Kind::Knight, Color::White) => Self::WhiteKnight,
            (Kind::Knight, Color::Black) => Self::BlackKnight,
            (Kind::Pawn, Color::White) => Self::WhitePawn,
            (Kind::Pawn, Color::Black) => Self::BlackPawn,
        }
    }

    pub(crate) const fn kind(self) -> Kind {
        match (self as u8 - 1) / 2 {
            0 => Kind::King,
            1 => Kind::Queen,
            2 => Kind::Rook,
            3 => Kind::Bishop,
            4 => Kind::Knight,
            _ => Kind::Pawn,
        }
    }

    pub(crate) const fn color(self) -> Color {
        Color::ALL[(self as usize - 1) % 2]
    }
}

/// How many things a square can hold: nothing, or one of 12 pieces.
pub(crate) const SLOTS: usize = 13;

/// The place of a square's contents in a table. It is the byte as stored, so the `match` is free.
pub(crate) const fn slot(contents: Option<Piece>) -> usize {
    match contents {
        Some(piece) => piece.code() as usize,
        None => 0,
    }
}

/// The contents that each slot stands for.
pub(crate) const CONTENTS: [Option<Piece>; SLOTS] = {
    let mut contents = [None; SLOTS];
    // A constant cannot use `for`.
    let mut n = 0;
    while n < 12 {
        let piece = Some(Piece::new(Kind::ALL[n / 2], Color::ALL[n % 2]));
        contents[slot(piece)] = piece;
        n += 1;
    }
    contents
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_keeps_its_kind_and_colour() {
        for kind in Kind::ALL {
            for color in Color::ALL {
                let code = Code::new(kind, color);
                assert_eq!((code.kind(), code.color()), (kind, color));
            }
        }
    }

    #[test]
    fn each_slot_has_its_own_contents() {
        assert!(CONTENTS.into_iter().map(slot).eq(0..SLOTS));
    }
}
