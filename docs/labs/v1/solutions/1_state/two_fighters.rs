// Two `&mut` into one list need a proof that they point at different items.

struct Personatge {
    lives: u32,
}

fn take_life(winner: &mut Personatge, loser: &mut Personatge) {
    winner.lives += 1;
    loser.lives = loser.lives.saturating_sub(1);
}

fn duel(party: &mut [Personatge], winner: usize, loser: usize) -> bool {
    // The compiler cannot know that the places differ, so this method checks as the program runs.
    match party.get_disjoint_mut([winner, loser]) {
        Ok([winner, loser]) => {
            take_life(winner, loser);
            true
        }
        Err(_) => false,
    }
}

fn main() {}
