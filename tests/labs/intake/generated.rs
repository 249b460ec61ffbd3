//! Classes made at random, from a fixed seed. No student may be lost, doubled or changed by another.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    MoodleFolders,
    MoodleFlat,
    Canvas,
    Plain,
    Groups,
    /// Plain names that look like Canvas's.
    CourseCodes,
}

const LAYOUTS: [Layout; 6] = [
    Layout::MoodleFolders,
    Layout::MoodleFlat,
    Layout::Canvas,
    Layout::Plain,
    Layout::Groups,
    Layout::CourseCodes,
];

/// What a student may hand in. A `.zip` is a real one, unless it is called `damaged`.
const HAND_INS: [&[&str]; 9] = [
    &["heirloom-lab.toml"],
    &["heirloom-lab.toml", "alias.rs", "informe.pdf"],
    &["alias.rs", "alias - copia.rs"],
    &["labs.zip"],
    &["labs.zip", "informe.pdf"],
    &["practica_2_100_final.zip"],
    &["damaged.zip"],
    &["work.rar"],
    &["informe.pdf"],
];

/// Each name is in no other. On a site, the last two students are namesakes.
const NAMES: [&str; 6] = ["puig", "núria", "roca", "vidal", "garcia", "soler"];

fn path(layout: Layout, student: usize, number: usize, file: &str) -> String {
    let (name, id) = (NAMES[student], 7000 + student);
    let on_a_site = NAMES[student.min(4)];
    match layout {
        Layout::MoodleFolders => format!("{on_a_site}_{id}_assignsubmission_file/{file}"),
        Layout::MoodleFlat => format!("{on_a_site}_{id}_assignsubmission_file_{file}"),
        Layout::Canvas => format!("{on_a_site}_{id}_9{student}{number}0_{file}"),
        Layout::Plain => format!("{name}/{file}"),
        Layout::Groups => format!("g{}/{name}/{file}", student / 3),
        Layout::CourseCodes => format!("poo_202{}_158{id}_{name}/{file}", 5 + student / 3),
    }
}

/// The rows of a class, or `None` if the run stops. Nobody answers `stats`, so nothing is compiled.
fn grade(layout: Layout, hand_ins: &[&[&str]]) -> Option<Vec<serde_json::Value>> {
    let desk = Desk::with(&[]);
    for (student, files) in hand_ins.iter().enumerate() {
        for (number, file) in files.iter().enumerate() {
            let bytes = match *file {
                "damaged.zip" => b"PK".to_vec(),
                _ if file.ends_with(".zip") => zip(&[("labs/heirloom-lab.toml", MARKER)]),
                _ => MARKER.to_vec(),
            };
            desk.write(
                &format!("class/{}", path(layout, student, number, file)),
                &bytes,
            );
        }
    }
    let run = desk.grade("class");
    (!run.out.is_empty() || run.code == 0).then(|| run.json())
}

fn is_row_of(row: &serde_json::Value, student: usize) -> bool {
    match row["id"].as_str() {
        Some(id) => id == (7000 + student).to_string(),
        None => row["submission"].as_str().unwrap().contains(NAMES[student]),
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 36,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn each_student_has_one_row_which_a_classmate_does_not_change(
        layout in select(&LAYOUTS[..]),
        hand_ins in prop::collection::vec(select(&HAND_INS[..]), 3..=6),
    ) {
        let Some(rows) = grade(layout, &hand_ins) else { return Ok(()) };
        prop_assert_eq!(rows.len(), hand_ins.len(), "{:#?}", rows);
        for student in 0..hand_ins.len() {
            prop_assert_eq!(rows.iter().filter(|row| is_row_of(row, student)).count(), 1, "{:#?}", rows);
        }
        if layout != Layout::Groups {
            let earlier = grade(layout, &hand_ins[..hand_ins.len() - 1]).unwrap();
            prop_assert!(earlier.iter().all(|row| rows.contains(row)), "{earlier:#?} {rows:#?}");
        }
    }
}
