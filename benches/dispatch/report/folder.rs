//! The folder of the report, and its JSON files.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// `dispatch`, in the folder where Criterion keeps its own results.
pub fn path() -> PathBuf {
    let in_target = || {
        let mut cargo = cargo_metadata::MetadataCommand::new();
        let target = cargo
            .no_deps()
            .exec()
            .map(|metadata| metadata.target_directory.into());
        target.unwrap_or(PathBuf::from("target")).join("criterion")
    };
    let criterion = std::env::var_os("CRITERION_HOME").map_or_else(in_target, PathBuf::from);
    criterion.join("dispatch")
}

/// `None` if there is no such file. A damaged one must not cost the run its figures, so it is the same.
pub fn load<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?)
        .inspect_err(|error| eprintln!("Ignoring {}: {error}", path.display()))
        .ok()
}

pub fn save(path: &Path, value: &impl Serialize) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(path.parent().expect("a file is in a folder"))?;
    Ok(fs::write(
        path,
        serde_json::to_string_pretty(value)? + "\n",
    )?)
}
