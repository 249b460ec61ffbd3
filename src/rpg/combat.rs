//! A function that takes any two characters.

use std::cmp::Ordering;

use super::{Character, MISSING_STAT};

/// Who won a [`combat`].
///
/// ```
/// use heirloom::rpg::{Outcome, Personatge, combat};
///
/// let (mut ana, mut pau) = (Personatge::new("Ana", 3), Personatge::new("Pau", 1));
/// assert_eq!(combat(&mut ana, &mut pau, "astúcia"), Outcome::Draw); // neither has any
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The first character has the higher stat.
    FirstWins,
    /// The second character has the higher stat.
    SecondWins,
    /// The stats are equal, and nothing changed.
    Draw,
}

/// Compares one stat of two characters. The winner gains a life and the loser gives one up.
///
/// A missing stat fights as -1. A loser with no lives stays at 0, and the winner still gains one
/// (up to `u32::MAX`).
///
/// There are two type parameters so that the fighters may differ, and `?Sized` admits
/// `dyn Character`. Two `&mut` never point at the same value, so nobody can fight themselves.
///
/// ```
/// use heirloom::rpg::{Character, Comerciant, Outcome, Personatge, combat};
///
/// let mut party: Vec<Box<dyn Character>> = vec![
///     Box::new(Personatge::new("Ana", 3)),
///     Box::new(Comerciant::new("Pau", 0, 20)),
/// ];
/// party[0].set_stat("màgia", 2);
///
/// let [ana, pau] = party.get_disjoint_mut([0, 1])?;
/// assert_eq!(combat(ana.as_mut(), pau.as_mut(), "màgia"), Outcome::FirstWins);
/// assert_eq!((ana.lives(), pau.lives()), (4, 0));
/// # Ok::<(), std::slice::GetDisjointMutError>(())
/// ```
pub fn combat<A: Character + ?Sized, B: Character + ?Sized>(
    first: &mut A,
    second: &mut B,
    stat: &str,
) -> Outcome {
    let first_points = first.stat(stat).unwrap_or(MISSING_STAT);
    let second_points = second.stat(stat).unwrap_or(MISSING_STAT);
    match first_points.cmp(&second_points) {
        Ordering::Greater => {
            settle(first, second);
            Outcome::FirstWins
        }
        Ordering::Less => {
            settle(second, first);
            Outcome::SecondWins
        }
        Ordering::Equal => Outcome::Draw,
    }
}

fn settle<W: Character + ?Sized, L: Character + ?Sized>(winner: &mut W, loser: &mut L) {
    winner.set_lives(winner.lives().saturating_add(1));
    loser.set_lives(loser.lives().saturating_sub(1));
}
