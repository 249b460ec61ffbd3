//! `heirloom diagnose`: its rules, and the ways in and out.

mod command;
mod hints;
#[allow(dead_code)]
#[path = "../book/page.rs"]
mod page;
mod review;
mod rules;
#[allow(dead_code)]
#[path = "../common/run.rs"]
mod run;
mod samples;
