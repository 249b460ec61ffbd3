// A trait is open: you can add a subclass of your own, and change none of the code that is there.
//
// In Python:
//
//     class Avio:
//         def __init__(self, code, rows):
//             self.code, self.rows, self.taken = code, rows, set()
//         def is_free(self, row, seat):
//             return row < self.rows and seat < 6 and (row, seat) not in self.taken
//         def book(self, row, seat):
//             was_free = self.is_free(row, seat)
//             if was_free:
//                 self.taken.add((row, seat))
//             return was_free
//         def describe(self):
//             free = sum(self.is_free(r, s) for r in range(self.rows) for s in range(6))
//             return f"{self.code}, free seats: {free}"
//
//     class AvioCrew(Avio):
//         def __init__(self, code, rows, crew_rows):
//             if crew_rows > rows:
//                 raise ValueError("too many crew rows")
//             super().__init__(code, rows)
//             self.crew_rows = crew_rows
//         def is_free(self, row, seat):
//             return row < self.rows - self.crew_rows and super().is_free(row, seat)
//         def describe(self):
//             return super().describe() + f", crew rows: {self.crew_rows}"
//
// In Java:
//
//     class Avio {
//         final String code;
//         final int rows;
//         final Set<List<Integer>> taken = new HashSet<>();
//
//         Avio(String code, int rows) { this.code = code; this.rows = rows; }
//         boolean isFree(int row, int seat) {
//             return row < rows && seat < 6 && !taken.contains(List.of(row, seat));
//         }
//         boolean book(int row, int seat) {
//             return isFree(row, seat) && taken.add(List.of(row, seat));
//         }
//         String describe() {
//             int free = 0;
//             for (int row = 0; row < rows; row++)
//                 for (int seat = 0; seat < 6; seat++)
//                     if (isFree(row, seat)) free++;
//             return code + ", free seats: " + free;
//         }
//     }
//
//     class AvioCrew extends Avio {
//         final int crewRows;
//
//         AvioCrew(String code, int rows, int crewRows) {
//             super(code, rows);
//             if (crewRows > rows) throw new IllegalArgumentException("too many crew rows");
//             this.crewRows = crewRows;
//         }
//         @Override boolean isFree(int row, int seat) {
//             return row < rows - crewRows && super.isFree(row, seat);
//         }
//         @Override String describe() { return super.describe() + ", crew rows: " + crewRows; }
//     }
//
// `Avio` is already ported. Port `AvioCrew`, a plane whose last rows are kept for the crew. Rows
// and seats count from 0. The tests check that:
// - `AvioCrew::new(code: &str, rows: usize, crew_rows: usize)` returns a `Result`, which is an
//   `Err` (of any type) if there are more crew rows than rows;
// - it can be used as a `Box<dyn Plane>`, whose `rows()` includes the crew's;
// - the crew's seats are never free and cannot be booked, and the others work as in an `Avio`;
// - `describe()` is like `EC, free seats: 12, crew rows: 1`, and an `Avio`'s is as before;
// - a clone of the box starts with the same bookings, and then keeps its own.

trait Plane: dyn_clone::DynClone {
    fn code(&self) -> &str;
    fn rows(&self) -> usize;
    fn is_free(&self, row: usize, seat: usize) -> bool;

    /// Takes the seat if it is free, and returns whether it was.
    fn book(&mut self, row: usize, seat: usize) -> bool;

    fn describe(&self) -> String {
        describe_plane(self)
    }
}

dyn_clone::clone_trait_object!(Plane);

fn describe_plane<P: Plane + ?Sized>(plane: &P) -> String {
    let mut free = 0;
    // `0..6` counts from 0 to 5.
    for row in 0..plane.rows() {
        for seat in 0..6 {
            if plane.is_free(row, seat) {
                free += 1;
            }
        }
    }
    format!("{}, free seats: {free}", plane.code())
}

#[derive(Clone)]
struct Avio {
    code: String,
    rows: usize,
    taken: Vec<(usize, usize)>,
}

impl Avio {
    fn new(code: &str, rows: usize) -> Self {
        Self {
            code: code.to_owned(),
            rows,
            taken: Vec::new(),
        }
    }
}

impl Plane for Avio {
    fn code(&self) -> &str {
        &self.code
    }

    fn rows(&self) -> usize {
        self.rows
    }

    fn is_free(&self, row: usize, seat: usize) -> bool {
        // `contains` says whether a list has an item equal to this one.
        row < self.rows && seat < 6 && !self.taken.contains(&(row, seat))
    }

    fn book(&mut self, row: usize, seat: usize) -> bool {
        let was_free = self.is_free(row, seat);
        if was_free {
            self.taken.push((row, seat));
        }
        was_free
    }
}

// TODO: Write `AvioCrew`. You need not change anything above.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn crewed(code: &str, rows: usize, crew_rows: usize) -> Box<dyn Plane> {
        match AvioCrew::new(code, rows, crew_rows) {
            Ok(plane) => Box::new(plane),
            Err(_) => panic!("{crew_rows} crew rows should fit in {rows} rows"),
        }
    }

    #[test]
    fn the_crew_must_fit() {
        assert!(AvioCrew::new("EC", 3, 0).is_ok());
        assert!(AvioCrew::new("EC", 3, 3).is_ok());
        assert!(AvioCrew::new("EC", 3, 4).is_err());
        assert!(AvioCrew::new("EC", 0, 2).is_err());
        assert!(AvioCrew::new("EC", 0, 0).is_ok());
    }

    #[test]
    fn the_last_rows_are_never_free_and_cannot_be_booked() {
        for (crew_rows, wanted) in [
            (0, [true, true, true, true]),
            (1, [true, true, true, false]),
            (3, [true, false, false, false]),
            (4, [false, false, false, false]),
        ] {
            let mut plane = crewed("EC", 4, crew_rows);
            assert_eq!(plane.rows(), 4);
            assert_eq!([0, 1, 2, 3].map(|row| plane.is_free(row, 2)), wanted);
            assert_eq!([0, 1, 2, 3].map(|row| plane.book(row, 2)), wanted);
        }
    }

    #[test]
    fn the_other_seats_work_as_in_an_avio() {
        for mut plane in [crewed("EC", 3, 1), Box::new(Avio::new("EC", 3))] {
            assert!(plane.book(1, 5));
            assert!(!plane.is_free(1, 5));
            assert!(!plane.book(1, 5));
            assert!(plane.is_free(1, 4));
            for (row, seat) in [(0, 6), (3, 0), (9, 9)] {
                assert!(!plane.is_free(row, seat));
                assert!(!plane.book(row, seat));
            }
        }
    }

    #[test]
    fn the_description_leaves_out_the_seats_of_the_crew() {
        let mut plane = crewed("LX", 7, 2);
        assert_eq!(plane.describe(), "LX, free seats: 30, crew rows: 2");
        plane.book(4, 0);
        assert_eq!(plane.describe(), "LX, free seats: 29, crew rows: 2");
        assert_eq!(Avio::new("OK", 7).describe(), "OK, free seats: 42");
        let no_crew = crewed("EC", 2, 0);
        assert_eq!(no_crew.describe(), "EC, free seats: 12, crew rows: 0");
    }

    #[test]
    fn a_clone_keeps_its_own_bookings() {
        let mut plane = crewed("EC", 3, 1);
        plane.book(0, 0);
        let copy = plane.clone();
        plane.book(0, 1);
        assert_eq!(plane.describe(), "EC, free seats: 10, crew rows: 1");
        assert_eq!(copy.describe(), "EC, free seats: 11, crew rows: 1");
    }
}
