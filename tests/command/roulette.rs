use crate::run::*;

#[test]
fn a_seed_repeats_a_game() {
    let game = heirloom("roulette --players 3 --spinners");
    assert!(
        game.out.ends_with("and dies\nEl juego ha terminado\n"),
        "{game:?}"
    );
    let seed = game.out.split([' ', ':']).nth(3).unwrap();
    assert_eq!(
        heirloom(&format!("roulette --players 3 --spinners --seed {seed}")).out,
        game.out
    );
}

#[test]
fn json_tallies_the_game_that_the_seed_narrates() {
    let tally = &heirloom("roulette --seed 5 --json").json()[0];
    let loser = tally["players"]
        .as_array()
        .unwrap()
        .iter()
        .find(|player| player["losses"] == 1);
    let name = loser.unwrap()["name"].as_str().unwrap();
    heirloom("roulette --seed 5")
        .prints("6 players")
        .prints(&format!("{name} fires and dies"));
}

#[test]
fn any_integer_out_of_range_means_six() {
    let huge = "9".repeat(60);
    for count in ["0", "7", "-3", &huge, &format!("-{huge}")] {
        with_args(&["roulette", "--players", count])
            .prints("6 players")
            .complains(0, "outside 1 to 6");
    }
    for count in ["two", "2.5", "", &format!("{huge}x")] {
        with_args(&["roulette", "--players", count]).complains(1, "not an integer");
    }
}

#[test]
fn losses_approach_the_exact_odds() {
    for (flag, odds) in [
        ("", [0.3333, 0.3333, 0.1667, 0.1667]),
        ("--spinners", [0.3219, 0.2683, 0.2235, 0.1863]),
    ] {
        let tally = &heirloom(&format!(
            "roulette --players 4 --games 20000 --seed 1 --json {flag}"
        ))
        .json()[0];
        assert_eq!(tally["games"], 20000);
        for (seat, odds) in odds.into_iter().enumerate() {
            let player = &tally["players"][seat];
            assert_eq!(player["expected"], odds);
            assert!(
                (player["losses"].as_f64().unwrap() / 20000.0 - odds).abs() < 0.015,
                "{player}"
            );
        }
    }
    heirloom("roulette --players 1 --games 10")
        .prints("Jugador 1      10  100.00%     100.00%  ███");
}

#[test]
fn too_many_games_are_refused() {
    for games in ["0", "1000000001"] {
        heirloom(&format!("roulette --games {games}")).complains(1, "from 1 to 1000000000");
    }
}
