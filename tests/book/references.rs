//! Links, paths, error codes in prose, and the two lists of pages.

use std::path::{Component, Path, PathBuf};

use regex_lite::Regex;

use crate::page::{Block, Page, is_path, root};
use crate::source;

pub fn check(pages: &[Page]) -> Vec<String> {
    let mut faults = Vec::new();
    for page in pages {
        let found = [
            broken_links(page, pages),
            missing_paths(page),
            unproven_codes(page, pages),
            unlisted(page, pages),
        ];
        faults.extend(
            found
                .concat()
                .iter()
                .map(|fault| format!("{}: {fault}", page.path.display())),
        );
    }
    faults
}

/// Where each link inside the repository leads: the file, and the anchor if there is one.
fn targets(page: &Page) -> impl Iterator<Item = (PathBuf, &str)> {
    page.links
        .iter()
        .filter(|link| !link.contains("://"))
        .map(|link| {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let mut path = page.path.clone();
            if !file.is_empty() {
                path.pop();
            }
            for part in Path::new(file).components() {
                match part {
                    Component::ParentDir if path.pop() => {}
                    Component::CurDir => {}
                    _ => path.push(part),
                }
            }
            (path, anchor)
        })
}

fn broken_links(page: &Page, pages: &[Page]) -> Vec<String> {
    let fault = |(path, anchor): (PathBuf, &str)| {
        let works = match pages.iter().find(|other| other.path == path) {
            Some(other) => anchor.is_empty() || other.anchors.iter().any(|known| known == anchor),
            None => root().join(&path).exists(),
        };
        // The built book holds nothing from outside its folder.
        let leaves_the_book = page.path.starts_with("docs/book") && !path.starts_with("docs/book");
        // The site hides these links, and shows the files themselves.
        let is_for_a_code_host = source::files(page).any(|file| path == Path::new(file));
        (!works || (leaves_the_book && !is_for_a_code_host))
            .then(|| format!("broken link to {}#{anchor}", path.display()))
    };
    targets(page).filter_map(fault).collect()
}

fn missing_paths(page: &Page) -> Vec<String> {
    let missing = page
        .spans
        .iter()
        .filter(|span| is_path(span) && !root().join(span).exists());
    missing
        .map(|span| format!("no such path: {span}"))
        .collect()
}

fn unproven_codes(page: &Page, pages: &[Page]) -> Vec<String> {
    let linked = Vec::from_iter(targets(page).map(|(path, _)| path));
    let near = pages
        .iter()
        .filter(|other| other.path == page.path || linked.contains(&other.path));
    let proven = Vec::from_iter(near.flat_map(|other| &other.blocks).flat_map(Block::errors));
    let codes = Regex::new(r"\bE\d{4}\b").unwrap();
    let named = codes.find_iter(&page.prose).map(|code| code.as_str());
    named
        .filter(|code| !proven.contains(code))
        .map(|code| format!("no example causes {code}"))
        .collect()
}

fn unlisted(page: &Page, pages: &[Page]) -> Vec<String> {
    let mut faults = Vec::new();
    // The index of pitfalls has each one twice: by habit, and by error code.
    for (folder, list, times) in [
        ("docs/book", "docs/book/SUMMARY.md", 1),
        ("docs/book/pitfalls", "docs/book/pitfalls/index.md", 2),
    ] {
        let lists = pages.iter().filter(|other| other.path == Path::new(list));
        let listed = lists
            .flat_map(targets)
            .filter(|(path, _)| *path == page.path)
            .count();
        if page.path.starts_with(folder) && page.path != Path::new(list) && listed < times {
            faults.push(format!("missing from {list}"));
        }
    }
    faults
}
