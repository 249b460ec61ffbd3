//! Signs, in the class as a whole, that the teacher's command is not the one that was meant.
//!
//! A student can edit a marker, so a marker counts only if more than half of the class has it.

use super::intake::{PASS_THE_PACK, Submission, Work};
use super::pack::{MARKER, Marker, PackName};

/// What is wrong with the command, if the class shows it.
pub fn find(submissions: &[Submission]) -> Option<String> {
    let class: Vec<&Work> = submissions
        .iter()
        .flat_map(|submission| &submission.work)
        .collect();
    let errors = submissions
        .iter()
        .filter_map(|submission| submission.work.as_ref().err());
    if class.is_empty() && submissions.len() > 1 {
        return Some(format!(
            "no submission can be graded; of the first, {}",
            errors.clone().next()?
        ));
    }
    if let Some(cause) = errors
        .filter(|cause| cause.ends_with(PASS_THE_PACK))
        .nth(submissions.len() / 2)
    {
        return Some(format!(
            "most submissions cannot be graded; of one, {cause}"
        ));
    }
    let said_of_most = |sign: fn(&Work) -> Option<String>| {
        class
            .iter()
            .filter_map(|work| sign(work))
            .nth(class.len() / 2)
    };
    // One student's marker does not overrule the teacher's `--only`.
    let is_whole_pack = |work: &&Work| work.pack.exercises.iter().all(|exercise| exercise.is_set);
    let can_be_too_wide = class.len() > 1 || class.iter().all(is_whole_pack);
    said_of_most(lacks_private_tests)
        .or_else(|| said_of_most(grades_more_than_was_handed_out).filter(|_| can_be_too_wide))
        .or_else(|| grades_what_nobody_did(&class))
}

fn lacks_private_tests(Work { pack, marker, .. }: &Work) -> Option<String> {
    let text = pack.source.text(MARKER).ok().flatten().unwrap_or_default();
    let origin = Marker::parse(&text).ok().map(|marker| marker.pack);
    // Where the work has no marker, a pack with a marker and no solutions shows that it is a hand-out.
    let is_unsolved = pack
        .exercises
        .iter()
        .all(|exercise| exercise.solution.is_none());
    let named = marker.as_ref().map(|marker| &marker.pack);
    let name @ PackName::Own(_) = named.or(origin.as_ref().filter(|_| is_unsolved))? else {
        return None;
    };
    let has_private_tests = pack
        .exercises
        .iter()
        .any(|exercise| exercise.private_test_count() > 0);
    let is_another_pack = pack.name != *name || origin.as_ref() == Some(name);
    (is_another_pack && !has_private_tests).then(|| {
        format!(
            "the work was handed out from the pack {name}, and --pack is not that pack, so its \
             private tests would be left out; give --pack your own folder {name}, not the hand-out"
        )
    })
}

fn grades_more_than_was_handed_out(work: &Work) -> Option<String> {
    let only = &work.marker.as_ref()?.only;
    let mut extra = work
        .pack
        .set_exercises()
        .filter(|exercise| !exercise.is_selected_by(only));
    // Someone who answers the others too has had a second hand-out.
    let has_had_more = work
        .attempted
        .iter()
        .any(|exercise| exercise.is_set && !exercise.is_selected_by(only));
    (extra.next().is_some() && !has_had_more).then(|| {
        format!(
            "more is being graded than was handed out; to grade just that, give --only {}",
            only.join(",")
        )
    })
}

fn grades_what_nobody_did(class: &[&Work]) -> Option<String> {
    let mut attempted = class.iter().flat_map(|work| &work.attempted);
    let is_all_readable = class.iter().all(|work| work.doubt.is_none());
    if attempted.clone().any(|exercise| exercise.is_set) {
        return None;
    }
    let start = "nobody has attempted any of the exercises that are being graded";
    match attempted.next() {
        Some(other) => Some(format!(
            "{start}, though there is work on {}; check --only",
            other.name
        )),
        None => (class.len() > 1 && is_all_readable)
            .then(|| format!("{start}; check the download and the command")),
    }
}
