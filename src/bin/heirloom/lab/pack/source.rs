//! Where a pack's files are: inside the command, or in a teacher's folder.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use super::PackName;
use crate::lab::text;

static PACKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs/labs");

pub enum Source {
    BuiltIn(u32),
    Folder(PathBuf),
}

impl Source {
    pub fn folder(path: &Path) -> Result<Self> {
        ensure!(fs::metadata(path)?.is_dir(), "it is not a folder");
        Ok(Self::Folder(std::path::absolute(path)?))
    }

    pub fn name(&self) -> PackName {
        match self {
            Self::BuiltIn(version) => PackName::BuiltIn(*version),
            Self::Folder(path) => {
                let path = path.canonicalize().unwrap_or(path.clone()); // for `..`
                let name = path.file_name().unwrap_or_default();
                PackName::Own(name.display().to_string())
            }
        }
    }

    /// The text with LF endings, or `None` if there is no such file.
    pub fn text(&self, path: &str) -> Result<Option<String>> {
        let text = match self {
            // `cargo package` leaves out a folder that has a `Cargo.toml`, so ours end in `.in`.
            Self::BuiltIn(version) => [format!("v{version}/{path}"), format!("common/{path}")]
                .into_iter()
                .flat_map(|path| [format!("{path}.in"), path])
                .find_map(|path| PACKS.get_file(path))
                .map(|file| text::read(file.contents())),
            Self::Folder(folder) => match File::open(folder.join(path)) {
                Err(error) if error.kind() == ErrorKind::NotFound => None,
                file => Some(file.and_then(text::read)),
            },
        };
        text.transpose()
            .with_context(|| format!("cannot read {path}"))
    }

    pub fn required(&self, path: &str) -> Result<String> {
        self.text(path)?
            .with_context(|| format!("there is no {path}"))
    }

    pub fn toml<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        let text = self.required(path)?;
        toml::from_str(&text).map_err(|error| {
            let before = &text[..error.span().map_or(0, |span| span.start)];
            let line = before.split('\n').count();
            anyhow!("{path}, line {line}: {}", error.message())
        })
    }

    /// Every `.rs` file below `private/`, in whatever case, by its path from the top of the pack.
    pub fn private_files(&self) -> Vec<PathBuf> {
        let Self::Folder(root) = self else {
            return Vec::new();
        };
        let entries = WalkDir::new(root).follow_links(true).into_iter();
        entries
            .filter_entry(|entry| {
                entry.depth() != 1 || entry.file_name().eq_ignore_ascii_case("private")
            })
            .flatten()
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
            .filter_map(|entry| Some(entry.path().strip_prefix(root).ok()?.to_owned()))
            .filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
            .collect()
    }
}
