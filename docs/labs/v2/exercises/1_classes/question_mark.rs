// `?` passes a failure on to the caller, as an exception does when nobody catches it.
//
// In Python:
//
//     def duration(hours, minutes):
//         return 60 * int(hours) + int(minutes)  # may raise ValueError
//
//     def combo(attacks, first, second):
//         return attacks[first] + attacks[second]  # may raise IndexError
//
// In Java:
//
//     class Game {
//         static int duration(String hours, String minutes) { // may throw
//             return 60 * Integer.parseInt(hours) + Integer.parseInt(minutes);
//         }
//         static int combo(List<Integer> attacks, int first, int second) { // may throw
//             return attacks.get(first) + attacks.get(second);
//         }
//     }
//
// Write the two bodies. Neither may panic on a bad text or position. The tests check that:
// - `duration` reads two `u32`s from text, and gives the whole time in minutes;
// - if a text is not a `u32`, it returns the error from `parse` (for `hours`, if both are bad);
// - `combo` adds the attacks at two positions, which count from 0;
// - if either position is outside the list, it returns `None`.

use std::num::ParseIntError;

fn duration(hours: &str, minutes: &str) -> Result<u32, ParseIntError> {
    // TODO: Use `?` on each `Result`.
    todo!()
}

fn combo(attacks: &[u32], first: usize, second: usize) -> Option<u32> {
    // TODO: Use `?` on each `Option`.
    todo!()
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hours_and_minutes_become_minutes() {
        assert_eq!(duration("2", "15"), Ok(135));
        assert_eq!(duration("0", "7"), Ok(7));
        assert_eq!(duration("1", "60"), Ok(120));
        assert_eq!(duration("70000", "70000"), Ok(4_270_000));
    }

    #[test]
    fn the_first_bad_text_gives_its_error() {
        assert_eq!(duration("two", "15"), "two".parse::<u32>());
        assert_eq!(duration("2", ""), "".parse::<u32>());
        assert_eq!(duration("-1", ""), "-1".parse::<u32>());
    }

    #[test]
    fn a_combo_adds_two_attacks() {
        assert_eq!(combo(&[4, 9, 1], 0, 2), Some(5));
        assert_eq!(combo(&[0, 7], 1, 1), Some(14));
        assert_eq!(combo(&[0, 7], 0, 0), Some(0));
    }

    #[test]
    fn a_position_outside_the_list_gives_none() {
        assert_eq!(combo(&[4, 9, 1], 3, 0), None);
        assert_eq!(combo(&[4, 9, 1], 0, 3), None);
        assert_eq!(combo(&[], 0, 0), None);
    }
}
