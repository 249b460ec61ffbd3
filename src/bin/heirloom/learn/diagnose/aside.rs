//! The lesson for one error, for a caller that has compiled someone else's code.

use std::panic;
use std::path::Path;

use super::messages::Message;
use super::program::Program;
use super::teacher::Teacher;
use crate::learn::outline::with_a_deep_stack;

/// `json` is an error that rustc, run in `folder`, gave for `file`. No text there can stop the caller.
pub fn lesson_for(folder: &Path, file: &Path, json: &str) -> Option<String> {
    let teach = || {
        let message = Message {
            diagnostic: serde_json::from_str(json).ok()?,
            folder: folder.to_owned(),
            root: Some(file.to_owned()),
        };
        let remarks = Teacher::new(&Program::of_file(file)).consider(&message);
        Some(remarks.finding?.text())
    };
    with_a_deep_stack(|| panic::catch_unwind(teach).ok()?).ok()?
}
