//! Telling a class from a student, and naming the rows.

use super::*;

#[test]
fn a_student_with_nothing_to_grade_has_a_row_and_the_rest_are_graded() {
    let desk = Desk::with(&[
        ("class/future/heirloom-lab.toml", b"pack_version = 99"),
        ("class/garbled/heirloom-lab.toml", b"<<<<"),
        ("class/photos/", b""),
        ("class/pdf/report.pdf", b""),
        ("class/lost/exercises/1_state/stats.rs", &tagged("lost")),
        ("class/marta.tar.gz", b""),
        ("class/rar.rar", b"Rar!"),
        ("class/marks.csv", b""),
        ("class/.DS_Store", b""),
        ("class/__MACOSX/ana/._stats.rs", b""),
    ]);
    let run = desk
        .labs(&["class/ana", "class/deep/er/labs", "class/.dot"])
        .grade("class nowhere");
    run.complains(1, "future: it has pack version 99")
        .complains(1, "garbled: heirloom-lab.toml should hold")
        .complains(1, "photos: it is not a lab folder")
        .complains(1, "there is only report.pdf")
        .complains(1, "marta.tar.gz: it is a damaged archive")
        .complains(1, "rar.rar: it is not a zip, tar or tar.gz")
        .complains(1, "marks.csv is not graded")
        .complains(1, "cannot read nowhere");
    assert!(!run.err.contains("DS_Store") && !run.err.contains("MACOSX"));
    assert_eq!(
        rows(&run),
        [
            ".dot: missing",
            "ana: missing",
            "deep/er/labs: missing",
            "future: error",
            "garbled: error",
            "lost: lost",
            "marta: error",
            "pdf: error",
            "photos: error",
            "rar: error",
            "nowhere: error",
        ]
    );
}

#[test]
fn a_class_is_one_even_if_a_single_student_has_work() {
    let desk = Desk::with(&[("class/pau.zip", b""), ("class/stats.rs", b"")]).labs(&["class/ana"]);
    let run = desk.grade("class");
    assert_eq!(
        rows(run.complains(1, "stats.rs is not graded")),
        ["ana: missing", "pau: error"]
    );

    // Inside a lab, an archive is the student's own business.
    desk.write("class/ana/backup.zip", b"");
    assert_eq!(rows(&desk.grade("class/ana")), ["ana: missing"]);
}

#[test]
fn folders_with_one_name_are_told_apart() {
    let desk = Desk::with(&[]).labs(&["ana/labs", "pau/labs"]);
    for paths in ["ana/labs pau/labs", "ana pau", ".", ". ana"] {
        assert_eq!(
            rows(&desk.grade(paths)),
            ["ana/labs: missing", "pau/labs: missing"]
        );
    }
}

#[test]
fn rows_follow_the_arguments_and_then_the_alphabet() {
    let desk = Desk::with(&[]).labs(&["z", "a/b/Zoe", "a/b/A\u{300}lex", "a/b/bru"]);
    let wanted = [
        "z: missing",
        "Àlex: missing",
        "bru: missing",
        "Zoe: missing",
    ];
    assert_eq!(rows(&desk.grade("z a")), wanted);
}

#[test]
fn students_never_merge() {
    // One of them was unpacked straight into the class's folder.
    let labs = ["class", "class/mar", "class/late/mar", "class/late/joan"];
    let desk = Desk::with(&[(
        "class/mar.vidal.zip",
        &zip(&[("stats.rs", &tagged("vidal"))]),
    )]);
    assert_eq!(
        rows(&desk.labs(&labs).grade("class")),
        [
            "class: missing",
            "late/joan: missing",
            "late/mar: missing",
            "mar: missing",
            "mar.vidal: vidal"
        ]
    );
}

#[test]
fn a_lab_unpacked_into_the_class_swallows_nobody() {
    let desk = Desk::with(&[
        (&format!("class/{STATS}"), &tagged("someone")),
        (&format!("class/ana/{STATS}"), &tagged("ana")),
    ]);
    assert_eq!(rows(&desk.grade("class")), ["ana: ana", "class: someone"]);
}

#[test]
fn a_group_has_a_row_for_each_student_even_if_only_one_has_work() {
    let desk = Desk::with(&[
        ("class/g1/ana/stats.rs", &tagged("ana")),
        ("class/g1/pau.rar", b"Rar!"),
        ("class/g1/ona/informe.pdf", b""),
        ("class/mar/practica/stats.rs", &tagged("mar")),
        ("class/mar/docs/informe.pdf", b""),
        ("class/mar/diagramas/a.png", b""),
        ("class/pol/lab/stats.rs", &tagged("pol")),
        ("class/pol/lab - copia/stats.rs", &tagged("copy")),
    ]);
    let wanted = [
        "g1/ana: ana",
        "g1/ona: error",
        "g1/pau: error",
        "mar/practica: mar",
        "pol: pol",
    ];
    assert_eq!(rows(&desk.grade("class")), wanted);
}

