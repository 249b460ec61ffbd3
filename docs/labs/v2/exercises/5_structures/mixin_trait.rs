// A mixin is a trait with default methods, and a blanket impl gives it to many types at once.
//
// In Python:
//
//     class Refuel:  # for any class that has capacity and fuel
//         def room(self): return self.capacity - self.fuel
//
//         def refuel(self, litres):
//             taken = min(litres, self.room())
//             self.fuel += taken
//             return litres - taken
//
//     class Van(Refuel):
//         capacity, fuel = 60, 0
//
// In Java:
//
//     interface Vehicle { int capacity(); int fuel(); void setFuel(int litres); }
//
//     interface Refuel extends Vehicle {
//         default int room() { return capacity() - fuel(); }
//
//         default int refuel(int litres) {
//             int taken = Math.min(litres, room());
//             setFuel(fuel() + taken);
//             return litres - taken;
//         }
//     }
//
// In Python and Java, each class must ask for the mixin. Write the trait `Refuel`, with
// `room(&self) -> u32` and `refuel(&mut self, litres: u32) -> u32`, and give it to every `Vehicle`.
// The tests check that:
// - `room` says how many more litres fit in the tank;
// - `refuel` adds as much as fits, and returns the litres that are left over;
// - any type that implements `Vehicle` has `Refuel` too, without asking for it;
// - so does `dyn Vehicle`.

trait Vehicle {
    fn capacity(&self) -> u32;
    // This is never more than the capacity.
    fn fuel(&self) -> u32;
    fn set_fuel(&mut self, litres: u32);
}

// TODO: Write `trait Refuel`, and implement it for every vehicle.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Van {
        fuel: u32,
    }

    impl Vehicle for Van {
        fn capacity(&self) -> u32 {
            60
        }
        fn fuel(&self) -> u32 {
            self.fuel
        }
        fn set_fuel(&mut self, litres: u32) {
            self.fuel = litres;
        }
    }

    struct Avio {
        tanks: u32,
        fuel: u32,
    }

    impl Vehicle for Avio {
        fn capacity(&self) -> u32 {
            self.tanks * 500
        }
        fn fuel(&self) -> u32 {
            self.fuel
        }
        fn set_fuel(&mut self, litres: u32) {
            self.fuel = litres;
        }
    }

    #[test]
    fn every_vehicle_knows_its_room() {
        assert_eq!(Refuel::room(&Van { fuel: 15 }), 45);
        assert_eq!(Refuel::room(&Avio { tanks: 2, fuel: 1 }), 999);
    }

    #[test]
    fn fuel_that_fits_is_added() {
        let mut van = Van { fuel: 15 };
        assert_eq!(van.refuel(20), 0);
        assert_eq!(van.fuel, 35);
        assert_eq!(van.refuel(25), 0);
        assert_eq!(van.fuel, 60);
    }

    #[test]
    fn fuel_that_does_not_fit_is_left_over() {
        let mut plane = Avio {
            tanks: 1,
            fuel: 400,
        };
        assert_eq!(plane.refuel(130), 30);
        assert_eq!(plane.refuel(7), 7);
        assert_eq!(plane.fuel, 500);
    }

    #[test]
    fn a_trait_object_has_the_mixin_too() {
        let vehicle: &mut dyn Vehicle = &mut Van { fuel: 50 };
        assert_eq!(Refuel::refuel(vehicle, 4), 0);
        assert_eq!(Refuel::room(vehicle), 6);
    }
}
