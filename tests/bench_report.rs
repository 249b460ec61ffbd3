//! The arithmetic behind `cargo bench`'s report, on made-up times.

#[path = "../benches/dispatch/report/verdict.rs"]
mod verdict;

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
    assert_eq!(estimate(0.9, 2.0, 3.0).verdict(0.05), "tie");
}

#[test]
fn the_noise_is_the_worst_control_in_either_direction() {
    assert_eq!(
        noise([estimate(1.0, 1.1, 1.2), estimate(0.7, 0.8, 0.9)].into_iter()),
        Some(0.25)
    );
    assert_eq!(noise(std::iter::empty()), None);
}
