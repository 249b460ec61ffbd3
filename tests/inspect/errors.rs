//! Each kind of bad input names its cause.

use std::fs;

use crate::run::*;

const GOOD: &str = "trait Plane { fn m(&self) {} } impl Plane for u8 {}\n";

fn inspect(files: &[(&str, &str)], line: &str) -> Run {
    let folder = folder_with(files);
    fs::write(folder.path().join("latin.rs"), b"// for\xe7a").unwrap();
    finish(
        command()
            .arg("inspect")
            .args(line.split(' '))
            .current_dir(&folder),
    )
}

#[test]
fn nothing_to_show() {
    inspect(&[], "b.rs").complains(1, "no file or folder b.rs");
    inspect(&[("notes/a.txt", "")], "notes").complains(1, "no Rust library or program");
    inspect(&[("a.rs", "fn main() {}")], "a.rs").complains(1, "declares no trait");
    inspect(&[("a.rs", GOOD)], "a.rs --trait Plain").complains(1, "Its traits are Plane");
}

#[test]
fn what_cannot_be_read() {
    inspect(&[], "latin.rs").complains(1, "UTF-8");
    inspect(&[("Cargo.toml", "\n[package")], ".").complains(1, "Cargo.toml:2 is not TOML");
    inspect(&[("a.rs", "\ntrait A {")], "a.rs").complains(1, "a.rs:2 does not parse");
    for deep in ["(".repeat(70) + &")".repeat(70), "-".repeat(100_000) + "1"] {
        let code = format!("{GOOD}const A: i8 = {deep};");
        inspect(&[("a.rs", &code)], "a.rs").complains(1, "a.rs:2 nests too deeply");
    }
}

#[test]
fn the_deepest_code_that_is_allowed_fits_the_stack() {
    for opener in ["- ", "|| ", "return ", "1 + "] {
        let count = 5_900 / opener.len().min(2) * if opener == "- " { 2 } else { 1 };
        let code = format!("{GOOD}fn f() {{ {}1 }}", opener.repeat(count));
        inspect(&[("a.rs", &code)], "a.rs").prints("Plane");
    }
}

#[test]
fn what_can_be_read_is_still_shown() {
    let broken = format!("{GOOD}struct B extends A {{}}");
    let run = inspect(&[("a.rs", &broken)], "a.rs --json");
    assert_eq!(run.complains(1, "a.rs:2 does not parse").json().len(), 1);

    let run = inspect(&[("a.rs", &format!("mod gone; {GOOD}"))], "a.rs --json");
    assert_eq!(run.complains(0, "no file for `mod gone`").json().len(), 1);
}

#[test]
fn the_picture_is_not_written_over_source() {
    inspect(&[("a.rs", GOOD)], "a.rs --svg a.rs").complains(1, "would write over a.rs");
    inspect(&[("a.rs", GOOD)], "a.rs --svg no/a.svg").complains(1, "cannot write no/a.svg");
}
