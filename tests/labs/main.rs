//! The lab pack and its grader, run as processes.

mod folder;
mod grading;
mod new;
mod pack;
#[path = "../common/run.rs"]
mod run;
mod unruly;
