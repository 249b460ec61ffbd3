//! A CSV file that is written back as it was, apart from the cells that have changed.

use anyhow::{Context, Result, ensure};
use unicode_normalization::UnicodeNormalization;

use crate::encoding;

/// Those that Moodle's upload offers. In a tie, the last wins.
const SEPARATORS: [char; 4] = [':', '\t', ';', ','];

pub struct Sheet {
    /// The header comes first. Blank rows are left out.
    pub cells: Vec<Vec<String>>,
    pub encoding: &'static encoding_rs::Encoding,
    pub separator: char,
    original: String,
    /// Each row as it was read, after the place in `original` where the reader began it.
    original_rows: Vec<(usize, Vec<String>)>,
}

impl Sheet {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let text = encoding::decode_exactly(bytes).filter(|(text, _)| !text.contains('\0'));
        let (text, encoding) = text.context("it is not CSV in UTF-8, UTF-16 or Windows-1252")?;
        let quotes = text.matches('"').count();
        ensure!(quotes.is_multiple_of(2), "a quote in it is never closed");

        let mut lines = text.split(['\r', '\n']);
        let header = lines.find(|line| line.contains(char::is_alphabetic));
        let header = header.context("it is empty")?;
        let count = |separator: &char| header.matches(*separator).count();
        let separator = SEPARATORS.into_iter().max_by_key(count).unwrap_or(',');
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut original_rows = Vec::new();
        for record in reader.records() {
            let record = record?;
            let start = record
                .position()
                .map_or(0, |position| position.byte() as usize);
            if record.iter().any(|cell| !cell.trim().is_empty()) {
                original_rows.push((start, record.iter().map(String::from).collect::<Vec<_>>()));
            }
        }
        let cells: Vec<_> = original_rows.iter().map(|(_, row)| row.clone()).collect();
        let is_in_one_cell = |row: &Vec<String>| row.len() == 1 && row[0].contains(separator);
        ensure!(
            !cells.iter().any(is_in_one_cell),
            "a whole row is in one column, as Excel leaves a file whose separator it does not \
             expect. Download the file again, and do not save it from Excel"
        );
        Ok(Self {
            cells,
            encoding,
            separator,
            original: text,
            original_rows,
        })
    }

    /// The first column with one of these titles, which are in lower case.
    pub fn first(&self, titles: &[&str]) -> Option<usize> {
        self.columns(titles).first().copied()
    }

    pub fn columns(&self, titles: &[&str]) -> Vec<usize> {
        let title = |column| self.cell(0, column).to_lowercase();
        let is_wanted = |&column: &usize| titles.contains(&title(column).trim_end_matches('.'));
        (0..self.cells[0].len()).filter(is_wanted).collect()
    }

    /// The cell's value, trimmed, with plain spaces and in NFC. It is empty past the end of the row.
    pub fn cell(&self, row: usize, column: usize) -> String {
        let value = self.cells[row].get(column).map_or("", String::as_str);
        value.replace('\u{a0}', " ").trim().nfc().collect()
    }

    /// In a row of another length than the header, a grade could land in the wrong column.
    pub fn check_length(&self, row: usize) -> Result<()> {
        let (found, wanted) = (self.cells[row].len(), self.cells[0].len());
        ensure!(
            found == wanted,
            "the row of \"{}\" has {found} cells, and the header has {wanted}: export the file again",
            self.cell(row, 0)
        );
        Ok(())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut text, mut copied) = (String::new(), 0);
        for ((start, old_row), row) in self.original_rows.iter().zip(&self.cells) {
            let rest = self.original[*start..].trim_start_matches(['\u{feff}', '\r', '\n']);
            let mut start = self.original.len() - rest.len();
            for (old, new) in old_row.iter().zip(row) {
                let end = self.end_of_cell(start);
                if old != new {
                    text += &self.original[copied..start];
                    text += &self.quoted(new);
                    copied = end;
                }
                start = end + 1;
            }
        }
        encoding::encode(&(text + &self.original[copied..]), self.encoding)
    }

    fn end_of_cell(&self, start: usize) -> usize {
        let rest = &self.original[start..];
        let mut is_in_quotes = false;
        let is_the_end = |letter| {
            is_in_quotes ^= letter == '"' && rest.starts_with('"');
            !is_in_quotes && [self.separator, '\r', '\n'].contains(&letter)
        };
        start + rest.find(is_the_end).unwrap_or(rest.len())
    }

    fn quoted(&self, value: &str) -> String {
        if value.contains([self.separator, '"', '\r', '\n']) {
            format!("\"{}\"", value.replace('"', "\"\""))
        } else {
            value.to_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

    use super::*;

    #[test]
    fn only_the_changed_cells_differ() {
        for (mark, encoding) in [
            ("", UTF_8),
            ("\u{feff}", UTF_8),
            ("", WINDOWS_1252),
            ("", UTF_16BE),
            ("\u{feff}", UTF_16LE),
        ] {
            let file = |cell: &str| {
                let text =
                    format!("{mark}\"Nom\";a,b;c\r\n\r\n\"Peó;\n\"\"x\"\"\";{cell};\"007\"\r\n");
                encoding::encode(&text, encoding)
            };
            let mut sheet = Sheet::read(&file("old")).unwrap();
            assert_eq!(sheet.first(&["nom"]), Some(0));
            assert_eq!(sheet.cell(1, 0), "Peó;\n\"x\"");
            sheet.cells[1][1] = "a;b".into();
            assert_eq!(sheet.to_bytes(), file("\"a;b\""));
        }
    }

    #[test]
    fn what_is_not_a_sheet_is_refused() {
        for bytes in [
            &b""[..],
            b"\xef\xbb\xbf\n",
            b"PK\x03\x04\0\0",
            b"a,b\n\"c,d\n",
        ] {
            assert!(Sheet::read(bytes).is_err());
        }
    }
}
