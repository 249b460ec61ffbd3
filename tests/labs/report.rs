//! The marks as a table, JSON and CSV, and the files that they are written to.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::run::*;

pub const SOLVED: &str = include_str!("../../docs/labs/v1/solutions/1_state/stats.rs");
pub const STARTER: &str = include_str!("../../docs/labs/v1/exercises/1_state/stats.rs");

/// A scratch folder with a `class` in it, who were set two exercises.
pub struct Class(TempDir);

impl Class {
    /// Each entry is a path in the download and its text.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        for (path, text) in files {
            class.write(&format!("class/{path}"), text);
        }
        class
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root().join(path)).unwrap()
    }

    pub fn command(&self, flags: &str) -> std::process::Command {
        let mut command = std::process::Command::new(PROGRAM);
        command
            .args("lab grade class --pack v1 --only stats,combat".split(' '))
            .args(flags.split_whitespace())
            .current_dir(self.root())
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn grade(&self, flags: &str) -> Run {
        finish(&mut self.command(flags).into())
    }
}

/// Nobody has an answer, so nothing is compiled.
fn empty_handed() -> Class {
    Class::new(&[("ana/notes.txt", ""), ("pau/notes.txt", "")])
}

#[test]
fn every_format_has_a_row_for_an_error() {
    let class = Class::new(&[
        ("Ana_7_assignsubmission_file/stats.rs", SOLVED),
        ("Mar_8_assignsubmission_file/stats.rs", STARTER),
        ("Pau_9_assignsubmission_file/notes.txt", ""),
    ]);
    let table = class.grade("").out;
    for part in [
        "  1 exercise not attempted\n",
        "Pau\n  not graded: ",
        " 1/2 passed  Ana\n 0/2 passed  Mar\n 0/2 passed  Pau  (not graded)\n",
    ] {
        assert!(table.contains(part), "{part}\n{table}");
    }

    let run = class.grade("--json");
    let start = r#"{"submission":"Ana","passed":1,"total":2,"exercises":[{"name":"stats","status":"passed","attempted":true,"score":1.0},"#;
    let end = r#""pack_version":1,"id":"7","score":1.0,"max_score":2.0}"#;
    let ana = run.out.lines().next().unwrap();
    assert!(ana.starts_with(start) && ana.ends_with(end), "{ana}");
    let error = run.json()[2]["error"].as_str().unwrap().to_owned();

    let run = class.grade("--csv --separator ;");
    let mut csv = csv::ReaderBuilder::new()
        .delimiter(b';')
        .from_reader(run.out.as_bytes());
    let header = "submission passed total stats combat causes id score max_score error";
    assert!(csv.headers().unwrap().iter().eq(header.split(' ')));
    let pau = csv.records().last().unwrap().unwrap();
    assert_eq!(
        pau,
        vec!["Pau", "0", "2", "", "", &error, "9", "0", "2", &error]
    );
}

#[test]
fn csv_keeps_names_as_text() {
    let names = [
        ("=1+1", "'=1+1"),
        ("-2", "'-2"),
        ("@a", "'@a"),
        (" +3", "' +3"),
        ("007", "'007"),
        ("a;=b", "a;'=b"),
        ("Peó, Núria", "Peó, Núria"),
    ];
    let class = Class::new(&[]);
    for (name, _) in names {
        class.write(&format!("class/{name}/notes.txt"), "");
    }
    let run = class.grade("--csv");
    let mut csv = csv::Reader::from_reader(run.out.strip_prefix('\u{feff}').unwrap().as_bytes());
    let cells = Vec::from_iter(csv.records().map(|row| row.unwrap()[0].to_owned()));
    for (_, cell) in names {
        assert!(cells.iter().any(|it| it == cell), "{cell} in {cells:?}");
    }
}

#[test]
fn flags_of_different_formats_do_not_mix() {
    for flags in [
        "--separator ;",
        "--json --separator ;",
        "--gradebook g.csv --separator ;",
        "--csv --column Lab",
        "--column Lab",
        "--keep-marks",
        "--csv --keep-marks",
    ] {
        empty_handed().grade(flags).complains(2, "--");
    }
    empty_handed()
        .grade("--csv --separator ab")
        .complains(1, "one punctuation mark");
}

