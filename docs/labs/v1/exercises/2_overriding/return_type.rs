// An override must keep the signature, so two kinds of answer become one enum.
//
// In Python:
//
//     class AvioCat(AvioRes):
//         def seients_lliures(self):  # AvioRes returns a number
//             return sum(self.free[:self.nfilprim]), sum(self.free[self.nfilprim:])
//
// Write the enum `FreeSeats`, with the variants `Total(usize)` and `ByCategory { first: usize,
// second: usize }`. Make both versions of `free_seats` return it. The tests check that:
// - `AvioRes` answers `Total`, and `AvioCat` answers `ByCategory`;
// - first class is the first `first_class_rows` rows;
// - `FreeSeats::total()` gives all the free seats, for either variant.

// TODO: Write `FreeSeats` and its method `total`, and use it below.

trait Reservable {
    /// How many seats are free in each row.
    fn free_by_row(&self) -> &[usize];

    fn free_seats(&self) -> usize {
        self.free_by_row().iter().sum()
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

    fn free_seats(&self) -> (usize, usize) {
        let (front, back) = self.free_by_row().split_at(self.first_class_rows);
        (front.iter().sum(), back.iter().sum())
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn fleet() -> [Box<dyn Reservable>; 2] {
        let res = || AvioRes {
            free: vec![2, 6, 5],
        };
        [
            Box::new(res()),
            Box::new(AvioCat {
                base: res(),
                first_class_rows: 1,
            }),
        ]
    }

    #[test]
    fn first_class_can_be_any_length() {
        let cat = AvioCat {
            base: AvioRes {
                free: vec![2, 6, 5],
            },
            first_class_rows: 2,
        };
        let free = cat.free_seats();
        assert!(matches!(
            free,
            FreeSeats::ByCategory {
                first: 8,
                second: 5
            }
        ));
    }

    #[test]
    fn each_plane_answers_in_its_own_way() {
        let [res, cat] = fleet().map(|plane| plane.free_seats());
        assert!(matches!(res, FreeSeats::Total(13)));
        assert!(matches!(
            cat,
            FreeSeats::ByCategory {
                first: 2,
                second: 11
            }
        ));
    }

    #[test]
    fn both_answers_have_a_total() {
        assert_eq!(fleet().map(|plane| plane.free_seats().total()), [13, 13]);
    }
}
