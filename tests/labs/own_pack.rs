//! A teacher's own rustlings pack: checked, handed out and graded.

use std::fs;
use std::path::{Path, PathBuf};

use crate::folder::{grade, verdict};
use crate::run::*;

const INFO: &str = r#"
format_version = 1
# Only the teacher should read this comment.
exercises = [
    { name = "hello", test = false, hint = "" },
    { name = "bank", dir = "money", points = 6, hint = "" },
]"#;

const MANIFEST: &str = r#"
bin = [{ name = "stale", path = "gone.rs" }]
package = { name = "exam", version = "1.2.3", edition = "2021" }
"#;

const BANK_TESTS: &str = r#"
fn main() {}
#[cfg(test)]
fn rich() -> u32 { 100 }
#[cfg(test)]
mod checks {
    use super::*;
    #[test]
    fn nothing_taken() { assert_eq!(take(rich(), 0), 100); }
    #[test]
    fn some_taken() -> Result<(), String> {
        match crate::take(rich(), 1) { 99 => Ok(()), other => Err(format!("{other} left")) }
    }
    mod errors {
        #[test]
        #[should_panic(expected = "overdrawn")]
        fn too_much() { super::take(1, 2); }
    }
    #[test]
    #[ignore]
    fn never_run() { panic!() }
    #[test]
    #[cfg(any())]
    fn for_another_system() { panic!() }
}"#;

const PRIVATE: &str = "#[test] fn all_taken() { assert_eq!(take(4321, 4321), 0, \"SECRET\"); }";
const RIGHT: &str = "have.checked_sub(sum).expect(\"overdrawn\")";

fn bank(body: &str) -> String {
    format!("fn take(have: u32, sum: u32) -> u32 {{ {body} }}{BANK_TESTS}")
}

fn write(root: &Path, path: &str, text: &str) {
    fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
    fs::write(root.join(path), text).unwrap();
}

fn pack(root: &Path) -> PathBuf {
    let pack = root.join("exam");
    for (path, text) in [
        ("info.toml", INFO),
        ("Cargo.toml", MANIFEST),
        ("notes.md", "SECRET"),
        ("exercises/hello.rs", "fn main() { todo!() }"),
        ("solutions/hello.rs", "fn main() { /* SECRET */ }"),
        ("exercises/money/bank.rs", &bank("have")),
        ("solutions/money/bank.rs", &bank(RIGHT)),
        ("private/money/bank.rs", PRIVATE),
    ] {
        write(&pack, path, text);
    }
    pack
}

fn new(folder: &Path, pack: &Path, flags: &[&str]) -> Run {
    finish(
        command()
            .args(["lab", "new"])
            .arg(folder)
            .arg("--pack")
            .arg(pack)
            .args(flags),
    )
}

fn check(pack: &Path) -> Run {
    finish(command().args(["lab", "check"]).arg(pack))
}

fn all_text(folder: &Path) -> String {
    let files = walkdir::WalkDir::new(folder).into_iter();
    files
        .filter_map(|file| fs::read_to_string(file.unwrap().path()).ok())
        .collect()
}

#[test]
fn students_get_no_private_test_and_no_solution_unasked() {
    let root = tempfile::tempdir().unwrap();
    let (pack, ana, model) = (
        pack(root.path()),
        root.path().join("ana"),
        root.path().join("model"),
    );
    new(&ana, &pack, &[])
        .prints("Wrote 2 exercises")
        .prints("cargo run --bin hello");
    let text = all_text(&ana);
    assert!(text.contains("pack = \"exam\""));
    assert!(
        ["SECRET", "overdrawn\") }", "Only the teacher", "stale"]
            .iter()
            .all(|secret| !text.contains(secret))
    );

    new(&model, &pack, &["--solutions", "--only", "money"]).prints("Wrote 1 exercise ");
    let text = all_text(&model);
    assert!(text.contains(RIGHT) && !text.contains("SECRET") && !text.contains("hello"));

    grade(&[&ana], &[]).complains(1, "--pack");
    new(&root.path().join("x"), &pack, &["--only", "bnak"])
        .complains(1, "the nearest name is bank");
}

