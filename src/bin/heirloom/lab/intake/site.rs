//! Reads the names that Moodle and Canvas give to the entries of a download.

use std::collections::{HashMap, HashSet};

use super::entry::Item;
use super::names::{nfc, stem, without_ending};
use super::wanted::Role;
use crate::lab::student::{Site, Student};

/// Whose entry this would be, and the name that the student gave the file. A Moodle folder has none.
///
/// Moodle's form is proof enough. Canvas's is not, so ask [`is_from_canvas`] too.
pub fn parse(entry: &str) -> Option<(Student, &str)> {
    let (name, site, original) = moodle(entry).or_else(|| canvas(entry))?;
    Some((
        Student {
            name: nfc(&name),
            site: Some(site),
        },
        original,
    ))
}

/// The entry's name without what a site put before it.
pub fn original(entry: &str) -> &str {
    parse(entry).map_or(entry, |(_, original)| original)
}

/// The `-1`, `-2`… that Canvas adds to a name which the student has used before, or else 0.
pub fn upload_number(entry: &str) -> u8 {
    let numbered =
        original_on_canvas(entry).and_then(|original| without_ending(original).rsplit_once('-'));
    numbered
        .and_then(|(_, number)| number.parse().ok())
        .unwrap_or(0)
}

/// The name that the student gave the file, if the entry has Canvas's form and not Moodle's.
fn original_on_canvas(entry: &str) -> Option<&str> {
    let (student, original) = parse(entry)?;
    (!student.is_from_moodle()).then_some(original)
}

/// Whether there is evidence that Canvas named these items of one folder. Without it,
/// `poo_2026_1587001_puig.zip` is not a file of the user 2026.
pub fn is_from_canvas(items: &[Item], gradebook_ids: &HashSet<String>, is_top: bool) -> bool {
    let mut users = HashMap::<(String, String), Vec<Item>>::new();
    let mut has_other_work = false;
    for &item in items {
        let Some((name, site, original)) = canvas(item.name()) else {
            has_other_work |= item.has_work();
            continue;
        };
        let Site::Canvas { user } = site else {
            return true;
        };
        let is_late = item.name().starts_with(&format!("{name}_LATE_"));
        if is_late || matches!(original, "text.html" | "link.html") || gradebook_ids.contains(&user)
        {
            return true;
        }
        users.entry((name, user)).or_default().push(item);
    }
    let names: HashSet<&String> = users.keys().map(|(name, _)| name).collect();
    let ids: HashSet<&String> = users.keys().map(|(_, id)| id).collect();
    let has_work = users.values().flatten().any(|item| item.has_work());
    let is_plausible = |((_, id), items): (&(String, String), &Vec<Item>)| match names.len() {
        1 => {
            is_top && users.len() == 1 && !has_other_work && !is_a_year(id) && is_one_hand_in(items)
        }
        _ => !is_a_year(id) && !is_short(id) || is_one_hand_in(items),
    };
    (has_work || is_top && !has_other_work)
        && ids.len() == users.len()
        && users.iter().all(is_plausible)
}

/// Whether the first uploads among these are at most one archive, and hold no file twice.
fn is_one_hand_in(items: &[Item]) -> bool {
    let first_uploads = items.iter().filter(|item| upload_number(item.name()) == 0);
    let containers = first_uploads.clone().filter(|item| item.is_container());
    let archives: HashSet<&str> = containers.map(|item| stem(item.name())).collect();
    let mut roles = HashSet::<&Role>::new();
    archives.len() <= 1
        && first_uploads
            .flat_map(|item| item.roles())
            .all(|role| roles.insert(role))
}

/// Two loose answers whose names start with different numbers in Canvas's form.
pub fn loose_files_of_two<'a>(items: &[Item<'a>]) -> Option<[&'a str; 2]> {
    let loose = items
        .iter()
        .filter(|item| item.has_work() && !item.is_container());
    let mut named = loose.filter_map(|item| {
        let original = original_on_canvas(item.name())?;
        Some((item.name().strip_suffix(original)?, item.name()))
    });
    let (start, first) = named.next()?;
    Some([first, named.find(|(other, _)| *other != start)?.1])
}

/// `Name_ID_assignsubmission_file`, and in a flat download `_lib.rs` after it.
fn moodle(entry: &str) -> Option<(String, Site, &str)> {
    let (who, rest) = entry.split_once("_assignsubmission_")?;
    let (label, number) = match who.rsplit_once('_') {
        Some((label, number)) if is_number(number) => (nfc(label), Some(number.to_owned())),
        _ => (nfc(who.trim_end_matches('_')), None),
    };
    let (_plugin, original) = rest.split_once('_').unwrap_or_default();
    Some((label.clone(), Site::Moodle { label, number }, original))
}

