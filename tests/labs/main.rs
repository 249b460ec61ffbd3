//! The lab pack and its grader, run as processes.

#[cfg(target_os = "linux")]
mod confined;
mod folder;
mod gradebook;
mod grading;
mod intake;
#[cfg(target_os = "linux")]
mod machine;
mod new;
mod own_pack;
mod pack;
mod report;
#[allow(dead_code)]
#[path = "../common/run.rs"]
mod run;
mod unruly;