#[test]
fn each_kind_of_test_counts_and_earns_its_share() {
    let root = tempfile::tempdir().unwrap();
    let pack = pack(root.path());
    let all_but_the_private_one = format!("if have == sum {{ 7 }} else {{ {RIGHT} }}");
    let cases = [
        (RIGHT, "passed: ", 6.0),
        ("have", "failed: some_taken: Error: \"100 left\"", 0.0),
        (
            "have.saturating_sub(sum)",
            "failed: too_much: Error: it did not panic",
            4.0,
        ),
        (
            "have - sum",
            "failed: too_much: Error: it panicked with \"attempt to subtract",
            4.0,
        ),
        (
            "if sum == 1 { std::process::exit(0) } else { have.checked_sub(sum).expect(\"overdrawn\") }",
            "failed: ended before",
            4.0,
        ),
        (
            &all_but_the_private_one,
            "failed: the private test all_taken failed",
            4.0,
        ),
        ("oops", "does_not_compile: line 1: error[E0425]", 0.0),
    ];
    let folders = cases.iter().enumerate().map(|(number, (body, ..))| {
        let folder = root.path().join(number.to_string());
        new(&folder, &pack, &["--only", "bank"]).prints("Wrote");
        write(&folder, "exercises/money/bank.rs", &bank(body));
        folder
    });
    let folders: Vec<_> = folders.collect();
    let folders: Vec<_> = folders.iter().map(PathBuf::as_path).collect();
    let feedback = root.path().join("feedback");
    let flags = [
        "--json",
        "--partial",
        "--only",
        "bank",
        "--pack",
        pack.to_str().unwrap(),
        "--feedback",
        feedback.to_str().unwrap(),
    ];
    let run = grade(&folders, &flags);
    assert_eq!(run.prints("").json().len(), cases.len());
    for (marks, (body, wanted, score)) in run.json().iter().zip(cases) {
        assert!(
            verdict(marks, "bank").starts_with(wanted),
            "{body}: {marks}"
        );
        assert_eq!(
            (&marks["score"], &marks["max_score"]),
            (&score.into(), &6.0.into()),
            "{body}"
        );
        assert_eq!(marks["exercises"][0]["attempted"], body != "have");
        assert!(marks["pack_version"].is_null());
    }
    let told = all_text(&feedback) + &run.out;
    assert!(told.contains("all_taken") && !told.contains("SECRET") && !told.contains("4321"));
}

#[test]
fn a_file_is_untouched_only_if_all_that_is_graded_is_the_starter() {
    let root = tempfile::tempdir().unwrap();
    let pack = pack(root.path());
    let hello = "fn main() { assert_eq!(\"a  b\".len(), 3); }\n#[cfg(test)] mod tests {}";
    write(&pack, "exercises/hello.rs", hello);
    let starter = bank("// TODO\nhave");
    write(&pack, "exercises/money/bank.rs", &starter);

    let untouched = [
        ("bank", starter.replace("nothing_taken", "an_older_test")),
        ("bank", starter.replace("{ 100 }", "{ 200 }")),
        ("bank", starter.replace(BANK_TESTS, "fn main() {}")),
        ("bank", starter.replace('\n', "\r\n\t")),
        ("hello", hello.replace("{ ", "{\n    ")),
    ];
    let attempted = [
        ("bank", starter.replace("TODO\nhave", "TODO have\n")),
        ("bank", starter.replace("TODO", "I am stuck")),
        ("bank", format!("{starter} fn below_the_tests() {{}}")),
        ("bank", format!("{starter} #[cfg(test)] fn mine() {{}}")),
        ("bank", format!("{starter} }}")),
        ("hello", hello.replace("a  b", "a b")),
        ("hello", hello.replace("tests {}", "tests { fn f() {} }")),
    ];
    let class = root.path().join("class");
    let cases = untouched.iter().chain(&attempted).enumerate();
    for (number, (name, text)) in cases.clone() {
        write(&class, &format!("student{number:02}/{name}.rs"), text);
    }
    let run = grade(&[&class], &["--json", "--pack", pack.to_str().unwrap()]);
    for (number, (name, text)) in cases {
        let mark = &run.json()[number]["exercises"][usize::from(*name == "bank")];
        assert_ne!(mark["status"], "missing", "{text}");
        assert_eq!(mark["attempted"], number >= untouched.len(), "{text}");
    }
}

