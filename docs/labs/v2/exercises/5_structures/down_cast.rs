// A downcast finds one exact type, and it asks about exactly the value that it is given.
//
// In Python:
//
//     class Aircraft: pass
//     class Freighter(Aircraft): tonnes = 0
//     class ColdFreighter(Freighter): pass
//
//     def count(fleet, kind):
//         return sum(type(aircraft) is kind for aircraft in fleet)
//
//     def load(fleet, tonnes):
//         for aircraft in fleet:
//             if isinstance(aircraft, Freighter):
//                 aircraft.tonnes += tonnes
//
// In Java:
//
//     class Aircraft {}
//     class Freighter extends Aircraft { int tonnes; }
//     class ColdFreighter extends Freighter {}
//
//     class Fleets {
//         static long count(List<Aircraft> fleet, Class<?> kind) {
//             return fleet.stream().filter(aircraft -> aircraft.getClass() == kind).count();
//         }
//
//         static void load(List<Aircraft> fleet, int tonnes) {
//             for (Aircraft aircraft : fleet) {
//                 if (aircraft instanceof Freighter freighter) freighter.tonnes += tonnes;
//             }
//         }
//     }
//
// A freighter is a plane that carries goods. This port of `count` compiles, and always answers 0.
// Mend it, and then write the body of `load`. The tests check that:
// - `count::<T>` counts the aircraft whose type is exactly `T`, for any type of aircraft;
// - `load` adds `tonnes` to what each `Freighter` carries, and passes over other aircraft;
// - `load` also reaches each `ColdFreighter`, as it does in Python and Java.

use std::any::Any;

trait Aircraft: Any {}

struct Freighter {
    tonnes: u32,
}
impl Aircraft for Freighter {}

struct ColdFreighter {
    base: Freighter,
}
impl Aircraft for ColdFreighter {}

fn count<T: Aircraft>(fleet: &[Box<dyn Aircraft>]) -> usize {
    let mut found = 0;
    for aircraft in fleet {
        // TODO: This line asks about the wrong value.
        let any: &dyn Any = aircraft;
        if any.is::<T>() {
            found += 1;
        }
    }
    found
}

fn load(fleet: &mut [Box<dyn Aircraft>], tonnes: u32) {
    // TODO: Add `tonnes` to every freighter, cold or not. The list is a `&mut` already, so loop
    // over it as it is.
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Glider;
    impl Aircraft for Glider {}

    fn fleet() -> Vec<Box<dyn Aircraft>> {
        let base = Freighter { tonnes: 7 };
        vec![
            Box::new(Freighter { tonnes: 20 }),
            Box::new(Glider),
            Box::new(ColdFreighter { base }),
            Box::new(Freighter { tonnes: 0 }),
        ]
    }

    fn view<T: Aircraft>(any: &dyn Any) -> &T {
        any.downcast_ref().unwrap()
    }

    #[test]
    fn each_exact_type_is_counted() {
        let fleet = fleet();
        assert_eq!(count::<Freighter>(&fleet), 2);
        assert_eq!(count::<ColdFreighter>(&fleet), 1);
        assert_eq!(count::<Glider>(&fleet), 1);
        assert_eq!(count::<Glider>(&fleet[2..]), 0);
    }

    #[test]
    fn every_freighter_is_loaded() {
        let mut fleet = fleet();
        load(&mut fleet, 5);
        assert_eq!(view::<Freighter>(&*fleet[0]).tonnes, 25);
        assert_eq!(view::<Freighter>(&*fleet[3]).tonnes, 5);
    }

    #[test]
    fn a_cold_freighter_is_loaded_too() {
        let mut fleet = fleet();
        load(&mut fleet, 3);
        assert_eq!(view::<ColdFreighter>(&*fleet[2]).base.tonnes, 10);
        load(&mut fleet, 40);
        assert_eq!(view::<ColdFreighter>(&*fleet[2]).base.tonnes, 50);
        assert_eq!(view::<Freighter>(&*fleet[0]).tonnes, 63);
    }
}
