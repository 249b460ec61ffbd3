//! A fault of the teacher's machine, or a setting of Cargo's there, is never a student's zero.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::{thread, time::Duration};

use crate::folder::*;
use crate::run::*;
use crate::unruly::{right_and_wrong, running_first};

/// Ana and Pau solve `stats`. Ana also solves `combat`, running `code` first.
fn write_class(root: &Path, code: &str) {
    let (right, _) = right_and_wrong(root);
    let [ana, _] = ["ana", "pau"].map(|name| {
        let folder = Folder::blank(root, name);
        folder.answer("stats", folder.solution("stats"));
        folder
    });
    ana.answer("combat", running_first(&right, code));
    fs::create_dir(root.join("tmp")).unwrap();
}

/// Grades with Cargo's settings in `root/.cargo`, after the shell has run `setup`.
fn grade_class(root: &Path, setup: &str) -> Run {
    let line = format!("{setup}\nexec \"$0\" lab grade ana pau --json --timeout 4");
    let mut shell = Command::new("sh");
    shell.args(["-c", &line, PROGRAM]).current_dir(root);
    shell.env("TMPDIR", root.join("tmp"));
    finish(&mut shell.into())
}

fn configure(root: &Path, config: &str) {
    fs::create_dir_all(root.join(".cargo")).unwrap();
    fs::write(root.join(".cargo/config.toml"), config).unwrap();
}

/// Configures a linker that runs `script` before it links.
fn configure_linker(root: &Path, script: &str) {
    let linker = root.join("linker");
    fs::write(&linker, format!("#!/bin/sh\n{script}\nexec cc \"$@\"\n")).unwrap();
    fs::set_permissions(&linker, fs::Permissions::from_mode(0o755)).unwrap();
    configure(root, &format!("target.'cfg(unix)'.linker = {linker:?}"));
}

/// A script that ends with `fault` the first time only. A confined program can leave no note
/// outside its scratch folder, so `grade_with_one_fault` leaves it.
fn once(root: &Path, fault: &str) -> String {
    let note = root.join("has-failed");
    format!(
        "[ -e {note:?} ] || {{ : > waiting; until [ -e {note:?} ]; do sleep 0.1; done; {fault}; }}"
    )
}

fn grade_with_one_fault(root: &Path) -> Run {
    thread::scope(|scope| {
        let grader = scope.spawn(|| grade_class(root, ""));
        while !grader.is_finished() {
            let mut folders = fs::read_dir(root.join("tmp")).unwrap().flatten();
            if folders.any(|folder| folder.path().join("waiting").exists()) {
                fs::write(root.join("has-failed"), "").unwrap();
            }
            thread::sleep(Duration::from_millis(10));
        }
        assert!(root.join("has-failed").exists());
        grader.join().unwrap()
    })
}

fn for_combat(script: &str) -> String {
    format!("case \"$*\" in *.combat.*) {script};; esac")
}

#[track_caller]
fn assert_only_ana_is_ungraded(run: &Run, cause: &str) {
    run.complains(1, "1 graded, 1 could not")
        .complains(1, cause);
    let [ana, pau] = &run.json()[..] else {
        panic!("not two rows")
    };
    assert!(ana["error"].as_str().unwrap().starts_with("combat: "));
    let marks = ana["exercises"].as_array().unwrap();
    assert!(marks.iter().all(|mark| mark["name"] != "combat"));
    assert_eq!([&ana["passed"], &pau["passed"]], [1, 1]);
}

#[test]
fn a_compiler_or_a_linker_that_is_killed_once_costs_nothing() {
    for fault in ["kill -KILL $PPID", "kill -KILL $$"] {
        let root = tempfile::tempdir().unwrap();
        write_class(root.path(), "");
        configure_linker(root.path(), &for_combat(&once(root.path(), fault)));
        // With no tests of its own, the answer is built only once in each try.
        let ana = Folder(root.path().join("ana"));
        let solution = ana.solution("combat");
        ana.answer("combat", solution.split("#[cfg(test)]").next().unwrap());
        grade_with_one_fault(root.path()).prints("\"passed\":2");
    }
}

