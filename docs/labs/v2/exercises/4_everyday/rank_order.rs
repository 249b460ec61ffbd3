// A type's own order is the trait `Ord`, and `<` and `==` must agree with it.
//
// In Python:
//
//     from dataclasses import dataclass
//
//     @dataclass
//     class Team:
//         name: str
//         wins: int
//         draws: int
//
//         def rank(self):
//             return -(3 * self.wins + self.draws), -self.wins, self.name
//
//         def __lt__(self, other):
//             return self.rank() < other.rank()
//
// In Java:
//
//     record Team(String name, int wins, int draws) implements Comparable<Team> {
//         int points() { return 3 * wins + draws; }
//         @Override public int compareTo(Team other) {
//             if (points() != other.points()) return Integer.compare(other.points(), points());
//             if (wins != other.wins) return Integer.compare(other.wins, wins);
//             return name.compareTo(other.name);
//         }
//     }
//
// Give `Team` the order of a league table, so that `teams.sort()` puts the leader first. If `a`
// comes before `b`, then `a.cmp(&b)` is `Less` and `a < b` is true. The tests check that:
// - the team with more points comes first, where a win is 3 points and a draw is 1;
// - with equal points, the team with more wins comes first;
// - with equal wins too, the names decide, in the usual order of a `String`;
// - `cmp` says `Equal` exactly when `==` says `true`: when all three fields are the same.

#[derive(Debug, PartialEq, Eq)]
struct Team {
    name: String,
    wins: u32,
    draws: u32,
}

// TODO: Give `Team` its order.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn team(name: &str, wins: u32, draws: u32) -> Team {
        Team {
            name: name.to_owned(),
            wins,
            draws,
        }
    }

    #[track_caller]
    fn assert_before(first: Team, second: Team) {
        assert_eq!(Ord::cmp(&first, &second), std::cmp::Ordering::Less);
        assert_eq!(Ord::cmp(&second, &first), std::cmp::Ordering::Greater);
        assert!(first < second, "`<` must agree with `cmp`");
        assert!(second > first, "`>` must agree with `cmp`");
        assert_ne!(first, second);
    }

    #[test]
    fn more_points_come_first() {
        assert_before(team("Vic", 2, 0), team("Reus", 1, 2));
        assert_before(team("Vic", 0, 4), team("Reus", 1, 0));
        assert_before(team("Olot", 5, 2), team("Reus", 5, 1));

        let mut table = [team("Olot", 1, 0), team("Reus", 3, 0), team("Vic", 2, 4)];
        table.sort();
        assert_eq!(table.map(|team| team.name), ["Vic", "Reus", "Olot"]);
    }

    #[test]
    fn more_wins_settle_equal_points() {
        assert_before(team("Vic", 1, 0), team("Reus", 0, 3));
        assert_before(team("Olot", 4, 1), team("Reus", 2, 7));
    }

    #[test]
    fn the_name_settles_equal_results() {
        assert_before(team("Olot", 2, 1), team("Vic", 2, 1));
        assert_before(team("Valls", 0, 0), team("Vic", 0, 0));
        assert_before(team("Vic", 1, 1), team("Vic B", 1, 1));
        assert_before(team("Vic", 1, 1), team("olot", 1, 1)); // capitals come first
    }

    #[test]
    fn only_equal_teams_tie() {
        let (one, same) = (team("Vic", 2, 1), team("Vic", 2, 1));
        assert_eq!(one, same);
        assert_eq!(Ord::cmp(&one, &same), std::cmp::Ordering::Equal);
        assert_eq!(one.partial_cmp(&same), Some(std::cmp::Ordering::Equal));
        assert_before(team("Vic", 2, 2), team("Vic", 2, 1));
    }
}
