//! Puts a set of files into a new or empty folder: all of them, or none.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::files::Files;

/// Builds the pack in a temporary folder on the same disk, and then moves it into place.
pub fn write_all_or_nothing(dir: &Path, files: &Files) -> Result<()> {
    // Collecting drops a final slash, with which a file would not be seen to exist.
    let dir: PathBuf = std::path::absolute(dir)?.iter().collect();
    // The kind of an error is no guide: on Windows, a path that goes through a file is "not found".
    let mut existing = dir.ancestors().filter(|up| up.symlink_metadata().is_ok());
    let nearest = existing.next().context("no folder above it exists")?;
    ensure!(nearest.is_dir(), "{} is not a folder", nearest.display());
    if nearest == dir
        && let Some(entry) = fs::read_dir(&dir)?.next()
    {
        let name = entry?.file_name();
        bail!("it is not empty (it has {name:?}); name a new or empty folder");
    }

    let temporary = tempfile::TempDir::with_prefix_in(".heirloom-", nearest)?;
    // Folders that are missing on the way to `dir` are staged too, so that a failure leaves none.
    let missing = dir.strip_prefix(nearest)?;
    ensure!(
        !missing.iter().any(|part| part == ".."),
        "it goes through a folder that does not exist"
    );
    let staged = temporary.path().join(missing);
    for (path, text) in files {
        let path = staged.join(path);
        fs::create_dir_all(path.parent().unwrap_or(&staged))?;
        fs::write(path, text)?;
    }

    // A folder that exists is filled, not replaced: it may be where the user's shell is.
    Ok(move_contents(temporary.path(), nearest)?)
}

fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    let entries: Vec<_> = fs::read_dir(from)?.collect::<io::Result<_>>()?;
    for (moved, entry) in entries.iter().enumerate() {
        if let Err(error) = fs::rename(entry.path(), to.join(entry.file_name())) {
            for entry in &entries[..moved] {
                fs::rename(to.join(entry.file_name()), entry.path())?;
            }
            return Err(error);
        }
    }
    Ok(())
}
