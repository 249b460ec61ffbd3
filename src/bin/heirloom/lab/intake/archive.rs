//! Lists a zip or a tar, and unpacks an entry only when asked, and within limits.

use std::cell::Cell;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

use flate2::read::MultiGzDecoder;
use zip::ZipReadOptions;
// `ZipArchive` keeps its whole index in memory, and a class's `target` folders make that huge.
use zip::unstable::read::ZipIterable;

const MOST_ENTRIES: usize = 5_000_000;
const MIB: u64 = 1 << 20;

pub enum Content<'a> {
    Folder,
    Link,
    File { size: u64, open: Open<'a> },
}

type Open<'a> = Box<dyn FnOnce() -> io::Result<Box<dyn Read + 'a>> + 'a>;
/// Takes an entry's name, its content, and what may still be unpacked.
type Visit<'a> = dyn FnMut(&[u8], Content, &mut Allowance) + 'a;

/// How many more bytes may be unpacked.
pub struct Allowance(u64);

impl Allowance {
    pub fn unlimited() -> Self {
        Self(u64::MAX)
    }

    pub fn spend(&mut self, bytes: u64) -> io::Result<()> {
        let cause = "it unpacks to too much: the limit is 512 MiB plus 100 times an archive's size";
        self.0 = self
            .0
            .checked_sub(bytes)
            .ok_or_else(|| io::Error::other(cause))?;
        Ok(())
    }
}

/// Visits every entry. `outer` is the allowance of the archive that this one came from.
pub fn read(mut file: File, outer: &mut Allowance, visit: &mut Visit) -> io::Result<()> {
    // Half is held back, so that one student cannot use up what the class has.
    let granted = (512 * MIB + 100 * file.metadata()?.len()).min(outer.0 / 2);
    let mut allowance = Allowance(granted);

    // The content decides, because students rename archives.
    let mut head = Vec::new();
    (&file).take(512).read_to_end(&mut head)?;
    file.rewind()?;
    let result = match head[..] {
        [] => Err(damaged("it is empty")),
        [0x1f, 0x8b, ..] => read_tar(MultiGzDecoder::new(file), &mut allowance, visit),
        _ if head.get(257..262) == Some(b"ustar") => {
            read_tar(BufReader::new(file), &mut allowance, visit)
        }
        [b'P', b'K', ..] => read_zip(file, &mut allowance, visit),
        _ => Err(io::Error::other(
            "it is not a zip, tar or tar.gz that can be read; unpack it first",
        )),
    };
    outer.0 -= granted - allowance.0;
    result
}

fn read_zip(file: File, allowance: &mut Allowance, visit: &mut Visit) -> io::Result<()> {
    // The reader seeks before each entry, which would waste a large buffer.
    let file = BufReader::with_capacity(512, file);
    let mut zip = ZipIterable::try_new(file, Default::default()).map_err(damaged)?;
    if zip.len() > MOST_ENTRIES {
        return Err(io::Error::other(
            "it is over the limit of 5,000,000 entries",
        ));
    }
    let entries = zip.files().map_err(damaged)?;
    while let Some(entry) = entries.next() {
        let entry = entry.map_err(damaged)?;
        let name = entry.name_raw().to_vec();
        let reader = entries.reader_mut();
        let content = if entry.is_symlink() {
            Content::Link
        } else if entry.is_dir() {
            Content::Folder
        } else {
            let size = entry.size();
            let open: Open = Box::new(move || {
                if entry.encrypted() {
                    return Err(io::Error::other("it is encrypted with a password"));
                }
                let bytes = entry.with_reader(reader, ZipReadOptions::new());
                Ok(Box::new(bytes.map_err(io::Error::other)?))
            });
            Content::File { size, open }
        };
        visit(&name, content, allowance);
    }
    Ok(())
}

fn read_tar(source: impl Read, allowance: &mut Allowance, visit: &mut Visit) -> io::Result<()> {
    let limit = Cell::new(MIB);
    let mut tar = tar::Archive::new(LimitedReader {
        source,
        limit: &limit,
    });
    for entry in tar.entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        let (name, size) = (entry.path_bytes().into_owned(), entry.size());
        // A tar has no index: to pass over an entry is to unpack it.
        allowance.spend(size.saturating_add(512 + name.len() as u64))?;
        limit.set(size + MIB);
        let content = match entry.header().entry_type() {
            kind if kind.is_pax_global_extensions() => continue,
            kind if kind.is_dir() => Content::Folder,
            kind if kind.is_symlink() || kind.is_hard_link() => Content::Link,
            _ => Content::File {
                size,
                open: Box::new(move || Ok(Box::new(entry))),
            },
        };
        visit(&name, content, allowance);
    }
    // The checksum comes last.
    io::copy(&mut tar.into_inner(), &mut io::sink()).map_err(damaged)?;
    Ok(())
}

/// Ends early when a tar's header goes on and on, since the library reads one whole into memory.
struct LimitedReader<'a, R> {
    source: R,
    limit: &'a Cell<u64>,
}

impl<R: Read> Read for LimitedReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&mut self.source).take(self.limit.get()).read(buffer)?;
        self.limit.update(|left| left - count as u64);
        Ok(count)
    }
}

fn damaged(cause: impl Display) -> io::Error {
    io::Error::other(format!("it is a damaged archive ({cause})"))
}
