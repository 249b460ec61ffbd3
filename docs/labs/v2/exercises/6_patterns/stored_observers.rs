// An observer does not reach back into its subject: it answers, and the subject acts on that.
//
// In Python:
//
//     class Auction:
//         def __init__(self): self.price, self.observers = 0, []
//         def subscribe(self, observer): self.observers.append(observer)
//
//         def raise_by(self, coins):
//             self.price += coins
//             for observer in list(self.observers):
//                 observer.price_changed(self)
//
//     class Bidder:
//         def __init__(self, limit): self.limit = limit
//
//         def price_changed(self, auction):
//             if auction.price > self.limit:
//                 auction.observers.remove(self)
//
// In Java:
//
//     interface Observer { void priceChanged(Auction auction); }
//
//     class Auction {
//         int price = 0;
//         final List<Observer> observers = new ArrayList<>();
//         void subscribe(Observer observer) { observers.add(observer); }
//
//         void raiseBy(int coins) {
//             price += coins;
//             for (Observer observer : List.copyOf(observers)) observer.priceChanged(this);
//         }
//     }
//
//     record Bidder(int limit) implements Observer {
//         public void priceChanged(Auction auction) {
//             if (auction.price > limit) auction.observers.remove(this);
//         }
//     }
//
// At an auction, the price starts at 0 and goes up. In Python and Java, a bidder takes itself out
// of the list. In Rust, the auction cannot lend itself as `&mut` while it loops over its own list,
// so an observer returns a `Reply`. Implement `Observer` for `Bidder`. Then write `Auction`, with
// `new()`, `subscribe(observer: Shared)` and `raise_by(coins: u32)`. The tests check that:
// - a bidder stays while the price is within its limit, and leaves when it is higher;
// - `raise_by` tells each observer the new price, once, in the order in which they subscribed;
// - the auction keeps an observer alive until it replies `Leave`, and then lets go of it;
// - when one observer leaves, the others still hear that price and the later ones.

use std::cell::RefCell;
use std::rc::Rc;

#[derive(Debug, PartialEq)]
enum Reply {
    Stay,
    Leave,
}

trait Observer {
    fn price_changed(&mut self, price: u32) -> Reply;
}

type Shared = Rc<RefCell<dyn Observer>>;

struct Bidder {
    limit: u32,
}

// TODO: Implement `Observer` for `Bidder`.

// TODO: Write `Auction` and its methods.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    type Log = Rc<RefCell<Vec<String>>>;

    // A spy writes each price in a log, and leaves when it hears the price `last`.
    struct Spy {
        name: char,
        last: u32,
        log: Log,
    }

    impl Observer for Spy {
        fn price_changed(&mut self, price: u32) -> Reply {
            self.log.borrow_mut().push(format!("{}{price}", self.name));
            if price == self.last {
                Reply::Leave
            } else {
                Reply::Stay
            }
        }
    }

    fn spy(name: char, last: u32, log: &Log) -> Shared {
        let log = Rc::clone(log);
        Rc::new(RefCell::new(Spy { name, last, log }))
    }

    #[test]
    fn a_bidder_leaves_above_its_limit() {
        assert_eq!(Bidder { limit: 10 }.price_changed(3), Reply::Stay);
        assert_eq!(Bidder { limit: 10 }.price_changed(10), Reply::Stay);
        assert_eq!(Bidder { limit: 10 }.price_changed(11), Reply::Leave);
        assert_eq!(Bidder { limit: 2 }.price_changed(9), Reply::Leave);
    }

    #[test]
    fn each_observer_hears_each_new_price_once_in_order() {
        let (mut auction, log) = (Auction::new(), Log::default());
        auction.subscribe(spy('a', 99, &log));
        auction.raise_by(5);
        auction.subscribe(spy('b', 99, &log));
        auction.raise_by(3);
        assert_eq!(*log.borrow(), ["a5", "a8", "b8"]);

        let (mut auction, log) = (Auction::new(), Log::default());
        auction.raise_by(4);
        auction.subscribe(spy('c', 99, &log));
        auction.raise_by(1);
        assert_eq!(*log.borrow(), ["c5"]);
    }

    #[test]
    fn the_auction_holds_an_observer_until_it_leaves() {
        let mut auction = Auction::new();
        let bidder: Shared = Rc::new(RefCell::new(Bidder { limit: 6 }));
        let watch = Rc::downgrade(&bidder);
        auction.subscribe(bidder);
        auction.raise_by(4);
        assert!(watch.upgrade().is_some(), "the bidder was dropped too soon");
        auction.raise_by(4);
        assert!(watch.upgrade().is_none(), "the bidder is still held");
    }

    #[test]
    fn the_others_still_hear_when_some_leave() {
        let (mut auction, log) = (Auction::new(), Log::default());
        auction.subscribe(spy('a', 2, &log));
        auction.subscribe(spy('b', 2, &log));
        auction.subscribe(spy('c', 99, &log));
        auction.subscribe(spy('d', 99, &log));
        auction.raise_by(2);
        auction.raise_by(7);
        assert_eq!(*log.borrow(), ["a2", "b2", "c2", "d2", "c9", "d9"]);
    }
}
