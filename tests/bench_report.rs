//! The arithmetic behind `cargo bench`'s report, on made-up times.

#![expect(dead_code, reason = "the benchmark uses the rest of its modules")]

#[path = "../benches/dispatch/report/baseline.rs"]
mod baseline;
#[path = "../benches/dispatch/report/flags.rs"]
mod flags;
#[path = "../benches/dispatch/report/machine.rs"]
mod machine;
#[path = "../benches/dispatch/report/picks.rs"]
mod picks;

#[path = "../benches/dispatch/report/results.rs"]
mod results;
#[path = "../benches/dispatch/report/verdict.rs"]
mod verdict;
#[path = "../benches/dispatch/languages/version.rs"]
mod version;

use baseline::Baseline;
use results::{Group, Label, Run};
use verdict::{Estimate, LEAST_NOISE, noise};

fn estimate(low: f64, value: f64, high: f64) -> Estimate {
    Estimate { low, value, high }
}

#[test]
fn a_median_has_the_interval_of_the_sign_test() {
    let median = |n: u32| Estimate::median((1..=n).rev().map(f64::from));
    assert_eq!(median(9), None);
    assert_eq!(median(10), Some(estimate(2.0, 5.5, 9.0)));
    assert_eq!(median(100), Some(estimate(40.0, 50.5, 61.0)));
}

#[test]
fn a_ratio_has_two_digits() {
    assert_eq!(estimate(3.0, 3.12, 3.2).verdict(LEAST_NOISE), "3.1×");
    assert_eq!(estimate(0.3, 0.321, 0.4).verdict(LEAST_NOISE), "0.32×");
}

#[test]
fn a_difference_within_the_noise_is_a_tie() {
    assert_eq!(estimate(1.19, 1.2, 1.21).verdict(0.05), "1.2×");
    assert_eq!(estimate(1.19, 1.2, 1.21).verdict(0.3), "tie");
    assert_eq!(estimate(0.79, 0.8, 0.81).verdict(0.3), "tie");
}

#[test]
fn a_large_difference_with_a_wide_interval_is_no_tie() {
    assert_eq!(estimate(0.9, 2.0, 3.0).verdict(0.05), "unclear (2.00×)");
}

#[test]
fn the_noise_is_the_worst_control_in_either_direction() {
    assert_eq!(
        noise([estimate(1.0, 1.1, 1.2), estimate(0.7, 0.8, 0.9)].into_iter()),
        Some(0.25)
    );
    assert_eq!(noise(std::iter::empty()), None);
}

fn label(name: &str, against: usize) -> Label {
    Label {
        name: name.to_owned(),
        against,
        note: String::new(),
    }
}

/// A group in which `enum` is `speed_up` times as fast as `dyn`, give or take 1%.
fn group(name: &str, speed_up: f64, taken: &str) -> Group {
    let rounds = [0.99, 1.01]
        .repeat(5)
        .into_iter()
        .map(|wobble| vec![speed_up * wobble, 1.0]);
    Group {
        section: "seats".to_owned(),
        name: name.to_owned(),
        unit: "plane".to_owned(),
        run: Run {
            taken: taken.to_owned(),
            ..Run::default()
        },
        rows: results::rows(
            &[label("dyn", 0), label("enum", 0)],
            &Vec::from_iter(rounds),
        )
        .unwrap(),
    }
}

fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(String::from).collect()
}

#[test]
fn times_agree_with_their_ratio_when_the_machine_changes_speed() {
    // The medians are 100 and 200, though the two are level in most rounds.
    let rounds = [vec![100.0, 100.0], vec![100.0, 200.0], vec![200.0, 200.0]];
    let rounds = Vec::from_iter(rounds.into_iter().cycle().take(12));
    let rows = results::rows(&[label("a", 0), label("b", 0)], &rounds).unwrap();
    assert_eq!(rows[1].ratio.as_ref().unwrap().speed_up.value, 1.0);
    assert_eq!([rows[0].time.value, rows[1].time.value], [100.0, 100.0]);
}

