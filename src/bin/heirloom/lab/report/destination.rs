//! Where the marks go. A file holds either the old marks or all of the new ones, never a part.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub enum Destination {
    Stdout,
    /// A device, a pipe, or a file that the shell has opened. It is added to, not replaced.
    Stream(File),
    /// A file, or a place for one.
    File(PathBuf),
}

impl Destination {
    /// Makes sure that the value of `--output` can be written.
    pub fn check(path: &Path) -> io::Result<Self> {
        if path == "-" || path == "/dev/stdout" {
            return Ok(Self::Stdout);
        }
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other("it is a folder"));
        }
        let is_open = path.starts_with("/dev/fd") || path == "/dev/stderr";
        // This fails if the file is read-only, or if Excel has it open.
        let path = match File::options().append(true).open(path) {
            Ok(stream) if is_open || !path.is_file() => return Ok(Self::Stream(stream)),
            Ok(_) => path.canonicalize()?,
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            Err(_) => std::path::absolute(path)?,
        };
        draft_in(path.parent().unwrap_or(&path))?;
        Ok(Self::File(path))
    }

    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        match self {
            // Not `output::stdout`, which would drop those bytes of UTF-16 that look like styles.
            Self::Stdout => io::stdout().write_all(bytes),
            Self::Stream(mut stream) => stream.write_all(bytes),
            Self::File(path) => replace(&path, bytes),
        }
    }
}

/// Writes a new file beside `path` and renames it. A link at `path` is replaced, not followed.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft_in(path.parent().unwrap_or(path))?;
    if let Some(old) = path.symlink_metadata().ok().filter(Metadata::is_file) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// An empty file with the usual permissions, which is deleted when dropped.
pub fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
