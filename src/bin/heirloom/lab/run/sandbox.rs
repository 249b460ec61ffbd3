//! Keeps the compiler and an answer to the toolchain and their own scratch folder, with Landlock.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

#[cfg(target_os = "linux")]
pub use linux::{describe, spawn};

#[cfg(not(target_os = "linux"))]
pub fn describe() -> Result<&'static str, String> {
    Err("only Linux has Landlock".to_owned())
}

#[cfg(not(target_os = "linux"))]
pub fn spawn(command: &mut Command, _: &[PathBuf], _: &Path) -> io::Result<Child> {
    command.spawn()
}

#[cfg(target_os = "linux")]
mod linux {
    use std::thread;

    use landlock::{
        ABI, Access, AccessFs, AccessNet, LandlockStatus, RestrictionStatus, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
    };

    use super::*;

    /// An older kernel enforces as much of this as it knows.
    const NEWEST: ABI = ABI::V10;

    /// Where the linker and the C library are.
    const SYSTEM: &[&str] = &[
        "/bin",
        "/lib",
        "/lib32",
        "/lib64",
        "/usr/bin",
        "/usr/lib",
        "/usr/lib32",
        "/usr/lib64",
        "/usr/libexec",
        "/etc/ld.so.cache",
        "/dev/urandom",
        "/nix/store",
    ];

    /// What this kernel can enforce, or why it can enforce nothing.
    pub fn describe() -> Result<&'static str, String> {
        let status = on_a_new_thread(|| restrict(&[], Path::new("/dev/null")));
        match status.map_err(|error| error.to_string())?.landlock {
            LandlockStatus::Available { effective_abi, .. } => Ok(match effective_abi {
                abi if abi >= ABI::V6 => "files, TCP and signals",
                abi if abi >= ABI::V4 => "files and TCP; this kernel cannot stop signals",
                ABI::V3 => "files only; this kernel cannot stop TCP or signals",
                _ => "in part; this kernel cannot stop TCP, signals or the emptying of a file",
            }),
            _ => Err("this kernel has no Landlock, or has it switched off".to_owned()),
        }
    }

    /// The program may read and run what is `readable`, and do anything in `scratch`.
    pub fn spawn(command: &mut Command, readable: &[PathBuf], scratch: &Path) -> io::Result<Child> {
        on_a_new_thread(|| {
            restrict(readable, scratch).map_err(io::Error::other)?;
            command.spawn()
        })
    }

    /// Landlock binds a thread and its children for good, so it needs a thread that then ends.
    fn on_a_new_thread<T: Send>(work: impl FnOnce() -> T + Send) -> T {
        let result = thread::scope(|scope| scope.spawn(work).join());
        result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn restrict(readable: &[PathBuf], scratch: &Path) -> Result<RestrictionStatus, RulesetError> {
        let writable = [scratch, Path::new("/dev/null")];
        // With these, an answer that runs as root could make a device file for the whole disk.
        let devices = AccessFs::MakeBlock | AccessFs::MakeChar;
        Ruleset::default()
            .handle_access(AccessFs::from_all(NEWEST))?
            .handle_access(AccessNet::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()?
            .add_rules(path_beneath_rules(SYSTEM, AccessFs::from_read(NEWEST)))?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
            .add_rules(path_beneath_rules(
                writable,
                AccessFs::from_all(NEWEST) & !devices,
            ))?
            .restrict_self()
    }
}
