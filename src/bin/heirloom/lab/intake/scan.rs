//! Lists what a path holds. It reads only markers, exercises and archives.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek};
use std::path::Path;

use super::archive::{self, Allowance, Content};
use super::entry::Kind;
use super::names;
use super::spool::Spool;
use super::tree::Node;
use super::wanted::Wanted;
use crate::encoding::decode_name;
use crate::lab::pack::MARKER;
use crate::lab::text::{self, LARGEST_FILE};

const DEEPEST_FOLDER: usize = 40;
const DEEPEST_ARCHIVE: usize = 4;
const LINK: &str = "it is a link, and only one to a file of the same unpacked lab is followed";
const NOT_ORDINARY: &str = "it is not an ordinary file of at most 1 MiB";

/// All that is at `source`. Each path starts with `name`.
pub fn scan(source: &Path, name: &str, wanted: &Wanted, spool: &Spool) -> Vec<(Vec<String>, Kind)> {
    let tree = Node::new(Kind::Folder);
    let mut scanner = Scanner {
        wanted,
        spool,
        tree,
        open_archives: 0,
    };
    // The teacher chose this path, so it alone may be a link.
    scanner.on_disk(source, fs::metadata(source), &[name.to_owned()]);
    let mut list = Vec::new();
    scanner.tree.flatten(&[], &mut list);
    list
}

struct Scanner<'a> {
    wanted: &'a Wanted,
    spool: &'a Spool,
    tree: Node,
    open_archives: usize,
}

