// A generator becomes a struct that remembers its place, and `__iter__` becomes `IntoIterator`.
//
// In Python:
//
//     def __iter__(self):
//         for nom in self._seients:
//             if nom != 'Lliure':
//                 yield nom
//
// Write the body of `next`, and implement `IntoIterator` for `&AvioIter`. The tests check that:
// - `for name in &plane` gives each passenger's name as a `&str`, in the order of the seats;
// - free seats are passed over, however many come together.

struct AvioIter {
    /// Row after row. `None` is a free seat.
    seats: Vec<Option<String>>,
}

struct Passengers<'a> {
    /// The seats still to be visited. `plane.seats.iter()` makes one of these.
    seats: std::slice::Iter<'a, Option<String>>,
}

impl<'a> Iterator for Passengers<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        // TODO: Return the next passenger's name.
        todo!()
    }
}

// TODO: Implement `IntoIterator` for `&AvioIter`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(seats: &[Option<&str>]) -> Vec<String> {
        let seats = seats.iter().map(|seat| seat.map(String::from)).collect();
        let plane = AvioIter { seats };
        let mut names = Vec::new();
        for name in &plane {
            names.push(str::to_owned(name));
        }
        names
    }

    #[test]
    fn passengers_come_in_order() {
        assert_eq!(names(&[Some("Pau"), Some("Ana")]), ["Pau", "Ana"]);
    }

    #[test]
    fn free_seats_are_passed_over() {
        assert_eq!(
            names(&[None, Some("Ana"), None, None, Some("Nil"), None]),
            ["Ana", "Nil"]
        );
        assert!(names(&[None, None]).is_empty());
    }
}
