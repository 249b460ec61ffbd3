//! Checks that a group's cases agree, and has Criterion time them side by side.
//!
//! A shared machine can run half as fast for seconds at a time, so two benchmarks that run one after
//! the other cannot be compared. Here each sample that Criterion takes of one case is a *round*, in
//! which the group's other cases run for as long. The report compares cases within a round.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};

use crate::case::Case;
use crate::report::results::Label;

pub struct Suite {
    criterion: Criterion,
    /// The section that new groups belong to.
    pub section: &'static str,
    /// Every group, in order, whether or not it was timed.
    pub groups: Vec<Samples>,
}

/// What was measured of a group in this run, which is nothing if a filter left it out.
#[derive(Default)]
pub struct Samples {
    pub section: &'static str,
    pub name: String,
    pub unit: &'static str,
    pub labels: Vec<Label>,
    /// For each round, each case's nanoseconds for one unit.
    pub rounds: Vec<Vec<f64>>,
    /// Why this machine cannot run the group.
    pub obstacle: Option<String>,
}

/// False when the benchmarks are only tested or listed.
pub fn is_measuring() -> bool {
    let has = |flag| std::env::args().any(|arg| arg == flag);
    has("--bench") && !has("--test") && !has("--list")
}

impl Suite {
    pub fn from_args() -> Self {
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(150))
            .measurement_time(Duration::from_millis(900))
            .sample_size(20)
            .nresamples(10_000)
            .configure_from_args();
        Self {
            criterion,
            section: "",
            groups: Vec::new(),
        }
    }

    /// Times a group.
    pub fn group(&mut self, name: &str, unit: &'static str, cases: Vec<Case<'_>>) {
        self.group_lasting(None, name, unit, cases);
    }

    /// Times a group. One with very slow passes needs a longer `time` for each case than usual.
    pub fn group_lasting(
        &mut self,
        time: Option<Duration>,
        name: &str,
        unit: &'static str,
        mut cases: Vec<Case<'_>>,
    ) {
        for case in &cases {
            assert!(
                case.answer == cases[0].answer,
                "{name}: {} and {} disagree",
                case.label.name,
                cases[0].label.name
            );
        }
        // A profiler should see only the case that was asked for.
        let is_profiling = std::env::args().any(|arg| arg.starts_with("--profile-time"));
        let takes_rounds = is_measuring() && !is_profiling;

        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        if let Some(time) = time {
            group.measurement_time(time);
        }
        let mut rounds = Vec::new();
        for lead in 0..cases.len() {
            group.throughput(Throughput::Elements(cases[lead].units as u64));
            let mut paces = vec![Duration::MAX; cases.len()];
            let mut led: Vec<(u64, Vec<f64>)> = Vec::new();
            group.bench_function(cases[lead].label.name.clone(), |bencher| {
                bencher.iter_custom(|passes| {
                    let time = cases[lead].time(passes);
                    if takes_rounds {
                        led.push((passes, round(&mut cases, &mut paces, (lead, passes, time))));
                    }
                    time
                });
            });
            // Real samples all have the same number of passes. The warm-up's keep doubling.
            let sample_passes = led.last().map(|&(passes, _)| passes);
            let samples = led
                .into_iter()
                .rev()
                .take_while(|&(passes, _)| Some(passes) == sample_passes);
            // `--quick` takes too few for figures, however many cases add theirs.
            if samples.clone().count() >= 10 {
                rounds.extend(samples.map(|(_, times)| times));
            }
        }
        group.finish();

        self.groups.push(Samples {
            section: self.section,
            name: name.to_owned(),
            unit,
            labels: cases.into_iter().map(|case| case.label).collect(),
            rounds,
            obstacle: None,
        });
    }

    /// Records that this machine cannot run a group, and why.
    pub fn skip(&mut self, name: &str, obstacle: String) {
        eprintln!("Skipping {name}: {obstacle}");
        self.groups.push(Samples {
            section: self.section,
            name: name.to_owned(),
            obstacle: Some(obstacle),
            ..Samples::default()
        });
    }
}

/// Completes the round in which the case `lead` has just made `passes` passes in `time`.
/// `paces` remembers how long a pass of each case takes, to give the others as much time.
fn round(
    cases: &mut [Case<'_>],
    paces: &mut [Duration],
    (lead, passes, time): (usize, u64, Duration),
) -> Vec<f64> {
    let mut times = Vec::new();
    for (index, (case, pace)) in cases.iter_mut().zip(paces).enumerate() {
        let (passes, time) = if index == lead {
            (passes, time)
        } else {
            let passes = (time.div_duration_f64(*pace) as u64).max(1);
            (passes, case.time(passes))
        };
        *pace = time.div_f64(passes as f64).max(Duration::from_nanos(1));
        times.push(1e9 * time.as_secs_f64() / passes as f64 / case.units as f64);
    }
    times
}
