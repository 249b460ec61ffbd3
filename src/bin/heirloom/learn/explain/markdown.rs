//! The book's dialect of Markdown.

use pulldown_cmark::{Options, Parser};

pub fn parse(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}
