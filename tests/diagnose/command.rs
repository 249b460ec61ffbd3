use std::fs;
use std::path::Path;

use cargo_metadata::Message;

use crate::run::*;

const SEATS: &str =
    "struct Seat(u8);\nfn main() {\n    Seat(1) == Seat(2);\n    Seat(3) == Seat(4);\n}\n";
pub const MANIFEST: &str = "package = { name = 'planes', edition = '2024' }\nworkspace = {}";

pub fn diagnose(folder: impl AsRef<Path>, args: &[&str]) -> Run {
    let mut command = command();
    command.env_remove("CARGO_TARGET_DIR");
    finish(command.arg("diagnose").args(args).current_dir(folder))
}

pub fn piped(folder: impl AsRef<Path>, input: impl Into<Vec<u8>>) -> Run {
    finish(
        command()
            .args(["diagnose", "-", "--json"])
            .current_dir(folder)
            .write_stdin(input),
    )
}

pub fn column(run: &Run, key: &str) -> String {
    let cells: Vec<String> = run.json().iter().map(|row| row[key].to_string()).collect();
    cells.join(" ")
}

#[test]
fn one_mistake_gets_its_lesson_once_in_the_learners_names() {
    let folder = folder_with(&[("1 my.seats.rs", SEATS)]);
    let run = diagnose(&folder, &["1 my.seats.rs"]);
    run.complains(1, "found 2 errors");
    assert_eq!(run.out.matches("error[E0369]").count(), 1);
    assert!(
        run.out.contains("1 more time: 1 my.seats.rs:4"),
        "{}",
        run.out
    );
    assert_eq!(run.out.matches("heirloom explain equality").count(), 1);
    assert!(run.out.contains("`Seat`"), "{}", run.out);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_project_is_found_from_inside_and_read_across_its_modules() {
    let folder = folder_with(&[
        ("Cargo.toml", MANIFEST),
        ("src/main.rs", "mod seat;\nmod checks;\nfn main() {}"),
        ("src/seat.rs", "pub struct Seat;"),
        (
            "src/checks/mod.rs",
            "\u{feff}use crate::seat::Seat;\r\nfn é() { assert!(Seat == Seat); }",
        ),
        ("src/scratch.rs", "fn fine() {}"),
    ]);
    for args in [&["--json"][..], &["--json", "seat.rs"], &["--json", ".."]] {
        let run = diagnose(folder.path().join("src"), args);
        let row = r#"{"file":"src/checks/mod.rs","line":2,"code":"E0369","message":"binary operation `==` cannot be applied to type `Seat`","page":"equality"}"#;
        assert_eq!(run.out.trim().replace(r"\\", "/"), row, "{args:?}");
    }
    diagnose(&folder, &["src/scratch.rs"]).prints("No errors.");
}

#[test]
fn one_program_of_many_is_checked_with_its_tests_and_dependencies() {
    let manifest = "package = { name = 'labs', edition = '2024' }\nworkspace = {}\n\
        dependencies = { seats = { path = 'seats' } }\n\
        bin = [{ name = 'a', path = 'exercises/a.rs' }, { name = 'b', path = 'exercises/b.rs' }]";
    let folder = folder_with(&[
        ("Cargo.toml", manifest),
        (
            "seats/Cargo.toml",
            "package = { name = 'seats', edition = '2024' }",
        ),
        ("seats/src/lib.rs", "pub const ROWS: u8 = 3;"),
        (
            "exercises/a.rs",
            "fn main() {}\n#[test]\nfn rows() { let _: i8 = seats::ROWS; }",
        ),
        ("exercises/b.rs", "broken"),
    ]);
    for exercise in ["exercises/a.rs", "a"] {
        let run = diagnose(&folder, &[exercise, "--json"]);
        assert_eq!(
            [column(&run, "code"), column(&run, "page")],
            ["\"E0308\"", "null"]
        );
    }
}

#[test]
fn a_warning_is_shown_only_with_a_lesson() {
    let recurses =
        "trait A { fn f(&self) {} } struct B; impl A for B { fn f(&self) { A::f(self) } }";
    let folder = folder_with(&[
        ("a.rs", recurses),
        ("b.rs", "fn main() { let unused = 1; }"),
    ]);
    diagnose(&folder, &["a.rs"])
        .prints("explain super-that-recurses")
        .prints("No errors, but");
    assert_eq!(
        column(&diagnose(&folder, &["a.rs", "--json"]), "code"),
        "\"unconditional_recursion\""
    );
    diagnose(&folder, &["b.rs"])
        .prints("No errors.\nReviewed 1 file only for")
        .prints("Not shown: 1 warning from the compiler.");
    assert_eq!(diagnose(&folder, &["b.rs", "--json"]).prints("").out, "");
}

#[test]
fn the_stream_for_an_editor_still_parses_and_can_be_read_back() {
    let folder = folder_with(&[("Cargo.toml", MANIFEST), ("src/main.rs", SEATS)]);
    let run = diagnose(&folder, &["--message-format", "json"]);
    let messages: Vec<Message> = Message::parse_stream(run.out.as_bytes())
        .map(Result::unwrap)
        .collect();
    assert!(
        !messages
            .iter()
            .any(|message| matches!(message, Message::TextLine(_)))
    );
    assert!(matches!(messages.last(), Some(Message::BuildFinished(_))));
    let Message::CompilerMessage(first) = &messages[0] else {
        panic!("{messages:?}");
    };
    let help = &first.message.children.last().unwrap().message;
    assert!(help.ends_with("heirloom explain equality"), "{help}");

    let again = piped(
        std::env::temp_dir(),
        format!("   Checking planes\n{}", run.out),
    );
    assert_eq!(column(&again, "page"), "\"equality\" \"equality\"");
}

#[test]
fn rustcs_own_json_is_read_and_a_reworded_message_is_still_shown() {
    let folder = folder_with(&[("a.rs", SEATS)]);
    let mut rustc = std::process::Command::new("rustc");
    rustc
        .args(["a.rs", "--error-format=json"])
        .current_dir(&folder);
    let json = String::from_utf8(rustc.output().unwrap().stderr).unwrap();
    assert_eq!(
        column(&piped(&folder, &*json), "page"),
        "\"equality\" \"equality\""
    );

    let reworded = piped(&folder, json.replace("might be missing", "is absent"));
    assert_eq!(
        [column(&reworded, "line"), column(&reworded, "page")],
        ["3 4", "null null"]
    );
    piped(&folder, &json[..100]).complains(1, "line 1 is not");
}

#[test]
fn bad_input_names_its_cause() {
    let folder = folder_with(&[("bad/Cargo.toml", "[package]\nname = 1"), ("a.rs", SEATS)]);
    fs::write(folder.path().join("latin.rs"), b"// for\xe7a").unwrap();
    diagnose(&folder, &[]).complains(1, "no Cargo.toml");
    diagnose(&folder, &["b.rs"]).complains(1, "no file or folder b.rs");
    diagnose(&folder, &["latin.rs"]).complains(1, "not UTF-8");
    diagnose(&folder, &["bad"]).complains(1, "expected a string");
    piped(&folder, "error[E0308]: mismatched types").complains(1, "not the compiler's JSON");
    piped(&folder, "{\"rows\":3}").complains(1, "not the compiler's JSON");
    piped(&folder, "{\"reason\":\"build-finished\",\"success\":false}")
        .complains(1, "build failed");
    for (path, tool) in [("bad", "cargo"), ("a.rs", "rustc")] {
        let mut command = command();
        command
            .args(["diagnose", path])
            .current_dir(&folder)
            .env("PATH", folder.path());
        finish(&mut command).complains(1, &format!("cannot find {tool}"));
    }
    heirloom("diagnose --help").prints("build scripts");
}

#[test]
fn a_program_gets_lessons_about_its_librarys_types() {
    let library = "pub trait Plane { fn rows(&self) -> u8 { 1 } }\n\
        pub struct Jet;\nimpl Plane for Jet {}\npub mod other { #[derive(PartialEq)] pub struct Jet; }";
    let program =
        "use planes::Jet;\nfn rows() { Jet.rows(); }\nfn same() { Jet == Jet; }\nfn main() {}";
    let folder = folder_with(&[
        ("Cargo.toml", MANIFEST),
        ("src/lib.rs", library),
        ("src/main.rs", program),
    ]);
    let pages = column(&diagnose(&folder, &["--json"]), "page");
    assert_eq!(pages, r#""trait-not-in-scope" "equality""#);
}

#[test]
fn syntax_comes_first_and_the_other_lessons_wait() {
    let program = "struct Dog { owner: String }\nfn stray() -> Dog { Dog { owner: null } }\n\
        fn older(mut age: u8) { age++; }\nfn heavier(mut kilos: u8) { kilos++; }";
    let folder = folder_with(&[("a.rs", program)]);
    let run = diagnose(&folder, &["a.rs"]);
    let parts = [
        "`i += 1;`",
        "1 more time: a.rs:4",
        "Fix the syntax above",
        "error[E0425]",
    ];
    let places = parts.map(|part| run.out.find(part));
    assert!(places[0].is_some() && places.is_sorted(), "{}", run.out);
    assert!(!run.out.contains("heirloom explain"), "{}", run.out);

    let rows = diagnose(&folder, &["a.rs", "--json"]);
    assert_eq!(column(&rows, "line"), "3 4 2");
    assert_eq!(column(&rows, "page"), "null null null");
}

#[test]
fn remapped_paths_keep_their_lessons() {
    let folder = folder_with(&[
        ("Cargo.toml", MANIFEST),
        ("src/main.rs", "mod seat;\nfn main() {}"),
        (
            "src/seat/mod.rs",
            "struct Seat(u8);\nimpl Seat { fn row(&self) -> u8 { this.0 } }",
        ),
    ]);
    let mut command = command();
    command.env_remove("CARGO_TARGET_DIR");
    command.env("RUSTFLAGS", "--remap-path-prefix=src=/build/code");
    let run = finish(command.args(["diagnose", "--json"]).current_dir(&folder));
    assert!(column(&run, "file").contains("/build/code"));
    assert_eq!(column(&run, "page"), "\"this-and-self\"");
}

#[test]
fn a_broken_manifest_is_quoted_in_lines() {
    let folder = folder_with(&[("Cargo.toml", "[package\nname = 'a'"), ("a.rs", SEATS)]);
    for path in [".", "a.rs", "a"] {
        let run = diagnose(&folder, &[path]);
        run.complains(1, "unclosed table");
        assert!(!run.err.contains(r"\n"), "{}", run.err);
    }
}

#[test]
fn a_type_is_recognised_by_the_shortened_path_that_the_compiler_prints() {
    let program = "mod zoo { pub mod dog { pub struct Dog; } }\n\
        use zoo::dog::*;\nfn main() { println!(\"{}\", Dog); }";
    let folder = folder_with(&[("a.rs", program)]);
    let run = diagnose(&folder, &["a.rs", "--json"]);
    assert!(column(&run, "message").contains("`dog::Dog`"));
    assert_eq!(column(&run, "page"), "\"printing-an-object\"");
}
