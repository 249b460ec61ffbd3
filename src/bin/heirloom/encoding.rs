//! Finds the encoding of a file or of a name, and converts between its bytes and text.
//!
//! `encoding_rs` does not read UTF-32, write UTF-16, or recognise either without a byte-order
//! mark, so those three are done here.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Standard(&'static encoding_rs::Encoding),
    Utf32Le,
    Utf32Be,
}

impl Encoding {
    /// The encoding of a file that starts with `head`. A code page is read as UTF-8: they agree
    /// on ASCII.
    pub fn of_start(head: &[u8]) -> Self {
        let head = &head[..head.len().min(4096)];
        // In UTF-16 and UTF-32, ASCII has zeros in fixed places.
        let is_mostly_ascii = |encoding: &Self| {
            let units = head.chunks_exact(encoding.unit_width());
            let is_ascii = |unit: &&[u8]| (1..128).contains(&encoding.unit(unit));
            2 * units.clone().filter(is_ascii).count() > units.len()
        };
        match (head, encoding_rs::Encoding::for_bom(head)) {
            ([0xff, 0xfe, 0, 0, ..], _) => Self::Utf32Le,
            ([0, 0, 0xfe, 0xff, ..], _) => Self::Utf32Be,
            (_, Some((encoding, _))) => Self::Standard(encoding),
            _ => [Self::Utf32Le, Self::Utf32Be]
                .into_iter()
                .chain([UTF_16LE, UTF_16BE].map(Self::Standard))
                .find(is_mostly_ascii)
                .unwrap_or(Self::Standard(UTF_8)),
        }
    }

    /// How many bytes a code unit has.
    pub fn unit_width(self) -> usize {
        match self {
            Self::Utf32Le | Self::Utf32Be => 4,
            Self::Standard(encoding) if encoding.is_ascii_compatible() => 1,
            Self::Standard(_) => 2,
        }
    }

    /// The value of the code unit that has these bytes.
    pub fn unit(self, bytes: &[u8]) -> u32 {
        let append = |value: u32, byte: &u8| value << 8 | u32::from(*byte);
        if self == Self::Utf32Be || self == Self::Standard(UTF_16BE) {
            bytes.iter().fold(0, append)
        } else {
            bytes.iter().rfold(0, append)
        }
    }

    /// A byte-order mark stays in the text. What cannot be decoded becomes U+FFFD.
    pub fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Standard(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
            Self::Utf32Le | Self::Utf32Be => bytes
                .chunks_exact(4)
                .map(|unit| char::from_u32(self.unit(unit)).unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        }
    }
}

/// The text of a file and its encoding, if [`encode`] can give the same bytes back.
pub fn decode_exactly(bytes: &[u8]) -> Option<(String, &'static encoding_rs::Encoding)> {
    let Encoding::Standard(mut encoding) = Encoding::of_start(bytes) else {
        return None;
    };
    let has_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
    if encoding == UTF_8 && !has_mark && str::from_utf8(bytes).is_err() {
        // Any bytes come back from this one as they were, even those of another code page.
        encoding = WINDOWS_1252;
    }
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    Some((text.into_owned(), encoding))
}

pub fn encode(text: &str, encoding: &'static encoding_rs::Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encoding.encode(text).0.into_owned()
    }
}

/// A file's name in UTF-8, or else in the code page in which it looks more like a name: 850, in
/// which Windows zips names in western Europe, or Windows-1252.
pub fn decode_name(bytes: &[u8]) -> String {
    if let Ok(name) = str::from_utf8(bytes) {
        return name.to_owned();
    }
    let oddities = |name: &str| {
        let pairs = " ".chars().chain(name.chars()).zip(name.chars());
        let is_odd = |&(before, c): &(char, char)| {
            !c.is_ascii() && (!c.is_alphabetic() || before.is_lowercase() && c.is_uppercase())
        };
        pairs.filter(is_odd).count()
    };
    let dos = yore::code_pages::CP850.decode(bytes);
    let (windows, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
    std::cmp::min_by_key(dos, windows, |name| oddities(name)).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_code_pages_are_told_apart() {
        for (dos, windows, name) in [
            (&b"N\xa3ria"[..], &b"N\xfaria"[..], "Núria"),
            (b"\xb7lex", b"\xc0lex", "Àlex"),
            (b"Jos\x82", b"Jos\xe9", "José"),
            (b"Merc\x8a Mu\xa4oz", b"Merc\xe8 Mu\xf1oz", "Mercè Muñoz"),
        ] {
            assert_eq!([decode_name(dos), decode_name(windows)], [name, name]);
        }
    }
}
