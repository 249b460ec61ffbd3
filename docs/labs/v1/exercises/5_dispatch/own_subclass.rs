// Design a subclass yourself, with all that you have learned.
//
// In Python:
//
//     class AvioCrew(Avio):
//         """A plane whose last rows are kept for the crew."""
//         def __init__(self, id, nfil, crew_rows):
//             if crew_rows > nfil:
//                 raise ValueError(crew_rows)
//             super().__init__(id, nfil)
//             self.crew_rows = crew_rows
//         def is_free(self, row, letter):
//             return row < len(self) - self.crew_rows and super().is_free(row, letter)
//         def describe(self):
//             return super().describe() + f", crew rows: {self.crew_rows}"
//
// Port `AvioCrew`. Leave the code that is here as it is. The tests check that:
// - `AvioCrew::new(id, rows, crew_rows)` returns a `Result`, which is an `Err` (of any type) if
//   there are more crew rows than rows;
// - it can be used, and cloned, as a `Box<dyn Plane>`;
// - the crew's seats are never free and cannot be booked, and the others work as in an `Avio`;
// - `describe()` is like `EC, free seats: 12, crew rows: 1`.

trait Plane: dyn_clone::DynClone {
    fn id(&self) -> &str;
    fn row_count(&self) -> usize;
    fn is_free(&self, row: usize, letter: char) -> bool;

    /// Takes the seat if it is free, and returns whether it was.
    fn book(&mut self, row: usize, letter: char) -> bool;

    fn describe(&self) -> String {
        describe_plane(self)
    }
}

dyn_clone::clone_trait_object!(Plane);

fn describe_plane<P: Plane + ?Sized>(plane: &P) -> String {
    let free_in = |row| {
        ('A'..='F')
            .filter(|&letter| plane.is_free(row, letter))
            .count()
    };
    let free: usize = (0..plane.row_count()).map(free_in).sum();
    format!("{}, free seats: {free}", plane.id())
}

#[derive(Clone)]
struct Avio {
    id: String,
    rows: usize,
    taken: Vec<(usize, char)>,
}

impl Avio {
    fn new(id: &str, rows: usize) -> Self {
        Self {
            id: id.to_owned(),
            rows,
            taken: Vec::new(),
        }
    }
}

impl Plane for Avio {
    fn id(&self) -> &str {
        &self.id
    }

    fn row_count(&self) -> usize {
        self.rows
    }

    fn is_free(&self, row: usize, letter: char) -> bool {
        row < self.rows && !self.taken.contains(&(row, letter))
    }

    fn book(&mut self, row: usize, letter: char) -> bool {
        let was_free = self.is_free(row, letter);
        if was_free {
            self.taken.push((row, letter));
        }
        was_free
    }
}

// TODO: Write `AvioCrew`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn plane() -> Box<dyn Plane> {
        Box::new(AvioCrew::new("EC", 3, 1).ok().unwrap())
    }

    #[test]
    fn the_crew_must_fit() {
        assert!(AvioCrew::new("EC", 3, 3).is_ok());
        assert!(AvioCrew::new("EC", 3, 4).is_err());
    }

    #[test]
    fn the_last_rows_cannot_be_booked() {
        let mut plane = plane();
        assert_eq!(plane.row_count(), 3);
        assert!(!plane.is_free(2, 'A'));
        assert!(!plane.book(2, 'A'));
        assert!(plane.book(1, 'F'));
        assert!(!plane.book(1, 'F'));
    }

    #[test]
    fn the_crew_can_have_any_number_of_rows() {
        let free_rows = |crew_rows| {
            let plane = AvioCrew::new("EC", 4, crew_rows).ok().unwrap();
            Vec::from_iter((0..5).filter(|&row| plane.is_free(row, 'C')))
        };
        assert_eq!(free_rows(0), [0, 1, 2, 3]);
        assert_eq!(free_rows(2), [0, 1]);
        assert!(free_rows(4).is_empty());
    }

    #[test]
    fn a_clone_describes_its_own_seats() {
        let mut plane = plane();
        let copy = plane.clone();
        plane.book(0, 'A');
        assert_eq!(plane.describe(), "EC, free seats: 11, crew rows: 1");
        assert_eq!(copy.describe(), "EC, free seats: 12, crew rows: 1");
    }
}
