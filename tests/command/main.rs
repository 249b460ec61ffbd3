//! The command, run as a process.

mod chess;
mod general;
mod plane;
mod roulette;
mod rpg;
mod run;