impl Scanner<'_> {
    fn on_disk(&mut self, source: &Path, metadata: io::Result<Metadata>, path: &[String]) {
        let result = metadata.and_then(|metadata| match metadata.file_type() {
            kind if kind.is_symlink() => Err(io::Error::other(LINK)),
            kind if kind.is_dir() => self.folder(source, path),
            kind if !kind.is_file() => Err(io::Error::other(NOT_ORDINARY)),
            _ if names::is_archive(last(path)) => {
                self.archive(File::open(source)?, path, &mut Allowance::unlimited())
            }
            _ if self.wanted.role(last(path)).is_some() => {
                self.text(&mut File::open(source)?, metadata.len(), path)
            }
            _ => {
                self.tree.add(path, Kind::OtherFile);
                Ok(())
            }
        });
        self.record_failure(result, path);
    }

    fn folder(&mut self, source: &Path, path: &[String]) -> io::Result<()> {
        self.tree.add(path, Kind::Folder);
        for entry in fs::read_dir(source)? {
            let entry = entry?;
            if self.tree.refuses(path) {
                break;
            }
            if let Some(path) = self.admit(path, [entry.file_name().as_encoded_bytes()]) {
                let metadata = match entry.file_type() {
                    Ok(kind) if kind.is_symlink() && stays_in_its_lab(&entry.path()) => {
                        fs::metadata(entry.path())
                    }
                    _ => entry.metadata(),
                };
                self.on_disk(&entry.path(), metadata, &path);
            }
        }
        Ok(())
    }

    fn archive(&mut self, file: File, path: &[String], outer: &mut Allowance) -> io::Result<()> {
        self.tree.add(path, Kind::Folder);
        self.open_archives += 1;
        let result = archive::read(file, outer, &mut |name, content, allowance| {
            // Some Windows tools write backslashes.
            let parts = name.split(|byte| b"/\\".contains(byte));
            let parts = parts.filter(|part| !matches!(part, [] | [b'.']));
            if let Some(mut path) = self.admit(path, parts) {
                let result = self.in_archive(content, &mut path, allowance);
                self.record_failure(result, &path);
            }
        });
        self.open_archives -= 1;
        result
    }

    fn in_archive(
        &mut self,
        content: Content,
        path: &mut [String],
        allowance: &mut Allowance,
    ) -> io::Result<()> {
        match content {
            Content::Link => return Err(io::Error::other(LINK)),
            Content::Folder => self.tree.add(path, Kind::Folder),
            Content::File { size, open } if names::is_archive(last(path)) => {
                self.rename_if_taken(path);
                if self.open_archives == DEEPEST_ARCHIVE {
                    return Err(io::Error::other(
                        "it is over the limit of 4 archives inside each other",
                    ));
                }
                allowance.spend(size)?;
                self.archive(copy_out(open()?, size)?, path, allowance)?;
            }
            Content::File { size, open } if self.wanted.role(last(path)).is_some() => {
                self.rename_if_taken(path);
                allowance.spend(size.min(LARGEST_FILE))?;
                self.text(&mut open()?.take(size.saturating_add(1)), size, path)?;
            }
            Content::File { .. } => self.tree.add(path, Kind::OtherFile),
        }
        Ok(())
    }

    fn text(&mut self, bytes: &mut dyn Read, size: u64, path: &[String]) -> io::Result<()> {
        if size > LARGEST_FILE {
            return Err(io::Error::other(NOT_ORDINARY));
        }
        if let Some(role) = self.wanted.role(last(path)) {
            let text = text::read(bytes)?;
            if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
                return Err(io::Error::other("it is not plain text"));
            }
            let answer = self.spool.keep(&text)?;
            self.tree.add(path, Kind::Wanted(role, Ok(answer)));
        }
        Ok(())
    }

    /// The path of an entry of `parent`, unless there is no more to be done about that entry.
    fn admit<'p>(
        &mut self,
        parent: &[String],
        parts: impl IntoIterator<Item = &'p [u8]>,
    ) -> Option<Vec<String>> {
        let refused = |cause: &str| Some(Kind::Refused(cause.to_owned()));
        let mut path = parent.to_vec();
        for part in parts {
            let name = decode_name(&part[..part.len().min(1024)]);
            let end = match name.as_str() {
                name if names::is_clutter(name) => return None,
                name if names::is_ignored(name) => Some(Kind::Ignored),
                ".." => refused("it leads out of its folder"),
                _ if path.len() >= DEEPEST_FOLDER => {
                    refused("it is over the limit of 40 folders deep")
                }
                _ => None,
            };
            path.push(name);
            if let Some(kind) = end {
                self.tree.add(&path, kind);
                return None;
            }
        }
        (path.len() > parent.len() && !self.tree.refuses(&path)).then_some(path)
    }

    /// An archive may have two entries of one name. The later one gets a copy's number.
    fn rename_if_taken(&self, path: &mut [String]) {
        let name = last(path).to_owned();
        let stem = match names::is_archive(&name) {
            true => names::stem(&name),
            false => name.rsplit_once('.').unwrap_or_default().0,
        };
        for number in 1..=u8::MAX {
            if self.tree.get(path).is_none() {
                break;
            }
            path[path.len() - 1] = format!("{stem} ({number}){}", &name[stem.len()..]);
        }
    }

    fn record_failure(&mut self, result: io::Result<()>, path: &[String]) {
        let Err(error) = result else { return };
        let kind = match self.wanted.role(last(path)) {
            Some(role) => Kind::Wanted(role, Err(error.to_string())),
            None => Kind::Refused(error.to_string()),
        };
        self.tree.add(path, kind);
    }
}

/// Whether a link leads to a file of the same lab, and not of another lab inside that one.
fn stays_in_its_lab(link: &Path) -> bool {
    let lab_of = |file: &Path| {
        let folder = file.parent()?.canonicalize().ok()?;
        let lab = folder
            .ancestors()
            .find(|folder| folder.join(MARKER).is_file());
        lab.map(Path::to_owned)
    };
    let target = link.canonicalize().ok().filter(|target| target.is_file());
    lab_of(link).is_some_and(|lab| target.and_then(|target| lab_of(&target)) == Some(lab))
}

/// A zip is read from its end, so an archive inside another needs a file of its own for a while.
fn copy_out(bytes: impl Read, size: u64) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    // The byte after the last is asked for so that the checksum is compared.
    io::copy(&mut bytes.take(size + 1), &mut file)?;
    file.rewind()?;
    Ok(file)
}

fn last(path: &[String]) -> &str {
    path.last().map_or("", String::as_str)
}
