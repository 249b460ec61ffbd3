//! Has Cargo build a pack's dependencies, once for the whole class.
//!
//! Cargo builds an empty program that depends on them, and calls rustc for it through heirloom.
//! That call's arguments say where the libraries are, and which linker is configured.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use toml::{Table, Value, toml};

use crate::lab::pack::{Pack, Source};

/// The variable that names the file for rustc's arguments.
const RECORD: &str = "HEIRLOOM_RUSTC_ARGUMENTS";

/// These win over the teacher's settings, which could move the libraries or make them unusable.
const OVERRIDES: [(&str, &str); 9] = [
    ("CARGO_BUILD_BUILD_DIR", "target"),
    ("CARGO_TARGET_DIR", "target"),
    ("CARGO_ENCODED_RUSTFLAGS", ""),
    ("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "true"),
    ("CARGO_PROFILE_DEV_OVERFLOW_CHECKS", "true"),
    ("CARGO_PROFILE_DEV_LTO", "false"),
    ("CARGO_PROFILE_DEV_PANIC", "unwind"),
    ("CARGO_TERM_COLOR", "never"),
    ("RUSTC_WRAPPER", ""),
];

/// Builds in `folder`, and returns the arguments that rustc needs to link a program.
pub fn build(
    pack: &Pack,
    mut dependencies: Table,
    rustc: &Path,
    folder: &Path,
) -> Result<Vec<String>> {
    for (_, dependency) in &mut dependencies {
        if let Source::Folder(root) = &pack.source
            && let Some(Value::String(path)) = dependency.get_mut("path")
        {
            *path = root.join(&path).display().to_string();
        }
    }
    let manifest = toml! {
        dependencies = dependencies
        package = { name = "heirloom-libraries", edition = "2024" }
        bin = [{ name = "empty", path = "main.rs" }]
        workspace = {}
    };
    fs::write(folder.join("Cargo.toml"), manifest.to_string())?;
    fs::write(folder.join("main.rs"), "fn main() {}")?;
    if let Some(lock) = pack.source.text("Cargo.lock")? {
        fs::write(folder.join("Cargo.lock"), lock)?;
    }

    let record = folder.join("arguments");
    let mut cargo = Command::new("cargo");
    cargo
        .args(["build", "--quiet", "--target=host-tuple"])
        .envs(OVERRIDES)
        .env("RUSTC", rustc)
        .env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?)
        .env(RECORD, &record)
        .current_dir(folder);
    // Cargo goes to the network only if it must.
    let mut output = cargo
        .env("CARGO_NET_OFFLINE", "true")
        .output()
        .context("grading needs cargo on the path; Rust is at https://rustup.rs")?;
    if !output.status.success() && output.status.code().is_some() {
        output = cargo.env_remove("CARGO_NET_OFFLINE").output()?;
    }
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        complaint.lines().for_each(crate::output::quote);
        bail!("cargo failed ({})", output.status);
    }

    let recorded: Vec<String> = serde_json::from_slice(&fs::read(record)?)?;
    let wanted = recorded.windows(2).filter_map(|pair| match &*pair[0] {
        "--extern" => Some(pair.join("=")),
        flag => (flag == "-L" || pair[1].starts_with("linker=")).then(|| pair.concat()),
    });
    Ok(wanted.collect())
}

/// If Cargo has started this process in place of rustc, records the arguments and runs rustc.
pub fn wrap_rustc() -> Option<ExitCode> {
    let record = env::var_os(RECORD)?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (rustc, rest) = arguments.split_first()?;
    fs::write(record, serde_json::json!(arguments).to_string()).ok()?;
    let status = Command::new(rustc).args(rest).status().ok()?;
    Some(ExitCode::from(u8::from(!status.success())))
}
