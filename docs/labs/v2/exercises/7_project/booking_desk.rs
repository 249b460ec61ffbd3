// Port a whole program. The tests fix how it is called, and the design is yours.
//
// In Python:
//
//     from abc import ABC, abstractmethod
//
//     class DeskError(Exception): pass
//
//     class Booking(ABC):
//         def __init__(self, desk, guest, nights):
//             self.desk, self.guest, self.nights = desk, guest, nights
//         @abstractmethod
//         def beds(self): ...
//         def price(self): return self.desk.rate * self.beds() * self.nights
//         def __str__(self): return f"{self.guest} pays {self.price()}"
//
//     class Single(Booking):
//         def beds(self): return 1
//
//     class Group(Booking):
//         def __init__(self, desk, guest, nights, people):
//             super().__init__(desk, guest, nights)
//             self.people = people
//         def beds(self): return self.people
//         def price(self): return super().price() * 9 // 10
//         def __str__(self): return f"{super().__str__()} for {self.people}"
//
//     def number(word):
//         if word.removeprefix("+").isdecimal() and 1 <= int(word) <= 99: return int(word)
//         raise DeskError(f"bad number {word}")
//
//     class Desk:
//         def __init__(self, beds):
//             self.beds, self.rate, self.bookings = beds, 20, {}
//         def free(self): return self.beds - sum(b.beds() for b in self.bookings.values())
//         def add(self, booking):
//             if booking.guest in self.bookings: raise DeskError(f"{booking.guest} has a booking")
//             if booking.beds() > self.free(): raise DeskError(f"only {self.free()} free")
//             self.bookings[booking.guest] = booking
//             return str(booking)
//         def cancel(self, guest):
//             if guest not in self.bookings: raise DeskError(f"{guest} has no booking")
//             del self.bookings[guest]
//             return f"{self.free()} free"
//         def listing(self):
//             ordered = sorted(self.bookings.values(), key=lambda b: (-b.price(), b.guest))
//             return "; ".join(map(str, ordered)) or "no bookings"
//         def run(self, line):
//             try:
//                 match line.split():
//                     case ["single", guest, nights]:
//                         return self.add(Single(self, guest, number(nights)))
//                     case ["group", guest, nights, people]:
//                         return self.add(Group(self, guest, number(nights), number(people)))
//                     case ["cancel", guest]: return self.cancel(guest)
//                     case ["list"]: return self.listing()
//                     case ["rate", rate]:
//                         self.rate = number(rate)
//                         return f"the rate is {self.rate}"
//                     case _: raise DeskError("unknown command")
//             except DeskError as error:
//                 return f"error: {error}"
//
// In Java:
//
//     class DeskError extends Exception { DeskError(String message) { super(message); } }
//
//     abstract class Booking {
//         final Desk desk; final String guest; final int nights;
//         Booking(Desk desk, String guest, int nights) {
//             this.desk = desk; this.guest = guest; this.nights = nights;
//         }
//         abstract int beds();
//         int price() { return desk.rate * beds() * nights; }
//         @Override public String toString() { return guest + " pays " + price(); }
//     }
//
//     class Single extends Booking {
//         Single(Desk desk, String guest, int nights) { super(desk, guest, nights); }
//         @Override int beds() { return 1; }
//     }
//
//     class Group extends Booking {
//         final int people;
//         Group(Desk desk, String guest, int nights, int people) {
//             super(desk, guest, nights);
//             this.people = people;
//         }
//         @Override int beds() { return people; }
//         @Override int price() { return super.price() * 9 / 10; }
//         @Override public String toString() { return super.toString() + " for " + people; }
//     }
//
//     class Desk {
//         final int beds;
//         int rate = 20;
//         final Map<String, Booking> bookings = new HashMap<>();
//         Desk(int beds) { this.beds = beds; }
//         static int number(String word) throws DeskError {
//             if (word.matches("[+]?0*[1-9][0-9]?")) return Integer.parseInt(word); // 1 to 99
//             throw new DeskError("bad number " + word);
//         }
//         int free() { return beds - bookings.values().stream().mapToInt(Booking::beds).sum(); }
//         String add(Booking b) throws DeskError {
//             if (bookings.containsKey(b.guest)) throw new DeskError(b.guest + " has a booking");
//             if (b.beds() > free()) throw new DeskError("only " + free() + " free");
//             bookings.put(b.guest, b);
//             return b.toString();
//         }
//         String cancel(String guest) throws DeskError {
//             if (bookings.remove(guest) == null) throw new DeskError(guest + " has no booking");
//             return free() + " free";
//         }
//         String listing() {
//             List<String> texts = bookings.values().stream()
//                 .sorted(Comparator.comparing(Booking::price).reversed()
//                     .thenComparing(b -> b.guest))
//                 .map(Booking::toString).toList();
//             return texts.isEmpty() ? "no bookings" : String.join("; ", texts);
//         }
//         String run(String line) {
//             String[] w = line.trim().split("\\s+");
//             try {
//                 return switch (w[0] + "/" + w.length) { // the command, and the count of words
//                     case "single/3" -> add(new Single(this, w[1], number(w[2])));
//                     case "group/4" -> add(new Group(this, w[1], number(w[2]), number(w[3])));
//                     case "cancel/2" -> cancel(w[1]);
//                     case "list/1" -> listing();
//                     case "rate/2" -> { rate = number(w[1]); yield "the rate is " + rate; }
//                     default -> throw new DeskError("unknown command");
//                 };
//             } catch (DeskError error) {
//                 return "error: " + error.getMessage();
//             }
//         }
//     }
//
// This is the desk of a hostel. It reads one command, and gives one reply. The rate is the price of
// one bed for one night. The two originals do the same, so read the one that you know better.
// Port it, in about 90 minutes. The tests use only a type `Desk` with these two functions:
//
//     fn new(beds: u32) -> Self
//     fn run(&mut self, line: &str) -> String
//
// Here are some commands for `Desk::new(5)`, in order, each with its reply:
//
//     single Ana 2       Ana pays 40
//     group Pau 1 3      Pau pays 54 for 3
//     group Mar 1 2      error: only 1 free
//     rate 30            the rate is 30
//     list               Pau pays 81 for 3; Ana pays 60
//     cancel Pau         4 free
//
// Also write a `main` that gives a desk a few commands, and prints the replies. The tests do not
// check it, but rustlings runs it with no input. So it must not wait for the keyboard, or fail.
//
// You may want a few things that the chapters do not teach:
// - `let words: Vec<&str> = line.split_whitespace().collect();` cuts a line into words;
// - `match words[..] { ["cancel", guest] => ..., _ => ... }` tests how many words there are and
//   what the first one is, and gives the second the name `guest`, a `&str`;
// - `(1..=99).contains(&n)` tests a range, and `map.values()` visits the values of a map;
// - `texts.join("; ")` makes one `String` of a `Vec<String>`, with that between its items.
//
// The tests check that every reply is the same as the original's:
// - a single booking pays the rate for each night. A group pays that for each person, and the total
//   is then cut to nine tenths, rounded down;
// - the rate starts at 20. A new rate changes the price of every booking, at that desk alone;
// - `list` puts the highest price first, and orders equal prices by the guest's name;
// - a guest has one booking at most, and the bookings never take more beds than there are;
// - `cancel` frees the guest's beds and name;
// - a number must be from 1 to 99, and a command must have the right count of words. Extra spaces
//   do not matter;
// - a command that fails changes nothing, and reports the first error that the original finds.

