// The states of an object are the variants of an enum, and each holds only its own data.
//
// In Python:
//
//     class State:  # by default, a call changes nothing
//         def lock(self, code): return self
//         def enter(self, guess): return self
//         def reset(self): return self
//
//     class Open(State):
//         def lock(self, code): return Locked(code, 0)
//
//     class Locked(State):
//         def __init__(self, code, mistakes): self.code, self.mistakes = code, mistakes
//
//         def enter(self, guess):
//             if guess == self.code:
//                 return Open()
//             if self.mistakes == 2:
//                 return Blocked(self.code)
//             return Locked(self.code, self.mistakes + 1)
//
//     class Blocked(State):
//         def __init__(self, code): self.code = code
//         def reset(self): return Locked(self.code, 0)
//
// In Java:
//
//     interface State { // by default, a call changes nothing
//         default State lock(String code) { return this; }
//         default State enter(String guess) { return this; }
//         default State reset() { return this; }
//     }
//
//     record Open() implements State {
//         public State lock(String code) { return new Locked(code, 0); }
//     }
//
//     record Locked(String code, int mistakes) implements State {
//         public State enter(String guess) {
//             if (guess.equals(code)) return new Open();
//             return mistakes == 2 ? new Blocked(code) : new Locked(code, mistakes + 1);
//         }
//     }
//
//     record Blocked(String code) implements State {
//         public State reset() { return new Locked(code, 0); }
//     }
//
// These are the states of a hotel safe, a box that locks with a code. Give `Safe` the methods
// `lock(code: &str)`, `enter(guess: &str)` and `reset()`. Each takes `&mut self`, changes `state`
// and returns nothing. Where only one state matters, clippy prefers `if let` to a `match` with `_`.
// The tests check that:
// - `lock` locks an open safe with that code and no mistakes;
// - `enter` opens a locked safe if the guess is right;
// - `enter` counts each wrong guess, and the third one blocks the safe;
// - `reset` makes a blocked safe locked again, with the same code and no mistakes;
// - any other call changes nothing: even the right code does not open a blocked safe.

#[derive(Debug, PartialEq)]
enum State {
    Open,
    Locked { code: String, mistakes: u32 },
    Blocked { code: String },
}

struct Safe {
    state: State,
}

// TODO: Write `impl Safe`, with `lock`, `enter` and `reset`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn safe(state: State) -> Safe {
        Safe { state }
    }

    fn locked(code: &str, mistakes: u32) -> State {
        let code = code.to_owned();
        State::Locked { code, mistakes }
    }

    fn blocked(code: &str) -> State {
        let code = code.to_owned();
        State::Blocked { code }
    }

    #[test]
    fn an_open_safe_can_only_be_locked() {
        let mut safe = safe(State::Open);
        safe.enter("1234");
        safe.reset();
        assert_eq!(safe.state, State::Open);
        safe.lock("1714");
        assert_eq!(safe.state, locked("1714", 0));
    }

    #[test]
    fn the_right_code_opens_even_on_the_last_try() {
        let mut safe = safe(locked("42", 2));
        safe.enter("42");
        assert_eq!(safe.state, State::Open);
        safe.lock("007");
        safe.enter("007");
        assert_eq!(safe.state, State::Open);
    }

    #[test]
    fn the_third_wrong_guess_blocks_the_safe() {
        let mut safe = safe(locked("808", 0));
        safe.enter("80");
        assert_eq!(safe.state, locked("808", 1));
        safe.enter("111");
        assert_eq!(safe.state, locked("808", 2));
        safe.enter("222");
        assert_eq!(safe.state, blocked("808"));
        safe.enter("333");
        assert_eq!(safe.state, blocked("808"));

        safe.state = locked("808", 0);
        safe.enter("8080");
        safe.enter("");
        assert_eq!(safe.state, locked("808", 2));
    }

    #[test]
    fn a_blocked_safe_can_only_be_reset() {
        let mut safe = safe(blocked("365"));
        safe.enter("365");
        safe.lock("000");
        assert_eq!(safe.state, blocked("365"));
        safe.reset();
        assert_eq!(safe.state, locked("365", 0));
    }

    #[test]
    fn a_locked_safe_keeps_its_code_and_its_count() {
        let mut safe = safe(locked("99", 2));
        safe.lock("11");
        safe.reset();
        assert_eq!(safe.state, locked("99", 2));
    }
}
