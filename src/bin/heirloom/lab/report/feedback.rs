//! A short text for each student, in a file that the course site can match to them.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::destination::{cannot_write, draft_in, replace};
use super::scores::{is_untouched, out_of, summary};
use crate::lab::marks::{Mark, Marks};
use crate::lab::student::{Site, Student};
use crate::output::{self, escaped};

/// Makes sure that the folder can be written, or made.
pub fn check(folder: &Path) -> Result<()> {
    let nearest = folder.ancestors().find(|path| path.exists());
    let nearest = nearest.unwrap_or(Path::new("."));
    ensure!(nearest.is_dir(), "{} is not a folder", nearest.display());
    draft_in(nearest)?;
    Ok(())
}

pub fn write(folder: &Path, class: &[Marks]) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
    let mut taken = HashSet::new();
    for marks in class {
        let mut lines = vec![marks.student.name.clone(), summary(marks), String::new()];
        lines.extend(marks.exercises.iter().flat_map(exercise_lines));
        let text: String = lines.iter().map(|line| escaped(line) + "\n").collect();
        let path = folder.join(file_name(&marks.student, &mut taken));
        replace(&path, text.as_bytes()).with_context(|| cannot_write(&path))?;
        if let Some(Site::Moodle { number: None, .. }) = marks.student.site {
            output::warning(format_args!(
                "Moodle gave {} no number, so its upload will skip {}: send that by hand",
                marks.student.name,
                path.display()
            ));
        }
    }
    Ok(())
}

fn exercise_lines(mark: &Mark) -> Vec<String> {
    let Mark { name, verdict, .. } = mark;
    if is_untouched(mark) {
        return vec![format!("{name}: not attempted")];
    }
    let score = out_of(mark.score, mark.max_score);
    let mut lines = vec![format!("{name}: {} ({score})", verdict.status.words())];
    if !verdict.cause.is_empty() {
        lines.push(format!("    {}", verdict.cause));
    }
    for test in &verdict.tests {
        let result = if test.passed { "passed" } else { "failed" };
        if test.is_private {
            lines.push(format!("    private test {}: {result}", test.name));
        } else if !test.passed {
            lines.push(format!("    test {}: {result}", test.name));
        }
    }
    let lesson = verdict.lesson.iter().flat_map(|lesson| lesson.lines());
    lines.extend(lesson.map(|line| format!("    {line}").trim_end().to_owned()));
    lines
}

/// A name that is not yet `taken`, even on a disk that ignores case.
fn file_name(student: &Student, taken: &mut HashSet<String>) -> String {
    let stem = match &student.site {
        // Moodle splits the name at underscores, and takes the second part for the number.
        Some(Site::Moodle { label, number }) => {
            let label = portable(&label.replace('_', " "));
            let number: String = number.iter().map(|id| format!("_{id}")).collect();
            format!("{label}{number}_assignsubmission_file")
        }
        Some(Site::Canvas { user: id } | Site::CanvasAnonymous { id }) => {
            format!("{}_{}", portable(&student.name), portable(id))
        }
        None => portable(&student.name),
    };
    let mut name = format!("{stem}_feedback.txt");
    let mut copy = 1;
    while !taken.insert(name.to_uppercase().to_lowercase()) {
        copy += 1;
        name = format!("{stem}_feedback-{copy}.txt");
    }
    name
}

/// The text as the start of a file's name, valid on every system and hidden on none.
fn portable(text: &str) -> String {
    const MOST_BYTES: usize = 100;
    let text = text.trim_start_matches(['.', '~', ' ']);
    let text = escaped(text).replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "-");
    let text = &text[..text.floor_char_boundary(MOST_BYTES)];

    // To Windows, `aux.anything` and `com1.anything` are devices.
    let start = text.split('.').next().unwrap_or_default().to_lowercase();
    let start = start.trim_end().trim_end_matches(char::is_numeric);
    match start {
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => text.replace('.', "-"),
        _ if text.is_empty() => "student".to_owned(),
        _ => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::marks::{Status, TestResult, Verdict};

    #[test]
    fn names_are_portable_and_never_shared() {
        let moodle = Some(Site::Moodle {
            label: "~a_b".into(),
            number: Some("7".into()),
        });
        let mut taken = HashSet::new();
        for (name, site, file) in [
            ("ana/labs", None, "ana-labs_feedback.txt"),
            ("Ana:labs", None, "Ana-labs_feedback-2.txt"),
            ("../up", None, "-up_feedback.txt"),
            ("..", None, "student_feedback.txt"),
            ("COM1.b", None, "COM1-b_feedback.txt"),
            ("mar.vidal", None, "mar.vidal_feedback.txt"),
            ("", moodle, "a b_7_assignsubmission_file_feedback.txt"),
        ] {
            let name = name.to_owned();
            assert_eq!(file_name(&Student { name, site }, &mut taken), file);
        }
        assert_eq!(portable(&"語".repeat(99)).len(), 99);
    }

    #[test]
    fn a_private_test_has_a_name_and_a_result() {
        let test = |name: &str, is_private, passed| TestResult {
            name: name.into(),
            is_private,
            passed,
        };
        let mark = Mark {
            name: "stats".into(),
            verdict: Verdict {
                tests: vec![
                    test("a", false, true),
                    test("b", true, true),
                    test("c", true, false),
                ],
                ..Verdict::new(Status::Failed, "")
            },
            attempted: true,
            score: 4.0 / 3.0,
            max_score: 2.0,
        };
        let wanted = "stats: failed (1.33/2)|    private test b: passed|    private test c: failed";
        assert_eq!(exercise_lines(&mark).join("|"), wanted);
    }
}
