//! One student's folder, from its files to its marks.

use std::fs;

use crate::folder::*;
use crate::run::*;
use crate::unruly::{assert_verdicts, right_and_wrong, running_first};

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
fn only_sets_the_week_and_an_untouched_starter_is_no_attempt() {
    let root = tempfile::tempdir().unwrap();
    let ana = Folder::new(root.path(), "ana");
    ana.answer("stats", ana.solution("stats"));
    let starter = fs::read_to_string(ana.path("exercises", "round")).unwrap();
    ana.answer("round", starter.replace('\n', "\r\n"));

    let marks = &grade(&[&ana.0], &["--json", "--only", "stats,4_abstract"]).json()[0];
    assert_eq!([&marks["passed"], &marks["total"]], [1, 4]);
    let attempted = marks["exercises"]
        .as_array()
        .unwrap()
        .iter()
        .map(|mark| &mark["attempted"]);
    assert!(attempted.eq(&[true, false, false, false]));
    assert!(verdict(marks, "round").starts_with("does_not_compile: line 57"));
    grade(&[&ana.0], &["--only", "stats,"]).complains(1, "no exercise or folder is called");
}

#[test]
fn feedback_has_the_lesson_of_the_first_error() {
    let root = tempfile::tempdir().unwrap();
    let (ana, feedback) = (
        Folder::blank(root.path(), "ana"),
        root.path().join("feedback"),
    );
    ana.answer("stats", "trait T { fn f(&self) -> u8 { self.lives } }");
    // The parser would need a deeper stack for these than a thread usually has.
    ana.answer(
        "combat",
        format!(
            "trait T {{ fn f() {{ x }} }} macro_rules! m {{ () => {{ {}1 }} }}",
            "-".repeat(30_000)
        ),
    );
    ana.answer(
        "round",
        format!(
            "#[cfg(any())] fn f() {{ {}1 }} fn g() {{ x }}",
            "&".repeat(5_000)
        ),
    );
    grade(&[&ana.0], &["--feedback", feedback.to_str().unwrap()]).prints("0/24");
    let file = fs::read_dir(feedback).unwrap().next().unwrap().unwrap();
    assert!(
        fs::read_to_string(file.path())
            .unwrap()
            .contains("heirloom explain field-in-a-default-method")
    );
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

#[test]
fn an_answer_in_two_files_is_left_to_the_teacher() {
    let root = tempfile::tempdir().unwrap();
    let ana = Folder::blank(root.path(), "ana");
    ana.answer("stats", ana.solution("stats"));
    let second = ana.path("exercises", "combat").with_file_name("tariff.rs");
    fs::write(second, "pub fn price() {}").unwrap();
    let with = |line: &str| {
        ana.answer("combat", ana.solution("combat") + line);
        grade(&[&ana.0], &["--json"])
    };
    for line in [
        "mod tariff;",
        "#[path = \"tariff.rs\"] mod prices;",
        "include!(\"tariff.rs\");",
        "const TEXT: &str = include_str!(\"tariff.rs\");",
        "use heirloom_labs::tariff;",
    ] {
        let run = with(line);
        run.complains(1, "combat: it needs a second file");
        assert!(!run.out.contains("does_not_compile"), "{run:#?}");
        assert_eq!(run.json()[0]["passed"], 1);
    }
    with("#[cfg(test)] mod my_tests;").prints("\"passed\":2");
    with("use tariff::price;").prints("does_not_compile");
}

#[test]
fn a_failed_assert_ne_says_that_the_values_should_differ() {
    let root = tempfile::tempdir().unwrap();
    let (right, _) = right_and_wrong(root.path());
    let wanted = "failed: the_stronger_takes_a_life: both values are 7, and they should differ";
    let answer = running_first(&right, "assert_ne!(7, 7);");
    assert_verdicts(root.path(), &[(answer, wanted)]);
}
