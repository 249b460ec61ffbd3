// An override must keep the return type, so different kinds of answer become one enum.
//
// In Python:
//
//     class Standard:
//         days = 3
//         def arrival(self): return self.days + 1  # one day to pack it
//
//     class Overseas(Standard):
//         delay = 4
//         def arrival(self): return self.days, self.days + self.delay
//
//     def late_count(parcels, limit):
//         answers = [parcel.arrival() for parcel in parcels]
//         return sum((a[1] if isinstance(a, tuple) else a) > limit for a in answers)
//
// In Java:
//
//     class Standard {
//         int days = 3;
//         Object arrival() { return days + 1; } // one day to pack it
//     }
//
//     class Overseas extends Standard {
//         int delay = 4;
//         @Override Object arrival() { return new int[] {days, days + delay}; }
//     }
//
//     class Post {
//         static long lateCount(List<Standard> parcels, int limit) {
//             return parcels.stream().map(Standard::arrival)
//                 .filter(a -> (a instanceof int[] pair ? pair[1] : (int) a) > limit).count();
//         }
//     }
//
// Write the enum `Arrival`, with the variants `On(u32)` and `Between { first: u32, last: u32 }`,
// and derive `Debug` and `PartialEq` for it. Make both versions of `arrival` return it. Then write
// `late_count(parcels: &[Box<dyn Parcel>], limit: u32) -> usize`. The tests check that:
// - the default `arrival` answers `On`, and that of `Overseas` answers `Between`;
// - `late_count` counts the parcels that may arrive after day `limit`, for any type of parcel.

// TODO: Write `Arrival`, and use it in both versions of `arrival`.

trait Parcel {
    /// How many days the journey takes.
    fn days(&self) -> u32;

    fn arrival(&self) -> u32 {
        self.days() + 1 // one day to pack it
    }
}

struct Standard {
    days: u32,
}

impl Parcel for Standard {
    fn days(&self) -> u32 {
        self.days
    }
}

struct Overseas {
    base: Standard,
    delay: u32,
}

impl Parcel for Overseas {
    fn days(&self) -> u32 {
        self.base.days()
    }

    fn arrival(&self) -> (u32, u32) {
        (self.days(), self.days() + self.delay)
    }
}

// TODO: Write `late_count`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Pigeon;

    impl Parcel for Pigeon {
        fn days(&self) -> u32 {
            1
        }

        fn arrival(&self) -> Arrival {
            Arrival::Between { first: 2, last: 30 }
        }
    }

    fn standard(days: u32) -> Box<dyn Parcel> {
        Box::new(Standard { days })
    }

    fn overseas(days: u32, delay: u32) -> Box<dyn Parcel> {
        let base = Standard { days };
        Box::new(Overseas { base, delay })
    }

    #[test]
    fn a_standard_parcel_arrives_on_one_day() {
        assert_eq!(standard(3).arrival(), Arrival::On(4));
        assert_eq!(standard(8).arrival(), Arrival::On(9));
    }

    #[test]
    fn an_overseas_parcel_arrives_between_two_days() {
        let (near, far) = (overseas(3, 4), overseas(9, 6));
        assert_eq!(near.arrival(), Arrival::Between { first: 3, last: 7 });
        assert_eq!(far.arrival(), Arrival::Between { first: 9, last: 15 });
        let prompt = overseas(5, 0);
        assert_eq!(prompt.arrival(), Arrival::Between { first: 5, last: 5 });
    }

    #[test]
    fn a_parcel_is_late_if_its_last_day_is_after_the_limit() {
        let parcels = vec![standard(3), overseas(2, 5), standard(8)];
        assert_eq!(late_count(&parcels, 3), 3);
        assert_eq!(late_count(&parcels, 4), 2);
        assert_eq!(late_count(&parcels, 6), 2);
        assert_eq!(late_count(&parcels, 7), 1);
        assert_eq!(late_count(&parcels, 9), 0);
    }

    #[test]
    fn another_type_of_parcel_is_counted_by_its_own_answer() {
        let parcels: Vec<Box<dyn Parcel>> = vec![Box::new(Pigeon)];
        assert_eq!(late_count(&parcels, 29), 1);
        assert_eq!(late_count(&parcels, 30), 0);
    }
}
