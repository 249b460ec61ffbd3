//! With a gradebook, a slip in the teacher's command stops the run before anything is written.

use super::*;

const SHEET: &[u8] =
    b"Student,ID,Section,Lab (1)\nPoints Possible,,,10\nAna,7001,A,9\nPau,7002,A,8\n";

/// Ana and Pau hand in an attempt at `stats`, each with a marker.
fn class(markers: [&str; 2]) -> Desk {
    let hand_in = |marker: &str| {
        zip(&[
            ("heirloom-lab.toml", marker.as_bytes()),
            ("stats.rs", &tagged("a")),
        ])
    };
    Desk::with(&[
        ("class/ana_7001_90001_labs.zip", &hand_in(markers[0])),
        ("class/pau_7002_90002_labs.zip", &hand_in(markers[1])),
        ("sheet.csv", SHEET),
    ])
}

fn fill(desk: &Desk, flags: &str) -> Run {
    desk.run(&format!(
        "lab grade class --gradebook sheet.csv --output sheet.csv {flags}"
    ))
}

#[track_caller]
fn assert_stops(desk: &Desk, flags: &str, cause: &str) {
    fill(desk, flags).complains(1, cause);
    assert_eq!(fs::read(desk.path("sheet.csv")).unwrap(), SHEET);
}

#[test]
fn grading_more_than_most_were_given() {
    let narrow = "pack_version = 1\nonly = [\"stats\"]";
    assert_stops(&class([narrow, narrow]), "--partial", "give --only stats");
    fill(&class([narrow, "pack_version = 1"]), "--only 1_state").complains(0, "2 graded");
}

#[test]
fn grading_the_wrong_week() {
    let desk = class(["pack_version = 1"; 2]);
    assert_stops(&desk, "--only 3_copies", "there is work on stats");
}

#[test]
fn grading_an_exam_without_its_private_tests() {
    let desk = class(["pack = \"exam\""; 2]);
    desk.run("lab new exam --pack v1 --solutions --only stats")
        .prints("Wrote");
    desk.write("exam/private/1_state/stats.rs", b"#[test] fn more() {}");
    for hand_out in ["handout", "students/exam"] {
        desk.run(&format!("lab new {hand_out} --pack exam"))
            .prints("Wrote");
        assert_stops(
            &desk,
            &format!("--pack {hand_out}"),
            "private tests would be left out",
        );
    }
    assert_stops(
        &desk,
        "--pack v1 --only stats",
        "private tests would be left out",
    );
    assert_stops(&desk, "--partial", "pass --pack");
    fill(&desk, "--pack exam").complains(0, "2 graded");

    // Loose files have no marker, and neither a hand-out nor a built-in pack may grade them.
    desk.write("sheet.csv", SHEET);
    desk.write("class/ona_7003_90003_stats.rs", &tagged("a"));
    assert_stops(&desk, "--only stats", "most submissions cannot be graded");
    fs::remove_file(desk.path("class/ana_7001_90001_labs.zip")).unwrap();
    desk.write("class/ana_7001_90001_stats.rs", &tagged("a"));
    assert_stops(&desk, "--pack handout", "private tests would be left out");
}
