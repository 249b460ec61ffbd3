//! The library and its Python and Java twins must print the transcripts in `docs/twins/`.

mod chess;
#[path = "../common/languages.rs"]
mod languages;
mod plane;
mod roulette;
mod rpg;

use std::fs;
use std::path::{Path, PathBuf};

const EXERCISES: [&str; 4] = ["rpg", "plane", "chess", "roulette"];

fn twins() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/twins")
}

#[track_caller]
fn assert_transcript(name: &str, printed: &str) {
    let transcript = fs::read_to_string(twins().join(name).with_extension("txt")).unwrap();
    for (number, (got, wanted)) in (1..).zip(printed.lines().zip(transcript.lines())) {
        assert_eq!(got, wanted, "line {number} of {name}.txt");
    }
    assert_eq!(
        printed.lines().count(),
        transcript.lines().count(),
        "the length of {name}.txt"
    );
}

#[test]
fn rust_prints_the_transcripts() {
    assert_transcript("rpg", &rpg::play().join("\n"));
    assert_transcript("plane", &plane::play().join("\n"));
    assert_transcript("chess", &chess::play().join("\n"));
    assert_transcript("roulette", &roulette::play().join("\n"));
}

#[test]
#[ignore = "needs python3, 3.10 or later"]
fn python_prints_the_transcripts() {
    for name in EXERCISES {
        let main = twins().join("python").join(name).join("main.py");
        assert_transcript(name, &languages::python(&main, "").unwrap());
    }
}

#[test]
#[ignore = "needs a JDK, 17 or later"]
fn java_prints_the_transcripts() {
    for name in EXERCISES {
        let folder = twins().join("java").join(name);
        assert_transcript(name, &languages::java(&folder, "").unwrap());
    }
}