#[test]
fn what_cannot_be_read_is_an_error_if_an_answer_may_be_in_it() {
    let desk = Desk::with(&[
        ("class/ana/stats.rs", &tagged("ana")),
        ("class/ana/photos.rar", b"Rar!"),
        ("class/pau/work.rar", b"Rar!"),
    ]);
    let run = desk.labs(&["class/pau"]).grade("class");
    let rows = run.complains(1, "cannot read ana/photos.rar").json();
    assert!(rows[0]["error"].is_null());
    assert!(rows[1]["error"].as_str().unwrap().contains("work.rar"));
}

#[test]
fn a_later_upload_a_link_or_a_file_that_is_not_text_is_no_zero() {
    let desk = Desk::with(&[
        ("ana_7001_901_stats.rs", &tagged("ana")),
        ("ana_7001_902_lab-1.rar", b"Rar!"),
        ("ona_7002_903_stats.rs", &[0; 900]),
        ("pau_7003_904_stats.rs", b""),
        ("pau_7003_link.html", b""),
    ]);
    desk.grade(".")
        .complains(1, "0 graded, 3 could not be graded");
}

#[test]
fn one_students_files_stay_together() {
    let desk = Desk::with(&[
        ("ana/1_state/Stats.rs", &tagged("ana")),
        ("ana/3_copies/alias.rs", b""),
        ("ana/photos/me.png", b""),
        (
            "pau.zip",
            &zip(&[("labs/stats.rs", &tagged("pau")), ("docs/a.pdf", b"")]),
        ),
    ]);
    assert_eq!(rows(&desk.grade("ana")), ["ana: ana"]);
    assert_eq!(rows(&desk.grade("pau.zip")), ["pau: pau"]);
    assert_eq!(rows(&desk.grade("ana/1_state/Stats.rs")), ["Stats.rs: ana"]);
}

#[cfg(unix)]
#[test]
fn links_and_pipes_are_named_and_earn_nothing() {
    let desk = Desk::with(&[
        ("class/ana/exercises/1_state/stats.rs", &tagged("ana")),
        ("class/file/exercises/1_state/", b""),
        ("class/own/draft.txt", &tagged("own")),
        ("class/own/exercises/1_state/", b""),
    ]);
    let desk = desk.labs(&[
        "class/ana",
        "class/file",
        "class/folder",
        "class/own",
        "class/pipe",
    ]);
    let link =
        |to: &str, from: &str| std::os::unix::fs::symlink(desk.path(to), desk.path(from)).unwrap();
    link(
        &format!("class/ana/{STATS}"),
        &format!("class/file/{STATS}"),
    );
    link("class/ana/exercises", "class/folder/exercises");
    link("class/ana", "class/whole");
    link("class/own/draft.txt", &format!("class/own/{STATS}"));
    link("class", "class/ana/loop");
    let mut mkfifo = std::process::Command::new("mkfifo");
    assert!(
        mkfifo
            .arg(desk.path("class/pipe/stats.rs"))
            .status()
            .unwrap()
            .success()
    );

    let run = desk.grade("class");
    run.complains(
        1,
        "file: cannot read exercises/1_state/stats.rs: it is a link",
    )
    .complains(1, "folder/exercises: it is a link")
    .complains(1, "stats.rs: it is not an ordinary file");
    let wanted = [
        "ana: ana",
        "file: missing",
        "folder: missing",
        "own: own",
        "pipe: missing",
        "whole: error",
    ];
    assert_eq!(rows(&run), wanted);
}

#[test]
fn files_saved_on_windows_grade_the_same() {
    let wide = "\u{feff}compile_error!(\"<força>\");\r\n".encode_utf16();
    let desk = Desk::with(&[
        (
            "bom/heirloom-lab.toml",
            "\u{feff}pack_version = 1\r\n".as_bytes(),
        ),
        (
            "latin/stats.rs",
            &[b"// for\xe7a\r\n", &tagged("latin")[..]].concat(),
        ),
        (
            "wide/stats.rs",
            &Vec::from_iter(wide.flat_map(u16::to_le_bytes)),
        ),
    ]);
    assert_eq!(
        rows(&desk.grade(".")),
        ["bom: missing", "latin: latin", "wide: força"]
    );
}
