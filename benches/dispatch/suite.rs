//! Checks that a group's cases agree, and has Criterion time them side by side.
//!
//! A shared machine can run half as fast for seconds at a time, so two benchmarks that run one after
//! the other cannot be compared. Here each sample that Criterion takes of one case is a *round*, in
//! which the group's other cases run for as long. The report compares cases within a round.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

pub struct Suite {
    criterion: Criterion,
    /// Where Criterion keeps its results.
    pub folder: PathBuf,
    pub sections: Vec<Section>,
}

pub struct Section {
    /// The name of its chart's file.
    pub slug: &'static str,
    pub title: &'static str,
    pub groups: Vec<Group>,
}

/// What was measured of a group in this run, which is nothing if a filter left it out.
pub struct Group {
    pub name: String,
    pub unit: &'static str,
    pub cases: Vec<&'static str>,
    /// For each round, each case's nanoseconds for one unit.
    pub rounds: Vec<Vec<f64>>,
}

impl Suite {
    pub fn from_args() -> Self {
        let in_target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
        let folder = std::env::var_os("CRITERION_HOME").map_or(in_target, PathBuf::from);
        let criterion = Criterion::default()
            .output_directory(&folder)
            .warm_up_time(Duration::from_millis(250))
            .measurement_time(Duration::from_millis(1500))
            .sample_size(20)
            .nresamples(10_000)
            .configure_from_args();
        Self {
            criterion,
            folder,
            sections: Vec::new(),
        }
    }

    pub fn section(&mut self, slug: &'static str, title: &'static str) {
        self.sections.push(Section {
            slug,
            title,
            groups: Vec::new(),
        });
    }

    /// Times a group. The report compares each case with the first.
    pub fn group(&mut self, name: &str, unit: &'static str, mut cases: Vec<Case<'_>>) {
        for case in &cases {
            assert!(
                case.answer == cases[0].answer,
                "{name}: {} and {} disagree",
                case.name,
                cases[0].name
            );
        }
        // A profiler should see only the case that was asked for.
        let is_profiling = std::env::args().any(|arg| arg.starts_with("--profile-time"));

        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        let mut rounds = Vec::new();
        for lead in 0..cases.len() {
            let mut paces = vec![Duration::MAX; cases.len()];
            let mut led: Vec<(u64, Vec<f64>)> = Vec::new();
            group.bench_function(cases[lead].name, |bencher| {
                bencher.iter_custom(|passes| {
                    let time = cases[lead].time(passes);
                    if !is_profiling {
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
            rounds.extend(samples.map(|(_, times)| times));
        }
        group.finish();

        let cases = cases.iter().map(|case| case.name).collect();
        let section = self.sections.last_mut().expect("a section is open");
        section.groups.push(Group {
            name: name.to_owned(),
            unit,
            cases,
            rounds,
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

/// One way of doing a group's job.
pub struct Case<'a> {
    pub name: &'static str,
    /// How many seats, planes or queries one pass covers.
    pub units: usize,
    /// What a pass computes, as text, so that different types can be compared.
    pub answer: String,
    pub pass: Box<dyn FnMut() + 'a>,
}

impl<'a> Case<'a> {
    fn time(&mut self, passes: u64) -> Duration {
        let start = Instant::now();
        for _ in 0..passes {
            (self.pass)();
        }
        start.elapsed()
    }

    /// A case whose pass returns a count.
    pub fn counting(name: &'static str, units: usize, pass: impl Fn() -> usize + 'a) -> Self {
        Self::making(name, units, pass, |count| count.to_string())
    }

    /// A case whose pass builds something and drops it. `describe` is not timed.
    pub fn making<T>(
        name: &'static str,
        units: usize,
        pass: impl Fn() -> T + 'a,
        describe: impl FnOnce(T) -> String,
    ) -> Self {
        let answer = describe(pass());
        Self {
            name,
            units,
            answer,
            pass: Box::new(move || drop(black_box(pass()))),
        }
    }
}
