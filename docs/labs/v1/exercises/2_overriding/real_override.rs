// Only a method inside `impl Trait for Type` overrides. The same name elsewhere does not.
//
// In Python:
//
//     class AvioCat(Avio):
//         def price(self, row):
//             return 300 if row < self.nfilprim else 100
//
// This port compiles, but a first-class seat costs 100 when the plane is a `dyn Plane`. Mend it.
// The tests check that:
// - through `dyn Plane`, an `AvioCat` charges 300 in its first-class rows and 100 behind them;
// - an `Avio` charges 100 everywhere.

trait Plane {
    fn price(&self, _row: usize) -> u32 {
        100
    }
}

struct Avio;
impl Plane for Avio {}

struct AvioCat {
    first_class_rows: usize,
}

// TODO: Make this `price` a real override.
impl Plane for AvioCat {}

impl AvioCat {
    fn price(&self, row: usize) -> u32 {
        if row < self.first_class_rows {
            300
        } else {
            100
        }
    }
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn prices(plane: &dyn Plane) -> [u32; 3] {
        [0, 1, 2].map(|row| plane.price(row))
    }

    #[test]
    fn first_class_costs_more_through_dyn() {
        assert_eq!(
            prices(&AvioCat {
                first_class_rows: 2
            }),
            [300, 300, 100]
        );
        assert_eq!(
            prices(&AvioCat {
                first_class_rows: 0
            }),
            [100, 100, 100]
        );
    }

    #[test]
    fn a_plain_plane_has_one_price() {
        assert_eq!(prices(&Avio), [100, 100, 100]);
    }
}
