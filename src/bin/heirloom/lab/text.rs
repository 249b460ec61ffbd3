//! Reads a teacher's or a student's file, however it was saved.

use std::io::{self, Read};

use crate::encoding::{BYTE_ORDER_MARK, Encoding};

pub const LARGEST_FILE: u64 = 1 << 20;

/// The text as UTF-8 with LF endings. It reads no more than the limit and one byte.
pub fn read(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(io::Error::other("it is over the limit of 1 MiB"));
    }
    let text = Encoding::of_start(&bytes).decode(&bytes);
    let lines = text.trim_start_matches(BYTE_ORDER_MARK).lines();
    Ok(lines.map(|line| line.replace('\r', "\n") + "\n").collect())
}
