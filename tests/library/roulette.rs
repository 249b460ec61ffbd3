use heirloom::roulette::*;

pub fn play<P: Player>(players: Vec<P>, revolver: Revolver) -> Vec<String> {
    let mut game = Juego::with_players(players, revolver).unwrap();
    let mut story = Vec::new();
    while !game.is_over() {
        story.extend(game.round().iter().map(Turn::to_string));
    }
    assert_eq!(game.round(), []);
    assert_eq!(
        game.players()
            .iter()
            .filter(|player| !player.is_alive())
            .count(),
        1
    );
    story
}

#[test]
fn all_216_set_ups_end_as_the_arithmetic_says() {
    for count in 1..=6 {
        for current in 1..=6 {
            for bullet in 1..=6 {
                let misses = u32::from((bullet + 6 - current) % 6);
                let expected = Vec::from_iter((0..=misses).map(|shot| {
                    let fate = if shot == misses { "dies" } else { "survives" };
                    format!("Jugador {} fires and {fate}", shot % count + 1)
                }));

                let revolver = || Revolver::with_positions(current, bullet).unwrap();
                let players = || (1..=count).map(Jugador::new);
                let boxed = players().map(|player| Box::new(player) as Box<dyn Player>);
                assert_eq!(play(players().collect(), revolver()), expected);
                assert_eq!(play(boxed.collect(), revolver()), expected);
                assert_eq!(
                    play(players().map(AnyPlayer::from).collect(), revolver()),
                    expected
                );
            }
        }
    }
}

#[test]
fn a_number_outside_one_to_six_means_six() {
    let sizes = [0, 1, 6, 7, usize::MAX].map(|asked| Juego::new(asked).players().len());
    assert_eq!(sizes, [6, 1, 6, 6, 6]);
    let game = Juego::new(2);
    let last = &game.players()[1];
    assert_eq!(
        (last.id(), last.name(), last.is_alive()),
        (2, "Jugador 2", true)
    );
}

#[test]
fn bad_set_ups_are_refused() {
    for players in [0, 7] {
        let game = Juego::with_players(vec![Jugador::new(1); players], Revolver::new());
        assert_eq!(game.unwrap_err(), RouletteError::BadPlayerCount { players });
    }
    for (current, bullet, chamber) in [(0, 1, 0), (1, 7, 7), (255, 255, 255)] {
        let revolver = Revolver::with_positions(current, bullet);
        assert_eq!(
            revolver.unwrap_err(),
            RouletteError::NoSuchChamber { chamber }
        );
    }
}

#[test]
fn seeds_reach_all_36_positions() {
    let seen = (0..1000).map(|seed| Revolver::from_seed(seed).to_string());
    assert_eq!(
        std::collections::HashSet::<String>::from_iter(seen).len(),
        36
    );
}

#[test]
fn a_dead_player_leaves_the_revolver_alone() {
    let mut revolver = Revolver::with_positions(1, 1).unwrap();
    let mut player = Jugador::new(1);
    assert!(player.take_turn(&mut revolver).is_fatal());
    assert_eq!(
        player.take_turn(&mut revolver).to_string(),
        "Jugador 1 is already dead"
    );
    assert_eq!(
        revolver.to_string(),
        "cylinder at chamber 2, bullet in chamber 1"
    );
}

// People keep seeds, so a new release of rand must not change what they play.
#[test]
fn seeded_games_are_pinned() {
    assert_eq!(
        Revolver::from_seed(7).to_string(),
        "cylinder at chamber 1, bullet in chamber 2"
    );
    let length = |seed| {
        play(
            vec![Spinner::new(1), Spinner::new(2)],
            Revolver::from_seed(seed),
        )
        .len()
    };
    assert_eq!(
        [0, 1, 2, 3, 4, 5, u64::MAX].map(length),
        [1, 2, 1, 3, 5, 3, 1]
    );
}
