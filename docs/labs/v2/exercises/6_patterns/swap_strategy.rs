// A strategy can be a boxed closure in a field, which you can replace while the program runs.
//
// In Python:
//
//     class Checkout:
//         def __init__(self): self.total, self.offer = 0, lambda price: price
//         def set_offer(self, offer): self.offer = offer
//         def scan(self, price): self.total += self.offer(price)
//
//         def give_away(self, count):
//             def offer(price):
//                 nonlocal count
//                 if count == 0:
//                     return price
//                 count -= 1
//                 return 0
//             self.set_offer(offer)
//
// In Java:
//
//     class Checkout {
//         int total = 0;
//         private IntUnaryOperator offer = price -> price;
//
//         void setOffer(IntUnaryOperator offer) { this.offer = offer; }
//         void scan(int price) { total += offer.applyAsInt(price); }
//
//         void giveAway(int count) {
//             int[] left = {count};
//             setOffer(price -> {
//                 if (left[0] == 0) return price;
//                 left[0]--;
//                 return 0;
//             });
//         }
//     }
//
// An offer takes an item's price, and returns what the customer pays. Write `Checkout`, with a
// field `total`, and with `new()`, `set_offer(offer)`, `scan(price)` and `give_away(count)`. All
// the numbers are `u32`. The tests pass `set_offer` a closure with no box, and check that:
// - a new checkout starts at 0, and `scan` adds the full price to `total`;
// - a new offer replaces the old one, and applies only to the items that come after it;
// - an offer may own variables and change them, and is called once for each item;
// - `give_away` sets an offer: the next `count` items are free, and the rest cost the full price.

// TODO: Write `Checkout` and its methods.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_checkout_charges_the_full_price() {
        let mut checkout = Checkout::new();
        assert_eq!(checkout.total, 0);
        checkout.scan(12);
        checkout.scan(5);
        assert_eq!(checkout.total, 17);
    }

    #[test]
    fn a_new_offer_replaces_the_old_for_later_items() {
        let mut checkout = Checkout::new();
        checkout.scan(6);
        checkout.set_offer(|price| price / 2);
        checkout.scan(40);
        assert_eq!(checkout.total, 26);
        checkout.set_offer(|price| price - 1);
        checkout.scan(10);
        assert_eq!(checkout.total, 35);
    }

    #[test]
    fn an_offer_may_change_what_it_owns() {
        let mut checkout = Checkout::new();
        let mut coupons = vec![1, 5];
        checkout.set_offer(move |price| price - coupons.pop().unwrap_or(0));
        checkout.scan(10);
        assert_eq!(checkout.total, 5);
        checkout.scan(10);
        assert_eq!(checkout.total, 14);
    }

    #[test]
    fn only_the_next_items_are_given_away() {
        let mut checkout = Checkout::new();
        checkout.give_away(2);
        checkout.scan(100);
        checkout.scan(50);
        checkout.scan(7);
        checkout.scan(4);
        assert_eq!(checkout.total, 11);
        checkout.give_away(1);
        checkout.scan(0);
        checkout.scan(9);
        assert_eq!(checkout.total, 20);
    }

    #[test]
    fn giving_away_is_an_offer_like_any_other() {
        let mut checkout = Checkout::new();
        checkout.set_offer(|price| price / 2);
        checkout.give_away(1);
        checkout.scan(100);
        checkout.scan(8);
        assert_eq!(checkout.total, 8);
        checkout.give_away(5);
        checkout.set_offer(|price| price - 1);
        checkout.scan(3);
        assert_eq!(checkout.total, 10);
        checkout.give_away(0);
        checkout.scan(20);
        assert_eq!(checkout.total, 30);
    }
}
