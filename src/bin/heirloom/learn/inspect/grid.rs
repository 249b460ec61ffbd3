//! Fits a table of any size into 80 columns, and cuts nothing off.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::Style;
use textwrap::core::display_width;

use crate::output::BOLD;

pub const WIDTH: usize = 80;
/// A longer name continues on the next line.
const WIDEST_NAME: usize = 38;
const GAP: usize = 2;

pub type Cell = (&'static str, Style);

pub struct Grid {
    /// The name of each row, as lines.
    rows: Vec<Vec<String>>,
    columns: Vec<Vec<String>>,
    /// By row, and then by column.
    cells: Vec<Vec<Cell>>,
}

impl Grid {
    pub fn new(rows: &[String], columns: &[String], cell: impl Fn(usize, usize) -> Cell) -> Self {
        let lines = |name: &String| {
            let lines = textwrap::wrap(name, WIDEST_NAME);
            lines.into_iter().map(String::from).collect()
        };
        let cells_of = |row| (0..columns.len()).map(|column| cell(row, column)).collect();
        Self {
            rows: rows.iter().map(lines).collect(),
            columns: columns.iter().map(lines).collect(),
            cells: (0..rows.len()).map(cells_of).collect(),
        }
    }

    /// Splits the columns into blocks that each fit beside the names of the rows.
    pub fn blocks(&self) -> Vec<Range<usize>> {
        // The last column needs no gap after it.
        let room = WIDTH + GAP - self.margin();
        let mut blocks: Vec<Range<usize>> = Vec::new();
        let mut used = 0;
        for column in 0..self.columns.len() {
            let width = self.column_width(column);
            used += width;
            match blocks.last_mut() {
                Some(block) if used <= room => block.end += 1,
                _ => {
                    blocks.push(column..column + 1);
                    used = width;
                }
            }
        }
        blocks
    }

    /// Writes each block after an empty line.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let margin = self.margin();
        for block in self.blocks() {
            let widths: Vec<_> = block.clone().map(|at| self.column_width(at)).collect();
            let headings = &self.columns[block.clone()];
            writeln!(out)?;
            for line in 0..headings.iter().map(Vec::len).max().unwrap_or(0) {
                let parts = headings.iter().map(|lines| lines.get(line));
                let cells = parts.map(|part| (part.map_or("", String::as_str), BOLD));
                write_line(out, "", margin, cells.zip(&widths))?;
            }
            for (name, cells) in self.rows.iter().zip(&self.cells) {
                let cells = cells[block.clone()].iter().copied();
                write_line(out, &name[0], margin, cells.zip(&widths))?;
                for rest in &name[1..] {
                    writeln!(out, "  {rest}")?;
                }
            }
        }
        Ok(())
    }

    fn margin(&self) -> usize {
        widest(self.rows.iter().flatten().map(String::as_str)) + 1
    }

    fn column_width(&self, column: usize) -> usize {
        let heading = self.columns[column].iter().map(String::as_str);
        widest(heading.chain(self.cells.iter().map(|row| row[column].0))) + GAP
    }
}

fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(display_width).max().unwrap_or(0)
}

/// Pads before each cell and not after it, so that no line ends in spaces.
fn write_line<'a>(
    out: &mut dyn Write,
    name: &str,
    margin: usize,
    cells: impl Iterator<Item = ((&'a str, Style), &'a usize)>,
) -> io::Result<()> {
    write!(out, "{name}")?;
    let mut padding = margin - display_width(name);
    for ((text, style), width) in cells {
        if !text.is_empty() {
            write!(out, "{:padding$}{style}{text}{style:#}", "")?;
            padding = 0;
        }
        padding += width - display_width(text);
    }
    writeln!(out)
}
