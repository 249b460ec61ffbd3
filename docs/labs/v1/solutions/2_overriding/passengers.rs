// A generator becomes a struct that remembers its place, and `__iter__` becomes `IntoIterator`.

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
        // `find_map` steps through the seats until one gives `Some`.
        self.seats.find_map(|seat| seat.as_deref())
    }
}

// For a reference, so that the loop does not use the plane up.
impl<'a> IntoIterator for &'a AvioIter {
    type Item = &'a str;
    type IntoIter = Passengers<'a>;

    fn into_iter(self) -> Passengers<'a> {
        Passengers {
            seats: self.seats.iter(),
        }
    }
}

fn main() {}
