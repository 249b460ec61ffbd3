//! An excerpt must still be what its file says.

use std::fs;

use crate::page::{Block, Page, root};
use crate::source;

pub fn check(pages: &[Page]) -> Vec<String> {
    let fault = |(page, block): (&Page, &Block)| match &block.quotes {
        _ if block.fence.ends_with(",file") => (!includes_a_file(page, block))
            .then(|| format!("{}: must include one whole file that exists", block.place)),
        Some(_) if matches!(&*block.fence, "python" | "java") => {
            Some(format!("{}: its fence must say `excerpt`", block.place))
        }
        None if source::is_annotated(page) => None,
        None if block.fence == "rs" || block.fence.ends_with(",excerpt") => Some(format!(
            "{}: an excerpt must follow its file's path",
            block.place
        )),
        None => None,
        Some(path) => {
            let source = fs::read_to_string(root().join(path)).unwrap_or_default();
            (!is_excerpt(&block.code, &source))
                .then(|| format!("{}: differs from {path}", block.place))
        }
    };
    pages
        .iter()
        .flat_map(|page| page.blocks.iter().map(move |block| (page, block)))
        .filter_map(fault)
        .collect()
}

/// mdBook itself only logs a missing file.
fn includes_a_file(page: &Page, block: &Block) -> bool {
    let path = block
        .code
        .trim()
        .strip_prefix("{{#include ")
        .and_then(|rest| rest.strip_suffix("}}"));
    path.is_some_and(|path| root().join(&page.path).with_file_name(path).is_file())
}

fn kept_lines(text: &str) -> Vec<&str> {
    let is_left_out = |line: &str| {
        line.is_empty()
            || ["///", "#[inline]", "#[doc"]
                .iter()
                .any(|start| line.starts_with(start))
    };
    text.lines()
        .filter(|line| !is_left_out(line.trim()))
        .collect()
}

/// The excerpt may be moved left as a whole. Beyond that, indentation counts, as it does in Python.
fn is_excerpt(excerpt: &str, source: &str) -> bool {
    let (excerpt, source) = (kept_lines(excerpt), kept_lines(source));
    ["", "    ", "        ", "            "]
        .iter()
        .any(|indent| {
            let mut rest = &source[..];
            excerpt
                .split(|line| line.trim() == "// ...")
                .filter(|part| !part.is_empty())
                .all(|part| {
                    let is_part = |lines: &[&str]| {
                        lines
                            .iter()
                            .zip(part)
                            .all(|(line, ours)| line.strip_prefix(indent) == Some(ours))
                    };
                    let found = rest.windows(part.len()).position(is_part);
                    found
                        .inspect(|start| rest = &rest[start + part.len()..])
                        .is_some()
                })
        })
}
