//! Hands the site's search what `heirloom explain` reads: codes, keywords and the phrasebook's rows.
//!
//! mdBook leaves comments and links out of its index. `docs/theme/search.js` uses this list instead.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::Deserialize;

use crate::page::{Block, Page};

pub const SCRIPT: &str = "docs/theme/search-terms.js";

/// For each kind of term, the addresses that have some, each with its terms.
#[derive(Default)]
struct Terms(BTreeMap<&'static str, Vec<(String, Vec<String>)>>);

/// The TOML in a comment under a heading.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Comment {
    codes: Vec<String>,
    keywords: Vec<String>,
}

pub fn script(pages: &[Page]) -> String {
    let mut pages: Vec<&Page> = pages.iter().collect();
    pages.retain(|page| page.path.starts_with("docs/book"));
    pages.sort_by_key(|page| &page.path);
    let mut terms = Terms::default();
    for page in pages {
        terms.read(page);
    }

    let mut script =
        "// Made from the book by tests/book/search_terms.rs. Do not edit.\n".to_owned();
    script += "const SEARCH_TERMS = {\n";
    for (kind, entries) in &terms.0 {
        script += &format!("  {kind}: [\n");
        for entry in entries {
            script += &format!("    {},\n", serde_json::to_string(entry).unwrap());
        }
        script += "  ],\n";
    }
    script + "};\n"
}

impl Terms {
    fn add(&mut self, kind: &'static str, link: &str, terms: Vec<String>) {
        if !terms.is_empty() {
            let address = link.replace(".md", ".html");
            self.0.entry(kind).or_default().push((address, terms));
        }
    }

    fn read(&mut self, page: &Page) {
        let file = page.path.strip_prefix("docs/book").unwrap();
        let file = file.to_string_lossy().replace('\\', "/");
        if !file.starts_with("pitfalls/") {
            self.read_examples(&file, page);
        }
        let mut anchors = page.anchors.iter();
        let mut section = file.clone();
        let mut cells = Vec::new();
        let parser = Parser::new_ext(&page.markdown, Options::ENABLE_TABLES);
        for (event, range) in parser.into_offset_iter() {
            let text = page.markdown[range].trim();
            match event {
                Event::Start(Tag::Heading { .. }) => {
                    section = format!("{file}#{}", anchors.next().unwrap());
                }
                Event::Start(Tag::HtmlBlock) => self.read_comment(text, &section, page),
                Event::Start(Tag::TableRow) => cells.clear(),
                Event::Start(Tag::TableCell) => cells.push(text),
                Event::End(TagEnd::TableRow) if file == "phrasebook.md" => {
                    self.read_row(&cells, &section);
                }
                _ => {}
            }
        }
    }

    fn read_examples(&mut self, file: &str, page: &Page) {
        let is_explained = |block: &&Block| block.section != "questions";
        for block in page.blocks.iter().filter(is_explained) {
            let codes = block.errors().map(String::from).collect();
            self.add("chapterCodes", &format!("{file}#{}", block.section), codes);
        }
    }

    fn read_comment(&mut self, html: &str, section: &str, page: &Page) {
        let comment = html.trim_start_matches("<!--").trim_end_matches("-->");
        // Other HTML is not TOML. `explain` has the test for a comment that is malformed.
        let Comment { codes, keywords } = toml::from_str(comment).unwrap_or_default();
        let shown: Vec<&str> = page.blocks.iter().flat_map(Block::errors).collect();
        let (shown_codes, other_codes) = codes
            .into_iter()
            .partition(|code| shown.contains(&code.as_str()));
        self.add("shownCodes", section, shown_codes);
        self.add("otherCodes", section, other_codes);
        self.add("keywords", section, keywords);
    }

    fn read_row(&mut self, cells: &[&str], section: &str) {
        let [python, java, rust, see] = cells else {
            return;
        };
        let words = [listed(python), listed(java)].concat();
        let in_code = rust.split('`').skip(1).step_by(2);
        let rust_words: Vec<String> = in_code
            .filter(|code| code.chars().all(char::is_alphabetic))
            .map(String::from)
            .collect();
        if let Some((_, link)) = see.trim_end_matches(')').split_once("](") {
            self.add("rowLinks", link, words.clone());
            self.add("rustWords", link, rust_words.clone());
        }
        self.add("rows", section, words);
        self.add("rustWords", section, rust_words);
    }
}

/// What a cell lists between its commas. A comma inside code does not count.
fn listed(cell: &str) -> Vec<String> {
    let mut lines = String::new();
    for event in Parser::new(cell) {
        match event {
            Event::Text(text) => lines += &text.replace(',', "\n"),
            Event::Code(code) => lines += &code,
            _ => {}
        }
    }
    lines.lines().map(|term| term.trim().to_owned()).collect()
}
