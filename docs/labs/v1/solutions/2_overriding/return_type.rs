// An override must keep the signature, so two kinds of answer become one enum.

// One type, with room for either answer.
enum FreeSeats {
    Total(usize),
    ByCategory { first: usize, second: usize },
}

impl FreeSeats {
    // For callers who do not care about classes.
    fn total(&self) -> usize {
        match *self {
            Self::Total(total) => total,
            Self::ByCategory { first, second } => first + second,
        }
    }
}

trait Reservable {
    /// How many seats are free in each row.
    fn free_by_row(&self) -> &[usize];

    fn free_seats(&self) -> FreeSeats {
        FreeSeats::Total(self.free_by_row().iter().sum())
    }
}

struct AvioRes {
    free: Vec<usize>,
}

impl Reservable for AvioRes {
    fn free_by_row(&self) -> &[usize] {
        &self.free
    }
}

struct AvioCat {
    base: AvioRes,
    first_class_rows: usize,
}

impl Reservable for AvioCat {
    fn free_by_row(&self) -> &[usize] {
        self.base.free_by_row()
    }

    fn free_seats(&self) -> FreeSeats {
        let (front, back) = self.free_by_row().split_at(self.first_class_rows);
        FreeSeats::ByCategory {
            first: front.iter().sum(),
            second: back.iter().sum(),
        }
    }
}

fn main() {}
