use heirloom::chess::*;

const OPENING: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

#[test]
fn a_new_board_is_empty() {
    let board = Escaquer::new();
    assert!(Square::all().all(|square| label(board[square]) == "Buida"));
    assert_eq!((board.piece_count(), Bitboard::new().piece_count()), (0, 0));
}

#[test]
fn brackets_place_and_remove() {
    let mut board = Escaquer::new();
    board["a6"] = Some(Piece::new(Kind::Queen, Color::Black));
    assert_eq!(board.to_fen(), "8/8/q7/8/8/8/8/8");
    board["a6"] = None;
    assert_eq!(board, Escaquer::new());
}

#[test]
#[should_panic(expected = "\"a9\" is not a square")]
fn brackets_panic_off_the_board() {
    let _ = Escaquer::new()["a9"];
}

#[test]
fn squares_run_from_a8_to_h1() {
    let names = Vec::from_iter(Square::all().map(|square| square.to_string()));
    assert_eq!(
        (names.len(), &*names[0], &*names[8], &*names[63]),
        (64, "a8", "a7", "h1")
    );
    assert!(Square::all().eq(names.iter().map(|name| name.parse().unwrap())));
    for text in ["", "a", "a0", "a9", "i1", "A1", "a11", "é"] {
        assert!(text.parse::<Square>().is_err(), "{text:?}");
    }
}

#[test]
fn colours_agree_in_gender() {
    let board: Escaquer = "KQRBNP2/kqrbnp2/8/8/8/8/8/8".parse().unwrap();
    let pieces = Vec::from_iter(Square::all().filter_map(|square| board[square]));
    assert_eq!(
        Vec::from_iter(pieces.iter().map(Piece::to_string)).join(", "),
        "Rei Blanc, Dama Blanca, Torre Blanca, Àlfil Blanc, Cavall Blanc, Peó Blanc, \
         Rei Negre, Dama Negra, Torre Negra, Àlfil Negre, Cavall Negre, Peó Negre"
    );
    assert_eq!(
        String::from_iter(pieces.iter().map(|piece| piece.symbol())),
        "♔♕♖♗♘♙♚♛♜♝♞♟"
    );
}

#[test]
fn words_are_read_in_any_case_with_or_without_accents() {
    for word in ["Peó", "PEÓ", "peo", "Peo\u{301}", " pawn "] {
        assert_eq!(word.parse(), Ok(Kind::Pawn), "{word}");
    }
    assert_eq!("ÀLFIL".parse(), Ok(Kind::Bishop));
    assert_eq!("BLANCA".parse(), Ok(Color::White));
}

#[test]
fn set_up_places_only_valid_pieces_on_valid_squares() {
    let (board, skipped) = set_up([
        ("e1", ("Rei", "Blanc")),
        ("e1", ("Drac", "Blanc")),
        ("j1", ("Rei", "Blanc")),
        ("e2", ("Rei", "Verd")),
        ("d8", ("Dama", "Negre")),
    ]);
    assert_eq!(board.to_fen(), "3q4/8/8/8/8/8/8/4K3");
    assert_eq!(
        Vec::from_iter(skipped.iter().map(|entry| entry.reason().clone())),
        [
            ChessError::BadKind {
                text: "Drac".into()
            },
            ChessError::BadSquare { text: "j1".into() },
            ChessError::BadColor {
                text: "Verd".into()
            },
        ]
    );
}

#[test]
fn both_boards_know_the_opening_position() {
    let boards: [AnyBoard; 2] = [
        OPENING.parse::<Escaquer>().unwrap().into(),
        OPENING.parse::<Bitboard>().unwrap().into(),
    ];
    for board in boards {
        let knights = board.find(Piece::new(Kind::Knight, Color::Black));
        assert_eq!(format!("{knights:?}"), "{b8, g8}");
        assert_eq!((board.piece_count(), board.count(Color::Black)), (32, 16));
        assert_eq!(board.material(Color::White), 39);
    }
}

#[test]
fn a_malformed_placement_names_its_cause() {
    use ChessError::*;
    for (text, error) in [
        ("", RankCount { ranks: 1 }),
        ("4k3/8/8/8/8/8/4K3", RankCount { ranks: 7 }),
        ("4k3/8/8/8/8/8/8/4K3/", RankCount { ranks: 9 }),
        ("4k4/8/8/8/8/8/8/4K3", RankWidth { rank: 8, width: 9 }),
        ("4k4/7/8/8/8/8/8/4K3", RankWidth { rank: 8, width: 9 }),
        ("8/8/8//8/8/8/8", RankWidth { rank: 5, width: 0 }),
        ("8/8/8/8/8/8/8/7", RankWidth { rank: 1, width: 7 }),
        (
            "4x3/8/8/8/8/8/8/4K3",
            BadLetter {
                rank: 8,
                letter: 'x',
            },
        ),
        (
            "8/9/8/8/8/8/8/8",
            BadLetter {
                rank: 7,
                letter: '9',
            },
        ),
        (
            "8/8/0k7/8/8/8/8/8",
            BadLetter {
                rank: 6,
                letter: '0',
            },
        ),
        (
            "8/8/8/♔7/8/8/8/8",
            BadLetter {
                rank: 5,
                letter: '♔',
            },
        ),
        (
            "8/8/8/8/8/8/8/8 w",
            BadLetter {
                rank: 1,
                letter: ' ',
            },
        ),
        (
            "4k3/44/8/8/8/8/8/4K3",
            AdjacentDigits {
                rank: 7,
                digits: ['4', '4'],
            },
        ),
    ] {
        assert_eq!(text.parse::<Escaquer>(), Err(error.clone()), "{text}");
        assert_eq!(text.parse::<Bitboard>(), Err(error), "{text}");
    }
}

#[test]
fn a_rank_that_is_too_wide_by_a_power_of_two_is_refused() {
    for extra in [64, 128, 256, 65_536] {
        let text = format!("{}/8/8/8/8/8/8/8", "p".repeat(8 + extra));
        assert_eq!(
            text.parse::<Escaquer>(),
            Err(ChessError::RankWidth {
                rank: 8,
                width: 8 + extra
            })
        );
    }
}
