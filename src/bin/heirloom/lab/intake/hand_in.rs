//! All that one student handed in, sorted by kind.

use super::entry::Kind;
use super::names::{self, nfc};
use super::site;
use super::spool::Answer;
use super::students::Row;
use super::wanted::Role;
use crate::lab::pack::MARKER;

const MOST_FILES: usize = 1000;
/// How the names of files that hold an address end.
const LINKS: [&str; 4] = ["link.html", ".url", ".lnk", ".webloc"];

/// A marker or an exercise.
pub struct Found<'a> {
    /// It starts with the name of the student's entry in the class.
    pub path: String,
    pub role: &'a Role,
    pub content: &'a Result<Answer, String>,
}

#[derive(Default)]
pub struct HandIn<'a> {
    pub files: Vec<Found<'a>>,
    /// "cannot read …", for each link, folder or archive that was not opened.
    pub unopened: Vec<String>,
    /// The same, if one of those is numbered by Canvas as a later upload.
    pub unopened_later_upload: Option<String>,
    /// The paths of everything else, as the student knows them.
    pub others: Vec<String>,
}

impl<'a> HandIn<'a> {
    /// It fails, with the cause, if there is nothing to grade.
    pub fn of(row: &Row<'a>) -> Result<Self, String> {
        let mut hand_in = Self::default();
        for entry in row.items.iter().flat_map(|item| item.entries) {
            let path = nfc(&entry.path[row.home.depth.min(entry.path.len() - 1)..].join("/"));
            match &entry.kind {
                Kind::Wanted(role, content) => hand_in.files.push(Found {
                    path,
                    role,
                    content,
                }),
                Kind::Refused(cause) => {
                    let failure = format!("cannot read {path}: {cause}");
                    if site::upload_number(&path) > 0 {
                        hand_in.unopened_later_upload = Some(failure.clone());
                    }
                    hand_in.unopened.push(failure);
                }
                Kind::OtherFile => hand_in.others.push(inside(&path).to_owned()),
                Kind::Ignored => hand_in
                    .others
                    .push(format!("{}/, which is never read", inside(&path))),
                Kind::Folder => {}
            }
        }
        if hand_in.files.len() > MOST_FILES {
            Err("it is over the limit of 1,000 files that are named after exercises".to_owned())
        } else if hand_in.files.iter().all(|file| file.content.is_err()) {
            Err(hand_in.why_empty())
        } else {
            Ok(hand_in)
        }
    }

    /// Why an answer to this exercise may be here, though none was found.
    pub fn may_hide(&self, exercise: &str) -> Option<String> {
        let may_be_it = |path: &&String| {
            let name = names::folded(path.rsplit('/').next().unwrap_or(path));
            let is_a_setting = name.starts_with(['.', ',']) || name.starts_with("cargo.");
            name.contains(&names::folded(exercise)) && !is_a_setting
                || LINKS.iter().any(|end| name.ends_with(end))
        };
        let other = self.others.iter().find(may_be_it);
        let other = other.map(|path| format!("the answer to {exercise} may be in {path}"));
        self.unopened.first().cloned().or(other)
    }

    fn why_empty(&self) -> String {
        let unread = self.files.iter().filter_map(Found::failure);
        if let Some(failure) = self.unopened.iter().cloned().chain(unread).next() {
            return failure;
        }
        let holds = if self.others.is_empty() {
            "it is empty".to_owned()
        } else {
            format!("there is only {}", names::some_of(&self.others))
        };
        format!(
            "it is not a lab folder: it has no {MARKER}, and no .rs file is named after an exercise; {holds}"
        )
    }
}

impl Found<'_> {
    pub fn text(&self) -> Option<String> {
        self.content.as_ref().ok()?.text().ok()
    }

    /// "cannot read …", if that is so.
    pub fn failure(&self) -> Option<String> {
        let cause = self.content.as_ref().err()?;
        Some(format!("cannot read {}: {cause}", self.path))
    }
}

/// A path as the student knows it, without the name of their entry in the class.
pub fn inside(path: &str) -> &str {
    path.split_once('/')
        .map_or_else(|| site::original(path), |(_, rest)| rest)
}