#[test]
fn a_case_is_compared_with_the_one_that_it_names() {
    let labels = [label("a", 0), label("b", 0), label("c", 1)];
    let rows = results::rows(&labels, &vec![vec![8.0, 4.0, 1.0]; 10]).unwrap();
    let ratio = rows[2].ratio.as_ref().unwrap();
    assert_eq!((ratio.against.as_str(), ratio.speed_up.value), ("b", 4.0));
    assert_eq!(rows[2].time.value, 1.0);
    assert_eq!(rows[0].ratio, None);
}

#[test]
fn a_filtered_run_replaces_its_own_groups_and_keeps_the_rest() {
    let old = ["gone", "c", "a"].map(|name| group(name, 2.0, "Monday"));
    let new = ["b", "c"].map(|name| group(name, 3.0, "Friday"));
    let merged = results::merge(&["a", "b", "c", "never run"], &old, &new);
    assert_eq!(merged, [&old[2], &new[0], &new[1]].map(Group::clone));
}

#[test]
fn baselines_are_named_as_in_criterion() {
    let read = |line| Baseline::from_arguments(&words(line));
    assert_eq!(read("seat --bench"), Baseline::Save("base".into()));
    assert_eq!(read("--discard-baseline"), Baseline::Discard);
    for line in ["--save-baseline x", "--save-baseline=x", "-s x", "-sx"] {
        assert_eq!(read(line), Baseline::Save("x".into()), "{line}");
    }
    for line in ["--baseline x", "--baseline-lenient=x", "--bench -b x"] {
        assert_eq!(read(line), Baseline::Compare("x".into()), "{line}");
    }
}

#[test]
fn a_ratio_has_changed_only_if_its_intervals_are_apart() {
    let old = ["same", "up", "down"].map(|name| group(name, 2.0, ""));
    let new = [("same", 2.02), ("up", 3.0), ("down", 1.5), ("new", 9.0)];
    let new = new.map(|(name, speed_up)| group(name, speed_up, ""));
    let text = baseline::compare("x", &old, &new);
    assert!(text.contains("2 of 3"), "{text}");
    assert!(text.contains("`up/enum`: 2.00× (1.98–2.02) to 3.00× (2.97–3.03), +50.0%"));
    assert!(text.contains("`down/enum`") && !text.contains("another machine"));
    assert!(baseline::compare("x", &[], &new).contains("has none"));
}

#[test]
fn a_baseline_from_another_build_says_so() {
    let old = [group("a", 2.0, "")];
    let mut new = old.clone();
    new[0].run.machine.build = "profile dev".to_owned();
    assert!(baseline::compare("x", &old, &new).contains("another machine"));
}

#[test]
fn a_pick_follows_the_ratio() {
    let pick = |speed_up, noise| {
        let mut group = group("seat/call-per-seat/shuffled", speed_up, "Monday");
        group.run.noise = noise;
        let picks = picks::picks(&[group]);
        assert_eq!(picks.len(), 1, "what was not measured has no pick");
        format!("{}, {}", picks[0].choice, picks[0].figure)
    };
    assert_eq!(pick(4.0, None), "an enum, 4.0× as fast as `dyn`");
    assert_eq!(pick(0.5, None), "`dyn`, 2.0× as fast as an enum");
    assert!(pick(1.02, None).starts_with("either, a tie"));
    assert!(pick(1.055, None).starts_with("either, unclear"));
    assert!(pick(1.2, Some(0.3)).starts_with("either, a tie"));
}

#[test]
fn a_language_must_be_new_enough() {
    let python = |printed| version::judge("python3", printed, &[3, 10]);
    assert_eq!(python("Python 3.10.0\n").unwrap(), "Python 3.10.0");
    assert_eq!(
        python("Python 3.9.18").unwrap_err(),
        "`python3` is 3.9.18, and the benchmark needs 3.10 or later"
    );
    let java = |printed| version::judge("java", printed, &[17]);
    assert_eq!(java("openjdk 21-ea 2023-09-19").unwrap(), "openjdk 21-ea");
    assert!(java("openjdk 11.0.2").is_err() && java("").is_err());
}