/// `name[_LATE]_USER_FILE_lib.rs`, `name_USER_text.html` or `[LATE_]anon_ID_FILE_lib.rs`.
fn canvas(entry: &str) -> Option<(String, Site, &str)> {
    let unmarked = entry.strip_prefix("LATE_").unwrap_or(entry);
    if let Some((id, rest)) = unmarked
        .strip_prefix("anon_")
        .and_then(|rest| rest.split_once('_'))
        && let Some(original) = after_file_id(rest)
    {
        let site = Site::CanvasAnonymous { id: id.to_owned() };
        return Some((format!("anon_{id}"), site, original));
    }
    let readings = entry.match_indices('_').filter_map(|(at, _)| {
        let name = entry[..at].strip_suffix("_LATE").unwrap_or(&entry[..at]);
        let (user, rest) = entry[at + 1..].split_once('_')?;
        let original = after_file_id(rest)?;
        let is_name = !name.contains(|c: char| c.is_uppercase() || c == ' ' || c == '.');
        let site = Site::Canvas {
            user: user.to_owned(),
        };
        let is_school_year = is_a_year(user)
            && user
                .parse()
                .is_ok_and(|year: u32| rest.starts_with(&format!("{}_", year + 1)));
        let is_canvas = is_name && is_number(user) && !is_school_year;
        is_canvas.then(|| (is_short(user), (name.to_owned(), site, original)))
    });
    // In `group_3_7011_90012_labs.zip`, the 3 is a part of the team's name.
    let (_, reading) = readings.min_by_key(|(is_short, _)| *is_short)?;
    Some(reading)
}

/// Whether a number is more likely a lab's or a group's than an id of Canvas's.
fn is_short(number: &str) -> bool {
    number.len() < 3
}

fn is_a_year(number: &str) -> bool {
    matches!(number.parse(), Ok(2000..2100))
}

fn after_file_id(rest: &str) -> Option<&str> {
    if matches!(rest, "text.html" | "link.html") {
        return Some(rest);
    }
    // With a shorter id, `lab_1_2_ana` and `lab_1_2_pau` would be the files of one user.
    let (id, original) = rest.split_once('_')?;
    (is_number(id) && (!is_short(id) || original.ends_with(".rs"))).then_some(original)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_name_gives_the_student_the_id_and_the_file() {
        for (entry, wanted) in [
            ("Ana Puig_41_assignsubmission_file", "Ana Puig|41|"),
            ("Ana Puig_41_assignsubmission_file_", "Ana Puig|41|"),
            (
                "Nu\u{301}ria_007_assignsubmission_file_deep_copy.rs",
                "Núria|007|deep_copy.rs",
            ),
            (
                "Team 2-Ana_41_assignsubmission_onlinetext_onlinetext.html",
                "Team 2-Ana|41|onlinetext.html",
            ),
            ("Default group_assignsubmission_file", "Default group||"),
            (
                "Default group__assignsubmission_file_a.rs",
                "Default group||a.rs",
            ),
            (
                "puignúria_7003_90003_stats-1.rs",
                "puignúria|7003|stats-1.rs",
            ),
            ("puig_LATE_7003_90003_1_234_a.zip", "puig|7003|1_234_a.zip"),
            ("team_a_7_900_labs", "team_a|7|labs"),
            ("puig_7_9_stats.rs", "puig|7|stats.rs"),
            ("group_3_7011_90012_a.rs", "group_3|7011|a.rs"),
            ("puig_7003_text.html", "puig|7003|text.html"),
            ("puig_LATE_7003_link.html", "puig|7003|link.html"),
            ("LATE_anon_a1B2c_90003_stats.rs", "anon_a1B2c||stats.rs"),
            ("anon_12345_90003_stats.rs", "anon_12345||stats.rs"),
        ] {
            let (student, file) = parse(entry).unwrap();
            let id = student.id().unwrap_or_default();
            assert_eq!(format!("{}|{id}|{file}", student.name), wanted);
        }
    }

    #[test]
    fn ordinary_names_with_numbers_are_no_sites() {
        for entry in [
            "ana",
            "deep_copy.rs",
            "lab_1_2_ana",
            "marks_2025_12_01.csv",
            "poo_2025_2026_ana.zip",
            "IMG_20251201_101500_1.jpg",
            "ana_410001.zip",
        ] {
            assert!(parse(entry).is_none(), "{entry}");
        }
    }
}
