//! The review of code that compiles: how its warnings come out, and where it must be silent.

use std::fs;

use cargo_metadata::Message;
use serde_json::json;

use crate::command::{MANIFEST, column, diagnose, piped};
use crate::page;
use crate::run::*;

const SALE: &str = "pub trait Priced { fn price(&self) -> u32 { 10 } }
pub struct Sale;
impl Sale { pub fn price(&self) -> u32 { 5 } }
impl Priced for Sale {}
";
const MAIN: &str = "fn main() { let é: &dyn Priced = &Sale; é.price(); }";

/// The sections of the book whose programs have one of the bugs on purpose.
const WRONG_ON_PURPOSE: [&str; 2] = ["the-naive-port", "when-equals-is-ignored"];

/// The bugs that the chapters' questions are about.
const ASKED_ABOUT: [&str; 3] = [
    "runs the default `TicketExt::total`",
    "`AvioCat` leaves out `rows`",
    "`Armoured` leaves out `lives`",
];

fn workspace() -> tempfile::TempDir {
    folder_with(&[
        (
            "Cargo.toml",
            "workspace = { members = ['shop', 'till'], resolver = '3' }",
        ),
        (
            "shop/Cargo.toml",
            "package = { name = 'shop', edition = '2024' }",
        ),
        (
            "shop/src/lib.rs",
            &format!("\u{feff}{}", SALE.replace('\n', "\r\n")),
        ),
        (
            "till/Cargo.toml",
            "package = { name = 'till', edition = '2024' }\ndependencies.shop.path = '../shop'",
        ),
        ("till/src/main.rs", &format!("use shop::*;\n{MAIN}")),
    ])
}

#[test]
fn a_warning_says_what_runs_what_should_and_what_to_write() {
    let folder = folder_with(&[("a b/port.rs", &format!("{SALE}{MAIN}"))]);
    diagnose(&folder, &["a b/port.rs"])
        .prints(
            "runs the default `Priced::price`, where Python or Java would run this `Sale::price`",
        )
        .prints("port.rs:3:20\n")
        .prints(
            "3 | impl Sale { pub fn price(&self) -> u32 { 5 } }\n  |                    ^^^^^\n",
        )
        .prints("Move `price` from `impl Sale` into `impl Priced for Sale`")
        .prints("No errors, but see the 1 warning above.");
}

#[test]
fn objects_are_followed_across_the_crates_of_a_workspace() {
    let folder = workspace();
    let run = diagnose(&folder, &["--json"]);
    let row = ["file", "line", "code", "page"].map(|key| column(run.prints(""), key));
    let wanted = [
        r#""shop/src/lib.rs""#,
        "3",
        "null",
        r#""base-version-through-dyn""#,
    ];
    assert_eq!(row.map(|cell| cell.replace(r"\\", "/")), wanted);
}

#[test]
fn an_editor_gets_the_warning_before_the_build_ends() {
    let folder = workspace();
    let run = diagnose(&folder, &["--message-format", "json"]);
    let messages: Vec<_> = Message::parse_stream(run.prints("").out.as_bytes()).collect();
    let [
        ..,
        Ok(Message::CompilerMessage(warning)),
        Ok(Message::BuildFinished(_)),
    ] = &messages[..]
    else {
        panic!("{messages:?}");
    };
    let place = &warning.message.spans[0];
    assert_eq!(warning.target.name, "shop");
    assert_eq!(
        (place.line_start, place.column_start, place.column_end),
        (3, 20, 25)
    );
    assert!(
        warning.message.children[0]
            .message
            .ends_with("base-version-through-dyn")
    );
}

#[test]
fn the_comment_that_a_warning_suggests_silences_it() {
    let program = format!("{SALE}{MAIN}");
    let folder = folder_with(&[("a.rs", &program)]);
    let told = diagnose(&folder, &["a.rs"]).out;
    let comment = told.split('`').find(|part| part.starts_with("//")).unwrap();
    let silenced = program.replace("impl Sale", &format!("{comment}\nimpl Sale"));
    fs::write(folder.path().join("a.rs"), silenced).unwrap();
    diagnose(&folder, &["a.rs"]).prints("No errors.\n");
}

#[test]
fn code_with_an_error_is_not_reviewed() {
    let folder = folder_with(&[("a.rs", &format!("{SALE}{MAIN} const A: u8 = \"\";"))]);
    assert_eq!(
        column(&diagnose(&folder, &["a.rs", "--json"]), "code"),
        r#""E0308""#
    );
}

/// Other tests compile these programs, so this only tells the command that cargo found no error.
fn warned_about(programs: &[(String, String)]) -> Vec<String> {
    let folder = folder_with(&[("Cargo.toml", MANIFEST)]);
    let mut lines = String::new();
    for (number, (_, code)) in programs.iter().enumerate() {
        let root = folder.path().join(format!("{number}.rs"));
        fs::write(&root, code).unwrap();
        let line = json!({
            "reason": "compiler-artifact",
            "package_id": "path+file:///planes",
            "manifest_path": folder.path().join("Cargo.toml"),
            "target": { "src_path": root },
        });
        lines += &format!("{line}\n");
    }
    let run = piped(&folder, lines);
    run.complains(0, &format!("Reviewed {} files", programs.len()));
    let name = |row: &serde_json::Value| {
        let number = row["file"].as_str().unwrap().trim_end_matches(".rs");
        format!(
            "{}: {}",
            programs[number.parse::<usize>().unwrap()].0,
            row["message"]
        )
    };
    run.json().iter().map(name).collect()
}

#[test]
fn the_books_right_programs_get_no_warning() {
    let blocks = page::all().into_iter().flat_map(|page| page.blocks);
    let right = blocks
        .filter(|block| block.fence == "rust" && !WRONG_ON_PURPOSE.contains(&&*block.section));
    let programs: Vec<_> = right.map(|block| (block.place, block.code)).collect();
    let mut warned = warned_about(&programs);
    warned.retain(|warning| !ASKED_ABOUT.iter().any(|bug| warning.contains(bug)));
    assert_eq!(warned, [""; 0]);
}

#[test]
fn the_labs_solutions_get_no_warning() {
    let files = walkdir::WalkDir::new("docs/labs")
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let solutions = files.filter(|file| {
        file.iter().any(|part| part == "solutions")
            && file.extension().is_some_and(|ending| ending == "rs")
    });
    let read = |file: std::path::PathBuf| {
        (
            file.display().to_string(),
            fs::read_to_string(file).unwrap(),
        )
    };
    assert_eq!(
        warned_about(&solutions.map(read).collect::<Vec<_>>()),
        [""; 0]
    );
}

#[test]
fn the_library_gets_no_warning() {
    let line = json!({
        "reason": "compiler-artifact",
        "package_id": "path+file:///heirloom",
        "manifest_path": page::root().join("Cargo.toml"),
        "target": { "src_path": page::root().join("src/lib.rs") },
    });
    piped(page::root(), line.to_string()).complains(0, "No errors.");
}
