//! The teaching material, checked in both directions.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::folder::*;
use crate::run::heirloom;

const VERSIONS: [&str; 2] = ["v1", "v2"];

/// The path and the text of each file below a folder, in order.
fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter();
    let paths = entries
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file());
    paths
        .map(|path| {
            (
                path.clone(),
                fs::read_to_string(path).unwrap().replace('\r', ""),
            )
        })
        .collect()
}

#[test]
#[ignore = "compiles every exercise twice"]
fn starters_fail_and_solutions_pass() {
    for version in VERSIONS {
        heirloom(&format!("lab check {version}"))
            .prints("each starter fails, and each solution passes");
    }
}

#[test]
#[ignore = "compiles every wrong answer"]
fn every_exercise_has_a_wrong_answer_that_is_caught() {
    for version in VERSIONS {
        let root = tempfile::tempdir().unwrap();
        let solved = Folder::of(version, root.path(), "solved");
        let text: String = files(&format!("tests/labs/mistakes/{version}"))
            .into_iter()
            .map(|(_, text)| text)
            .collect();
        let mistakes: BTreeMap<String, Vec<BTreeMap<String, String>>> =
            toml::from_str(&text).unwrap();

        // Student 0 makes each exercise's first mistake, and so on.
        let class = root.path().join("class");
        for name in solved.names() {
            let solution = solved.solution(&name);
            for (number, mistake) in mistakes[&name].iter().enumerate() {
                assert!(solution.contains(&mistake["right"]), "{name}: {mistake:?}");
                let student = class.join(number.to_string());
                fs::create_dir_all(&student).unwrap();
                let answer = solution.replacen(&mistake["right"], &mistake["wrong"], 1);
                fs::write(student.join(&name).with_extension("rs"), answer).unwrap();
            }
        }

        let marks = grade(&[&class], &["--json"]).prints("").json();
        for (name, mistakes) in &mistakes {
            for (number, mistake) in mistakes.iter().enumerate() {
                // A mistake must compile, or it would say nothing about the tests.
                let verdict = verdict(&marks[number], name);
                assert!(
                    verdict.starts_with("failed"),
                    "{name}, {}: {verdict}",
                    mistake["mistake"]
                );
            }
        }
    }
}

#[test]
#[ignore = "runs explain for every hint"]
fn hints_chapters_and_the_plan_lead_to_each_other() {
    let root = tempfile::tempdir().unwrap();
    let page = |name: &str| fs::read_to_string(format!("docs/book/{name}.md")).unwrap();
    let (plan, contents) = (page("teaching"), page("SUMMARY"));
    let (mut names, mut places) = (Vec::new(), Vec::new());
    for version in VERSIONS {
        for entry in Folder::of(version, root.path(), version).info() {
            let [name, dir, hint] = ["name", "dir", "hint"].map(|key| entry[key].as_str().unwrap());
            let section = hint.rsplit_once("heirloom explain ").unwrap().1;
            heirloom(&format!("explain {section}")).prints("");
            assert!(
                !names.contains(&name.to_owned()),
                "two versions have {name}"
            );
            names.push(name.to_owned());

            let chapter = section.split('/').next().unwrap();
            let text = page(chapter);
            if Some(&version) == VERSIONS.last() {
                assert!(
                    text.contains(&format!("`{name}`")),
                    "{chapter} lacks {name}"
                );
                assert!(
                    plan.contains(&format!("| [`{name}`]"))
                        && plan.contains(&format!("--only {dir}")),
                    "{name}"
                );
                places.push(contents.find(&format!("({chapter}.md)")).unwrap());
            }
        }
    }
    assert!(places.is_sorted(), "the labs are not in the book's order");
}

#[test]
#[ignore = "needs python3 and javac"]
fn each_labs_python_runs_and_its_java_compiles() {
    let root = tempfile::tempdir().unwrap();
    let mut javac = Command::new("javac");
    javac.args(["-encoding", "UTF-8", "-d"]).arg(root.path());
    for (path, starter) in files("docs/labs/v2/exercises") {
        let code = |language: &str| {
            let (_, rest) = starter.split_once(&format!("// In {language}:\n")).unwrap();
            let lines = rest.lines().map_while(|line| {
                line.strip_prefix("//     ")
                    .or((line == "//").then_some(""))
            });
            let code = lines.collect::<Vec<_>>().join("\n");
            assert!(!code.trim().is_empty(), "{path:?} has no {language}");
            code
        };
        let name = path.file_stem().unwrap().to_str().unwrap();
        let [python, java] =
            ["py", "java"].map(|ending| root.path().join(name).with_extension(ending));
        fs::write(&python, code("Python")).unwrap();
        let output = Command::new("python3").arg(python).output().unwrap();
        assert!(output.status.success(), "{name}: {output:?}");
        let imports = "import java.util.*; import java.util.function.*;";
        fs::write(
            &java,
            format!("package {name}; {imports}\n{}", code("Java")),
        )
        .unwrap();
        javac.arg(java);
    }
    let output = javac.output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

// Folders made from a released version are graded with its tests for good. A new check that fails
// only wrong answers is a correction, and changes a number here. Any other change to an exercise's
// name or its tests needs a new version.
#[test]
fn each_version_keeps_its_exercises_and_tests() {
    let checksum = |version| {
        let mut text = String::new();
        for (path, starter) in files(&format!("docs/labs/{version}/exercises")) {
            text += path.file_name().unwrap().to_str().unwrap();
            text += starter.split_once("#[cfg(test)]").unwrap().1;
        }
        text.bytes().fold(0u64, |sum, byte| {
            sum.wrapping_mul(31).wrapping_add(byte.into())
        })
    };
    assert_eq!(
        VERSIONS.map(checksum),
        [12790907970067397730, 13656319518770924307]
    );
}
