//! The book, cut at its headings.

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};

use super::markdown::parse;
use super::phrasebook::{self, Row};
use super::{code, links, words};
use crate::book;

/// What stands under one heading. The section under a page's title is the whole page.
pub struct Section {
    /// What to type to read it.
    pub name: String,
    /// Its file, under `docs/book/`.
    pub path: &'static str,
    pub page_title: String,
    pub heading: String,
    /// With its subsections.
    pub markdown: String,
    /// Its prose and code, for searching. In a chapter, each subsection has its own.
    pub text: String,
    pub terms: Terms,
    /// The errors that its examples cause.
    pub shown_codes: Vec<String>,
    pub rows: Vec<Row>,
}

/// The TOML in a comment right under a heading.
#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    pub codes: Vec<String>,
    pub keywords: Vec<String>,
}

struct Heading {
    start: usize,
    level: HeadingLevel,
    text: String,
}

impl Section {
    pub fn is_page(&self) -> bool {
        !self.name.contains('/')
    }

    pub fn is_in_pitfall(&self) -> bool {
        is_pitfall(self.path)
    }

    pub fn title(&self) -> String {
        if self.is_page() {
            self.heading.clone()
        } else {
            format!("{}: {}", self.page_title, self.heading)
        }
    }
}

/// Every section, in the order of the book's table of contents.
pub fn read_book() -> Result<Vec<Section>> {
    let mut files = book::files();
    let summary = files.iter().find(|(path, _)| *path == "SUMMARY.md");
    let &(_, summary) = summary.context("the book has no SUMMARY.md")?;
    files.sort_by_cached_key(|(path, _)| summary.find(&format!("({path})")));

    let mut sections = Vec::new();
    for (path, markdown) in files {
        sections.extend(read_page(path, markdown).with_context(|| format!("in {path}"))?);
    }
    Ok(sections)
}

/// Case and punctuation do not count, so `Basics.md#closures` finds `basics/closures`.
pub fn named<'a>(book: &'a [Section], name: &str) -> Option<&'a Section> {
    let name = words::letters(&name.replace(".md", ""));
    book.iter()
        .find(|section| words::letters(&section.name) == name)
}

/// For a `page/section` that the page lacks: the only section of that name, or else the page.
pub fn moved<'a>(book: &'a [Section], name: &str) -> Option<&'a Section> {
    let (page, anchor) = name.split_once(['/', '#'])?;
    let page = named(book, page).filter(|_| !name.contains(' '))?;
    let ending = format!("/{}", anchor.to_lowercase());
    let mut namesakes = book.iter().filter(|other| other.name.ends_with(&ending));
    match (namesakes.next(), namesakes.next()) {
        (Some(only), None) => Some(only),
        _ => Some(page),
    }
}

pub fn read_page(path: &'static str, markdown: &str) -> Result<Vec<Section>> {
    let Some(page) = links::page_name(path) else {
        return Ok(Vec::new());
    };
    // Git on Windows ends lines with \r\n.
    let markdown = markdown.replace('\r', "");
    let headings = headings(&markdown);
    let title = headings.first().context("the page has no title")?;

    let mut sections = Vec::new();
    for (i, heading) in headings.iter().enumerate() {
        let until = |next: Option<&Heading>| {
            &markdown[heading.start..next.map_or(markdown.len(), |next| next.start)]
        };
        let later = &headings[i + 1..];
        let whole = until(later.iter().find(|next| next.level <= heading.level));
        let own = if is_pitfall(path) {
            whole
        } else {
            until(later.first())
        };
        sections.push(Section {
            name: match i {
                0 => page.to_owned(),
                _ => links::section_name(page, &unique_anchor(heading, &headings[..i])),
            },
            path,
            page_title: title.text.clone(),
            heading: heading.text.clone(),
            markdown: whole.to_owned(),
            text: plain_text(own),
            terms: terms(own).with_context(|| format!("under {:?}", heading.text))?,
            shown_codes: shown_codes(own),
            rows: phrasebook::rows(own, path),
        });
    }
    Ok(sections)
}

fn is_pitfall(path: &str) -> bool {
    path.starts_with("pitfalls/")
}

fn headings(markdown: &str) -> Vec<Heading> {
    let mut headings = Vec::new();
    for (event, range) in parse(markdown).into_offset_iter() {
        if let Event::Start(Tag::Heading { level, .. }) = event {
            let start = range.start;
            let text = plain_text(&markdown[range]).trim().to_owned();
            headings.push(Heading { start, level, text });
        }
    }
    headings
}

