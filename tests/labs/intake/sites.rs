//! Moodle's and Canvas's downloads, as they come and unpacked.

use super::*;

#[track_caller]
fn assert_rows(files: &Files, wanted: &[&str]) {
    let desk = Desk::with(&[("class.zip", &zip(files))]);
    assert_eq!(rows(&desk.grade("class.zip")), wanted);
    for (name, bytes) in files {
        desk.write(&format!("unpacked/week 1/{name}"), bytes);
    }
    assert_eq!(rows(&desk.grade("unpacked")), wanted);
}

#[test]
fn moodle_in_folders_or_flat() {
    let two_labs = zip(&[("a/stats.rs", &tagged("zoe")), ("b/alias.rs", b"")]);
    assert_rows(
        &[
            ("Zoe_9_assignsubmission_file/labs.zip", &two_labs),
            ("Zoe_9_assignsubmission_onlinetext/onlinetext.html", b""),
            (
                "Ana Puig_1_assignsubmission_file_/a/b/stats.rs",
                &tagged("1"),
            ),
            ("Ana Puig_2_assignsubmission_file_stats.rs", &tagged("2")),
            ("Ana Puig_2_assignsubmission_file_alias.rs", b""),
            ("Àlex_3_assignsubmission_onlinetext_onlinetext.html", b""),
            (
                "Default group_assignsubmission_file_heirloom-lab.toml",
                MARKER,
            ),
        ],
        &[
            "Àlex: error",
            "Ana Puig: 1",
            "Ana Puig: 2",
            "Default group: missing",
            "Zoe: zoe",
        ],
    );
}

#[test]
fn names_that_only_look_like_canvas_stay_apart() {
    for start in ["lab_1", "poo_2026"] {
        let [ana, pau] = ["1001_ana", "1002_pau"].map(|who| format!("{start}_{who}"));
        assert_rows(
            &[
                (&format!("{ana}/stats.rs"), &tagged("ana")),
                (
                    &format!("{pau}.zip"),
                    &zip(&[("stats.rs.txt", &tagged("pau"))]),
                ),
            ],
            &[&format!("{ana}: ana"), &format!("{pau}: pau")],
        );
    }
}

#[test]
fn a_course_code_and_a_year_are_no_canvas_user() {
    let names = [
        "poo_2025_1487004_vila",
        "poo_2026_1587001_puig",
        "poo_2026_1587002_roca",
        "poo_2026_1587003_sala",
    ];
    for class in [&names[..], &names[1..], &names[1..2]] {
        let desk = Desk::with(&[]);
        for name in class {
            desk.write(
                &format!("class/{name}.zip"),
                &zip(&[("stats.rs", &tagged(name))]),
            );
        }
        let rows = rows(&desk.grade("class"));
        assert_eq!(rows.len(), class.len());
        for (row, name) in rows.iter().zip(class) {
            assert!(row.ends_with(&format!("{name}: {name}")), "{row}");
        }
    }
}

#[test]
fn loose_files_that_may_be_two_students_stop_the_run_unless_the_gradebook_knows_them() {
    let gradebook = b"Student,ID,Section,Lab (1)\nPoints Possible,,,10\nPoo,2026,A,\n";
    let desk = Desk::with(&[
        ("class/poo_2026_1587001_stats.rs", &tagged("a")),
        ("class/poo_2026_1587002_alias.rs", &tagged("b")),
        ("grades.csv", gradebook),
    ]);
    desk.grade("class")
        .complains(1, "cannot tell whether poo_2026_1587001_stats.rs");
    desk.run("lab grade class --only stats --gradebook grades.csv")
        .prints("Poo,2026,A,0");
}

#[test]
fn work_under_another_name_is_named_beside_an_untouched_lab() {
    let desk = Desk::with(&[
        ("ana/stats.rs", b""),
        ("ana/stats_final.rs", b""),
        ("ana/solutions/stats.rs", b""),
    ]);
    desk.grade("ana")
        .complains(1, "the answer to stats may be in stats_final.rs")
        .complains(1, "solutions/");
}

#[test]
fn the_marks_never_replace_what_is_graded() {
    let class = zip(&[("ana/stats.rs", b"")]);
    let desk = Desk::with(&[("class.zip", &class)]);
    desk.grade("class.zip --output ./class.zip")
        .complains(1, "is being graded");
    assert_eq!(fs::read(desk.path("class.zip")).unwrap(), class);
}

#[test]
fn canvas() {
    assert_rows(
        &[
            ("nunezcarme_7003_90003_stats.rs", &tagged("first")),
            ("nunezcarme_LATE_7003_90009_stats-1.rs", &tagged("second")),
            (
                "puig_7004_90004_labs-1.tar.gz",
                &tar_gz(&[("./labs/stats.rs", &tagged("puig"))]),
            ),
            ("roca_7005_text.html", b""),
            ("anon_x1Y2z_90006_report.pdf", b""),
        ],
        &[
            "anon_x1Y2z: error",
            "nunezcarme: second",
            "puig: puig",
            "roca: error",
        ],
    );
}

#[test]
fn a_download_of_one_student_is_named_after_the_student() {
    assert_rows(
        &[("Ana_1_assignsubmission_file/a.pdf", b"")],
        &["Ana: error"],
    );
    assert_rows(&[("ana_1_100_a.pdf", b"")], &["ana: error"]);
}

#[test]
fn files_that_a_shell_lists_one_by_one_still_make_one_row() {
    let desk = Desk::with(&[
        ("ana_1_100_alias.rs", b""),
        ("ana_1_101_stats.rs", &tagged("ana")),
    ]);
    assert_eq!(
        rows(&desk.grade("ana_1_100_alias.rs ana_1_101_stats.rs")),
        ["ana: ana"]
    );
}
