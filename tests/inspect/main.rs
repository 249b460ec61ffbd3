//! `heirloom inspect`: its cells, its pictures and its errors.

mod cells;
mod errors;
mod hierarchies;
mod layout;
#[allow(dead_code)]
#[path = "../book/page.rs"]
mod page;
#[allow(dead_code)]
#[path = "../common/run.rs"]
mod run;
#[allow(dead_code)]
#[path = "../book/rustc.rs"]
mod rustc;
mod symbols;
