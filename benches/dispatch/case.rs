//! One way of doing a group's job.

use std::hint::black_box;
use std::ops::Deref;
use std::ptr;
use std::time::{Duration, Instant};

use crate::report::results::Label;

pub struct Case<'a> {
    pub label: Label,
    /// How many seats, planes or queries one pass covers.
    pub units: usize,
    /// What a pass computes, as text, so that different types can be compared.
    pub answer: String,
    timer: Box<dyn FnMut(u64) -> Duration + 'a>,
}

impl<'a> Case<'a> {
    pub fn new(name: &str, units: usize, answer: String, mut pass: impl FnMut() + 'a) -> Self {
        Self::self_timed(name, units, answer, move |passes| {
            let start = Instant::now();
            for _ in 0..passes {
                black_box(&mut pass as &mut dyn FnMut())();
            }
            start.elapsed()
        })
    }

    /// A case with its own clock: `timer` makes some passes and says how long they took.
    pub fn self_timed(
        name: &str,
        units: usize,
        answer: String,
        timer: impl FnMut(u64) -> Duration + 'a,
    ) -> Self {
        Self {
            label: Label {
                name: name.to_owned(),
                against: 0,
                note: String::new(),
            },
            units,
            answer,
            timer: Box::new(timer),
        }
    }

    /// A case whose pass returns a count.
    pub fn counting(name: &str, units: usize, pass: impl Fn() -> usize + 'a) -> Self {
        Self::making(name, units, pass, |count| count.to_string())
    }

    /// A case whose pass counts the values that pass a test.
    pub fn filtering<T>(name: &str, values: &'a [T], test: impl Fn(&T) -> bool + 'a) -> Self {
        let pass = move || black_box(values).iter().filter(|value| test(value)).count();
        Self::counting(name, values.len(), pass).warmed()
    }

    /// A case whose pass builds something and drops it. `describe` is not timed.
    pub fn making<T>(
        name: &str,
        units: usize,
        pass: impl Fn() -> T + 'a,
        describe: impl FnOnce(T) -> String,
    ) -> Self {
        let answer = describe(pass());
        Self::new(name, units, answer, move || drop(black_box(pass())))
    }

    /// Compares it with an earlier case of its group, in place of the first.
    pub fn against(mut self, index: usize) -> Self {
        self.label.against = index;
        self
    }

    /// Adds a few words to its row of the report.
    pub fn noting(mut self, note: String) -> Self {
        self.label.note = note;
        self
    }

    /// Notes how far apart in memory a list's values usually are. The allocator decides that.
    pub fn noting_gaps<T: ?Sized>(self, pointers: &[impl Deref<Target = T>]) -> Self {
        let address = |place: usize| ptr::from_ref(&*pointers[place]).addr();
        let gap = |place| address(place).abs_diff(address(place - 1));
        let mut gaps: Vec<usize> = (1..pointers.len()).map(gap).collect();
        gaps.sort_unstable();
        self.noting(format!("{} bytes to the next box", gaps[gaps.len() / 2]))
    }

    /// Makes an untimed pass before each sample, for data that the other cases push out of the cache.
    pub fn warmed(mut self) -> Self {
        let mut timer = self.timer;
        self.timer = Box::new(move |passes| {
            timer(1);
            timer(passes)
        });
        self
    }

    pub fn time(&mut self, passes: u64) -> Duration {
        (self.timer)(passes)
    }
}
