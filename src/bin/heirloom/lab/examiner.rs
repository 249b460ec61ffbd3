//! Turns the answers to one pack into marks.

use std::collections::HashMap;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use super::intake::{Answer, Work};
use super::marks::{Mark, Status, Verdict};
use super::pack::{Exercise, Pack};
use super::run::{Runner, Settings};
use crate::output;

pub struct Examiner<'a> {
    pub runner: Runner<'a>,
    /// How each starter fares. It is worked out when first needed, once for the whole class.
    starters: HashMap<&'a str, OnceLock<Result<Verdict>>>,
}

impl<'a> Examiner<'a> {
    /// `works` are all that it will mark.
    pub fn new(pack: &'a Pack, settings: Settings, works: &[&Work]) -> Result<Self> {
        let code = works
            .iter()
            .flat_map(|work| pack.set_exercises().zip(&work.answers))
            .filter_map(|(exercise, answer)| {
                Some([answer.as_ref().ok()?.text().ok()?, exercise.starter.clone()])
            });
        let runner = Runner::new(pack, settings, code.flatten())?;
        let mut starters = HashMap::new();
        for Exercise { name, checks, .. } in pack.set_exercises() {
            if let Err(fault) = checks {
                output::warning(format_args!(
                    "nobody can pass {name}; mend it, or leave it out with --only: {fault}"
                ));
            }
            starters.insert(name.as_str(), OnceLock::new());
        }
        Ok(Self { runner, starters })
    }

    pub fn mark(&self, exercise: &Exercise, answer: &Result<Answer, String>) -> Result<Mark> {
        let (verdict, attempted) = match answer.as_ref().map(Answer::text) {
            Err(cause) => (Verdict::new(Status::Missing, cause), false),
            Ok(text) => match text? {
                text if exercise.is_starter(&text) => (self.starter(exercise)?.clone(), false),
                text => (self.runner.judge(exercise, &text)?, true),
            },
        };
        let passes_a_test = verdict.tests.iter().any(|test| test.passed);
        let share = if verdict.is_pass() {
            1.0
        } else if self.runner.settings.runs_every_test && passes_a_test {
            verdict.progress_from(self.starter(exercise)?)
        } else {
            0.0
        };
        Ok(Mark {
            name: exercise.name.clone(),
            verdict,
            attempted,
            score: share * exercise.points,
            max_score: exercise.points,
        })
    }

    fn starter(&self, exercise: &Exercise) -> Result<&Verdict> {
        let judge = || self.runner.judge(exercise, &exercise.starter);
        let verdict = self.starters[exercise.name.as_str()].get_or_init(judge);
        verdict.as_ref().map_err(|error| anyhow!("{error:#}"))
    }
}
