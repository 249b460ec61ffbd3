//! What is said about an error.

pub struct Lesson {
    /// The learner's type, trait or method. Errors about the same one are taken to be one mistake.
    pub about: String,
    /// What Python or Java does.
    pub habit: &'static str,
    /// Why Rust differs.
    pub why: &'static str,
    /// What to write. Its first suggestion keeps the behaviour of the Python or Java.
    pub write: String,
}

pub enum Finding {
    Lesson {
        /// In `docs/book/pitfalls/`.
        page: &'static str,
        lesson: Lesson,
    },
    /// A row of the phrasebook.
    Hint(String),
}

impl Finding {
    pub fn page(&self) -> Option<&'static str> {
        match self {
            Self::Lesson { page, .. } => Some(page),
            Self::Hint(_) => None,
        }
    }

    /// Its parts, each with its label.
    pub fn parts(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Lesson { page, lesson } => vec![
                ("habit", lesson.habit.to_owned()),
                ("why", lesson.why.to_owned()),
                ("write", lesson.write.clone()),
                ("more", format!("heirloom explain {page}")),
            ],
            Self::Hint(hint) => vec![("hint", hint.clone())],
        }
    }

    /// The same, with each part on a line.
    pub fn text(&self) -> String {
        let parts = self.parts().into_iter();
        let lines: Vec<String> = parts
            .map(|(label, text)| format!("{label}: {text}"))
            .collect();
        lines.join("\n")
    }
}
