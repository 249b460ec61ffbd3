// A function that changes its arguments borrows them with `&mut`.
//
// In Python:
//
//     class Tank:
//         def __init__(self, litres, capacity):
//             self.litres, self.capacity = litres, capacity
//
//     class Truck(Tank): pass
//
//     def pour(source, target):
//         room = target.capacity - target.litres
//         left = max(0, source.litres - room)
//         target.litres += source.litres - left
//         source.litres = left
//
// In Java:
//
//     class Tank { int litres, capacity; }
//
//     class Truck extends Tank {}
//
//     class Depot {
//         static void pour(Tank source, Tank target) {
//             int room = target.capacity - target.litres;
//             int left = Math.max(0, source.litres - room);
//             target.litres += source.litres - left;
//             source.litres = left;
//         }
//     }
//
// Write the function `pour(source, target)`. It returns nothing, and the caller keeps both tanks.
// The tests check that:
// - if everything fits in the target, the source ends empty;
// - if not, the target ends full, and the rest stays in the source;
// - each argument may be of any type that implements `AnyTank`, and the two types may differ.

/// `litres` is never more than `capacity`.
struct Tank {
    litres: u32,
    capacity: u32,
}

struct Truck {
    base: Tank,
}

trait AnyTank {
    fn base_mut(&mut self) -> &mut Tank;
}

impl AnyTank for Tank {
    fn base_mut(&mut self) -> &mut Tank {
        self
    }
}

impl AnyTank for Truck {
    fn base_mut(&mut self) -> &mut Tank {
        &mut self.base
    }
}

// TODO: Write `pour`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Ship {
        fuel: Tank,
    }

    impl AnyTank for Ship {
        fn base_mut(&mut self) -> &mut Tank {
            &mut self.fuel
        }
    }

    fn tank(litres: u32, capacity: u32) -> Tank {
        Tank { litres, capacity }
    }

    #[test]
    fn the_source_ends_empty_if_everything_fits() {
        let (mut source, mut target) = (tank(7, 10), tank(5, 40));
        pour(&mut source, &mut target);
        assert_eq!((source.litres, target.litres), (0, 12));

        let (mut source, mut target) = (tank(8, 10), tank(12, 20));
        pour(&mut source, &mut target);
        assert_eq!((source.litres, target.litres), (0, 20));
    }

    #[test]
    fn what_does_not_fit_stays_in_the_source() {
        let (mut source, mut target) = (tank(30, 50), tank(2, 10));
        pour(&mut source, &mut target);
        assert_eq!((source.litres, target.litres), (22, 10));
        pour(&mut source, &mut target);
        assert_eq!((source.litres, target.litres), (22, 10));
    }

    #[test]
    fn the_two_types_may_differ() {
        let mut depot = tank(90, 100);
        let mut truck = Truck { base: tank(5, 60) };
        let mut ship = Ship { fuel: tank(3, 20) };
        pour(&mut depot, &mut truck);
        assert_eq!((depot.litres, truck.base.litres), (35, 60));
        pour(&mut truck, &mut ship);
        assert_eq!((truck.base.litres, ship.fuel.litres), (43, 20));
        pour(&mut ship, &mut depot);
        assert_eq!((ship.fuel.litres, depot.litres), (0, 55));
    }
}
