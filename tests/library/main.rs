//! The library, used from outside as any other crate would use it.

mod chess;
mod outside;
mod plane;
mod properties;
mod roulette;
mod rpg;
