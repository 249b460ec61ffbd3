//! Which file is graded when there are several.

use super::*;

#[test]
fn a_changed_file_beats_a_starter_wherever_it_is() {
    let desk = Desk::with(&[]);
    for folder in ["ona", "ona/labs"] {
        desk.run(&format!("lab new --pack v1 --solutions {folder}"))
            .prints("Wrote");
    }
    desk.write(&format!("ona/labs/{STATS}"), &tagged("solved"));
    let run = desk.grade("ona");
    run.complains(
        0,
        "ona: more than one copy of stats: graded ona/labs/, not ona/ (they differ)",
    );
    assert_eq!(rows(&run), ["ona: solved"]);
}

#[test]
fn an_original_beats_its_copies_and_only_canvas_numbers_a_later_one() {
    let in_a_lab = |lab: &str| format!("{lab}/{STATS}");
    let eva = zip(&[
        (&in_a_lab("lab - copia"), &tagged("copy")),
        (&in_a_lab("lab"), &tagged("original")),
    ]);
    let desk = Desk::with(&[
        ("ana/exercises/1_state/stats.rs", &tagged("in place")),
        ("ana/stats.rs", &tagged("loose")),
        ("Eva_5_assignsubmission_file_labs.zip", &eva),
        ("pau/stats.rs", &tagged("original")),
        ("pau/stats (2).rs", &tagged("2")),
        ("pau/stats - copia.rs", &tagged("copy")),
        ("pau/stats-10.rs", &tagged("10")),
        ("roca_LATE_7005_90001_stats.rs", &tagged("0")),
        ("roca_LATE_7005_90002_stats-2.rs", &tagged("2")),
        ("roca_LATE_7005_90003_stats-10.rs", &tagged("10")),
        ("roca_LATE_7005_90004_stats (11).rs", &tagged("11")),
    ]);
    let wanted = [
        "ana: in place",
        "Eva: original",
        "pau: original",
        "roca: 10",
    ];
    assert_eq!(rows(&desk.grade(".")), wanted);
}

#[test]
fn an_archive_and_its_unpacked_folder_are_one_student() {
    let archive = zip(&[("stats.rs", &tagged("laia"))]);
    let desk = Desk::with(&[
        ("laia.roca.zip", &archive),
        ("laia.roca/stats.rs", &tagged("laia")),
    ]);
    let desk = desk.labs(&["pau"]);
    for paths in [".", "laia.roca laia.roca.zip pau"] {
        let run = desk.grade(paths);
        assert_eq!(
            rows(run.complains(0, "they are the same")),
            ["laia.roca: laia", "pau: missing"]
        );
    }
}

#[test]
fn solutions_and_build_folders_hold_no_answers() {
    let desk = Desk::with(&[
        ("ana/solutions/1_state/stats.rs", b"a"),
        ("ana/target/stats.rs", b"a"),
        ("ana/.git/stats.rs", b"a"),
        ("ana/stat.rs", b"a"),
    ]);
    let run = desk.labs(&["ana"]).grade("ana");
    run.prints("there is no exercises/1_state/stats.rs")
        .complains(0, "its place: solutions/, which is never read, stat.rs");
}
