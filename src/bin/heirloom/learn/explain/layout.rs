//! Fits text and tables to a width. Styles take no room.

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use crate::output::BOLD;

/// Stands for a space at which [`wrap`] must not break the line.
const GLUE: &str = "\u{a0}";

/// Keeps a piece of code on one line.
pub fn unbreakable(code: &str) -> String {
    code.replace(' ', GLUE)
}

pub fn wrap(text: &str, width: usize) -> String {
    let options = Options::new(width)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options).replace(GLUE, " ")
}

/// Puts `marker` before the first line, and as many spaces before the others.
pub fn hang(marker: &str, text: &str) -> String {
    let margin = " ".repeat(display_width(marker));
    let indented = textwrap::indent(text, &margin);
    format!(
        "{marker}{}",
        indented.strip_prefix(&margin).unwrap_or(&indented)
    )
}

/// In columns if they fit, and otherwise as one [`record`] for each row.
pub fn table(head: &[String], rows: &[Vec<String>], width: usize) -> String {
    let widest = |column: usize| {
        let cells = rows.iter().map(|row| display_width(&row[column]));
        cells.fold(display_width(&head[column]), usize::max)
    };
    let widths = (0..head.len()).map(widest).collect::<Vec<_>>();
    let line = |cells: &[String]| {
        let padded = cells
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| pad(cell, width + 2));
        padded
            .collect::<String>()
            .replace(GLUE, " ")
            .trim_end()
            .to_owned()
    };

    let rule = line(
        &widths
            .iter()
            .map(|&width| "─".repeat(width))
            .collect::<Vec<_>>(),
    );
    if display_width(&rule) > width {
        return rows
            .iter()
            .map(|row| record(head, row, width))
            .collect::<Vec<_>>()
            .join("\n\n");
    }
    let mut lines = vec![format!("{BOLD}{}{BOLD:#}", line(head)), rule];
    lines.extend(rows.iter().map(|row| line(row)));
    lines.join("\n")
}

/// One row from top to bottom: each cell beside the name of its column. Empty cells are left out.
pub fn record(head: &[String], cells: &[String], width: usize) -> String {
    let margin = head
        .iter()
        .map(|name| display_width(name) + 2)
        .max()
        .unwrap_or(0);
    let line = |(name, cell): (&String, &String)| {
        let name = format!("{BOLD}{}{BOLD:#}", name.replace(GLUE, " "));
        hang(
            &pad(&name, margin),
            &wrap(cell, width.saturating_sub(margin)),
        )
    };
    let filled = head.iter().zip(cells).filter(|(_, cell)| !cell.is_empty());
    filled.map(line).collect::<Vec<_>>().join("\n")
}

fn pad(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(display_width(text)))
}
