//! Each trait, implemented outside the crate.

use heirloom::{chess::*, plane::*, roulette::*, rpg::*};

/// Doubles every stat.
#[derive(Debug, Clone)]
struct Giant(Personatge);

impl Character for Giant {
    fn base(&self) -> &Personatge {
        &self.0
    }
    fn base_mut(&mut self) -> &mut Personatge {
        &mut self.0
    }
    fn stat(&self, name: &str) -> Option<i32> {
        self.0.stat(name).map(|value| 2 * value)
    }
}

#[test]
fn combat_and_describe_see_a_characters_override() {
    let mut ana = Personatge::new("Ana", 1);
    ana.set_stat("força", 3);
    let giant: Box<dyn Character> = Box::new(Giant(ana.clone()));
    let mut copy = giant.clone();
    assert_eq!(combat(copy.as_mut(), &mut ana, "força"), Outcome::FirstWins);
    assert_eq!(copy.describe(), "Ana: 2 lives, força 6");
    assert_eq!(giant.lives(), 1);
}

/// Sells nothing, and borrows its identifier to show that a plane need not be `'static`.
#[derive(Debug, Clone)]
struct Charter<'a>(&'a str, Avio);

impl Plane for Charter<'_> {
    fn id(&self) -> &str {
        self.0
    }
    fn cabin(&self) -> &Cabin {
        self.1.cabin()
    }
    fn set_seat(&mut self, seat: Seat, name: Option<&str>) -> Result<Option<String>, PlaneError> {
        self.1.set_seat(seat, name)
    }
    fn as_reservable(&self) -> Option<&dyn Reservable> {
        Some(self)
    }
}

impl Reservable for Charter<'_> {
    fn free_seats(&self) -> FreeSeats {
        FreeSeats::Total(0)
    }
}

#[test]
fn describe_sees_a_planes_override() {
    let id = String::from("CH");
    let plane: Box<dyn Reservable> = Box::new(Charter(&id, Avio::new("", 2).unwrap()));
    let mut copy = plane.clone();
    copy.set_seat("0A".parse().unwrap(), Some("Ana")).unwrap();
    assert_eq!((&copy[(0, 'A')], &plane[(0, 'A')]), ("Ana", "Lliure"));
    assert_eq!(plane.describe(), "CH: 2 rows, free seats: 0");
}

/// Keeps seat 0A for the crew, and shows no passenger's name.
#[derive(Debug, Clone)]
struct Crewed(Avio);

impl Plane for Crewed {
    fn id(&self) -> &str {
        self.0.id()
    }
    fn cabin(&self) -> &Cabin {
        self.0.cabin()
    }
    fn set_seat(&mut self, seat: Seat, name: Option<&str>) -> Result<Option<String>, PlaneError> {
        self.0.set_seat(seat, name)
    }
    fn is_free(&self, seat: Seat) -> bool {
        seat.to_string() != "0A" && self.0.is_free(seat)
    }
    fn occupant(&self, seat: Seat) -> Result<Option<&str>, PlaneError> {
        Ok((!self.is_free(seat)).then_some("taken"))
    }
    fn as_reservable(&self) -> Option<&dyn Reservable> {
        Some(self)
    }
}

impl Reservable for Crewed {}

#[test]
fn the_default_count_sees_an_override_of_is_free() {
    let mut plane = Crewed(Avio::new("CR", 2).unwrap());
    plane.set_seat("1F".parse().unwrap(), Some("Ana")).unwrap();
    assert_eq!(plane.free_seats(), FreeSeats::Total(10));
    assert_eq!(plane.describe(), "CR: 2 rows, free seats: 10");
}

/// Keeps its squares file by file.
#[derive(Debug, Clone, Default)]
struct ByFile([[Option<Piece>; 8]; 8]);

impl Board for ByFile {
    fn get(&self, square: Square) -> Option<Piece> {
        self.0[square.file() as usize - 'a' as usize][usize::from(square.rank()) - 1]
    }
    fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.0[square.file() as usize - 'a' as usize][usize::from(square.rank()) - 1] = piece;
    }
}

#[test]
fn a_squares_index_is_its_place_among_all_squares() {
    assert!(Square::all().map(Square::index).eq(0..64));
}

#[test]
fn get_and_set_are_enough_for_a_board() {
    let rook = Piece::new(Kind::Rook, Color::Black);
    let mut board: Box<dyn Board> = Box::new(ByFile::default());
    board.set("c7".parse().unwrap(), Some(rook));
    assert_eq!(board.clone().to_fen(), "8/2r5/8/8/8/8/8/8");
    assert_eq!(
        (board.material(Color::Black), board.find(rook).count()),
        (5, 1)
    );
}

/// Overrides every provided method, and skips a chamber before each shot.
#[derive(Debug, Clone)]
struct Cheat(PlayerState, bool);

impl Player for Cheat {
    fn state(&self) -> &PlayerState {
        &self.0
    }
    fn state_mut(&mut self) -> &mut PlayerState {
        &mut self.0
    }
    fn choose(&mut self) -> Action {
        Action::Fire
    }
    fn id(&self) -> u32 {
        99
    }
    fn name(&self) -> &str {
        "Cheat"
    }
    fn is_alive(&self) -> bool {
        self.1
    }
    fn take_turn(&mut self, revolver: &mut Revolver) -> Turn {
        revolver.advance();
        play_turn(self, revolver)
    }
}

#[test]
fn a_box_keeps_a_players_overrides() {
    let cheat = |alive| Box::new(Cheat(PlayerState::new(1), alive)) as Box<dyn Player>;
    assert!(!cheat(false).is_alive());
    assert_eq!((cheat(true).id(), cheat(true).name()), (99, "Cheat"));

    let mut game =
        Juego::with_players(vec![cheat(true)], Revolver::with_positions(1, 1).unwrap()).unwrap();
    assert_eq!(game.round()[0].to_string(), "Cheat fires and survives");
}
