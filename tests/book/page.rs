//! A Markdown page, reduced to the things that can be checked.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

#[derive(Default)]
pub struct Page {
    /// From the root of the repository.
    pub path: PathBuf,
    pub markdown: String,
    pub blocks: Vec<Block>,
    pub links: Vec<String>,
    pub anchors: Vec<String>,
    /// What is in code type, outside blocks.
    pub spans: Vec<String>,
    /// The spans that are inside a link, each with where it leads.
    pub linked_spans: Vec<(String, String)>,
    /// Everything outside blocks.
    pub prose: String,
}

pub struct Block {
    /// `page.md:line`, for messages.
    pub place: String,
    pub fence: String,
    pub code: String,
    /// The file that it is an excerpt of.
    pub quotes: Option<String>,
    /// The anchor of the heading that it is under.
    pub section: String,
    /// Where the paragraph just before it links to.
    pub links_before: Vec<String>,
}

impl Block {
    pub fn language(&self) -> &str {
        self.fence.split(',').next().unwrap()
    }

    /// Whether it is a whole Rust program.
    pub fn is_rust(&self) -> bool {
        self.language() == "rust"
    }

    /// The errors that its fence promises.
    pub fn errors(&self) -> impl Iterator<Item = &str> {
        let listed = self.fence.strip_prefix("rust,compile_fail,");
        listed.into_iter().flat_map(|listed| listed.split(','))
    }
}

/// The pages whose paths contain one of the words in `PAGES`, or all of them if it is not set.
pub fn chosen() -> Vec<Page> {
    let words = std::env::var("PAGES").unwrap_or_default();
    let mut pages = all();
    pages.retain(|page| {
        let path = page.path.to_string_lossy();
        words.split(',').any(|word| path.contains(word))
    });
    assert!(!pages.is_empty(), "no page's path contains {words:?}");
    pages
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn all() -> Vec<Page> {
    let files = walkdir::WalkDir::new(root().join("docs/book"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let paths = files.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let read = |path: PathBuf| {
        Page::parse(
            path.strip_prefix(root()).unwrap(),
            &fs::read_to_string(&path).unwrap(),
        )
    };
    paths.chain([root().join("README.md")]).map(read).collect()
}

pub fn is_path(span: &str) -> bool {
    ["src/", "docs/", "tests/", "benches/", ".ci/"]
        .iter()
        .any(|folder| span.starts_with(folder))
}

impl Page {
    pub fn parse(path: impl Into<PathBuf>, markdown: &str) -> Self {
        let markdown = markdown.replace('\r', "");
        let mut page = Page {
            path: path.into(),
            markdown: markdown.clone(),
            ..Page::default()
        };
        let mut in_block = false;
        let mut link_end = 0; // of the last link, in `markdown`
        let mut first_link = 0; // of the current paragraph
        let mut start = 0; // of the current paragraph or heading, in `prose`
        for (event, range) in Parser::new_ext(&markdown, Options::ENABLE_TABLES).into_offset_iter()
        {
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    in_block = true;
                    let line = markdown[..range.start].lines().count() + 1;
                    let fence = match kind {
                        CodeBlockKind::Fenced(fence) => fence.into_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                    let introduces = |span: &&String| {
                        is_path(span) && page.prose.trim_end().ends_with(&format!("{span}:"))
                    };
                    let quotes = page.spans.last().filter(introduces).cloned();
                    let place = format!("{}:{line}", page.path.display());
                    page.blocks.push(Block {
                        place,
                        fence,
                        code: String::new(),
                        quotes,
                        section: page.anchors.last().cloned().unwrap_or_default(),
                        links_before: page.links[first_link..].to_vec(),
                    });
                }
                Event::End(TagEnd::CodeBlock) => (in_block, first_link) = (false, page.links.len()),
                Event::Start(Tag::Paragraph) => first_link = page.links.len(),
                Event::Text(text) if in_block => page.blocks.last_mut().unwrap().code += &text,
                Event::Text(text) => page.prose += &text,
                Event::Code(span) => {
                    page.prose += &span;
                    if range.start < link_end {
                        let link = page.links.last().unwrap().clone();
                        page.linked_spans.push((span.to_string(), link));
                    }
                    page.spans.push(span.into_string());
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    link_end = range.end;
                    page.links.push(dest_url.into_string())
                }
                Event::Start(Tag::Heading { .. }) => start = page.prose.len(),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&page.prose[start..])),
                Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::TableCell) => {
                    page.prose += " "
                }
                _ => {}
            }
        }
        page
    }
}

/// As mdBook and repository browsers make them.
fn anchor(heading: &str) -> String {
    let kept = heading
        .chars()
        .filter(|&c| c.is_alphanumeric() || " -_".contains(c));
    String::from_iter(kept).to_lowercase().replace(' ', "-")
}