// TODO: Take the chapter's decisions on paper. Then write the program.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_single_booking_pays_for_each_night() {
        let mut desk = Desk::new(5);
        assert_eq!(desk.run("single Ana 2"), "Ana pays 40");
        assert_eq!(desk.run("single Pau 7"), "Pau pays 140");
    }

    #[test]
    fn a_group_pays_nine_tenths_of_the_total() {
        let mut desk = Desk::new(200);
        assert_eq!(desk.run("group Ana 2 3"), "Ana pays 108 for 3");
        assert_eq!(desk.run("group Pau 5 1"), "Pau pays 90 for 1");
        desk.run("rate 7");
        assert_eq!(desk.run("group Mar 3 4"), "Mar pays 75 for 4");
        desk.run("rate 99");
        assert_eq!(desk.run("group Pol 99 99"), "Pol pays 873269 for 99");
    }

    #[test]
    fn a_new_rate_changes_every_booking_at_that_desk() {
        let (mut desk, mut other) = (Desk::new(9), Desk::new(9));
        desk.run("single Ana 2");
        desk.run("group Pau 1 3");
        assert_eq!(desk.run("rate 30"), "the rate is 30");
        assert_eq!(desk.run("list"), "Pau pays 81 for 3; Ana pays 60");
        assert_eq!(desk.run("single Mar 1"), "Mar pays 30");
        assert_eq!(other.run("single Ana 1"), "Ana pays 20");
    }

    #[test]
    fn the_list_goes_by_price_and_then_by_name() {
        let mut desk = Desk::new(20);
        assert_eq!(desk.run("list"), "no bookings");
        desk.run("single Pau 9");
        desk.run("single Ana 2");
        desk.run("single Eva 9");
        desk.run("single Zoe 10");
        desk.run("group Mar 5 2");
        desk.run("single Joan 9");
        let wanted = [
            "Zoe pays 200",
            "Eva pays 180",
            "Joan pays 180",
            "Mar pays 180 for 2",
            "Pau pays 180",
            "Ana pays 40",
        ];
        assert_eq!(desk.run("list"), wanted.join("; "));
    }

    #[test]
    fn the_bookings_never_take_too_many_beds() {
        let mut desk = Desk::new(6);
        assert_eq!(desk.run("group Ana 1 7"), "error: only 6 free");
        desk.run("single Ana 3");
        desk.run("group Pau 1 3");
        assert_eq!(desk.run("group Mar 1 3"), "error: only 2 free");
        assert_eq!(desk.run("group Mar 1 2"), "Mar pays 36 for 2");
        assert_eq!(desk.run("single Pol 1"), "error: only 0 free");
    }

    #[test]
    fn a_guest_has_one_booking_at_most() {
        let mut desk = Desk::new(5);
        desk.run("single Ana 2");
        assert_eq!(desk.run("single Ana 3"), "error: Ana has a booking");
        assert_eq!(desk.run("group Ana 1 2"), "error: Ana has a booking");
        assert_eq!(desk.run("list"), "Ana pays 40");
    }

    #[test]
    fn cancelling_frees_the_beds_and_the_name() {
        let mut desk = Desk::new(8);
        desk.run("single Ana 2");
        desk.run("group Pau 1 5");
        assert_eq!(desk.run("cancel Mar"), "error: Mar has no booking");
        assert_eq!(desk.run("cancel Pau"), "7 free");
        assert_eq!(desk.run("cancel Pau"), "error: Pau has no booking");
        assert_eq!(desk.run("list"), "Ana pays 40");
        assert_eq!(desk.run("group Pau 1 7"), "Pau pays 126 for 7");
        assert_eq!(desk.run("cancel Ana"), "1 free");
    }

    #[test]
    fn a_number_is_from_1_to_99() {
        let mut desk = Desk::new(5);
        for word in ["0", "100", "-3", "two", "1.5", "99999999999"] {
            let wanted = format!("error: bad number {word}");
            assert_eq!(desk.run(&format!("single Ana {word}")), wanted);
            assert_eq!(desk.run(&format!("group Ana {word} 2")), wanted);
            assert_eq!(desk.run(&format!("group Ana 2 {word}")), wanted);
            assert_eq!(desk.run(&format!("rate {word}")), wanted);
        }
        assert_eq!(desk.run("single Ana 99"), "Ana pays 1980");
        assert_eq!(desk.run("rate 1"), "the rate is 1");
        assert_eq!(desk.run("group Pau 1 1"), "Pau pays 0 for 1");
    }

    #[test]
    fn a_command_needs_the_right_words() {
        let mut desk = Desk::new(5);
        let unknown = ["", "  ", "dance", "double Ana 2"];
        let too_short = ["single Ana", "group Ana 2", "cancel", "rate"];
        let too_long = [
            "single Ana 2 3",
            "group Ana 1 2 3",
            "cancel Ana now",
            "rate 5 6",
            "list all",
        ];
        for line in [&unknown[..], &too_short, &too_long].concat() {
            assert_eq!(desk.run(line), "error: unknown command", "for {line:?}");
        }
        assert_eq!(desk.run("  single   Ana 2 "), "Ana pays 40");
    }

    #[test]
    fn the_first_error_is_the_one_reported() {
        let mut desk = Desk::new(1);
        desk.run("single Ana 2");
        assert_eq!(desk.run("single Ana x y"), "error: unknown command");
        assert_eq!(desk.run("group Ana x y"), "error: bad number x");
        assert_eq!(desk.run("group Ana 1 y"), "error: bad number y");
        assert_eq!(desk.run("group Ana 1 2"), "error: Ana has a booking");
    }
}
