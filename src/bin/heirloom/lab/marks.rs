//! The results of grading: what the run stage hands to the report.

use serde::Serialize;

use super::student::Student;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    Failed,
    DoesNotCompile,
    TimedOut,
    Missing,
}

impl Status {
    pub fn words(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::DoesNotCompile => "does not compile",
            Self::TimedOut => "timed out",
            Self::Missing => "missing",
        }
    }
}

/// A test that ran.
#[derive(Clone, Debug, PartialEq)]
pub struct TestResult {
    pub name: String,
    pub is_private: bool,
    pub passed: bool,
}

/// What came of building and running one answer.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub status: Status,
    /// One short line, empty for a pass. It is a student's text, and never quotes a private test.
    pub cause: String,
    /// Those up to the first failure, or all of them for partial credit.
    pub tests: Vec<TestResult>,
    /// What `diagnose` says of the first error, in lines.
    pub lesson: Option<String>,
}

impl Verdict {
    const LONGEST_CAUSE: usize = 200;

    pub fn new(status: Status, cause: &str) -> Self {
        let mut short: String = cause.chars().take(Self::LONGEST_CAUSE).collect();
        if short.len() < cause.len() {
            short.push('…');
        }
        Self {
            status,
            cause: short,
            tests: Vec::new(),
            lesson: None,
        }
    }

    pub fn is_pass(&self) -> bool {
        self.status == Status::Passed
    }

    /// The share of the work that a failing answer has done, from 0 to 1. The work is the tests
    /// that the starter fails, and any that it passes and this answer has broken.
    pub fn progress_from(&self, starter: &Self) -> f64 {
        let passed = self.tests.iter().filter(|test| test.passed);
        let gained = passed.filter(|test| !starter.tests.contains(test)).count();
        // An answer can fail with no test to blame, as when two of them disturb each other.
        let left = self.tests.iter().filter(|test| !test.passed).count().max(1);
        gained as f64 / (gained + left) as f64
    }
}

/// The result of one exercise.
#[derive(Clone, Debug)]
pub struct Mark {
    pub name: String,
    pub verdict: Verdict,
    /// False for a missing file, and for an untouched starter.
    pub attempted: bool,
    pub score: f64,
    pub max_score: f64,
}

/// One student's row.
#[derive(Clone, Debug)]
pub struct Marks {
    pub student: Student,
    /// `None` when no built-in pack applies.
    pub pack_version: Option<u32>,
    /// Those that were graded. With an `error`, some or all may be absent.
    pub exercises: Vec<Mark>,
    /// How many exercises were set.
    pub total: usize,
    pub max_score: f64,
    /// Why the row must not be written to a gradebook.
    pub error: Option<String>,
}

impl Marks {
    pub fn passed(&self) -> usize {
        let marks = self.exercises.iter();
        marks.filter(|mark| mark.verdict.is_pass()).count()
    }

    pub fn score(&self) -> f64 {
        // An empty `sum` of floats is -0.
        let marks = self.exercises.iter();
        marks.fold(0.0, |sum, mark| sum + mark.score)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A failure with one test for each letter: `y` passed, and `n` did not.
    fn failure(results: &str) -> Verdict {
        let tests = results
            .chars()
            .enumerate()
            .map(|(number, result)| TestResult {
                name: number.to_string(),
                is_private: false,
                passed: result == 'y',
            });
        Verdict {
            tests: tests.collect(),
            ..Verdict::new(Status::Failed, "")
        }
    }

    #[test]
    fn credit_is_for_what_the_starter_did_not_pass() {
        for (starter, answer, share) in [
            ("ynn", "ynn", 0.0),
            ("ynn", "yyn", 0.5),
            ("", "yyyn", 0.75),
            ("ynn", "", 0.0),
            ("ynnn", "nyyy", 0.75),
        ] {
            let progress = failure(answer).progress_from(&failure(starter));
            assert_eq!(progress, share, "{starter} then {answer}");
        }
    }
}
