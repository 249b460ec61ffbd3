//! Compiles programs against this crate. rustdoc cannot serve: it ignores the code in
//! `compile_fail,E0053`, and does not show what a program printed.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::page::root;

#[derive(Default, Clone)]
pub struct Compiled {
    pub executable: Option<PathBuf>,
    /// An error without a code, such as one of syntax, is here as `none`.
    pub errors: BTreeSet<String>,
    pub lints: BTreeSet<String>,
    pub messages: String,
}

/// Builds the programs as the binaries of one project. They are named after their text, so a second
/// run compiles only those that have changed.
pub fn compile(project: &str, programs: &[&str]) -> Vec<Compiled> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("book");
    let folder = scratch.join(project);
    fs::create_dir_all(&folder).unwrap();

    let name = |code: &str| {
        format!(
            "{project}-{:x}",
            BuildHasherDefault::<DefaultHasher>::default().hash_one(code)
        )
    };
    let mut manifest = format!(
        "package = {{ name = '{project}', edition = '2024' }}\n\
         workspace = {{}}\n\
         profile.dev = {{ debug = false, incremental = false }}\n\
         [dependencies]\n\
         heirloom = {{ path = {:?}, default-features = false }}\n\
         dyn-clone = '1'\n\
         enum_dispatch = '0.3'\n",
        root()
    );
    for code in BTreeSet::from_iter(programs) {
        let name = name(code);
        manifest += &format!("[[bin]]\nname = '{name}'\npath = '{name}.rs'\n");
        let file = folder.join(name).with_extension("rs");
        if !file.exists() {
            fs::write(file, code).unwrap();
        }
    }
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root().join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();

    let output = Command::new(env!("CARGO"))
        .args([
            "build",
            "--offline",
            "--keep-going",
            "--message-format=json",
            "--target-dir",
        ])
        .arg(scratch.join("target"))
        .current_dir(&folder)
        .env("RUSTFLAGS", "")
        .output()
        .unwrap();

    let mut results: HashMap<String, Compiled> = HashMap::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let event: Value = serde_json::from_str(line).unwrap();
        let target = event["target"]["name"].as_str().unwrap_or_default();
        let result = results.entry(target.to_owned()).or_default();
        if let Some(path) = event["executable"].as_str() {
            result.executable = Some(path.into());
        }
        let message = &event["message"];
        let code = message["code"]["code"]
            .as_str()
            .unwrap_or("none")
            .to_owned();
        match message["level"].as_str() {
            Some("error") => result.errors.insert(code),
            Some("warning") => result.lints.insert(code),
            _ => continue,
        };
        result.messages += message["rendered"].as_str().unwrap_or_default();
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    let result = |code: &&str| {
        results
            .get(&name(code))
            .cloned()
            .unwrap_or_else(|| panic!("cargo failed:\n{complaint}"))
    };
    programs.iter().map(result).collect()
}
