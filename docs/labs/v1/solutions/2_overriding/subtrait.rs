// A subclass that adds a method becomes a subtrait with a default.

trait Plane {
    fn row_count(&self) -> usize;
    fn is_free(&self, row: usize, letter: char) -> bool;
}

struct Avio {
    rows: usize,
    taken: Vec<(usize, char)>,
}

impl Plane for Avio {
    fn row_count(&self) -> usize {
        self.rows
    }

    fn is_free(&self, row: usize, letter: char) -> bool {
        !self.taken.contains(&(row, letter))
    }
}

struct AvioRes {
    base: Avio,
}

// `: Plane` lets the default call `Plane`'s methods.
trait Reservable: Plane {
    fn free_seats(&self) -> usize {
        let free_in = |row| {
            ('A'..='F')
                .filter(|&letter| self.is_free(row, letter))
                .count()
        };
        (0..self.row_count()).map(free_in).sum()
    }
}

// Required methods are passed on to the base by hand.
impl Plane for AvioRes {
    fn row_count(&self) -> usize {
        self.base.row_count()
    }

    fn is_free(&self, row: usize, letter: char) -> bool {
        self.base.is_free(row, letter)
    }
}

impl Reservable for AvioRes {}

fn main() {}
