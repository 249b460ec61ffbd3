//! What is said about a habit.

pub struct Lesson {
    /// The learner's type, trait or method. Errors about the same one are taken to be one mistake.
    pub about: String,
    /// What Python or Java does.
    pub habit: &'static str,
    /// Why Rust differs.
    pub why: &'static str,
    /// What to write.
    pub write: String,
}

pub struct Finding {
    /// In `docs/book/pitfalls/`.
    pub page: &'static str,
    /// `None` if it was given for an earlier error of the same mistake.
    pub lesson: Option<Lesson>,
}

impl Finding {
    /// The lesson's parts, each with its label.
    pub fn parts(&self) -> Option<[(&'static str, String); 4]> {
        let lesson = self.lesson.as_ref()?;
        Some([
            ("habit", lesson.habit.to_owned()),
            ("why", lesson.why.to_owned()),
            ("write", lesson.write.clone()),
            ("more", format!("heirloom explain {}", self.page)),
        ])
    }

    /// The same, with each part on a line.
    pub fn text(&self) -> Option<String> {
        let lines = self
            .parts()?
            .map(|(label, text)| format!("{label}: {text}"));
        Some(lines.join("\n"))
    }
}
