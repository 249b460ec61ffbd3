// A function that changes its arguments borrows them with `&mut`.
//
// In Python:
//
//     def combat(p1, p2):
//         if p1.strength != p2.strength:
//             winner, loser = (p1, p2) if p1.strength > p2.strength else (p2, p1)
//             winner.vides += 1
//             loser.vides = max(0, loser.vides - 1)
//
// Write `combat`. The tests check that:
// - the stronger gains a life and the weaker loses one, whichever comes first;
// - a draw changes nothing;
// - a loser with no lives stays at 0, and the winner still gains one.

struct Personatge {
    lives: u32,
    strength: i32,
}

// TODO: Write `combat(first, second)`. It returns nothing.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes (lives, strength) for each fighter, and returns their lives afterwards.
    fn fight(first: (u32, i32), second: (u32, i32)) -> (u32, u32) {
        let [mut first, mut second] =
            [first, second].map(|(lives, strength)| Personatge { lives, strength });
        combat(&mut first, &mut second);
        (first.lives, second.lives)
    }

    #[test]
    fn the_stronger_takes_a_life() {
        assert_eq!(fight((3, 7), (2, 5)), (4, 1));
        assert_eq!(fight((3, -1), (2, 0)), (2, 3));
    }

    #[test]
    fn a_draw_changes_nothing() {
        assert_eq!(fight((3, 5), (2, 5)), (3, 2));
    }

    #[test]
    fn lives_stop_at_zero() {
        assert_eq!(fight((3, 7), (0, 5)), (4, 0));
        assert_eq!(fight((0, 5), (0, 7)), (0, 1));
    }
}
