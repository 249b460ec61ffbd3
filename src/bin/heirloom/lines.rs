//! Streams the lines of a text file, whatever wrote it.
//!
//! The encoding crates cover neither UTF-32 nor UTF-16 without a byte-order mark, and shells write
//! both. So lines are split here, by code unit, and the standard library decodes each one.

use std::io::{self, BufReader, Cursor, Read};

/// In code units: bytes for UTF-8, so that a file has the same limit in every encoding.
pub const LONGEST_LINE: usize = 64 * 1024;

const LF: u32 = b'\n' as u32;
const CR: u32 = b'\r' as u32;

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or a code page. They all agree on ASCII, which is what matters in our files.
    Bytes,
    Utf16Le,
    Utf16Be,
    Utf32Le,
    Utf32Be,
}

impl Encoding {
    /// The encoding of a file that starts with `head`, and the length of its byte-order mark.
    fn detect(head: &[u8]) -> (Self, usize) {
        // Without a mark, wide text still gives itself away: ASCII has zeros in fixed places.
        let mostly = |width: usize, is_ascii: fn(&[u8]) -> bool| {
            let units = head.chunks_exact(width);
            2 * units.clone().filter(|unit| is_ascii(unit)).count() > units.len()
        };
        match head {
            [0xFF, 0xFE, 0, 0, ..] => (Self::Utf32Le, 4),
            [0, 0, 0xFE, 0xFF, ..] => (Self::Utf32Be, 4),
            [0xFF, 0xFE, ..] => (Self::Utf16Le, 2),
            [0xFE, 0xFF, ..] => (Self::Utf16Be, 2),
            [0xEF, 0xBB, 0xBF, ..] => (Self::Bytes, 3),
            _ if mostly(4, |unit| matches!(unit, [1..=127, 0, 0, 0])) => (Self::Utf32Le, 0),
            _ if mostly(4, |unit| matches!(unit, [0, 0, 0, 1..=127])) => (Self::Utf32Be, 0),
            _ if mostly(2, |unit| matches!(unit, [1..=127, 0])) => (Self::Utf16Le, 0),
            _ if mostly(2, |unit| matches!(unit, [0, 1..=127])) => (Self::Utf16Be, 0),
            _ => (Self::Bytes, 0),
        }
    }

    /// What cannot be decoded becomes U+FFFD.
    fn decode(self, units: &[u32]) -> String {
        let units = units.iter().copied();
        match self {
            Self::Bytes => {
                String::from_utf8_lossy(&Vec::from_iter(units.map(|unit| unit as u8))).into_owned()
            }
            Self::Utf16Le | Self::Utf16Be => {
                String::from_utf16_lossy(&Vec::from_iter(units.map(|unit| unit as u16)))
            }
            Self::Utf32Le | Self::Utf32Be => units
                .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        }
    }
}

/// Lines that end in LF, CRLF or CR. Only one is in memory at a time.
pub struct Lines {
    source: BufReader<Box<dyn Read>>,
    encoding: Encoding,
    units: Vec<u32>,
    after_cr: bool,
}

impl Lines {
    pub fn new(mut source: Box<dyn Read>) -> io::Result<Self> {
        // Take what is ready, so that typing at a terminal gets an answer for the first line.
        let mut head = Vec::new();
        let mut block = [0; 4096];
        while head.len() < 8 {
            match source.read(&mut block)? {
                0 => {
                    source = Box::new(io::empty()); // a terminal reports its end only once
                    break;
                }
                count => head.extend_from_slice(&block[..count]),
            }
        }
        let (encoding, mark_length) = Encoding::detect(&head);
        head.drain(..mark_length);
        Ok(Self {
            source: BufReader::new(Box::new(Cursor::new(head).chain(source))),
            encoding,
            units: Vec::new(),
            after_cr: false,
        })
    }

    /// The next line without its ending, or `None` after the last.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        self.units.clear();
        loop {
            match self.next_unit()? {
                None if self.units.is_empty() => return Ok(None),
                None => break,
                Some(LF) if self.after_cr => self.after_cr = false,
                Some(end @ (LF | CR)) => {
                    self.after_cr = end == CR;
                    break;
                }
                Some(_) if self.units.len() == LONGEST_LINE => {
                    return Err(io::Error::other("the line is over the limit of 64 KiB"));
                }
                Some(unit) => {
                    // UTF-16 appended to a file of bytes has a NUL between its CR and its LF.
                    self.after_cr &= unit == 0;
                    self.units.push(unit);
                }
            }
        }
        Ok(Some(self.encoding.decode(&self.units)))
    }

    fn next_unit(&mut self) -> io::Result<Option<u32>> {
        let unit = match self.encoding {
            Encoding::Bytes => self.take().map(u8::from_le_bytes).map(u32::from),
            Encoding::Utf16Le => self.take().map(u16::from_le_bytes).map(u32::from),
            Encoding::Utf16Be => self.take().map(u16::from_be_bytes).map(u32::from),
            Encoding::Utf32Le => self.take().map(u32::from_le_bytes),
            Encoding::Utf32Be => self.take().map(u32::from_be_bytes),
        };
        match unit {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
            other => other.map(Some),
        }
    }

    fn take<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.source.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}
