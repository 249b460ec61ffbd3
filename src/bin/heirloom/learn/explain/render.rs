//! Markdown, as a terminal shows it.

use std::iter::Peekable;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};

use super::layout::{self, hang, unbreakable, wrap};
use super::links;
use super::markdown::parse;
use super::phrasebook::Row;
use crate::output::{BOLD, CYAN, DIM};

/// Renders Markdown from the file `path`. Prose is wrapped to `width`, and code never is.
pub fn page(markdown: &str, path: &str, width: usize) -> String {
    Reader::new(markdown, path).blocks(width).join("\n\n")
}

pub fn row(row: &Row, width: usize) -> String {
    let languages = row.cells.each_ref().map(|cell| cell.language.to_owned());
    let cells = row.cells.each_ref().map(|cell| {
        let mut reader = Reader::new(&cell.markdown, "");
        let _start_of_paragraph = reader.events.next();
        reader.text()
    });
    layout::record(&languages, &cells, width) + "\n"
}

/// Markdown arrives as a flat stream of starts, contents and ends. Each method here is called just
/// after a start, and reads up to and including the matching end.
struct Reader<'a> {
    events: Peekable<Parser<'a>>,
    path: &'a str,
}

impl<'a> Reader<'a> {
    fn new(markdown: &'a str, path: &'a str) -> Self {
        Self {
            events: parse(markdown).peekable(),
            path,
        }
    }

    fn blocks(&mut self, width: usize) -> Vec<String> {
        let mut blocks = Vec::new();
        loop {
            // A short list item holds its text with no paragraph around it.
            blocks.push(wrap(&self.spans(), width));
            match self.events.next() {
                Some(Event::Start(tag)) => blocks.push(self.block(tag, width)),
                Some(Event::End(_)) | None => break,
                Some(_) => {}
            }
        }
        blocks.retain(|block| !block.is_empty());
        blocks
    }

    fn block(&mut self, tag: Tag, width: usize) -> String {
        match tag {
            Tag::Heading { level, .. } => {
                let mark = if level == HeadingLevel::H1 {
                    "── "
                } else {
                    ""
                };
                wrap(&format!("{BOLD}{mark}{}{BOLD:#}", self.text()), width)
            }
            Tag::CodeBlock(kind) => {
                let code = self.text();
                let styled = |line: &str| match line {
                    "" => String::new(),
                    _ => format!("    {CYAN}{line}{CYAN:#}"),
                };
                let label = label(&kind).map(|label| format!("  {DIM}{label}:{DIM:#}"));
                label
                    .into_iter()
                    .chain(code.lines().map(styled))
                    .collect::<Vec<_>>()
                    .join("\n")
            }
            Tag::HtmlBlock => match self.text().trim() {
                "<figure>" => wrap(&self.caption(), width),
                html => wrap(&visible_text(html), width),
            },
            Tag::List(first_number) => self.list(first_number, width),
            Tag::Table(_) => self.table(width),
            Tag::BlockQuote(_) => {
                textwrap::indent(&self.blocks(width.saturating_sub(2)).join("\n\n"), "│ ")
            }
            _ => self.blocks(width).join("\n\n"),
        }
    }

    /// A terminal cannot show a picture, so this skips to the caption, which says the same in words.
    fn caption(&mut self) -> String {
        self.events
            .find(|event| matches!(event, Event::Html(html) if html.trim() == "<figcaption>"));
        self.events
            .find(|event| matches!(event, Event::Start(Tag::Paragraph)));
        format!("{DIM}Picture:{DIM:#} {}", self.text())
    }

    fn list(&mut self, first_number: Option<u64>, width: usize) -> String {
        let mut items = Vec::new();
        while let Some(Event::Start(Tag::Item)) = self.events.next() {
            let marker = match first_number {
                Some(first) => format!("{}. ", first + items.len() as u64),
                None => "- ".to_owned(),
            };
            let blocks = self.blocks(width.saturating_sub(marker.len()));
            items.push(hang(&marker, &blocks.join("\n")));
        }
        items.join("\n")
    }

    fn table(&mut self, width: usize) -> String {
        let mut rows = Vec::new();
        while let Some(Event::Start(Tag::TableHead | Tag::TableRow)) = self.events.next() {
            let mut cells = Vec::new();
            while let Some(Event::Start(Tag::TableCell)) = self.events.next() {
                cells.push(self.text());
            }
            rows.push(cells);
        }
        layout::table(&rows[0], &rows[1..], width)
    }

    fn text(&mut self) -> String {
        let text = self.spans();
        let _end = self.events.next();
        text
    }

