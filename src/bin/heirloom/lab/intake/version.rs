//! Works out which pack a student's files answer.

use super::Packs;
use super::copies::answers_to;
use super::hand_in::{Found, HandIn};
use super::wanted::Role;
use crate::lab::pack::{LATEST, MARKER, Marker, Pack, PackName};

pub const PASS_THE_PACK: &str = "pass --pack with that pack's folder";

/// Each of the student's markers, or what is wrong with it.
pub fn markers(hand_in: &HandIn) -> Vec<Result<Marker, String>> {
    let read = |file: &Found| match file.failure() {
        Some(failure) => Err(failure),
        None => Marker::parse(&file.text().unwrap_or_default()).map_err(|error| error.to_string()),
    };
    let files = hand_in.files.iter();
    files
        .filter(|file| *file.role == Role::Marker)
        .map(read)
        .collect()
}

pub fn pack_of<'a>(
    hand_in: &HandIn,
    packs: Packs<'a>,
    notices: &mut Vec<String>,
) -> Result<&'a Pack, String> {
    let markers = markers(hand_in);
    let named: Vec<&PackName> = markers
        .iter()
        .flatten()
        .map(|marker| &marker.pack)
        .collect();
    let garbled = markers.iter().find_map(|marker| marker.as_ref().err());
    let is_answered = |pack: &&Pack| {
        let mut exercises = pack.exercises.iter();
        exercises.any(|exercise| answers_to(exercise, &hand_in.files).next().is_some())
    };

    let mut candidates = match (packs, garbled) {
        (Packs::Chosen(pack), _) if is_answered(&pack) || !named.is_empty() => {
            let chosen = &pack.name;
            if let Some(other) = named.iter().find(|name| **name != chosen) {
                notices.push(format!(
                    "{MARKER} names the pack {other}, and --pack wins: graded with {chosen}"
                ));
            }
            vec![pack]
        }
        (_, Some(cause)) if named.is_empty() => return Err(cause.clone()),
        _ if named.is_empty() => packs.all().iter().filter(is_answered).collect(),
        _ => named
            .iter()
            .map(|name| built_in(name, packs))
            .collect::<Result<_, _>>()?,
    };
    candidates.sort_by_key(|pack| pack.version());
    candidates.dedup_by_key(|pack| pack.version());
    let all = names_of(&candidates);
    candidates.retain(|pack| pack.set_exercises().next().is_some());
    match candidates[..] {
        [pack] => Ok(pack),
        [] => Err(format!(
            "it has other exercises; --only selects nothing in its pack, {all}"
        )),
        _ => Err(format!(
            "its pack is ambiguous: it has files of {}; choose one with --pack",
            names_of(&candidates)
        )),
    }
}

fn built_in<'a>(name: &PackName, packs: Packs<'a>) -> Result<&'a Pack, String> {
    let pack = packs.all().iter().find(|pack| pack.name == *name);
    pack.ok_or_else(|| match name {
        PackName::BuiltIn(version) => format!(
            "it has pack version {version}, and this heirloom grades 1 to {LATEST}; a newer heirloom may know it"
        ),
        PackName::Own(name) => {
            format!("it comes from a teacher's pack, {name}; {PASS_THE_PACK}")
        }
    })
}

fn names_of(packs: &[&Pack]) -> String {
    let names: Vec<String> = packs.iter().map(|pack| pack.name.to_string()).collect();
    names.join(" and ")
}
