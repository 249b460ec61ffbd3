//! The closing words for code that compiles, which must not read as "correct".

use super::messages::Message;
use crate::output::counted;

#[derive(Default)]
pub struct Counts {
    pub errors: usize,
    pub shown_warnings: usize,
    /// The compiler's warnings that have no lesson.
    pub hidden_warnings: usize,
}

impl Counts {
    pub fn add(&mut self, message: &Message, has_a_lesson: bool) {
        if message.is_error() {
            self.errors += 1;
        } else if has_a_lesson {
            self.shown_warnings += 1;
        } else if message.is_warning() {
            self.hidden_warnings += 1;
        }
    }

    pub fn verdict(&self, reviewed_files: usize) -> String {
        let result = match self.shown_warnings {
            0 => "No errors.".to_owned(),
            shown => format!(
                "No errors, but see the {} above.",
                counted(shown, "warning")
            ),
        };
        let review = match reviewed_files {
            0 => "The input names no source file, so nothing was reviewed.".to_owned(),
            files => format!(
                "Reviewed {} only for lost overrides, slicing and an ignored `equals`.",
                counted(files, "file")
            ),
        };
        let hidden = match self.hidden_warnings {
            0 => String::new(),
            hidden => format!(
                "\nNot shown: {} from the compiler.",
                counted(hidden, "warning")
            ),
        };
        format!("{result}\n{review}{hidden}")
    }
}
