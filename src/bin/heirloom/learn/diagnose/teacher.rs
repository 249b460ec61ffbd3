//! Decides what each of the compiler's messages gets: a lesson, a hint or nothing.

use std::collections::{HashMap, HashSet};

use super::case::Case;
use super::hints;
use super::lesson::Finding;
use super::messages::Message;
use super::program::Program;
use super::rules::RULES;

/// Takes the compiler's messages in their order.
pub struct Teacher<'a> {
    program: &'a Program,
    /// The number of each mistake, by its crate and what it is about.
    mistakes: HashMap<(usize, String), usize>,
    crates_with_bad_syntax: HashSet<usize>,
}

#[derive(Default)]
pub struct Remarks {
    pub finding: Option<Finding>,
    /// Errors that come from one mistake have the same number.
    pub mistake: Option<usize>,
    pub is_a_repeat: bool,
    pub is_bad_syntax: bool,
    /// No rule was tried, because of an error of syntax elsewhere.
    pub is_waiting: bool,
}

impl<'a> Teacher<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            mistakes: HashMap::new(),
            crates_with_bad_syntax: HashSet::new(),
        }
    }

    pub fn consider(&mut self, message: &Message) -> Remarks {
        // No rule is about any other warning.
        let is_of_interest =
            message.is_error() || message.code() == Some("unconditional_recursion");
        let Some(krate) = self.program.crate_of(message).filter(|_| is_of_interest) else {
            return Remarks::default();
        };
        let case = Case::new(message, self.program, krate);

        // After bad syntax the compiler guesses at the program, and its other errors may be untrue.
        let is_bad_syntax = case.is_bad_syntax();
        if is_bad_syntax {
            self.crates_with_bad_syntax.insert(krate);
        }
        let is_waiting =
            self.crates_with_bad_syntax.contains(&krate) && !matches!(case.code(), "" | "E0658");
        let lesson = if is_waiting { None } else { lesson(&case) };
        let finding = lesson.or_else(|| hints::find(&case).map(Finding::Hint));

        let text = &message.diagnostic.message;
        let about = match &finding {
            Some(Finding::Lesson { page, lesson }) => Some(format!("{page} {}", lesson.about)),
            Some(Finding::Hint(hint)) => Some(hint.clone()),
            // Two "mismatched types" may have nothing in common. Two that name one thing do.
            None => (text.contains('`') && !case.code().is_empty()).then(|| text.clone()),
        };
        let next = self.mistakes.len();
        let mistake = about.map(|about| *self.mistakes.entry((krate, about)).or_insert(next));
        Remarks {
            is_a_repeat: mistake.is_some_and(|number| number < next),
            is_waiting: is_waiting && finding.is_none(),
            finding,
            mistake,
            is_bad_syntax,
        }
    }
}

impl Remarks {
    /// The finding, unless an earlier error of the same mistake had it.
    pub fn new_finding(&self) -> Option<&Finding> {
        self.finding.as_ref().filter(|_| !self.is_a_repeat)
    }
}

/// Where two rules each see their habit, neither is sure, and there is no lesson.
fn lesson(case: &Case) -> Option<Finding> {
    let mut lessons = RULES.iter().filter_map(|&(page, rule)| {
        let lesson = rule(case)?;
        Some(Finding::Lesson { page, lesson })
    });
    lessons.next().filter(|_| lessons.next().is_none())
}
