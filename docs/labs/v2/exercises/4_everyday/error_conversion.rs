// `?` passes an error on, and calls `From` to turn it into the error type of the function.
//
// In Python:
//
//     class OutOfStock(Exception): pass
//     class SaleError(Exception): pass
//
//     def sell(shop, count_text, price_text):
//         try:
//             count, price = int(count_text), int(price_text)
//             shop.take(count)
//             return count * price
//         except (ValueError, OutOfStock) as cause:
//             raise SaleError() from cause
//
// In Java:
//
//     class OutOfStock extends Exception {}
//     class SaleError extends Exception {
//         SaleError(Exception cause) { super(cause); }
//     }
//     interface Shop { void take(int count) throws OutOfStock; }
//
//     class Sales {
//         static int sell(Shop shop, String countText, String priceText) throws SaleError {
//             try {
//                 int count = Integer.parseInt(countText), price = Integer.parseInt(priceText);
//                 shop.take(count);
//                 return count * price;
//             } catch (NumberFormatException | OutOfStock cause) {
//                 throw new SaleError(cause);
//             }
//         }
//     }
//
// Write `sell`, which reads both texts as `u32`. Make `?` do the wrapping, so that you need no
// `match`. To keep the file short, these errors have no `Display` or `Error`: `?` does not need
// them here. The tests check that:
// - a sale takes `count` items from the shop, and gives `count` times `price`;
// - a text that is not a `u32` gives `BadNumber`, with the cause from `parse` inside;
// - a count above the stock gives `Stock`, with the cause from `take` inside;
// - a sale that fails leaves the stock as it was;
// - `?` wraps both causes in any function that returns a `SaleError`, not only in `sell`.

use std::num::ParseIntError;

#[derive(Debug, PartialEq)]
struct OutOfStock {
    missing: u32,
}

#[derive(Debug, PartialEq)]
enum SaleError {
    BadNumber(ParseIntError),
    Stock(OutOfStock),
}

struct Shop {
    stock: u32,
}

impl Shop {
    fn take(&mut self, count: u32) -> Result<(), OutOfStock> {
        if count > self.stock {
            let missing = count - self.stock;
            return Err(OutOfStock { missing });
        }
        self.stock -= count;
        Ok(())
    }
}

// TODO: Tell `?` how to make a `SaleError` from each cause.

fn sell(shop: &mut Shop, count: &str, price: &str) -> Result<u32, SaleError> {
    // TODO: Make the sale, and pass every failure on.
    todo!()
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn bad_number(text: &str) -> Result<u32, SaleError> {
        Err(SaleError::BadNumber(text.parse::<u32>().unwrap_err()))
    }

    fn short_of(missing: u32) -> Result<u32, SaleError> {
        Err(SaleError::Stock(OutOfStock { missing }))
    }

    #[test]
    fn a_sale_takes_the_items_and_gives_the_total() {
        let mut shop = Shop { stock: 10 };
        assert_eq!(sell(&mut shop, "3", "5"), Ok(15));
        assert_eq!(shop.stock, 7);
        assert_eq!(sell(&mut shop, "7", "12"), Ok(84));
        assert_eq!(shop.stock, 0);
        assert_eq!(sell(&mut shop, "0", "5"), Ok(0));

        let mut shop = Shop { stock: 70_001 };
        assert_eq!(sell(&mut shop, "70000", "0"), Ok(0));
        assert_eq!(sell(&mut shop, "1", "70000"), Ok(70_000));
        assert_eq!(shop.stock, 0);
    }

    #[test]
    fn a_bad_number_keeps_its_cause() {
        let mut shop = Shop { stock: 10 };
        assert_eq!(sell(&mut shop, "two", "5"), bad_number("two"));
        assert_eq!(sell(&mut shop, "-2", "5"), bad_number("-2"));
        assert_eq!(sell(&mut shop, "2", ""), bad_number(""));
    }

    #[test]
    fn a_lack_of_stock_keeps_its_cause() {
        assert_eq!(sell(&mut Shop { stock: 4 }, "5", "3"), short_of(1));
        assert_eq!(sell(&mut Shop { stock: 2 }, "9", "3"), short_of(7));
    }

    #[test]
    fn a_failed_sale_leaves_the_stock() {
        for (count, price) in [("two", "5"), ("2", "free"), ("11", "5")] {
            let mut shop = Shop { stock: 10 };
            assert!(sell(&mut shop, count, price).is_err());
            assert_eq!(shop.stock, 10);
        }
    }

    #[test]
    fn the_question_mark_wraps_in_other_functions_too() {
        fn give_away(count: &str) -> Result<u32, SaleError> {
            let count = count.parse::<u32>()?;
            Shop { stock: 3 }.take(count)?;
            Ok(count)
        }
        assert_eq!(give_away("all"), bad_number("all"));
        assert_eq!(give_away("8"), short_of(5));
    }
}
