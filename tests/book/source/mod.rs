//! The annotated source: its rows match their files, and leave no member out.

mod expansion;
mod listing;
mod planted;
mod rows;

use std::fs;

use crate::assert_no_faults;
use crate::page::{self, Page, root};

/// From a page of the annotated source to the root of the repository.
const UP: &str = "../../../";

/// Files of the library that stand for no class of an exercise, and so have no page.
const HELPERS: [&str; 7] = [
    "mod.rs",
    "error.rs",
    "cabin.rs",
    "seat.rs",
    "square.rs",
    "diagram.rs",
    "words.rs",
];

pub fn is_annotated(page: &Page) -> bool {
    page.path.starts_with("docs/book/source")
}

/// The files that a page shows whole, which are those that its rows quote.
pub fn files(page: &Page) -> impl Iterator<Item = &str> {
    page.blocks.iter().filter_map(|block| {
        let link = block.code.trim().strip_prefix("{{#include ")?;
        link.strip_suffix("}}")?.strip_prefix(UP)
    })
}

fn pages() -> Vec<Page> {
    page::all().into_iter().filter(is_annotated).collect()
}

fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

#[test]
fn rows_match_their_files_and_leave_nothing_out() {
    assert_no_faults(rows::check(&pages(), read));
}

#[test]
fn every_twin_and_lesson_file_has_a_page() {
    let pages = pages();
    let shown: Vec<&str> = pages.iter().flat_map(files).collect();
    let mut faults = Vec::new();
    for parent in ["src", "docs/twins/python", "docs/twins/java"] {
        for module in ["rpg", "plane", "chess", "roulette"] {
            for entry in fs::read_dir(root().join(parent).join(module)).unwrap() {
                let name = entry.unwrap().file_name().into_string().unwrap();
                let is_code = [".rs", ".py", ".java"]
                    .iter()
                    .any(|end| name.ends_with(end));
                let is_main = matches!(&*name, "main.py" | "Main.java");
                let path = format!("{parent}/{module}/{name}");
                if is_code && !is_main && !HELPERS.contains(&&*name) && !shown.contains(&&*path) {
                    faults.push(format!("{path} is on no page"));
                }
            }
        }
    }
    assert_no_faults(faults);
}

/// A code host does not fill in an include, so it needs the link.
#[test]
fn every_whole_file_is_also_linked() {
    for page in pages() {
        let linked = page.links.iter().filter_map(|link| link.strip_prefix(UP));
        assert!(linked.eq(files(&page)), "{}", page.path.display());
    }
}
