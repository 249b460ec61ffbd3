//! Decides which of the compiler's messages get a lesson.

use std::collections::HashSet;

use super::case::Case;
use super::lesson::Finding;
use super::messages::Message;
use super::program::Program;
use super::rules::RULES;

/// Takes the compiler's messages in their order.
pub struct Teacher<'a> {
    program: &'a Program,
    /// The crate, the page, and what the lesson was about.
    taught: HashSet<(usize, &'static str, String)>,
    crates_with_bad_syntax: HashSet<usize>,
}

impl<'a> Teacher<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            taught: HashSet::new(),
            crates_with_bad_syntax: HashSet::new(),
        }
    }

    pub fn consider(&mut self, message: &Message) -> Option<Finding> {
        // No rule is about any other warning.
        if !message.is_error() && message.code() != Some("unconditional_recursion") {
            return None;
        }
        let krate = self.program.crate_of(message)?;
        let case = Case::new(message, self.program, krate);

        // After bad syntax the compiler guesses at the program, and its other errors may be untrue.
        if case.is_bad_syntax() {
            self.crates_with_bad_syntax.insert(krate);
        }
        if self.crates_with_bad_syntax.contains(&krate) && !matches!(case.code(), "" | "E0658") {
            return None;
        }

        let (page, lesson) = RULES
            .iter()
            .find_map(|(page, rule)| Some((*page, rule(&case)?)))?;
        let is_new = self.taught.insert((krate, page, lesson.about.clone()));
        Some(Finding {
            page,
            lesson: is_new.then_some(lesson),
        })
    }
}
