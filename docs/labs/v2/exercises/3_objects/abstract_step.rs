// A template method is a default method. It calls the steps that each type supplies.
//
// In Python:
//
//     from abc import ABC, abstractmethod
//
//     class Card(ABC):
//         def __init__(self, balance):
//             self.balance, self.rides = balance, 0
//         @abstractmethod
//         def fare(self, zones): ...
//         def after_ride(self):
//             pass
//         def ride(self, zones):
//             fare = self.fare(zones)
//             if fare > self.balance:
//                 return False
//             self.balance -= fare
//             self.rides += 1
//             self.after_ride()
//             return True
//
//     class ZoneCard(Card):
//         def fare(self, zones):
//             return 3 * zones
//
//     class BonusCard(Card):
//         def fare(self, zones):
//             return 5
//         def after_ride(self):
//             if self.rides == 3:
//                 self.balance += 4
//
// In Java:
//
//     abstract class Card {
//         int balance, rides;
//         abstract int fare(int zones);
//         void afterRide() {}
//         boolean ride(int zones) {
//             int fare = fare(zones);
//             if (fare > balance) return false;
//             balance -= fare;
//             rides += 1;
//             afterRide();
//             return true;
//         }
//     }
//
//     class ZoneCard extends Card {
//         @Override int fare(int zones) { return 3 * zones; }
//     }
//
//     class BonusCard extends Card {
//         @Override int fare(int zones) { return 5; }
//         @Override void afterRide() { if (rides == 3) balance += 4; }
//     }
//
// Port these travel cards. Add three methods to `Card`: `fare(&self, zones: u32) -> u32`,
// `after_ride(&mut self)` and `ride(&mut self, zones: u32) -> bool`. Then implement the trait for
// both structs. Where a method ignores a parameter, start its name with `_`, as in `_zones`, or the
// compiler warns. The tests check that:
// - a `ZoneCard` pays 3 for each zone, and counts its rides;
// - a `BonusCard` pays 5 for any ride, and gets 4 back once, after its third;
// - a ride that the balance cannot pay for returns `false`, and changes nothing;
// - a new card that writes only `state`, `state_mut` and `fare` can `ride`;
// - if it also writes `after_ride`, that runs last in each ride that was paid for.

/// The fields of the abstract class.
struct CardState {
    balance: u32,
    rides: u32,
}

struct ZoneCard {
    state: CardState,
}

struct BonusCard {
    state: CardState,
}

trait Card {
    fn state(&self) -> &CardState;
    fn state_mut(&mut self) -> &mut CardState;

    // TODO: Add `fare`, `after_ride` and `ride`.
}

// TODO: Implement `Card` for `ZoneCard` and `BonusCard`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    /// Costs 1 more with each ride.
    struct RisingCard {
        state: CardState,
    }

    impl Card for RisingCard {
        fn state(&self) -> &CardState {
            &self.state
        }

        fn state_mut(&mut self) -> &mut CardState {
            &mut self.state
        }

        fn fare(&self, zones: u32) -> u32 {
            zones + self.state.rides
        }
    }

    /// Notes its balance and rides whenever `after_ride` runs.
    struct DiaryCard {
        state: CardState,
        notes: Vec<(u32, u32)>,
    }

    impl Card for DiaryCard {
        fn state(&self) -> &CardState {
            &self.state
        }

        fn state_mut(&mut self) -> &mut CardState {
            &mut self.state
        }

        fn fare(&self, zones: u32) -> u32 {
            zones
        }

        fn after_ride(&mut self) {
            self.notes.push((self.state.balance, self.state.rides));
        }
    }

    fn state(balance: u32) -> CardState {
        CardState { balance, rides: 0 }
    }

    /// What `ride` returns, and then the balance and the number of rides.
    fn ride(card: &mut dyn Card, zones: u32) -> (bool, u32, u32) {
        (card.ride(zones), card.state().balance, card.state().rides)
    }

    #[test]
    fn a_zone_card_pays_for_each_zone() {
        let mut card = ZoneCard { state: state(30) };
        assert_eq!(card.fare(7), 21);
        assert_eq!(ride(&mut card, 1), (true, 27, 1));
        assert_eq!(ride(&mut card, 4), (true, 15, 2));
        assert_eq!(ride(&mut card, 2), (true, 9, 3));
        assert_eq!(ride(&mut card, 3), (true, 0, 4));
        assert_eq!(ride(&mut card, 0), (true, 0, 5));
    }

    #[test]
    fn a_bonus_card_gets_money_back_after_its_third_ride() {
        let mut card = BonusCard { state: state(40) };
        for (zones, balance, rides) in [
            (1, 35, 1),
            (4, 30, 2),
            (2, 29, 3),
            (9, 24, 4),
            (1, 19, 5),
            (3, 14, 6),
        ] {
            assert_eq!(ride(&mut card, zones), (true, balance, rides));
        }
    }

    #[test]
    fn a_ride_that_costs_too_much_changes_nothing() {
        let mut card = ZoneCard { state: state(6) };
        assert_eq!(ride(&mut card, 3), (false, 6, 0));
        assert_eq!(ride(&mut card, 2), (true, 0, 1));

        let mut card = BonusCard { state: state(14) };
        assert_eq!(ride(&mut card, 1), (true, 9, 1));
        assert_eq!(ride(&mut card, 1), (true, 4, 2));
        assert_eq!(ride(&mut card, 1), (false, 4, 2));
    }

    #[test]
    fn a_new_card_gets_the_template() {
        let mut card = RisingCard { state: state(12) };
        assert_eq!(ride(&mut card, 2), (true, 10, 1));
        assert_eq!(ride(&mut card, 2), (true, 7, 2));
        assert_eq!(ride(&mut card, 2), (true, 3, 3));
        assert_eq!(ride(&mut card, 2), (false, 3, 3));
    }

    #[test]
    fn the_hook_runs_last_in_each_paid_ride() {
        let mut card = DiaryCard {
            state: state(10),
            notes: Vec::new(),
        };
        assert_eq!([3, 8, 2].map(|zones| card.ride(zones)), [true, false, true]);
        assert_eq!(card.notes, [(7, 1), (5, 2)]);
    }
}