#[test]
fn check_names_each_exercise_that_would_be_marked_wrongly() {
    let root = tempfile::tempdir().unwrap();
    let pack = pack(root.path());
    check(&pack)
        .prints("2 exercises: each starter fails, and each solution passes")
        .prints("7 points, and 1 private test.");

    write(&pack, "exercises/hello.rs", "fn main() {}");
    fs::remove_file(pack.join("solutions/hello.rs")).unwrap();
    write(
        &pack,
        "exercises/money/bank.rs",
        &bank(RIGHT).replace("0), 100", "0), todo!()"),
    );
    let run = check(&pack);
    run.complains(1, "2 of 2 exercises");
    for wanted in [
        "hello: the starter already passes",
        "hello: there is no solutions/hello.rs",
        "bank: the solution",
        "The solution changes the tests",
    ] {
        assert!(run.out.contains(wanted), "{wanted}: {run:#?}");
    }
}

#[test]
fn a_faulty_pack_is_refused_with_the_cause() {
    for (path, text, cause) in [
        (
            "info.toml",
            "exercises = [\n{ nam = 1 }]",
            "info.toml, line 2",
        ),
        (
            "info.toml",
            &INFO.replace("\"hello\"", "\"../hello\""),
            "only letters",
        ),
        (
            "info.toml",
            &INFO.replace("\"hello\"", "\"hullo\""),
            "there is no exercises/hullo.rs",
        ),
        (
            "info.toml",
            &INFO.replace("\"bank\"", "\"hello\""),
            "lists hello twice",
        ),
        ("info.toml", &INFO.replace("6", "-1"), "`points` is -1"),
        ("Cargo.toml", "", "no [package]"),
        ("private/bank.rs", PRIVATE, "belongs to no exercise"),
        ("Private/bank.rs", PRIVATE, "put it in private/"),
    ] {
        let root = tempfile::tempdir().unwrap();
        let pack = pack(root.path());
        write(&pack, path, text);
        check(&pack).complains(1, cause);
    }
    heirloom("lab check v99").complains(1, "there is no pack v99");
}

#[test]
fn a_dependency_is_built_once_and_its_failure_keeps_its_cause() {
    let root = tempfile::tempdir().unwrap();
    let pack = pack(root.path());
    write(
        &pack,
        "Cargo.toml",
        &format!("{MANIFEST}dependencies.my-kit = {{ path = \"kit\", package = \"kit\" }}"),
    );
    write(
        &pack,
        "kit/Cargo.toml",
        "package = { name = \"kit\", edition = \"2024\" }",
    );
    write(&pack, "kit/src/lib.rs", "pub fn greet() {}");
    write(&pack, "solutions/hello.rs", "fn main() { my_kit::greet() }");
    check(&pack).prints("each solution passes");
    new(&root.path().join("ana"), &pack, &[]).prints("Wrote");
    assert!(root.path().join("ana/kit/src/lib.rs").is_file());

    write(&pack, "kit/src/lib.rs", "compile_error!(\"broken kit\");");
    finish(
        command()
            .args(["lab", "check"])
            .arg(&pack)
            .env("CARGO_TERM_COLOR", "always"),
    )
    .complains(1, "error: broken kit");
}
