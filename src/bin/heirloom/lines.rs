//! Streams the lines of a text file, whatever wrote it.

use std::io::{self, BufReader, Cursor, Read};

use crate::encoding::{BYTE_ORDER_MARK, Encoding};

/// In code units: bytes for UTF-8, so that a file has the same limit in every encoding.
pub const LONGEST_LINE: usize = 64 * 1024;

const LF: u32 = b'\n' as u32;
const CR: u32 = b'\r' as u32;

/// Lines that end in LF, CRLF or CR. Only one is in memory at a time.
pub struct Lines {
    source: BufReader<Box<dyn Read>>,
    encoding: Encoding,
    /// The bytes of the line that is being read.
    line: Vec<u8>,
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
        let encoding = Encoding::of_start(&head);
        let is_the_mark = |bytes: &[u8]| encoding.decode(bytes) == BYTE_ORDER_MARK;
        let mark_length = (2..=4).find(|&length| head.get(..length).is_some_and(is_the_mark));
        head.drain(..mark_length.unwrap_or(0));
        Ok(Self {
            source: BufReader::new(Box::new(Cursor::new(head).chain(source))),
            encoding,
            line: Vec::new(),
            after_cr: false,
        })
    }

    /// The next line without its ending, or `None` after the last.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        self.line.clear();
        let width = self.encoding.unit_width();
        let bytes = &mut [0; 4][..width];
        loop {
            let unit = match self.source.read_exact(bytes) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => None,
                result => result.map(|()| Some(self.encoding.unit(bytes)))?,
            };
            match unit {
                None if self.line.is_empty() => return Ok(None),
                None => break,
                Some(LF) if self.after_cr => self.after_cr = false,
                Some(end @ (LF | CR)) => {
                    self.after_cr = end == CR;
                    break;
                }
                Some(_) if self.line.len() == LONGEST_LINE * width => {
                    return Err(io::Error::other("the line is over the limit of 64 KiB"));
                }
                Some(unit) => {
                    // UTF-16 appended to a file of bytes has a NUL between its CR and its LF.
                    self.after_cr &= unit == 0;
                    self.line.extend_from_slice(bytes);
                }
            }
        }
        Ok(Some(self.encoding.decode(&self.line)))
    }
}
