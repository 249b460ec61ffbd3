// Two `&mut` into one list need a proof that they point at different items.
//
// In Python:
//
//     def duel(party, winner, loser):
//         take_life(party[winner], party[loser])
//
// Mend `duel`, and keep its call to `take_life`. It returns whether the duel took place. The tests
// check that:
// - one life passes from `party[loser]` to `party[winner]`, in either order, and a loser with none
//   stays at 0;
// - if the two places are the same, or one is outside the list, the answer is `false` and nothing
//   changes.

struct Personatge {
    lives: u32,
}

fn take_life(winner: &mut Personatge, loser: &mut Personatge) {
    winner.lives += 1;
    loser.lives = loser.lives.saturating_sub(1);
}

fn duel(party: &mut [Personatge], winner: usize, loser: usize) -> bool {
    // TODO: Borrow both fighters at once, or answer `false`.
    take_life(&mut party[winner], &mut party[loser]);
    true
}

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(winner: usize, loser: usize) -> (bool, [u32; 3]) {
        let mut party = [0, 2, 5].map(|lives| Personatge { lives });
        let happened = duel(&mut party, winner, loser);
        (happened, party.map(|fighter| fighter.lives))
    }

    #[test]
    fn a_life_changes_hands() {
        assert_eq!(after(0, 2), (true, [1, 2, 4]));
        assert_eq!(after(2, 1), (true, [0, 1, 6]));
        assert_eq!(after(1, 0), (true, [0, 3, 5]));
    }

    #[test]
    fn an_impossible_duel_changes_nothing() {
        assert_eq!(after(1, 1), (false, [0, 2, 5]));
        assert_eq!(after(0, 3), (false, [0, 2, 5]));
        assert_eq!(after(3, 1), (false, [0, 2, 5]));
    }
}
