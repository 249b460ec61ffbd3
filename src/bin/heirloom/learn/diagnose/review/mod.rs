//! Reviews a program that compiles, for ports that behave differently from their classes.
//!
//! `bases` and `classes` work out the classes behind the structs. `flow` follows the program's
//! objects to the calls that they reach. The `rules` then look for calls at which Python or Java
//! would have run another body, and `message` writes each as a warning of the compiler's own form.

mod bases;
mod classes;
mod flow;
mod message;
mod rules;
mod words;

use std::collections::HashSet;
use std::ops::Range;

use proc_macro2::{LineColumn, Span};

pub use self::message::as_line;
use super::lesson::Lesson;
use crate::learn::outline::{Outline, ScopeId};

pub struct Warning {
    /// In `docs/book/pitfalls/`.
    pub page: &'static str,
    /// What runs now, and what Python or Java would run.
    message: String,
    /// What is to be changed.
    site: Site,
    /// The call at which the difference shows.
    call: Site,
    pub lesson: Lesson,
}

/// A piece of source.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Site {
    scope: ScopeId,
    start: LineColumn,
    end: LineColumn,
}

/// In the order of the source.
pub fn warnings(outline: &Outline) -> Vec<Warning> {
    let mut warnings = rules::apply(outline);
    let place = |warning: &Warning| {
        let file = &outline.file_of(warning.site.scope).path;
        (file, warning.site.start)
    };
    warnings.sort_by_key(place);
    // A file can be a module of several crates, and a mistake can show at several calls.
    let mut seen = HashSet::new();
    warnings.retain(|warning| seen.insert((place(warning), warning.lesson.about.clone())));
    warnings.retain(|warning| {
        let text = &outline.file_of(warning.site.scope).text;
        !is_allowed(text, warning.site.start.line, warning.page)
    });
    warnings
}

/// Whether `// heirloom: allow(page)` is on the line, or among the comments and attributes above it.
fn is_allowed(text: &str, line: usize, page: &str) -> bool {
    let lines: Vec<&str> = text.lines().take(line).map(str::trim).collect();
    let mut upwards = lines.into_iter().rev();
    let own = upwards.next();
    let above = upwards.take_while(|line| line.starts_with("//") || line.starts_with("#["));
    let mut lists = own.into_iter().chain(above).filter_map(|line| {
        let comment = line.split_once("//")?.1.replace(' ', "");
        let list = comment.split_once("heirloom:allow(")?.1.split_once(')')?.0;
        Some(list.replace('_', "-"))
    });
    lists.any(|list| list.split(',').any(|named| named == page))
}

impl Site {
    fn new(scope: ScopeId, span: Span) -> Self {
        Self {
            scope,
            start: span.start(),
            end: span.end(),
        }
    }

    /// Its first line, and the bytes of that line that it covers.
    fn line(self, outline: &Outline) -> (&str, Range<usize>) {
        let mut lines = outline.file_of(self.scope).text.lines();
        let line = lines.nth(self.start.line - 1).unwrap_or_default();
        let byte = |column| {
            line.char_indices()
                .nth(column)
                .map_or(line.len(), |(byte, _)| byte)
        };
        let is_one_line = self.end.line == self.start.line;
        let end = if is_one_line {
            byte(self.end.column)
        } else {
            line.len()
        };
        (line, byte(self.start.column)..end)
    }

    fn text(self, outline: &Outline) -> &str {
        let (line, bytes) = self.line(outline);
        &line[bytes]
    }
}

#[cfg(test)]
mod tests {
    use super::is_allowed;

    #[test]
    fn a_comment_silences_its_own_page_on_its_own_item() {
        for allowed in [
            "a();\nb();\nc(); // heirloom: allow(lost-override)",
            "a();\n//heirloom:allow(slicing, lost_override) It is meant.\nc();",
            "// heirloom: allow(lost-override)\r\n#[inline]\r\nfn c() {}",
        ] {
            assert!(is_allowed(allowed, 3, "lost-override"), "{allowed}");
        }
        for not_allowed in [
            "a();\nb();\nc(); // heirloom: allow(slicing)",
            "a();\nb(); // heirloom: allow(lost-override)\nc();",
            "// heirloom: allow(lost-override)\nb();\nc();",
        ] {
            assert!(
                !is_allowed(not_allowed, 3, "lost-override"),
                "{not_allowed}"
            );
        }
    }
}
