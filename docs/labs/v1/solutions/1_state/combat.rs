// A function that changes its arguments borrows them with `&mut`.

struct Personatge {
    lives: u32,
    strength: i32,
}

fn combat(first: &mut Personatge, second: &mut Personatge) {
    if first.strength == second.strength {
        return;
    }
    // The two borrows can be renamed like any other values.
    let (winner, loser) = if first.strength > second.strength {
        (first, second)
    } else {
        (second, first)
    };
    winner.lives += 1;
    // `0 - 1` would panic before any `max` could repair it.
    loser.lives = loser.lives.saturating_sub(1);
}

fn main() {}
