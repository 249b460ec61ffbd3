//! Reading and writing the placement field of Forsyth–Edwards Notation.
//!
//! A placement is the ranks from 8 to 1 with `/` between them. In a rank, a letter is a piece and a
//! digit is a run of empty squares.

use super::{ChessError, Color, Kind, Piece, Square};

pub(super) fn read(placement: &str) -> Result<[Option<Piece>; 64], ChessError> {
    let ranks = placement.split('/').count();
    if ranks != 8 {
        return Err(ChessError::RankCount { ranks });
    }
    let mut squares = [None; 64];
    for (row, text) in placement.split('/').enumerate() {
        let rank = 8 - row as u8;
        let mut width = 0;
        let mut previous = '/';
        for letter in text.chars() {
            match letter {
                '1'..='8' if previous.is_ascii_digit() => {
                    return Err(ChessError::AdjacentDigits {
                        rank,
                        digits: [previous, letter],
                    });
                }
                '1'..='8' => width += letter as usize - '0' as usize,
                _ => {
                    let piece = piece_of(letter).ok_or(ChessError::BadLetter { rank, letter })?;
                    squares[row * 8 + width % 8] = Some(piece);
                    width += 1;
                }
            }
            previous = letter;
        }
        if width != 8 {
            return Err(ChessError::RankWidth { rank, width });
        }
    }
    Ok(squares)
}

fn piece_of(letter: char) -> Option<Piece> {
    let pieces = Kind::ALL.map(|kind| Color::ALL.map(|color| Piece::new(kind, color)));
    pieces
        .into_iter()
        .flatten()
        .find(|piece| char::from(piece.letter()) == letter)
}

pub(super) fn write(get: impl Fn(Square) -> Option<Piece>) -> String {
    let mut text = String::new();
    for square in Square::all() {
        if square.index() % 8 == 0 && !text.is_empty() {
            text.push('/');
        }
        match (get(square), text.bytes().last()) {
            (Some(piece), _) => text.push(char::from(piece.letter())),
            (None, Some(digit @ b'1'..=b'7')) => {
                text.pop();
                text.push(char::from(digit + 1));
            }
            (None, _) => text.push('1'),
        }
    }
    text
}
