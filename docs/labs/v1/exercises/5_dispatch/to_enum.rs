// When you can list the types, an enum replaces the boxes. This project has enum_dispatch.
//
// In Python:
//
//     fleet = [Avio(3), AvioCat(4, 1)]
//     takings = sum(a.takings() for a in fleet)
//
// This code works, with boxes. Convert it: write an enum `AnyPlane`, with the variants `Avio` and
// `AvioCat`, and make `fleet` return a `Vec<AnyPlane>`. The tests check that:
// - `AnyPlane` is a `Plane`, and `AvioCat`'s override still counts;
// - `.into()` makes an `AnyPlane` from either type;
// - `fleet` returns the same two planes, in the same order.

trait Plane {
    fn rows(&self) -> u32;

    fn takings(&self) -> u32 {
        600 * self.rows()
    }
}

struct Avio {
    rows: u32,
}

impl Plane for Avio {
    fn rows(&self) -> u32 {
        self.rows
    }
}

struct AvioCat {
    rows: u32,
    first_class_rows: u32,
}

impl Plane for AvioCat {
    fn rows(&self) -> u32 {
        self.rows
    }

    fn takings(&self) -> u32 {
        600 * self.rows + 1200 * self.first_class_rows
    }
}

// TODO: Write `AnyPlane`, and use it here in place of the boxes.
fn fleet() -> Vec<Box<dyn Plane>> {
    let cat = AvioCat {
        rows: 4,
        first_class_rows: 1,
    };
    vec![Box::new(Avio { rows: 3 }), Box::new(cat)]
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fleet_is_the_same() {
        let fleet: Vec<AnyPlane> = fleet();
        assert!(matches!(
            fleet[..],
            [AnyPlane::Avio(_), AnyPlane::AvioCat(_)]
        ));
        assert_eq!(
            fleet.iter().map(Plane::takings).collect::<Vec<_>>(),
            [1800, 3600]
        );
    }

    #[test]
    fn into_wraps_either_type() {
        let cat = AvioCat {
            rows: 2,
            first_class_rows: 2,
        };
        let planes: [AnyPlane; 2] = [Avio { rows: 1 }.into(), cat.into()];
        assert_eq!(
            planes.map(|plane| (plane.rows(), plane.takings())),
            [(1, 600), (2, 3600)]
        );
    }
}
