//! How much time does `heirloom diagnose` add to the compiler's, on a very long file?
//!
//! Run it with `cargo bench --bench diagnose`.

use std::error::Error;
use std::fs;
use std::process::Command;
use std::time::Instant;

const LINE_COUNTS: [usize; 2] = [20_000, 50_000];
const ROUNDS: usize = 5;

/// Twenty lines. `NUMBER` makes its names unique, and `MISTAKES` is where two errors can go.
const CLASSES: &str = "\
pub trait PlaneNUMBER {
    fn rows(&self) -> u32;
    fn seats(&self) -> u32 { self.rows() * 6 }
}
pub struct AvioNUMBER { rows: u32 }
impl PlaneNUMBER for AvioNUMBER {
    fn rows(&self) -> u32 { self.rows }
}
pub struct CatNUMBER { base: AvioNUMBER }
impl PlaneNUMBER for CatNUMBER {
    fn rows(&self) -> u32 { self.base.rows() }
    fn seats(&self) -> u32 { self.base.seats() - 2 }
}
pub fn fleetNUMBER(rows: u32) -> u32 {
    let cat = CatNUMBER { base: AvioNUMBER { rows } };
    MISTAKES
    let fleet: Vec<Box<dyn PlaneNUMBER>> = vec![Box::new(cat)];
    fleet.iter().map(|plane| plane.seats()).sum()
}

";
const MISTAKES: &str = r#"let _ = cat == cat; println!("{}", cat.base);"#;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("planes.rs");
    let mut rustc = Command::new("rustc");
    rustc.args([
        "--edition=2024",
        "--crate-type=lib",
        "--emit=metadata",
        "--error-format=json",
    ]);
    rustc.arg(&file).current_dir(&folder);
    let mut heirloom = Command::new(env!("CARGO_BIN_EXE_heirloom"));
    heirloom.args(["diagnose", "--json"]).arg(&file);

    println!("| Lines | Errors | rustc | diagnose | Ratio |\n|--:|--:|--:|--:|--:|");
    for lines in LINE_COUNTS {
        for mistakes in [MISTAKES, ""] {
            let classes = CLASSES.replace("MISTAKES", mistakes);
            let copies = 0..lines / CLASSES.lines().count();
            let source: String = copies
                .map(|number| classes.replace("NUMBER", &number.to_string()))
                .collect();
            fs::write(&file, source)?;
            let errors = String::from_utf8(heirloom.output()?.stdout)?
                .lines()
                .count();
            let [alone, with_lessons] = median_seconds([&mut rustc, &mut heirloom])?;
            let ratio = with_lessons / alone;
            println!("| {lines} | {errors} | {alone:.2} s | {with_lessons:.2} s | {ratio:.2} |");
        }
    }
    Ok(())
}

/// Runs the two in turn, so that a busy spell slows both.
fn median_seconds(mut commands: [&mut Command; 2]) -> Result<[f64; 2], Box<dyn Error>> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let start = Instant::now();
            command.output()?;
            times.push(start.elapsed());
        }
    }
    Ok(times.map(|mut times| {
        times.sort();
        times[ROUNDS / 2].as_secs_f64()
    }))
}
