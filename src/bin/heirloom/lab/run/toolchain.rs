//! This machine's compiler and linker with one pack's libraries, confined where the system allows.

use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;
use toml::Table;

use super::cargo;
use crate::lab::pack::Pack;

pub struct Toolchain {
    pub rustc: PathBuf,
    /// What tells rustc of the libraries and the linker.
    pub arguments: Vec<String>,
    /// What a confined program may read and run, besides the system's own files.
    pub readable: Vec<PathBuf>,
    _libraries: TempDir,
}

impl Toolchain {
    pub fn new(pack: &Pack, dependencies: Table) -> Result<Self> {
        let libraries = scratch()?;
        // The `rustc` on the path is usually rustup, which a confined program cannot reach.
        let named = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let sysroot = sysroot(&named, libraries.path()).unwrap_or_default();
        let real = sysroot.join("bin/rustc").with_extension(EXE_EXTENSION);
        let is_found = real.is_absolute() && real.is_file();
        let rustc = if is_found { real } else { named };

        let arguments = cargo::build(pack, dependencies, &rustc, libraries.path())?;
        let linker = arguments
            .iter()
            .find_map(|word| word.strip_prefix("-Clinker="));
        let mut readable: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .map(|folder| folder.join(linker.unwrap_or("cc")))
            .collect();
        // The whole sysroot may be `/usr/local`, with `heirloom` and its solutions in its `bin`.
        readable.extend([sysroot.join("lib"), sysroot.join("libexec")]);
        readable.extend([rustc.clone(), libraries.path().to_owned()]);
        Ok(Self {
            rustc,
            arguments,
            readable,
            _libraries: libraries,
        })
    }
}

/// `folder` is one with no student's `rust-toolchain.toml`.
fn sysroot(rustc: &Path, folder: &Path) -> Option<PathBuf> {
    let mut rustc = Command::new(rustc);
    let output = rustc.arg("--print=sysroot").current_dir(folder).output();
    Some(String::from_utf8(output.ok()?.stdout).ok()?.trim().into())
}

pub fn scratch() -> Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("heirloom-grade-").tempdir();
    folder.context("cannot make a scratch folder")
}
