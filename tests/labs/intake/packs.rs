//! Which pack a submission is graded with.

use super::*;

#[test]
fn a_teachers_pack_must_be_named_and_then_wins() {
    let desk = Desk::with(&[("ana/heirloom-lab.toml", b"pack = \"exam\"")]);
    desk.grade("ana").complains(1, "exam; pass --pack");
    desk.grade("ana --pack v1")
        .complains(0, "names the pack exam, and --pack wins");
}

#[test]
fn grading_more_than_was_handed_out_gets_one_notice() {
    let marker = b"pack_version = 1\nonly = [\"1_state\"]";
    let desk = Desk::with(&[
        ("ana/heirloom-lab.toml", marker),
        ("pau/heirloom-lab.toml", marker),
    ]);
    let run = desk.run("lab grade . --json");
    assert_eq!(run.err.matches("--only 1_state").count(), 1);
    assert_eq!(run.json()[0]["total"], 24);
    assert!(!desk.grade(".").err.contains("--only"));
}

#[test]
fn the_names_of_loose_files_tell_the_version() {
    let desk = Desk::with(&[
        ("class/both/stats.rs", b""),
        ("class/both/first_struct.rs", b""),
        ("class/new/first_struct.rs", b""),
        ("class/old/stats.rs", b""),
    ]);
    let run = desk.run("lab grade --json class");
    let rows = run.complains(1, "both: its pack is ambiguous").json();
    let versions = Vec::from_iter(rows.iter().map(|row| row["pack_version"].as_u64()));
    assert_eq!(versions, [None, Some(2), Some(1)]);
    desk.grade("class/new")
        .complains(1, "--only selects nothing in its pack, v2");
}
