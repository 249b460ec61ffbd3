// A parameter's type says whether the function reads a value, changes it, or takes it.
//
// In Python:
//
//     def is_full(bag): return len(bag) >= 3
//     def pack(bag, item): bag.append(item)
//     def sell(bag, coins): return coins + 2 * len(bag)  # do not use this bag again
//
// In Java:
//
//     class Bags {
//         static boolean isFull(List<String> bag) { return bag.size() >= 3; }
//         static void pack(List<String> bag, String item) { bag.add(item); }
//         // Do not use this bag again.
//         static int sell(List<String> bag, int coins) { return coins + 2 * bag.size(); }
//     }
//
// A bag is a `Vec<String>`. Replace each `TODO` with a type, and each `todo!()` with one line.
// The tests are at the end of this file: read them to see how each is called. They check that:
// - `is_full` borrows any list of `String`s as a slice, and is true for 3 items or more;
// - `pack` borrows the bag, takes the item, and puts it last without copying it;
// - `sell` takes the bag away from its caller, and returns `coins` plus 2 for each item.

// TODO: This function only reads the bag.
fn is_full(bag: TODO) -> bool {
    todo!()
}

// TODO: This one changes the caller's bag. The item belongs to the bag from now on.
fn pack(bag: TODO, item: TODO) {
    todo!()
}

// TODO: After this one, the caller has no bag.
fn sell(bag: TODO, coins: usize) -> usize {
    todo!()
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bag_is_full_from_three_items() {
        let bag = vec!["rope".to_owned(); 3]; // three ropes
        assert!(is_full(&bag));
        assert!(is_full(&bag)); // it was only lent, so it is still here
        assert!(is_full(&vec!["map".to_owned(); 4]));
        assert!(!is_full(&["key".to_owned(), "map".to_owned()]));
    }

    #[test]
    fn packing_changes_the_bag_of_the_caller() {
        let mut bag = Vec::new();
        pack(&mut bag, "rope".to_owned());
        pack(&mut bag, "map".to_owned());
        assert_eq!(bag, ["rope", "map"]);
        pack(&mut bag, "key".to_owned());
        pack(&mut bag, "map".to_owned());
        assert_eq!(bag, ["rope", "map", "key", "map"]);
    }

    #[test]
    fn the_item_is_moved_and_not_copied() {
        let mut bag = Vec::new();
        let item = "key".to_owned();
        let address = item.as_ptr(); // where its letters are in memory
        pack(&mut bag, item);
        assert_eq!(bag[0].as_ptr(), address, "the bag holds a copy");
    }

    #[test]
    fn selling_takes_the_bag_and_pays_two_an_item() {
        let bag = vec!["rope".to_owned(); 3];
        assert_eq!(sell(bag, 10), 16);
        assert_eq!(sell(Vec::new(), 7), 7);
        assert_eq!(sell(vec!["map".to_owned(); 4], 0), 8);
    }
}
