// A sentinel such as "empty" becomes `None`, and the compiler makes you deal with it.
//
// In Python:
//
//     EMPTY = "."
//     POINTS = {EMPTY: 0, "P": 1, "R": 5}
//
//     def move_piece(squares, start, end):
//         piece, squares[start] = squares[start], EMPTY
//         if piece == EMPTY:
//             return 0
//         captured, squares[end] = squares[end], piece
//         return POINTS[captured]
//
//     def draw(squares):
//         return "".join(squares)
//
// In Java:
//
//     class Row {
//         static final char EMPTY = '.';
//         static final Map<Character, Integer> POINTS = Map.of(EMPTY, 0, 'P', 1, 'R', 5);
//
//         static int movePiece(char[] squares, int start, int end) {
//             char piece = squares[start];
//             squares[start] = EMPTY;
//             if (piece == EMPTY) return 0;
//             char captured = squares[end];
//             squares[end] = piece;
//             return POINTS.get(captured);
//         }
//
//         static String draw(char[] squares) { return new String(squares); }
//     }
//
// Replace each `todo!()` with a body. The squares are one row of a board, and `start` and `end` are
// always in it. `String::new()` makes an empty text, and `push` adds a `char` to it. The tests
// check that:
// - a move leaves `None` at `start`, and the piece at `end`;
// - it returns the points of the piece that it captures, or 0 if `end` was empty;
// - a move from an empty square changes nothing, and returns 0;
// - so does a move from a square to itself;
// - `draw` gives each piece's letter, and a dot for each empty square, as in `R..P`.

/// There is no `Empty` here: a `Piece` is always a real piece.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Piece {
    Pawn,
    Rook,
}

impl Piece {
    fn letter(&self) -> char {
        match self {
            Piece::Pawn => 'P',
            Piece::Rook => 'R',
        }
    }

    fn points(&self) -> u32 {
        match self {
            Piece::Pawn => 1,
            Piece::Rook => 5,
        }
    }
}

fn move_piece(squares: &mut [Option<Piece>], start: usize, end: usize) -> u32 {
    // TODO: Move the piece, if there is one.
    todo!()
}

fn draw(squares: &[Option<Piece>]) -> String {
    // TODO: Write one character for each square.
    todo!()
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    const PAWN: Option<Piece> = Some(Piece::Pawn);
    const ROOK: Option<Piece> = Some(Piece::Rook);

    #[test]
    fn a_move_leaves_an_empty_square_behind() {
        let mut row = [ROOK, None, None, PAWN];
        assert_eq!(move_piece(&mut row, 0, 2), 0);
        assert_eq!(row, [None, None, ROOK, PAWN]);
        assert_eq!(move_piece(&mut row, 3, 1), 0);
        assert_eq!(row, [None, PAWN, ROOK, None]);
    }

    #[test]
    fn a_capture_scores_the_captured_piece() {
        let mut row = [PAWN, ROOK, PAWN];
        assert_eq!(move_piece(&mut row, 1, 2), 1);
        assert_eq!(row, [PAWN, None, ROOK]);
        assert_eq!(move_piece(&mut row, 0, 2), 5);
        assert_eq!(row, [None, None, PAWN]);

        let mut row = [ROOK, ROOK];
        assert_eq!(move_piece(&mut row, 1, 0), 5);
        assert_eq!(row, [ROOK, None]);
    }

    #[test]
    fn an_empty_square_captures_nothing() {
        let mut row = [None, ROOK, None];
        assert_eq!(move_piece(&mut row, 0, 1), 0);
        assert_eq!(move_piece(&mut row, 2, 0), 0);
        assert_eq!(row, [None, ROOK, None]);
    }

    #[test]
    fn a_piece_does_not_capture_itself() {
        let mut row = [PAWN, ROOK];
        assert_eq!(move_piece(&mut row, 1, 1), 0);
        assert_eq!(row, [PAWN, ROOK]);
    }

    #[test]
    fn an_empty_square_is_drawn_as_a_dot() {
        assert_eq!(draw(&[ROOK, None, None, PAWN]), "R..P");
        assert_eq!(draw(&[None, PAWN, PAWN, ROOK, None]), ".PPR.");
        assert_eq!(draw(&[]), "");
    }
}
