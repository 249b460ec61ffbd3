// A builder collects a constructor's arguments in any order, and `build` checks them together.
//
// In Python:
//
//     class Avio:
//         def __init__(self, code, seats, crew):
//             self.code, self.seats, self.crew = code, seats, crew
//
//     class AvioBuilder:
//         def __init__(self, code): self._code, self._seats, self._crew = code, 100, []
//
//         def seats(self, seats):
//             self._seats = seats
//             return self
//
//         def crew_member(self, name):
//             self._crew.append(name)
//             return self
//
//         def build(self):
//             if self._seats == 0:
//                 raise ValueError("no seats")
//             if self._seats > 50 * len(self._crew):
//                 raise ValueError("too few crew")
//             return Avio(self._code, self._seats, list(self._crew))
//
// In Java:
//
//     record Avio(String code, int seats, List<String> crew) {}
//
//     class AvioBuilder {
//         private final String code;
//         private int seats = 100;
//         private final List<String> crew = new ArrayList<>();
//
//         AvioBuilder(String code) { this.code = code; }
//         AvioBuilder seats(int seats) { this.seats = seats; return this; }
//         AvioBuilder crewMember(String name) { crew.add(name); return this; }
//
//         Avio build() {
//             if (seats == 0) throw new IllegalStateException("no seats");
//             if (seats > 50 * crew.size()) throw new IllegalStateException("too few crew");
//             return new Avio(code, seats, List.copyOf(crew));
//         }
//     }
//
// The crew are the people who work on a plane. Write `AvioBuilder`, with `new(code: &str)`,
// `seats(seats: usize)`, `crew_member(name: &str)` and `build() -> Result<Avio, BuildError>`. The
// tests call them in one chain, and check that:
// - the plane has the given code, and 100 seats unless `seats` is called;
// - each `crew_member` adds one name to the end of the crew;
// - the calls may come in any order, and the last `seats` wins;
// - `build` gives `NoSeats` for 0 seats;
// - `build` gives `TooFewCrew` if there are more than 50 seats for each member of the crew.

#[derive(Debug, PartialEq)]
struct Avio {
    code: String,
    seats: usize,
    crew: Vec<String>,
}

#[derive(Debug, PartialEq)]
enum BuildError {
    NoSeats,
    TooFewCrew,
}

// TODO: Write `AvioBuilder` and its methods.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plane_has_its_code_its_crew_and_100_seats() {
        let plane = AvioBuilder::new("VY12")
            .crew_member("Pau")
            .crew_member("Ana")
            .build()
            .unwrap();
        assert_eq!(plane.code, "VY12");
        assert_eq!(plane.seats, 100);
        assert_eq!(plane.crew, ["Pau", "Ana"]);
    }

    #[test]
    fn calls_come_in_any_order_and_the_last_seats_wins() {
        let plane = AvioBuilder::new("IB7")
            .seats(0)
            .seats(300)
            .crew_member("Ona")
            .seats(12)
            .build()
            .unwrap();
        assert_eq!(plane.code, "IB7");
        assert_eq!(plane.seats, 12);
        assert_eq!(plane.crew, ["Ona"]);
    }

    #[test]
    fn a_plane_needs_seats() {
        let empty = AvioBuilder::new("A").seats(0).build();
        assert_eq!(empty, Err(BuildError::NoSeats));
        let staffed = AvioBuilder::new("B").crew_member("Nil").seats(0).build();
        assert_eq!(staffed, Err(BuildError::NoSeats));
    }

    #[test]
    fn each_crew_member_covers_50_seats() {
        let full = AvioBuilder::new("A").seats(50).crew_member("Mar").build();
        assert_eq!(full.unwrap().seats, 50);
        let over = AvioBuilder::new("B").seats(51).crew_member("Mar").build();
        assert_eq!(over, Err(BuildError::TooFewCrew));
        let nobody = AvioBuilder::new("C").seats(1).build();
        assert_eq!(nobody, Err(BuildError::TooFewCrew));
        let usual = AvioBuilder::new("D").crew_member("Mar").build();
        assert_eq!(usual, Err(BuildError::TooFewCrew));

        let two = || AvioBuilder::new("E").crew_member("Mar").crew_member("Nil");
        assert_eq!(two().seats(1).build().unwrap().seats, 1);
        assert_eq!(two().seats(101).build(), Err(BuildError::TooFewCrew));
        let full = two().crew_member("Mar").seats(150).build();
        assert_eq!(full.unwrap().crew, ["Mar", "Nil", "Mar"]);
        let over = two().crew_member("Ona").seats(151).build();
        assert_eq!(over, Err(BuildError::TooFewCrew));
    }
}
