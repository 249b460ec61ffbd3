// An interface is a trait, and a generic function accepts any type that implements it.
//
// In Python:
//
//     from abc import ABC, abstractmethod
//     class Ticket(ABC):
//         @abstractmethod
//         def price(self): ...
//         def refund(self): return self.price() // 2
//     class Economy(Ticket):
//         def __init__(self, km): self.km = km
//         def price(self): return 20 + self.km
//     class Flexible(Ticket):
//         def __init__(self, km): self.km = km
//         def price(self): return 3 * self.km
//         def refund(self): return self.price()
//     def total_refund(tickets): return sum(ticket.refund() for ticket in tickets)
//
// In Java:
//
//     interface Ticket {
//         int price();
//         default int refund() { return price() / 2; }
//         static int totalRefund(List<? extends Ticket> tickets) {
//             return tickets.stream().mapToInt(ticket -> ticket.refund()).sum();
//         }
//     }
//     record Economy(int km) implements Ticket {
//         public int price() { return 20 + km; }
//     }
//     record Flexible(int km) implements Ticket {
//         public int price() { return 3 * km; }
//         public int refund() { return price(); }
//     }
//
// A refund is the money that you get back for a ticket. Every number is a `u32`, and both methods
// only read the ticket. The tests check that:
// - a type that implements `Ticket` needs only `price`. Its `refund` is then half, rounded down;
// - an `Economy` is a `Ticket` that costs 20 plus its km, and refunds half;
// - a `Flexible` is a `Ticket` that costs 3 for each km, and refunds all of it;
// - the function `total_refund` takes a slice of tickets of any one type, and adds their refunds.

trait Ticket {
    // TODO: Write `price`, which is required, and `refund`, which has a default.
}

struct Economy {
    km: u32,
}

struct Flexible {
    km: u32,
}

// TODO: Implement `Ticket` for both structs.

// TODO: Write `total_refund` here, outside the trait.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    struct Gift {
        value: u32,
    }

    impl Ticket for Gift {
        fn price(&self) -> u32 {
            self.value
        }
    }

    #[test]
    fn a_new_kind_of_ticket_gets_the_default_refund() {
        assert_eq!(Gift { value: 30 }.refund(), 15);
        assert_eq!(Gift { value: 9 }.refund(), 4);
    }

    #[test]
    fn economy_refunds_half() {
        assert_eq!(Economy { km: 100 }.price(), 120);
        assert_eq!(Economy { km: 7 }.price(), 27);
        assert_eq!(Ticket::refund(&Economy { km: 100 }), 60);
        assert_eq!(Ticket::refund(&Economy { km: 7 }), 13);
    }

    #[test]
    fn flexible_refunds_everything() {
        assert_eq!(Flexible { km: 100 }.price(), 300);
        assert_eq!(Ticket::refund(&Flexible { km: 7 }), 21);
    }

    #[test]
    fn the_total_works_for_any_kind_of_ticket() {
        assert_eq!(total_refund(&[Gift { value: 9 }, Gift { value: 5 }]), 6);
        assert_eq!(total_refund(&[Flexible { km: 2 }, Flexible { km: 5 }]), 21);
        let none: Vec<Economy> = Vec::new();
        assert_eq!(total_refund(&none), 0);
    }
}
