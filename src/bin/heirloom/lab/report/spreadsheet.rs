//! The marks as CSV, for a spreadsheet. New columns go after the released ones.

use std::io::Write;

use anyhow::Result;

use super::scores::rounded;
use crate::encoding::BYTE_ORDER_MARK;
use crate::lab::marks::Marks;
use crate::output::escaped;

/// Reads the value of `--separator`.
pub fn separator(text: &str) -> Result<u8, &'static str> {
    match text.as_bytes() {
        b"\t" | b"\\t" | b"tab" => Ok(b'\t'),
        &[sign] if sign.is_ascii_punctuation() && sign != b'"' => Ok(sign),
        _ => Err("give one punctuation mark, such as ';', or the word tab"),
    }
}

pub fn write(class: &[Marks], separator: u8, out: &mut dyn Write) -> Result<()> {
    // Folders of different pack versions may have different exercises.
    let mut names: Vec<&str> = Vec::new();
    for mark in class.iter().flat_map(|marks| &marks.exercises) {
        if !names.contains(&mark.name.as_str()) {
            names.push(&mark.name);
        }
    }
    let text = |text: &str| as_text(text, separator);
    // Spreadsheets split at semicolons in the countries that write two and a half as 2,5.
    let decimal_mark = if separator == b';' { "," } else { "." };
    let number = |score| rounded(score, 2).to_string().replace('.', decimal_mark);

    // Without a byte-order mark, Excel reads UTF-8 as the local code page and spoils the accents.
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut csv = csv::WriterBuilder::new()
        .delimiter(separator)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(out);
    let last = ["causes", "id", "score", "max_score", "error"];
    let header = [&["submission", "passed", "total"], &names[..], &last].concat();
    csv.write_record(header.into_iter().map(text))?;
    for marks in class {
        let mut row = vec![
            text(&marks.student.name),
            marks.passed().to_string(),
            marks.total.to_string(),
        ];
        row.extend(names.iter().map(|&name| {
            let mark = marks.exercises.iter().find(|mark| mark.name == name);
            String::from(mark.map_or("", |mark| mark.verdict.status.words()))
        }));
        row.extend([
            text(&causes(marks)),
            text(marks.student.id().unwrap_or_default()),
            number(marks.score()),
            number(marks.max_score),
            text(marks.error.as_deref().unwrap_or_default()),
        ]);
        csv.write_record(row)?;
    }
    Ok(csv.flush()?)
}

fn causes(marks: &Marks) -> String {
    let exercises = marks.exercises.iter();
    let failures = exercises.filter(|mark| !mark.verdict.is_pass());
    let causes = failures.map(|mark| format!("{}: {}", mark.name, mark.verdict.cause));
    let causes: Vec<String> = causes.chain(marks.error.clone()).collect();
    causes.join(" | ")
}

/// Puts an apostrophe before whatever a spreadsheet would change or take for a formula. That
/// includes what follows the other usual separator, where one set up abroad starts a new cell.
fn as_text(text: &str, separator: u8) -> String {
    if changes_as_a_number(text) {
        return format!("'{text}");
    }
    let starts_a_cell = |c| c == ';' || (c == ',' && separator != b',');
    let mut safe = String::new();
    for part in escaped(text).split_inclusive(starts_a_cell) {
        let start = part.trim_start_matches([' ', '"']);
        if start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
            safe.push('\'');
        }
        safe += part;
    }
    safe
}

/// `007`, `1e5` and `3-4` come back as 7, 100000 and a date. `410001` comes back as it was.
fn changes_as_a_number(text: &str) -> bool {
    // Excel shows longer numbers, and saves them, with an exponent.
    let survives = text.len() < 12 && text.parse().is_ok_and(|n: u64| n.to_string() == text);
    let is_numeric = |c: char| c.is_ascii_digit() || ".,-+/:eE% ".contains(c);
    text.starts_with(|c: char| c.is_ascii_digit()) && text.chars().all(is_numeric) && !survives
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_guarded_only_where_it_would_change() {
        for text in ["007", "1e5", "3-4", "1,50", "123456789012", "=A1"] {
            assert_eq!(as_text(text, b';'), format!("'{text}"));
        }
        for text in ["410001", "0", "2n B", "a-b", "(1, -1)", ""] {
            assert_eq!(as_text(text, b','), text);
        }
        assert_eq!(as_text("a,=b;@c\n", b';'), "a,'=b;'@c\\n");
    }
}
