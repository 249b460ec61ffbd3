// A subclass that adds a method becomes a subtrait with a default.
//
// In Python:
//
//     class AvioRes(Avio):
//         def seients_lliures(self):
//             return sum(self.es_lliure(f, c) for f in range(len(self)) for c in 'ABCDEF')
//
// Write the trait `Reservable`, and make `AvioRes` both a `Plane` and a `Reservable`. The tests
// check that:
// - `free_seats()` counts the free seats, `A` to `F`, of every row, as a `usize`;
// - a `&dyn Reservable` can be used as a `&dyn Plane`;
// - another plane gets `free_seats` from an empty `impl Reservable`.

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

// TODO: Write `trait Reservable`, with a default `free_seats`.

// TODO: Implement `Plane` and `Reservable` for `AvioRes`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct WindowsOnly;

    impl Plane for WindowsOnly {
        fn row_count(&self) -> usize {
            4
        }

        fn is_free(&self, _row: usize, letter: char) -> bool {
            letter == 'A' || letter == 'F'
        }
    }

    impl Reservable for WindowsOnly {}

    #[test]
    fn aviores_counts_its_free_seats() {
        let base = Avio {
            rows: 3,
            taken: vec![(0, 'A'), (2, 'C')],
        };
        let reservable: &dyn Reservable = &AvioRes { base };
        assert_eq!(reservable.free_seats(), 16);

        let plane: &dyn Plane = reservable;
        assert_eq!((plane.row_count(), plane.is_free(2, 'C')), (3, false));
    }

    #[test]
    fn the_default_serves_any_plane() {
        assert_eq!(WindowsOnly.free_seats(), 8);
    }
}
