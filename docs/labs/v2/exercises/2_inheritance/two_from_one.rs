// To change two items of one list at the same time, ask for both borrows at once.
//
// In Python:
//
//     def play_round(party, pairs):
//         played = 0
//         for attacker, defender in pairs:
//             if attacker != defender and max(attacker, defender) < len(party):
//                 party[attacker].attack(party[defender])
//                 played += 1
//         return played
//
// In Java:
//
//     interface Fighter { void attack(Fighter other); }
//
//     class Arena {
//         static int playRound(Fighter[] party, int[][] pairs) {
//             int played = 0;
//             for (int[] pair : pairs) {
//                 int attacker = pair[0], defender = pair[1];
//                 if (attacker != defender && Math.max(attacker, defender) < party.length) {
//                     party[attacker].attack(party[defender]);
//                     played += 1;
//                 }
//             }
//             return played;
//         }
//     }
//
// This port does not compile. Mend the body of `play_round`, and keep its signature and the trait
// as they are. The tests bring their own fighters, which cannot be cloned. They check that:
// - the pairs are played in order, and the first of each pair attacks the second;
// - a pair is skipped if its two positions are equal, or if one is past the end of the party;
// - the answer is the number of pairs that were played.

trait Fighter {
    /// May change both fighters. `other` has the same type as `self`.
    fn attack(&mut self, other: &mut Self);
}

fn play_round<F: Fighter>(party: &mut [F], pairs: &[(usize, usize)]) -> usize {
    let mut played = 0;
    for pair in pairs {
        let (attacker, defender) = *pair;
        // TODO: The `if` makes sure that the two differ, but the compiler still refuses the call.
        // Replace this `if` with one `if let`.
        if attacker != defender && attacker < party.len() && defender < party.len() {
            party[attacker].attack(&mut party[defender]);
            played += 1;
        }
    }
    played
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes half of the other's coins.
    struct Thief {
        coins: u32,
    }

    impl Fighter for Thief {
        fn attack(&mut self, other: &mut Self) {
            let stolen = other.coins / 2;
            other.coins -= stolen;
            self.coins += stolen;
        }
    }

    /// Three thieves start with 8, 20 and 40 coins. Gives the answer, and their coins at the end.
    fn after(pairs: &[(usize, usize)]) -> (usize, [u32; 3]) {
        let mut party = [8, 20, 40].map(|coins| Thief { coins });
        let played = play_round(&mut party, pairs);
        (played, party.map(|thief| thief.coins))
    }

    #[test]
    fn the_first_of_a_pair_attacks_the_second() {
        assert_eq!(after(&[(0, 2)]), (1, [28, 20, 20]));
        assert_eq!(after(&[(2, 1)]), (1, [8, 10, 50]));
    }

    #[test]
    fn the_pairs_are_played_in_order() {
        assert_eq!(after(&[]), (0, [8, 20, 40]));
        assert_eq!(after(&[(1, 2), (0, 1), (2, 0)]), (3, [14, 20, 34]));
    }

    #[test]
    fn nobody_attacks_themselves() {
        assert_eq!(after(&[(1, 1), (1, 0)]), (1, [4, 24, 40]));
    }

    #[test]
    fn a_position_past_the_end_is_skipped() {
        assert_eq!(after(&[(0, 3), (3, 0), (9, 7), (0, 1)]), (1, [18, 10, 40]));
        let mut nobody: [Thief; 0] = [];
        assert_eq!(play_round(&mut nobody, &[(0, 1)]), 0);
    }
}
