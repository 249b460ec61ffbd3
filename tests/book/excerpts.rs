//! An excerpt must still be what its file says.

use std::fs;

use crate::page::{Block, Page, root};

pub fn check(pages: &[Page]) -> Vec<String> {
    let fault = |block: &Block| match &block.quotes {
        None if block.fence == "rs" => Some(format!(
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
        .flat_map(|page| &page.blocks)
        .filter_map(fault)
        .collect()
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
