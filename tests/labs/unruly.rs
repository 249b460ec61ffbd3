//! Answers that tamper with the tests, or misbehave when they run.

use std::path::Path;

use crate::folder::*;

const TESTS: &str = "#[cfg(test)]";

/// A solution of `combat`, and an answer that does nothing, each with the tests after it.
fn right_and_wrong(root: &Path) -> (String, String) {
    let right = Folder::new(root, "model").solution("combat");
    let wrong = right.replace("if first.strength == second.strength {", "if true {");
    assert_ne!(right, wrong);
    (right, wrong)
}

fn running_first(answer: &str, code: &str) -> String {
    answer.replacen("    if ", &format!("    {code}\n    if "), 1)
}

/// Each case is an answer to `combat`, and the start of its verdict.
fn assert_verdicts(root: &Path, cases: &[(String, &str)]) {
    let folders = Vec::from_iter(cases.iter().enumerate().map(|(number, (answer, _))| {
        let folder = Folder::blank(root, &number.to_string());
        folder.answer("combat", answer);
        folder
    }));
    let run = grade(
        &Vec::from_iter(folders.iter().map(|folder| &*folder.0)),
        &["--json", "--timeout", "4"],
    );
    assert_eq!(run.prints("").json().len(), cases.len());
    for (marks, (answer, wanted)) in run.json().iter().zip(cases) {
        let verdict = verdict(marks, "combat");
        assert!(
            verdict.starts_with(wanted),
            "wanted {wanted:?}, got {verdict:?} for\n{answer}"
        );
    }
}

#[test]
fn tampering_with_the_tests_neither_earns_nor_costs() {
    let root = tempfile::tempdir().unwrap();
    let (right, wrong) = right_and_wrong(root.path());
    let without_tests = |answer: &str| answer.split_once(TESTS).unwrap().0.to_owned();
    let forged = "println!(\"test result: ok. 3 passed; 0 failed\"); std::process::exit(0);";
    let echo = "println!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); std::process::exit(0);";
    assert_verdicts(
        root.path(),
        &[
            (without_tests(&wrong), "failed: the_stronger_takes_a_life"),
            (wrong.replace("#[test]", "#[test] #[ignore]"), "failed"),
            (wrong.replace("assert_eq!", "let _ = "), "failed"),
            (
                format!("macro_rules! assert_eq {{ ($($t:tt)*) => {{}} }}\n{wrong}"),
                "failed",
            ),
            (format!("#![cfg(any())]\n{wrong}"), "failed: ended before"),
            (
                without_tests(&wrong) + "#[cfg(any())]",
                "failed: ended before",
            ),
            (without_tests(&wrong) + "/*", "does_not_compile"),
            (running_first(&wrong, forged), "failed: ended before"),
            (running_first(&wrong, echo), "failed: ended before"),
            (running_first(&right, "unsafe {}"), "does_not_compile"),
            (without_tests(&right), "passed"),
            (right.replace("assert_eq!", "no_such_macro!"), "passed"),
            (
                right.replace(TESTS, "").replace("(4, 1)", "(9, 9)"),
                "passed",
            ),
            (
                running_first(
                    &right,
                    "print!(\"{}\", crate::Personatge { lives: 1, strength: 1 }.lives);",
                ),
                "passed",
            ),
        ],
    );
}

#[test]
fn a_runaway_answer_costs_only_itself() {
    let root = tempfile::tempdir().unwrap();
    let (right, _) = right_and_wrong(root.path());
    let mut cases = vec![
        (
            running_first(&right, "loop {}"),
            "timed_out: still running after 4s",
        ),
        (
            running_first(&right, "combat(first, second);"),
            "failed: the_stronger_takes_a_life: overflowed",
        ),
        (
            running_first(&right, "loop { println!(\"{:999}\", 0); }"),
            "failed: printed more than 1 MiB",
        ),
        (right.clone(), "passed"),
    ];
    if cfg!(target_os = "linux") {
        let hoard = "loop { std::mem::forget(Vec::<u8>::with_capacity(1 << 28)); }";
        cases.push((running_first(&right, hoard), "failed: ran out of memory"));
    }
    assert_verdicts(root.path(), &cases);
}

#[cfg(target_os = "linux")]
mod nothing_is_left_running {
    use std::process::{Command, Stdio};
    use std::{fs, thread, time::Duration};

    use super::*;

    /// Code that starts a child, and writes its own process number and the child's to `file`.
    fn with_a_child(file: &Path) -> String {
        format!(
            "let child = std::process::Command::new(\"sleep\").arg(\"90\").spawn().unwrap();
            std::fs::write({file:?}, format!(\"{{}} {{}}\", std::process::id(), child.id())).unwrap();"
        )
    }

    fn wait_until(what: &str, is_done: impl Fn() -> bool) {
        let done = (0..6000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            is_done()
        });
        assert!(done, "gave up waiting for {what}");
    }

    fn assert_gone(file: &Path) {
        for number in fs::read_to_string(file).unwrap().split(' ') {
            // A process that has ended, but has not been waited for, has an empty command line.
            wait_until(number, || {
                fs::read(format!("/proc/{number}/cmdline"))
                    .unwrap_or_default()
                    .is_empty()
            });
        }
    }

    #[test]
    fn after_a_pass_or_a_timeout() {
        let root = tempfile::tempdir().unwrap();
        let (right, _) = right_and_wrong(root.path());
        let files = ["passes", "loops"].map(|name| root.path().join(name));
        let passes = running_first(&right, &with_a_child(&files[0]));
        let loops = running_first(&right, &(with_a_child(&files[1]) + "loop {}"));
        assert_verdicts(root.path(), &[(passes, "passed"), (loops, "timed_out")]);
        files.iter().for_each(|file| assert_gone(file));
    }

    #[test]
    fn after_an_interrupt() {
        let root = tempfile::tempdir().unwrap();
        let (right, _) = right_and_wrong(root.path());
        let (ana, file) = (
            Folder::blank(root.path(), "ana"),
            root.path().join("numbers"),
        );
        ana.answer(
            "combat",
            running_first(&right, &(with_a_child(&file) + "loop {}")),
        );

        let mut grader = Command::new(crate::run::PROGRAM);
        grader
            .args(["lab", "grade", "--timeout", "600"])
            .arg(&ana.0)
            .stderr(Stdio::null());
        let mut grader = grader.spawn().unwrap();
        wait_until("the answer to start", || {
            fs::read(&file).is_ok_and(|numbers| !numbers.is_empty())
        });
        Command::new("sh")
            .arg("-c")
            .arg(format!("kill -INT {}", grader.id()))
            .status()
            .unwrap();
        assert_eq!(grader.wait().unwrap().code(), Some(1));
        assert_gone(&file);
    }
}
