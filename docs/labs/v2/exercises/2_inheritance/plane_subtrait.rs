// The methods that a subclass adds go in a subtrait.
//
// In Python:
//
//     class Avio:
//         def __init__(self, max_load): self.max_load = max_load
//
//     class AvioCargo(Avio):
//         def __init__(self, max_load, parcels):
//             super().__init__(max_load)
//             self.parcels = parcels
//         def load(self): return sum(self.parcels)
//         def room(self): return max(0, self.max_load - self.load())
//
//     def total_room(fleet):
//         return sum(plane.room() for plane in fleet if isinstance(plane, AvioCargo))
//
// In Java:
//
//     class Avio { int maxLoad; }
//
//     class AvioCargo extends Avio {
//         int[] parcels = {};
//         int load() { return Arrays.stream(parcels).sum(); }
//         int room() { return Math.max(0, maxLoad - load()); }
//     }
//
//     class Airline {
//         static int totalRoom(List<Avio> fleet) {
//             int total = 0;
//             for (Avio plane : fleet) {
//                 if (plane instanceof AvioCargo cargo) { total += cargo.room(); }
//             }
//             return total;
//         }
//     }
//
// A freighter is a plane that carries goods. Write the trait `Freighter`, with a required method
// `load() -> u32` and a default method `room() -> u32`. Make `AvioCargo` a freighter. Then write
// `total_room(fleet: &[Box<dyn Plane>]) -> u32`. The tests check that:
// - the `load` of an `AvioCargo` is the sum of its parcels;
// - the `room` of any freighter is its `max_load` less its `load`, or 0 if it carries too much;
// - a `&dyn Freighter` can be used as a `&dyn Plane`;
// - `total_room` adds up the `room` of the freighters, of any type, and leaves other planes out.

trait Plane {
    fn max_load(&self) -> u32;

    /// Stands for `isinstance` and `instanceof`.
    fn as_freighter(&self) -> Option<&dyn Freighter> {
        None
    }
}

struct Avio {
    max_load: u32,
}

impl Plane for Avio {
    fn max_load(&self) -> u32 {
        self.max_load
    }
}

struct AvioCargo {
    base: Avio,
    /// What each parcel on board weighs.
    parcels: Vec<u32>,
}

// TODO: Write `Freighter`, what `AvioCargo` needs in order to be one, and `total_room`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Drone;

    impl Plane for Drone {
        fn max_load(&self) -> u32 {
            9
        }

        fn as_freighter(&self) -> Option<&dyn Freighter> {
            Some(self)
        }
    }

    impl Freighter for Drone {
        fn load(&self) -> u32 {
            2
        }
    }

    fn cargo(max_load: u32, parcels: Vec<u32>) -> AvioCargo {
        let base = Avio { max_load };
        AvioCargo { base, parcels }
    }

    #[test]
    fn the_load_is_the_sum_of_the_parcels() {
        assert_eq!(cargo(100, vec![30, 5, 20]).load(), 55);
        assert_eq!(cargo(100, vec![]).load(), 0);
    }

    #[test]
    fn any_freighter_knows_its_room() {
        assert_eq!(cargo(100, vec![30, 5]).room(), 65);
        assert_eq!(cargo(40, vec![30, 20]).room(), 0);
        assert_eq!(Drone.room(), 7);
    }

    #[test]
    fn a_freighter_is_a_plane() {
        let freighter: &dyn Freighter = &cargo(80, vec![30]);
        let plane: &dyn Plane = freighter;
        assert_eq!(plane.max_load(), 80);
    }

    #[test]
    fn only_freighters_add_to_the_total() {
        let fleet: Vec<Box<dyn Plane>> = vec![
            Box::new(cargo(100, vec![30, 10])),
            Box::new(Avio { max_load: 500 }),
            Box::new(Drone),
        ];
        assert_eq!(total_room(&fleet), 67);
        assert_eq!(total_room(&[]), 0);

        let overloaded = Box::new(cargo(40, vec![41]));
        let fleet: Vec<Box<dyn Plane>> = vec![overloaded, Box::new(Drone)];
        assert_eq!(total_room(&fleet), 7);
    }
}
