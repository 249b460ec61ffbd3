//! How a page of the tour is laid out.

use std::io::{self, Write};

use anstyle::Style;

use crate::output::{BOLD, CYAN, DIM, GREEN, YELLOW};

const WIDTH: usize = 70;

pub struct Page<'a> {
    out: &'a mut dyn Write,
    /// The language that the exercise was set in.
    language: &'static str,
}

impl<'a> Page<'a> {
    pub fn new(out: &'a mut dyn Write, title: &str, language: &'static str) -> io::Result<Self> {
        writeln!(out, "{BOLD}{:─<80}{BOLD:#}", format!("── {title} "))?;
        Ok(Self { out, language })
    }

    /// Code that makes the values which the next steps use.
    pub fn given(&mut self, original: &str, rust: &str) -> io::Result<()> {
        self.code(original, rust)?;
        writeln!(self.out)
    }

    /// One comparison. `shown!` supplies the Rust and its value.
    pub fn step(
        &mut self,
        original: &str,
        (rust, value): (&str, String),
        point: &str,
    ) -> io::Result<()> {
        self.code(original, rust)?;
        self.row("value", GREEN, &value)?;
        self.row("point", Style::new(), point)?;
        writeln!(self.out)
    }

    fn code(&mut self, original: &str, rust: &str) -> io::Result<()> {
        self.row(self.language, YELLOW, original)?;
        // `stringify!` breaks lines where it likes. Start again, with a statement a line if need be.
        let rust = rust.split_whitespace().collect::<Vec<_>>().join(" ");
        match rust.chars().count() {
            ..=WIDTH => self.row("Rust", CYAN, &rust),
            _ => self.row("Rust", CYAN, &rust.replace("; ", ";\n")),
        }
    }

    fn row(&mut self, mut label: &str, style: Style, text: &str) -> io::Result<()> {
        for line in text.lines() {
            writeln!(self.out, "{DIM}{label:>7}{DIM:#}  {style}{line}{style:#}")?;
            label = "";
        }
        Ok(())
    }
}
