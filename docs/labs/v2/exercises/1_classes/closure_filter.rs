// A closure is a lambda: a small function that can use the variables around it.
//
// In Python:
//
//     def free_weight(bags, limit): return sum(kg for kg in bags if kg <= limit)
//     def fees(bags, limit): return [10 * (kg - limit) for kg in bags if kg > limit]
//
// In Java:
//
//     class CheckIn {
//         static int freeWeight(List<Integer> bags, int limit) {
//             return bags.stream().filter(kg -> kg <= limit).mapToInt(kg -> kg).sum();
//         }
//         static List<Integer> fees(List<Integer> bags, int limit) {
//             return bags.stream().filter(kg -> kg > limit).map(kg -> 10 * (kg - limit)).toList();
//         }
//     }
//
// `bags` holds the weight of each bag on a flight, in kilos. A bag flies free if it weighs
// `limit` or less. Write the two bodies. The tests check that:
// - `free_weight` adds up the weights of the bags that fly free;
// - `fees` lists a fee for each of the other bags, in order: 10 for each kilo over the limit;
// - when no bag counts, the answers are 0 and an empty list.

fn free_weight(bags: &[u32], limit: u32) -> u32 {
    // TODO: Start with `bags.iter()`, and use a closure where you might write a loop.
    todo!()
}

fn fees(bags: &[u32], limit: u32) -> Vec<u32> {
    // TODO: This one needs two closures.
    todo!()
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_free_bags_are_added_up() {
        assert_eq!(free_weight(&[12, 25, 7], 20), 19);
        assert_eq!(free_weight(&[12, 25, 7], 10), 7);
        assert_eq!(free_weight(&[12, 25, 7], 5), 0);
        assert_eq!(free_weight(&[], 5), 0);
    }

    #[test]
    fn each_heavy_bag_pays_for_its_extra_kilos() {
        assert_eq!(fees(&[25, 7, 21], 20), [50, 10]);
        assert_eq!(fees(&[12, 7, 19], 10), [20, 90]);
        assert_eq!(fees(&[], 10), Vec::<u32>::new());
    }

    #[test]
    fn a_bag_at_the_limit_flies_free() {
        assert_eq!(free_weight(&[15, 15], 15), 30);
        assert_eq!(fees(&[15, 15], 15), Vec::<u32>::new());
        assert_eq!(free_weight(&[16, 15], 15), 15);
    }
}
