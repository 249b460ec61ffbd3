// `__str__` and `toString` become the trait `Display`.
//
// In Python:
//
//     class Item:
//         def __init__(self, name, price): self.name, self.price = name, price
//         def __str__(self): return f"{self.name} at {self.price:.2f}"
//     class Comerciant:
//         def __init__(self, name, items): self.name, self.items = name, items
//         def __str__(self):
//             return f"{self.name} sells:" + "".join(f" [{item}]" for item in self.items)
//
// In Java:
//
//     record Item(String name, double price) {
//         public String toString() { return String.format(Locale.US, "%s at %.2f", name, price); }
//     }
//     record Comerciant(String name, List<Item> items) {
//         public String toString() {
//             String text = name + " sells:";
//             for (Item item : items) { text += " [" + item + "]"; }
//             return text;
//         }
//     }
//
// Implement `Display` for both structs. The tests use `{}` and `.to_string()`, and check that:
// - an item shows its price with two decimals: "rope at 2.50";
// - a merchant shows its items in order: "Pau sells: [rope at 2.50] [map at 10.00]";
// - a merchant with no items shows "Pau sells:", with no space at the end.

use std::fmt;

struct Item {
    name: String,
    price: f64,
}

struct Comerciant {
    name: String,
    items: Vec<Item>,
}

// TODO: Implement `fmt::Display` for `Item`.

// TODO: Implement it for `Comerciant`. Let each item show itself.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn item(name: &str, price: f64) -> Item {
        let name = name.to_owned();
        Item { name, price }
    }

    #[test]
    fn an_item_shows_two_decimals() {
        assert_eq!(item("rope", 2.5).to_string(), "rope at 2.50");
        assert_eq!(format!("a {}!", item("key", 0.666)), "a key at 0.67!");
    }

    #[test]
    fn a_merchant_shows_its_items_in_order() {
        let pau = Comerciant {
            name: "Pau".to_owned(),
            items: vec![item("rope", 2.5), item("map", 10.0)],
        };
        assert_eq!(pau.to_string(), "Pau sells: [rope at 2.50] [map at 10.00]");

        let ona = Comerciant {
            name: "Ona".to_owned(),
            items: vec![item("axe", 9.0), item("key", 1.0), item("cap", 4.0)],
        };
        let wanted = "Ona sells: [axe at 9.00] [key at 1.00] [cap at 4.00]";
        assert_eq!(ona.to_string(), wanted);
    }

    #[test]
    fn a_merchant_may_have_nothing_to_sell() {
        let ana = Comerciant {
            name: "Ana".to_owned(),
            items: Vec::new(),
        };
        assert_eq!(format!("{ana}"), "Ana sells:");
    }
}
