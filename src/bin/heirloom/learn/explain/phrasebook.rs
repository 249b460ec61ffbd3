//! The rows of the book's tables of translations.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::links;
use super::markdown::parse;
use crate::book;

/// A table holds translations if its columns begin in one of these ways.
const LANGUAGES: [[&str; 3]; 3] = [
    ["Python", "Java", "Rust"],
    ["Catalan", "Spanish", "English"],
    ["English", "Spanish", "Catalan"],
];

pub struct Row {
    /// In the phrasebook, two languages that the reader knows and then the translation.
    pub cells: [Cell; 3],
    /// The name of the section that the row links to.
    pub see: Option<String>,
}

pub struct Cell {
    pub language: &'static str,
    pub markdown: String,
}

impl Cell {
    /// What the cell lists between its commas. A comma inside code does not count.
    pub fn terms(&self) -> Vec<String> {
        let mut lines = String::new();
        for event in parse(&self.markdown) {
            match event {
                Event::Text(text) => lines += &text.replace([',', ';', ':'], "\n"),
                Event::Code(code) => lines += &code,
                _ => {}
            }
        }
        let terms = lines.lines().map(str::trim).filter(|term| !term.is_empty());
        terms.map(String::from).collect()
    }

    /// Each piece of code in the cell.
    pub fn code(&self) -> Vec<String> {
        let code = |event| match event {
            Event::Code(code) => Some(code.into_string()),
            _ => None,
        };
        parse(&self.markdown).filter_map(code).collect()
    }
}

/// The rows of the page "Phrasebook".
pub fn all_rows() -> Vec<Row> {
    let page = book::files()
        .into_iter()
        .filter(|(path, _)| *path == "phrasebook.md");
    page.flat_map(|(path, markdown)| rows(markdown, path))
        .collect()
}

/// The rows in some Markdown from the file `path`.
pub fn rows(markdown: &str, path: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut languages = None;
    let mut cells = Vec::new();
    let mut see = None;
    for (event, range) in parse(markdown).into_offset_iter() {
        match event {
            Event::Start(Tag::TableHead | Tag::TableRow) => (cells, see) = (Vec::new(), None),
            Event::Start(Tag::TableCell) => cells.push(markdown[range].trim()),
            Event::Start(Tag::Link { dest_url, .. }) => {
                see = see.or(links::target(&dest_url, path))
            }
            Event::End(TagEnd::TableHead) => {
                languages = LANGUAGES.iter().find(|columns| cells.starts_with(*columns));
            }
            Event::End(TagEnd::TableRow) => rows.extend(languages.map(|languages| Row {
                cells: std::array::from_fn(|column| Cell {
                    language: languages[column],
                    // Inside a table, even in code, a bar is written `\|`.
                    markdown: cells[column].replace(r"\|", "|"),
                }),
                see: see.take(),
            })),
            _ => {}
        }
    }
    rows
}
