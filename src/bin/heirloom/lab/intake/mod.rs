//! The second stage: from the paths that a teacher names to students and their answers.
//!
//! `scan` lists each path's entries, `students` says whose they are, `version` finds each one's
//! pack, and `copies` picks one file for each exercise. Nothing here prints, runs a student's code,
//! writes to a submission, or makes a file under a name that an archive chose.

mod archive;
mod copies;
mod entry;
mod hand_in;
mod names;
mod scan;
mod site;
mod spool;
mod students;
mod tree;
mod version;
mod wanted;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use self::copies::{answers_to, is_attempt};
use self::entry::Entry;
use self::hand_in::{HandIn, inside};
pub use self::spool::Answer;
use self::spool::Spool;
use self::students::Row;
pub use self::version::PASS_THE_PACK;
use self::wanted::Wanted;
use super::pack::{Exercise, Marker, Pack};
use super::student::Student;
use crate::encoding::decode_name;

#[derive(Clone, Copy)]
pub enum Packs<'a> {
    /// By `--pack`.
    Chosen(&'a Pack),
    /// Every built-in version.
    BuiltIn(&'a [Pack]),
}

pub struct Submission<'a> {
    pub student: Student,
    /// Or why nothing can be graded.
    pub work: Result<Work<'a>, String>,
}

pub struct Work<'a> {
    pub pack: &'a Pack,
    pub marker: Option<Marker>,
    /// One for each exercise that is set, or why it is missing.
    pub answers: Vec<Result<Answer, String>>,
    /// The exercises that the student has worked on, whether they are set or not.
    pub attempted: Vec<&'a Exercise>,
    /// What could not be read, if an answer may be in it. The marks are then no gradebook's.
    pub doubt: Option<String>,
}

impl<'a> Packs<'a> {
    fn all(self) -> &'a [Pack] {
        match self {
            Self::Chosen(pack) => std::slice::from_ref(pack),
            Self::BuiltIn(packs) => packs,
        }
    }
}

/// One submission for each student, in the order of the paths and by name within each, and the
/// notices for the teacher.
pub fn read<'a>(
    paths: &[PathBuf],
    packs: Packs<'a>,
    gradebook_ids: &HashSet<String>,
) -> Result<(Vec<Submission<'a>>, Vec<String>)> {
    let spool = Spool::new().context("cannot make a temporary file")?;
    let wanted = Wanted::new(packs.all());
    let places: Vec<(PathBuf, String)> = paths.iter().map(|path| parent_and_name(path)).collect();
    let mut entries = Vec::new();
    for (place, (argument, (parent, name))) in paths.iter().zip(&places).enumerate() {
        // A path that is given twice, or is inside another, is read once.
        let is_repeated =
            |(other_place, (other_parent, other_name)): (usize, &(PathBuf, String))| {
                parent.starts_with(other_parent.join(other_name))
                    || other_place < place && (other_parent, other_name) == (parent, name)
            };
        if !places.iter().enumerate().any(is_repeated) {
            let found = scan::scan(argument, name, &wanted, &spool).into_iter();
            entries.extend(found.map(|(path, kind)| Entry {
                argument,
                parent,
                path,
                kind,
            }));
        }
    }

    let mut class = students::identify(&entries, &wanted, gradebook_ids)?;
    let mut submissions = Vec::new();
    for row in class.rows {
        let mut notices = Vec::new();
        let work = work(&row, packs, &mut notices);
        let student = row.student;
        let notices = notices
            .iter()
            .map(|notice| format!("{}: {notice}", student.name));
        class.notices.extend(notices);
        submissions.push(Submission { student, work });
    }
    Ok((submissions, class.notices))
}

fn parent_and_name(path: &Path) -> (PathBuf, String) {
    // `.` and `..` have no name of their own, and a link keeps the name that the teacher used.
    let real = match path.file_name() {
        Some(_) => std::path::absolute(path),
        None => path.canonicalize(),
    };
    let real = real.unwrap_or_else(|_| path.to_owned());
    let name = real.file_name().unwrap_or(real.as_os_str());
    let parent = real.parent().unwrap_or(Path::new(""));
    let parent = parent.canonicalize().unwrap_or_else(|_| parent.to_owned());
    (parent, decode_name(name.as_encoded_bytes()))
}

fn work<'a>(row: &Row, packs: Packs<'a>, notices: &mut Vec<String>) -> Result<Work<'a>, String> {
    let hand_in = HandIn::of(row)?;
    let pack = version::pack_of(&hand_in, packs, notices)?;
    notices.extend(hand_in.unopened.iter().cloned());

    let is_attempted = |exercise: &&Exercise| {
        answers_to(exercise, &hand_in.files).any(|file| is_attempt(file, exercise))
    };
    let attempted: Vec<&Exercise> = pack.exercises.iter().filter(is_attempted).collect();
    let (mut answers, mut doubt) = (Vec::new(), hand_in.unopened_later_upload.clone());
    for (exercise, file) in pack
        .set_exercises()
        .zip(copies::choose(&hand_in.files, pack, notices))
    {
        if attempted.iter().all(|other| other.name != exercise.name) {
            let failure = file.and_then(|file| file.failure());
            doubt = doubt
                .or(failure)
                .or_else(|| hand_in.may_hide(&exercise.name));
        }
        answers.push(match file {
            None => Err(format!("there is no exercises/{}", exercise.path)),
            Some(file) => {
                let failure = |cause| format!("cannot read {}: {cause}", inside(&file.path));
                let answer = file.content.clone().map_err(failure);
                notices.extend(answer.as_ref().err().cloned());
                answer
            }
        });
    }

    // An answer may be there under a wrong name, or in a folder that is never read.
    let may_be_an_answer = |path: &&String| {
        let is_rust = names::folded(path)
            .rsplit('/')
            .next()
            .is_some_and(|name| name.contains(".rs"));
        is_rust && !path.ends_with("examples/book.rs") || path.contains("solutions/")
    };
    let unknown: Vec<String> = hand_in
        .others
        .iter()
        .filter(may_be_an_answer)
        .cloned()
        .collect();
    if !unknown.is_empty() {
        notices.push(format!(
            "not graded, for its name or its place: {}",
            names::some_of(&unknown)
        ));
    }
    Ok(Work {
        pack,
        marker: version::markers(&hand_in).into_iter().flatten().next(),
        answers,
        attempted,
        doubt,
    })
}
