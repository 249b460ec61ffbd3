//! Folders as teachers receive them, and the three forms of the marks.

use std::fs;

use crate::folder::*;
use crate::run::*;

#[test]
fn the_table_gives_each_status_its_cause_and_leaves_the_folder_alone() {
    let root = tempfile::tempdir().unwrap();
    let ana = Folder::blank(root.path(), "ana");
    ana.answer("stats", ana.solution("stats"));
    ana.answer("combat", ana.solution("combat").replace("+= 1", "+= 2"));
    ana.answer("alias", "\nfn main() { let }");
    ana.answer("revolver", "fn main() {");
    ana.answer("round", "");
    let before = ana.contents();

    grade(&[&ana.0], &[])
        .prints("  stats            passed\n")
        .prints("failed            the_stronger_takes_a_life: got (5, 1), wanted (4, 1)\n")
        .prints("does not compile  line 2: error")
        .prints("does not compile  at the end of the file: error")
        .prints("does not compile  in the tests: error[E0")
        .prints("missing           there is no exercises/1_state/brackets.rs")
        .prints(" 1/24 passed  ana\n");
    assert_eq!(ana.contents(), before);
}

#[test]
fn files_saved_on_windows_grade_the_same() {
    let root = tempfile::tempdir().unwrap();
    let folder = Folder::blank(root.path(), "Núria Peó");
    let windows = |text: String| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let marker = folder.0.join("heirloom-lab.toml");
    fs::write(&marker, windows(fs::read_to_string(&marker).unwrap())).unwrap();
    folder.answer("stats", windows(folder.solution("stats")));
    folder.answer(
        "combat",
        Vec::from_iter(
            windows(folder.solution("combat"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        ),
    );
    folder.answer(
        "round",
        [b"// for\xe7a\r\n", folder.solution("round").as_bytes()].concat(),
    );

    let marks = &grade(&[&folder.0], &["--json"]).json()[0];
    assert_eq!(
        (&marks["submission"], &marks["passed"]),
        (&"Núria Peó".into(), &3.into())
    );
}

#[test]
fn a_folder_that_is_no_pack_is_named_and_the_rest_are_graded() {
    let root = tempfile::tempdir().unwrap();
    let marker = |name, text| {
        fs::write(
            Folder::blank(root.path(), name).0.join("heirloom-lab.toml"),
            text,
        )
        .unwrap()
    };
    marker("ana", "pack_version = 1");
    marker("future", "pack_version = 99");
    marker("garbled", "<<<<");
    fs::create_dir(root.path().join("photos")).unwrap();
    fs::remove_file(
        Folder::blank(root.path(), "lost")
            .0
            .join("heirloom-lab.toml"),
    )
    .unwrap();
    Folder::blank(root.path(), "deep/er/labs");
    for archive in ["ana.zip", "marta.tar.gz"] {
        fs::write(root.path().join(archive), "").unwrap();
    }

    let run = grade(&[root.path(), &root.path().join("nowhere")], &["--json"]);
    run.complains(1, "future: it has pack version 99")
        .complains(1, "garbled: heirloom-lab.toml should hold")
        .complains(1, "photos: it is not a lab folder")
        .complains(1, "nowhere")
        .complains(1, "Copy that file in")
        .complains(1, "labs?")
        .complains(1, "marta.tar.gz: it is not a folder")
        .complains(1, "7 folders could not be graded");
    assert_eq!(
        Vec::from_iter(run.json().iter().map(|marks| marks["submission"].clone())),
        ["ana"]
    );
}

#[test]
fn an_archive_is_reported_even_if_only_one_student_is_unpacked() {
    let root = tempfile::tempdir().unwrap();
    let ana = Folder::blank(root.path(), "ana");
    fs::write(root.path().join("pau.zip"), "").unwrap();
    let run = grade(&[root.path()], &["--json"]);
    assert_eq!(
        run.complains(1, "pau.zip: it is not a folder").json().len(),
        1
    );

    // Inside a pack, an archive is the student's own business.
    fs::write(ana.0.join("backup.zip"), "").unwrap();
    grade(&[&ana.0], &[]).prints("passed  ana");
}

#[test]
fn folders_with_one_name_are_told_apart() {
    let root = tempfile::tempdir().unwrap();
    Folder::blank(root.path(), "ana/labs");
    Folder::blank(root.path(), "pau/labs");
    for dirs in [&["ana/labs", "pau/labs"][..], &["ana", "pau"], &["."]] {
        let run = finish(
            command()
                .args(["lab", "grade"])
                .args(dirs)
                .current_dir(root.path()),
        );
        run.prints("passed  ana/labs\n")
            .prints("passed  pau/labs\n");
    }
}

#[test]
fn csv_keeps_names_as_text() {
    let root = tempfile::tempdir().unwrap();
    let names = [
        ("=1+1", "'=1+1"),
        ("-2", "'-2"),
        ("@a", "'@a"),
        (" +3", "' +3"),
        ("a;=b", "a;'=b"),
        ("Peó, Núria", "Peó, Núria"),
    ];
    let folders = names.map(|(name, _)| Folder::blank(root.path(), name));
    let run = grade(&folders.each_ref().map(|folder| &*folder.0), &["--csv"]);

    let mut csv = csv::Reader::from_reader(run.out.strip_prefix('\u{feff}').unwrap().as_bytes());
    assert!(
        csv.headers()
            .unwrap()
            .iter()
            .take(4)
            .eq(["submission", "passed", "total", "stats"])
    );
    let rows = Vec::from_iter(
        csv.records()
            .map(|row| Vec::from_iter(row.unwrap().iter().take(4)).join("|")),
    );
    assert_eq!(rows, names.map(|(_, cell)| format!("{cell}|0|24|missing")));
}

#[test]
fn a_machine_that_cannot_grade_says_so() {
    let root = tempfile::tempdir().unwrap();
    let ana = Folder::blank(root.path(), "ana");
    let with = |name, value| {
        finish(
            command()
                .args(["lab", "grade"])
                .arg(&ana.0)
                .env(name, value),
        )
    };
    with("PATH", "").complains(1, "needs cargo on the path");
    with("RUSTC", PROGRAM).complains(1, "cannot build and run an empty program");
    grade(&[&ana.0], &["--timeout", "0"]).complains(1, "from 0.1 to 3600");
    heirloom("lab grade --help")
        .prints("with your rights")
        .prints("container");
}
