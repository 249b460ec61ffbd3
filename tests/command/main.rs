//! The command, run as a process.

mod chess;
mod explain;
mod general;
mod plane;
mod roulette;
mod rpg;
#[allow(dead_code)]
#[path = "../common/run.rs"]
mod run;
mod shells;
