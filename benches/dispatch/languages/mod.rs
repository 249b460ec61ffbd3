//! One small overridden method, called on the same planes in Rust, C++, Java and Python.

mod twin;
mod version;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::case::Case;
use crate::suite::{Suite, is_measuring};
use twin::Twin;

pub const ABOUT: &str = "Each language adds up `seats()` over the same 32,768 objects, of 1, 2 or 4 \
    classes in a random order. Every class overrides the method with a body of its own. Each \
    language times itself, so starting up is left out. Java has a new JVM for each row, and first \
    runs for a second to let its JIT compile the loop. C++ is built with `-O2`.";

const PLANES: usize = 32_768;
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/dispatch/languages");
const JAVA_WARM_UP: Duration = Duration::from_secs(1);

trait Plane {
    fn seats(&self) -> u32;
}

macro_rules! plane {
    ($name:ident, |$rows:ident| $seats:expr) => {
        struct $name(u32);

        impl Plane for $name {
            fn seats(&self) -> u32 {
                let $rows = self.0;
                $seats
            }
        }
    };
}

plane!(Airliner, |rows| rows * 6);
plane!(Regional, |rows| rows * 4 - 2);
plane!(Private, |rows| rows + 1);
plane!(Cargo, |rows| rows / 8);

/// How to start a language's program, and the language's version.
struct Program {
    words: Vec<PathBuf>,
    version: String,
}

pub fn compare(suite: &mut Suite) {
    let scratch = tempfile::tempdir().expect("there is a folder for temporary files");
    let languages = [
        ("c++", cpp(scratch.path())),
        ("java", java(scratch.path())),
        ("python", python()),
    ];
    for (name, program) in &languages {
        if let Err(obstacle) = program {
            suite.skip(&format!("language/{name}"), obstacle.clone());
        }
    }

    for classes in [1, 2, 4] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(8);
        let mut next = || (rng.random_range(0..4) % classes, rng.random_range(10..40));
        let plan: Vec<(u32, u32)> = (0..PLANES).map(|_| next()).collect();
        let fleet: Vec<Box<dyn Plane>> = plan.iter().map(new_plane).collect();
        let pass = || {
            black_box(&fleet)
                .iter()
                .map(|plane| plane.seats() as usize)
                .sum()
        };
        let mut cases = vec![Case::counting("rust-dyn", PLANES, pass).warmed()];

        let text: String = plan
            .iter()
            .map(|(class, rows)| format!("{class} {rows}\n"))
            .collect();
        for (name, program) in &languages {
            let Ok(program) = program else { continue };
            let mut command = Command::new(&program.words[0]);
            command.args(&program.words[1..]);
            let mut case = Twin::start(command, &text).into_case(name, PLANES);
            let mut warmed = Duration::ZERO;
            while *name == "java" && is_measuring() && warmed < JAVA_WARM_UP {
                warmed += case.time(10);
            }
            cases.push(case.warmed().noting(program.version.clone()));
        }
        suite.group(&format!("language/{classes}"), "call", cases);
    }
}

fn new_plane(&(class, rows): &(u32, u32)) -> Box<dyn Plane> {
    match class {
        0 => Box::new(Airliner(rows)),
        1 => Box::new(Regional(rows)),
        2 => Box::new(Private(rows)),
        _ => Box::new(Cargo(rows)),
    }
}

fn cpp(scratch: &Path) -> Result<Program, String> {
    let version = version::first_line("c++")?;
    let program = scratch.join("seats");
    build(
        Command::new("c++")
            .args(["-std=c++17", "-O2", "seats.cpp", "-o"])
            .arg(&program),
    )?;
    Ok(Program {
        words: vec![program],
        version,
    })
}

fn java(scratch: &Path) -> Result<Program, String> {
    let version = version::require("java", &[17])?;
    version::require("javac", &[17])?;
    build(
        Command::new("javac")
            .args(["--release", "17", "Seats.java", "-d"])
            .arg(scratch),
    )?;
    let words = vec!["java".into(), "-cp".into(), scratch.into(), "Seats".into()];
    Ok(Program { words, version })
}

fn python() -> Result<Program, String> {
    let version = version::require("python3", &[3, 10])?;
    let words = vec!["python3".into(), Path::new(FOLDER).join("seats.py")];
    Ok(Program { words, version })
}

/// The compiler's own messages go to the terminal.
fn build(compiler: &mut Command) -> Result<(), String> {
    match compiler.current_dir(FOLDER).status() {
        Ok(status) if status.success() => Ok(()),
        _ => Err(format!(
            "`{}` could not build the program",
            compiler.get_program().display()
        )),
    }
}