    /// Unlike the others, this stops just before an end, or before the start of a block.
    fn spans(&mut self) -> String {
        let mut text = String::new();
        while let Some(event) = self.events.next_if(is_span) {
            text += &match event {
                Event::Text(words) | Event::Html(words) => words.into_string(),
                Event::Code(code) => code_span(&code),
                Event::SoftBreak => " ".to_owned(),
                Event::HardBreak => "\n".to_owned(),
                Event::Start(Tag::Strong) => format!("{BOLD}{}{BOLD:#}", self.text()),
                Event::Start(Tag::Link { dest_url, .. }) => self.link(&dest_url),
                Event::Start(_) => self.text(),
                _ => continue,
            };
        }
        text
    }

    fn link(&mut self, url: &str) -> String {
        let text = self.text();
        match links::target(url, self.path) {
            Some(name) => format!(
                "{text} ({})",
                code_span(&format!("heirloom explain {name}"))
            ),
            None if url.contains("://") && url != text => format!("{text} ({url})"),
            None => text,
        }
    }
}

fn is_span(event: &Event) -> bool {
    use TagEnd::{Emphasis, Image, Link, Strong};
    match event {
        Event::Start(tag) => matches!(tag.to_end(), Emphasis | Strong | Link | Image),
        Event::End(_) | Event::Rule => false,
        _ => true,
    }
}

fn code_span(code: &str) -> String {
    format!("{CYAN}`{}`{CYAN:#}", unbreakable(code))
}

/// Nothing of a comment, and `Answer:` of `<details><summary>Answer</summary>`.
fn visible_text(html: &str) -> String {
    if html.trim_start().starts_with("<!--") {
        return String::new();
    }
    let html = html.replace("</summary>", ": ").replace('\n', " ");
    let after_tags = html
        .split('<')
        .map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    after_tags.collect::<String>().trim().to_owned()
}

/// Without this, a reader of one language could not tell where the other's program ends.
fn label(kind: &CodeBlockKind) -> Option<&'static str> {
    let CodeBlockKind::Fenced(fence) = kind else {
        return None;
    };
    match fence.split(',').next()? {
        "python" => Some("Python"),
        "java" => Some("Java"),
        "rust" | "rs" => Some("Rust"),
        "input" => Some("Typed on the keyboard"),
        "output" => Some("Output"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(markdown: &str, width: usize) -> String {
        anstream::adapter::strip_str(&page(markdown, "here.md", width)).to_string()
    }

    #[test]
    fn prose_is_wrapped_and_code_is_not() {
        let markdown =
            "One\n*two* three `a + b` four\n\n```rust\nlet long = line + of + code;\n\nend\n```";
        assert_eq!(
            shown(markdown, 16),
            "One two three\n`a + b` four\n\n  Rust:\n    let long = line + of + code;\n\n    end"
        );
    }

    #[test]
    fn lists_hang_and_nest() {
        assert_eq!(
            shown("1. one two three\n   - four five\n2. six", 11),
            "1. one two\n   three\n   - four\n     five\n2. six"
        );
    }

    #[test]
    fn a_table_that_is_too_wide_becomes_records() {
        let table = "| A | Bee |\n|---|---|\n| `é f` | two words |\n| g | |";
        assert_eq!(
            shown(table, 16),
            "A      Bee\n─────  ─────────\n`é f`  two words\ng"
        );
        assert_eq!(
            shown(table, 12),
            "A    `é f`\nBee  two\n     words\n\nA    g"
        );
    }

    #[test]
    fn answers_show_and_comments_do_not() {
        let markdown = "<!--\nkeywords = ['a -> b']\n-->\n\n<details><summary>Answer</summary>\n\nYes.\n\n</details>";
        assert_eq!(shown(markdown, 80), "Answer:\n\nYes.");
    }

    #[test]
    fn a_picture_shows_as_its_caption() {
        let markdown = "Before.\n\n<figure>\n\n![Two boxes](a.svg)\n\n<figcaption>\n\nA `Box`\nowns.\n\n</figcaption>\n</figure>\n\nAfter.";
        assert_eq!(
            shown(markdown, 80),
            "Before.\n\nPicture: A `Box` owns.\n\nAfter."
        );
    }

    #[test]
    fn a_link_says_how_to_follow_it() {
        assert_eq!(
            shown(
                "[a](one.md#two), [b](source/c.md), [d](https://e.example)",
                80
            ),
            "a (`heirloom explain one/two`), b, d (https://e.example)"
        );
    }

    #[test]
    fn a_windows_checkout_looks_the_same() {
        let markdown = "# Title\n\n```rust\none\ntwo\n```\n".replace('\n', "\r\n");
        let sections = crate::learn::explain::sections::read_page("here.md", &markdown).unwrap();
        assert_eq!(
            shown(&sections[0].markdown, 80),
            "── Title\n\n  Rust:\n    one\n    two"
        );
    }
}