#[test]
fn an_answer_that_is_killed_or_stalled_once_costs_nothing() {
    for fault in ["kill -KILL $PPID", "kill -STOP $PPID"] {
        let root = tempfile::tempdir().unwrap();
        let script = once(root.path(), fault);
        let code = format!(
            "std::process::Command::new(\"sh\").args([\"-c\", {script:?}]).status().unwrap();"
        );
        write_class(root.path(), &code);
        grade_with_one_fault(root.path()).prints("\"passed\":2");
    }
}

#[test]
fn a_compiler_that_is_always_killed_leaves_the_row_to_the_teacher() {
    let root = tempfile::tempdir().unwrap();
    write_class(root.path(), "");
    configure_linker(root.path(), &for_combat("kill -KILL $PPID"));
    assert_only_ana_is_ungraded(&grade_class(root.path(), ""), "the compiler was killed");
}

#[test]
fn a_machine_that_breaks_during_the_run_gives_no_zero() {
    let root = tempfile::tempdir().unwrap();
    write_class(root.path(), "");
    let (note, first) = (root.path().join("has-failed"), once(root.path(), "exit 1"));
    let script = format!("[ -e {note:?} ] && exit 1\n{}", for_combat(&first));
    configure_linker(root.path(), &script);
    let run = grade_with_one_fault(root.path());
    run.complains(1, "combat: the grading machine fails with an empty program");
    assert!(!run.out.contains("does_not_compile"), "{run:#?}");
}

#[test]
fn a_low_limit_on_memory_is_named() {
    let root = tempfile::tempdir().unwrap();
    write_class(root.path(), "drop(Vec::<u8>::with_capacity(900 << 20));");
    grade_class(root.path(), "").prints("\"passed\":2");
    let run = grade_class(root.path(), "ulimit -d 800000");
    assert_only_ana_is_ungraded(&run, "combat: the grading machine limits memory");
}

#[test]
fn a_broken_linker_stops_the_run_before_any_mark() {
    let root = tempfile::tempdir().unwrap();
    write_class(root.path(), "");
    configure_linker(root.path(), "echo out of order >&2; exit 1");
    let run = grade_class(root.path(), "");
    run.complains(1, "an empty program")
        .complains(1, "out of order");
    assert_eq!(run.out, "");
}

#[test]
fn a_linker_that_needs_files_outside_the_sandbox_runs_without_it() {
    let root = tempfile::tempdir().unwrap();
    write_class(root.path(), "");
    let needed = root.path().join("linker.conf");
    fs::write(&needed, "").unwrap();
    configure_linker(root.path(), &format!("cat {needed:?} || exit 1"));
    grade_class(root.path(), "").complains(0, "confinement is off");
}

#[test]
fn the_teachers_cargo_settings_change_no_mark() {
    let root = tempfile::tempdir().unwrap();
    write_class(root.path(), "");
    let ana = Folder(root.path().join("ana"));
    let answer =
        ana.solution("stats") + "use dyn_clone::DynClone; use enum_dispatch::enum_dispatch;";
    ana.answer("stats", answer);
    let elsewhere = root.path().join("elsewhere");
    let config = format!(
        "build = {{ build-dir = {elsewhere:?}, target = 'wasm32-unknown-unknown', rustc-wrapper = 'false' }}
         profile.dev = {{ panic = 'abort', lto = true }}
         term.verbose = true"
    );
    configure(root.path(), &config);
    let setup = format!("export RUSTFLAGS=-Cpanic=abort CARGO_TARGET_DIR={elsewhere:?}");
    grade_class(root.path(), &setup).prints("\"passed\":2");
    assert!(!elsewhere.exists());
}
