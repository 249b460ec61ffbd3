use heirloom::plane::*;

fn seat(text: &str) -> Seat {
    text.parse().unwrap()
}

#[test]
fn booking_returns_who_sat_there() {
    let mut plane = AvioRes::new("R", 2).unwrap();
    assert_eq!(
        (plane.id(), plane.row_count(), &plane[(1, 'F')]),
        ("R", 2, "Lliure")
    );
    assert_eq!(plane.set_seat(seat("1F"), Some("Ana")), Ok(None));
    assert_eq!(
        plane.set_seat(seat("1F"), Some("Pau")),
        Ok(Some("Ana".into()))
    );
    assert_eq!(plane.free_seats(), FreeSeats::Total(11));
    assert_eq!(plane.set_seat(seat("1F"), None), Ok(Some("Pau".into())));
    assert_eq!(plane.set_seat(seat("1F"), None), Ok(None));
    assert_eq!(plane.free_seats(), FreeSeats::Total(12));
}

#[test]
fn a_passenger_called_lliure_is_a_passenger() {
    let mut plane = AvioIter::new("I", 1).unwrap();
    plane.set_seat(seat("0A"), Some("Lliure")).unwrap();
    assert!(!plane.is_free(seat("0A")));
    assert_eq!(Vec::from_iter(&plane), ["Lliure"]);
}

#[test]
fn a_refused_booking_changes_nothing() {
    let mut plane = Avio::new("A", 2).unwrap();
    plane.set_seat(seat("0A"), Some("Ana")).unwrap();
    let before = plane.clone();
    for (place, name, message) in [
        ("0A", "", "blank"),
        ("0A", " \t", "blank"),
        ("2A", "Pau", "the last is 1"),
    ] {
        let error = plane
            .set_seat(seat(place), Some(name))
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!(plane, before);
    }
    assert!(!plane.is_free(seat("2A")));
}

#[test]
#[should_panic(expected = "rows count from 0")]
fn brackets_panic_for_a_missing_row() {
    let _ = &Avio::new("A", 2).unwrap()[(2, 'A')];
}

#[test]
fn sizes_are_checked() {
    assert_eq!(
        AvioRes::new("R", 1_000_000).unwrap().free_seats().total(),
        6_000_000
    );
    assert_eq!(AvioRes::new("R", 0).unwrap().free_seats().total(), 0);
    assert_eq!(
        Avio::new("A", 1_000_001),
        Err(PlaneError::TooManyRows { rows: 1_000_001 })
    );
    assert!(AvioIter::new("I", usize::MAX).is_err());
    assert!(AvioCat::new("C", 3, 3).is_ok());
    assert!(AvioCat::new("C", 3, 4).is_err());
}

#[test]
fn aviocat_counts_by_class() {
    let mut plane = AvioCat::new("C", 5, 2).unwrap();
    for place in ["1F", "2A", "4F"] {
        plane.set_seat(seat(place), Some("Ana")).unwrap();
    }
    let (first, second) = (Category::First, Category::Second);
    assert_eq!(plane.first_class_rows(), 2);
    assert_eq!((plane.seats_in(first), plane.seats_in(second)), (12, 18));
    assert_eq!(
        plane.free_seats(),
        FreeSeats::ByCategory {
            first: 11,
            second: 16
        }
    );
    assert_eq!(
        [1, 2, 5].map(|row| plane.category(row)),
        [Some(first), Some(second), None]
    );
    assert_eq!(
        plane.describe(),
        "C: 5 rows, free seats: 11 first + 16 second, first-class rows: 2"
    );
}

#[test]
fn only_aviores_and_aviocat_are_reservable() {
    let fleet: [AnyPlane; 4] = [
        Avio::new("A", 1).unwrap().into(),
        AvioRes::new("R", 1).unwrap().into(),
        AvioCat::new("C", 1, 1).unwrap().into(),
        AvioIter::new("I", 1).unwrap().into(),
    ];
    assert_eq!(
        fleet.map(|plane| plane.as_reservable().map(Reservable::free_seats)),
        [
            None,
            Some(FreeSeats::Total(6)),
            Some(FreeSeats::ByCategory {
                first: 6,
                second: 0
            }),
            None
        ]
    );
}

#[test]
fn passengers_come_by_row_and_then_letter() {
    let mut plane = AvioIter::new("I", 11).unwrap();
    for place in ["10A", "2F", "2B", "0E"] {
        plane.set_seat(seat(place), Some(place)).unwrap();
    }
    assert_eq!(Vec::from_iter(plane.iter()), ["0E", "2B", "2F", "10A"]);
}

#[test]
fn seats_are_read_as_typed() {
    for text in ["2C", "2c", "002C", " 2C\t", "2 C"] {
        assert_eq!(text.parse(), Seat::new(2, 'C'), "{text:?}");
    }
    for (text, message) in [
        ("C2", "try 2C"),
        ("2G", "A to F"),
        ("2é", "A to F"),
        ("-1A", "rows count from 0"),
        ("1000000A", "rows count from 0"),
        ("99999999999999999999999A", "no row 99999999999999999999999"),
        ("", "as in 2C"),
    ] {
        let error = text.parse::<Seat>().unwrap_err().to_string();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}