/// As in mdBook, a second "Why" on one page is `why-1`.
fn unique_anchor(heading: &Heading, earlier: &[Heading]) -> String {
    let anchor = links::anchor(&heading.text);
    let is_same = |other: &&Heading| links::anchor(&other.text) == anchor;
    match earlier.iter().filter(is_same).count() {
        0 => anchor,
        repeats => format!("{anchor}-{repeats}"),
    }
}

fn plain_text(markdown: &str) -> String {
    let mut text = String::new();
    for event in parse(markdown) {
        match event {
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
            Event::End(_) | Event::SoftBreak => text += " ",
            _ => {}
        }
    }
    text
}

fn terms(section: &str) -> Result<Terms> {
    let (_heading, body) = section.split_once('\n').unwrap_or_default();
    let Some(comment) = body.trim_start().strip_prefix("<!--") else {
        let is_list = |html: &str| html.contains("keywords =") || html.contains("codes =");
        let is_astray =
            parse(body).any(|event| matches!(event, Event::Html(html) if is_list(&html)));
        ensure!(
            !is_astray,
            "codes and keywords must come right under the heading"
        );
        return Ok(Terms::default());
    };
    let (toml, _) = comment
        .split_once("-->")
        .context("the comment has no end")?;
    let terms: Terms = toml::from_str(toml)?;
    for code in &terms.codes {
        ensure!(code::is_code(code), "{code:?} is not an error code");
    }
    Ok(terms)
}

/// From fences such as `rust,compile_fail,E0053`.
fn shown_codes(markdown: &str) -> Vec<String> {
    let mut codes = Vec::new();
    for event in parse(markdown) {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))) = event {
            codes.extend(
                fence
                    .split(',')
                    .filter(|word| code::is_code(word))
                    .map(String::from),
            );
        }
    }
    codes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_section_shows_its_subsections_but_is_not_searched_by_them() {
        let page = "# One\n## Why\nouter\n### A `deep` part?\ninner\n```sh\n# no heading\n```\n## Why\nlast";
        let sections = read_page("one.md", page).unwrap();
        let names = sections
            .iter()
            .map(|section| &section.name)
            .collect::<Vec<_>>();
        assert_eq!(names, ["one", "one/why", "one/a-deep-part", "one/why-1"]);
        assert_eq!(sections[0].markdown, page);
        let why = &sections[1];
        assert!(why.markdown.contains("inner") && !why.markdown.contains("last"));
        assert!(why.text.contains("outer") && !why.text.contains("inner"));
    }

    #[test]
    fn malformed_terms_are_an_error() {
        let read = |body| read_page("one.md", &format!("# One\n\n## Two\n\n{body}\n"));
        let sections = read("<!-- keywords = ['a'] -->").unwrap();
        assert_eq!(sections[1].terms.keywords, ["a"]);
        for body in [
            "<!-- keyword = ['a'] -->",
            "<!-- keywords = ['a' -->",
            "<!-- keywords = ['a']",
            "<!-- codes = ['53'] -->",
            "Text.\n\n<!-- keywords = ['a'] -->",
        ] {
            assert!(read(body).is_err(), "{body}");
        }
    }

    #[test]
    fn every_name_opens_its_own_section_and_needs_no_quotes() {
        let book = read_book().unwrap();
        for section in &book {
            let name = &section.name;
            assert!(
                std::ptr::eq(named(&book, name).unwrap(), section),
                "two sections are {name}"
            );
            assert!(
                name.chars()
                    .all(|c| c.is_alphanumeric() || "-_/".contains(c)),
                "{name}"
            );
        }
    }

    #[test]
    fn a_missing_section_is_sought_on_other_pages() {
        let mut book = read_page("one.md", "# One").unwrap();
        book.extend(read_page("two.md", "# Two\n## Rare\n## Common").unwrap());
        book.extend(read_page("three.md", "# Three\n## Common").unwrap());
        let opened = |name| moved(&book, name).map(|section| &*section.name);
        assert_eq!(opened("one/rare"), Some("two/rare"));
        assert_eq!(opened("one#common"), Some("one"));
        assert_eq!(opened("one/gone"), Some("one"));
        assert_eq!(opened("four/rare"), None);
    }

    #[test]
    fn every_link_names_a_section() {
        let book = read_book().unwrap();
        for page in book.iter().filter(|section| section.is_page()) {
            for event in parse(&page.markdown) {
                if let Event::Start(Tag::Link { dest_url, .. }) = event
                    && let Some(name) = links::target(&dest_url, page.path)
                {
                    assert!(named(&book, &name).is_some(), "{}: {name}", page.path);
                }
            }
        }
    }
}