#[test]
fn a_run_that_stops_early_leaves_the_earlier_marks() {
    let class = Class::new(&[("ana/stats.rs", SOLVED)]);
    class.write("marks.csv", "earlier");
    let mut without_cargo = class.command("--csv --output marks.csv --feedback notes");
    without_cargo.env("PATH", "");
    finish(&mut without_cargo.into()).complains(1, "cargo");
    assert_eq!(class.read("marks.csv"), "earlier");
    assert_eq!(fs::read_dir(class.root()).unwrap().count(), 2);

    class
        .grade("--output nowhere/marks.csv")
        .complains(1, "cannot write nowhere");
    class.grade("--output class").complains(1, "it is a folder");
    class
        .grade("--feedback marks.csv")
        .complains(1, "not a folder");
}

#[cfg(unix)]
#[test]
fn output_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let class = empty_handed();
    class.write("marks.txt", "earlier");
    let (file, link) = (class.root().join("marks.txt"), class.root().join("link"));
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink("marks.txt", &link).unwrap();

    let mut in_colour = class.command("--output link");
    in_colour.env("CLICOLOR_FORCE", "1");
    assert_eq!(finish(&mut in_colour.into()).out, "");
    assert_eq!(class.read("marks.txt"), class.grade("").out);
    assert_eq!(
        class.read("marks.txt"),
        class.grade("--output /dev/stdout").out
    );
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(link.is_symlink());
}

#[test]
fn feedback_is_named_for_moodle_and_teaches() {
    let inherits = "struct Base;\nstruct Derived: Base { coins: u32 }\nfn main() {}";
    let class = Class::new(&[
        ("Ana Peó_7_assignsubmission_file/stats.rs", SOLVED),
        ("Ana Peó_7_assignsubmission_file/combat.rs", inherits),
        ("Pau_9_assignsubmission_file/notes.txt", ""),
    ]);
    class.write("back/mine.txt", "mine");
    class.write("back/Pau_9_assignsubmission_file_feedback.txt", "earlier");
    class.grade("--feedback back");

    let ana = class.read("back/Ana Peó_7_assignsubmission_file_feedback.txt");
    for part in [
        "Score: 1/2.",
        "stats: passed",
        "combat: does not compile",
        "heirloom explain",
    ] {
        assert!(ana.contains(part), "{part}\n{ana}");
    }
    let pau = class.read("back/Pau_9_assignsubmission_file_feedback.txt");
    assert!(pau.starts_with("Pau\nYour work has no mark yet: "), "{pau}");
    assert_eq!(class.read("back/mine.txt"), "mine");
    assert_eq!(fs::read_dir(class.root().join("back")).unwrap().count(), 3);
}

#[test]
fn a_closed_pipe_does_not_lose_the_feedback() {
    let class = empty_handed();
    let (_, pipe) = std::io::pipe().unwrap();
    let run = class
        .command("--csv --feedback new/back")
        .stdout(pipe)
        .output();
    let complaints = String::from_utf8(run.unwrap().stderr).unwrap();
    assert!(!complaints.contains("pipe"), "{complaints}");
    assert!(class.read("new/back/pau_feedback.txt").starts_with("pau\n"));
}

#[test]
fn a_row_with_an_error_still_shows_what_was_graded() {
    let class = Class::new(&[
        ("ana/stats.rs", SOLVED),
        ("ana/combat.rar", "Rar!"),
        ("pau/stats.rs", STARTER),
    ]);
    for (flags, passed) in [
        ("--feedback back", "stats            passed"),
        ("--json", r#""name":"stats","status":"passed""#),
        ("--csv", r#""ana",1,2,"passed""#),
    ] {
        let out = class.grade(flags).out;
        assert!(out.contains(passed) && out.contains("combat.rar"), "{out}");
    }
    let ana = class.read("back/ana_feedback.txt");
    assert!(
        ana.contains("stats: passed") && ana.contains("combat.rar"),
        "{ana}"
    );
    assert!(!ana.contains("Score"), "{ana}");
}

#[test]
fn feedback_has_no_advice_for_the_teacher() {
    let class = Class::new(&[
        ("ana.rar", "Rar!"),
        ("mar/heirloom-lab.toml", "pack_version = 99"),
        ("ona/heirloom-lab.toml", "pack_version = 2"),
        ("pau/heirloom-lab.toml", "pack = \"exam\""),
    ]);
    let mut command = command();
    command.args("lab grade class --only stats --feedback back".split(' '));
    let run = finish(command.current_dir(class.root()));
    for (student, advice) in [
        ("ana", "unpack it"),
        ("mar", "newer heirloom"),
        ("ona", "--only"),
        ("pau", "--pack"),
    ] {
        run.complains(1, advice);
        let text = class.read(&format!("back/{student}_feedback.txt"));
        assert!(
            text.contains("no mark yet") && !text.contains(advice),
            "{text}"
        );
    }
}
