//! The one rule for an exercise that a student handed in more than once.
//!
//! A changed file beats an untouched or empty one. Then comes Canvas's latest upload, then an
//! original before its copies, then the file in its proper place under `exercises/`, then the
//! shortest way down, then the first by name.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::hand_in::Found;
use super::names::{folded, some_of, without_copy_mark, without_ending};
use super::site;
use super::wanted::Role;
use crate::lab::pack::{Exercise, Pack};

/// The best file, if there is any, for each exercise that is set.
pub fn choose<'a>(
    files: &'a [Found],
    pack: &Pack,
    notices: &mut Vec<String>,
) -> Vec<Option<&'a Found<'a>>> {
    // Two whole labs make one notice, and not one for each exercise.
    let mut choices = BTreeMap::<String, Vec<&str>>::new();
    let mut best = Vec::new();
    for exercise in pack.set_exercises() {
        let mut copies: Vec<&Found> = answers_to(exercise, files).collect();
        if copies.len() > 1 {
            copies.sort_by_cached_key(|copy| rank(copy, exercise));
            choices
                .entry(describe(&copies, exercise))
                .or_default()
                .push(&exercise.name);
        }
        best.push(copies.first().copied());
    }
    for (choice, names) in choices {
        notices.push(format!(
            "more than one copy of {}: {choice}",
            names.join(", ")
        ));
    }
    best
}

pub fn answers_to<'a>(
    exercise: &Exercise,
    files: &'a [Found],
) -> impl Iterator<Item = &'a Found<'a>> + use<'a> {
    let role = Role::Exercise(folded(&exercise.name).into());
    files.iter().filter(move |file| *file.role == role)
}

/// Whether the file can be read, and is neither empty nor the starter.
pub fn is_attempt(file: &Found, exercise: &Exercise) -> bool {
    file.text()
        .is_some_and(|text| !text.trim().is_empty() && !exercise.is_starter(&text))
}

/// The least is the best.
fn rank(copy: &Found, exercise: &Exercise) -> impl Ord + use<> {
    let steps: Vec<&str> = copy.path.split('/').collect();
    let is_a_copy = |step: &&&str| {
        let name = without_ending(site::original(step));
        without_copy_mark(name) != name
    };
    (
        copy.content.is_ok() && !is_attempt(copy, exercise),
        copy.content.is_err(),
        Reverse(site::upload_number(steps[0])),
        steps.iter().filter(is_a_copy).count(),
        lab_of(copy, exercise).is_none(),
        steps.len(),
        steps.join("\0"),
    )
}

/// `copies` are in order, the best first.
fn describe(copies: &[&Found], exercise: &Exercise) -> String {
    let are_labs = copies.iter().all(|copy| lab_of(copy, exercise).is_some());
    let place = |copy: &&Found| {
        let lab = lab_of(copy, exercise).filter(|_| are_labs);
        lab.unwrap_or(&copy.path).to_owned()
    };
    let others: Vec<String> = copies[1..].iter().map(place).collect();
    let taken = copies[0].text();
    let remark = if copies.iter().all(|copy| copy.text() == taken) {
        "they are the same"
    } else {
        "they differ"
    };
    format!(
        "graded {}, not {} ({remark})",
        place(&copies[0]),
        some_of(&others)
    )
}

/// The folder in whose `exercises/` the file has its proper place, if it has.
fn lab_of<'a>(copy: &'a Found, exercise: &Exercise) -> Option<&'a str> {
    let lab = copy
        .path
        .strip_suffix(&format!("exercises/{}", exercise.path))?;
    lab.ends_with('/').then_some(lab)
}
