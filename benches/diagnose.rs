//! How much time does `heirloom diagnose` add to the compiler's, on a very long file?
//!
//! Run it with `cargo bench --bench diagnose --profile release`.

use std::error::Error;
use std::fs;
use std::process::Command;
use std::time::Instant;

const LINE_COUNTS: [usize; 2] = [20_000, 50_000];
const ROUNDS: usize = 5;

/// Twenty lines. `MISTAKES` is where two errors can go. `NUMBER` makes the names unique: a thousand
/// methods of one name would slow the compiler, and flatter the ratio.
const CLASSES: &str = "\
pub trait PlaneNUMBER {
    fn rowsNUMBER(&self) -> u32;
    fn seatsNUMBER(&self) -> u32 { self.rowsNUMBER() * 6 }
}
pub struct AvioNUMBER { rows: u32 }
impl PlaneNUMBER for AvioNUMBER {
    fn rowsNUMBER(&self) -> u32 { self.rows }
}
pub struct CatNUMBER { base: AvioNUMBER }
impl PlaneNUMBER for CatNUMBER {
    fn rowsNUMBER(&self) -> u32 { self.base.rowsNUMBER() }
    fn seatsNUMBER(&self) -> u32 { self.base.seatsNUMBER() - 2 }
}
pub fn fleetNUMBER(rows: u32) -> u32 {
    let cat = CatNUMBER { base: AvioNUMBER { rows } };
    MISTAKES
    let fleet: Vec<Box<dyn PlaneNUMBER>> = vec![Box::new(cat)];
    fleet.iter().map(|plane| plane.seatsNUMBER()).sum()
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
            let [alone, with_lessons] = median_round([&mut rustc, &mut heirloom])?;
            let ratio = with_lessons / alone;
            println!("| {lines} | {errors} | {alone:.2} s | {with_lessons:.2} s | {ratio:.2} |");
        }
    }
    Ok(())
}

/// Runs the two in turn, so that a busy spell slows both. Returns the round of the median ratio.
fn median_round(mut commands: [&mut Command; 2]) -> Result<[f64; 2], Box<dyn Error>> {
    let mut rounds = [[0.0; 2]; ROUNDS];
    for round in &mut rounds {
        for (command, seconds) in commands.iter_mut().zip(round) {
            let start = Instant::now();
            command.output()?;
            *seconds = start.elapsed().as_secs_f64();
        }
    }
    rounds.sort_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
    Ok(rounds[ROUNDS / 2])
}
