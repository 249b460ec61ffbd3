//! Who handed something in. Intake finds this out, and the report gives it back to the site.

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// What the row is called, in NFC.
    pub name: String,
    /// `None` for a plain folder or archive.
    pub site: Option<Site>,
}

/// What a course site wrote in the name of a download's entry.
#[derive(Clone, Debug, PartialEq)]
pub enum Site {
    /// The name alone does not tell whether this is a person or a team.
    Moodle {
        /// All that stood before the number: `Name`, `Group`, `Group-Name` or `Participant`.
        label: String,
        /// A participant's id or a group's. The default group has none.
        number: Option<String>,
    },
    Canvas {
        user: String,
    },
    /// This id is in no gradebook.
    CanvasAnonymous {
        id: String,
    },
}

impl Student {
    pub fn is_from_moodle(&self) -> bool {
        matches!(self.site, Some(Site::Moodle { .. }))
    }
    /// Moodle's number or Canvas's user id.
    pub fn id(&self) -> Option<&str> {
        match self.site.as_ref()? {
            Site::Moodle { number, .. } => number.as_deref(),
            Site::Canvas { user } => Some(user),
            Site::CanvasAnonymous { .. } => None,
        }
    }
}
