//! What does `dyn` cost? `docs/book/dispatch.md` explains the results.
//!
//! Each group holds its data and its algorithm fixed and varies one thing. Its cases must give the
//! same answer before any of them is timed. `sections.rs` lists what is measured.

mod boards;
mod by_hand;
mod case;
mod fleets;
mod games;
mod grouped;
mod heap;
mod idioms;
mod jobs;
mod languages;
mod large_variant;
mod positions;
mod report;
mod representation;
mod seats;
mod sections;
mod suite;
mod type_count;

use std::time::Instant;

use sections::SECTIONS;
use suite::Suite;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Instant::now();
    let mut suite = Suite::from_args();
    let positions = positions::Positions::play();

    for (number, section) in (1..).zip(&SECTIONS) {
        if suite::is_measuring() {
            let (total, seconds) = (SECTIONS.len(), start.elapsed().as_secs());
            eprintln!("[{number}/{total}, {seconds} s so far] {}", section.title);
        }
        suite.section = section.slug;
        (section.run)(&mut suite, &positions);
    }
    report::write(&suite.groups)
}
