//! The students' page of labs, which is made from the pack's starters and from nothing else in it.

use serde::Deserialize;

use crate::generated::read;
use crate::page::Page;

pub const PAGE: &str = "docs/book/labs.md";
const PACK: &str = "docs/labs/v2";

#[derive(Deserialize)]
struct Pack {
    exercises: Vec<Lab>,
}

#[derive(Deserialize)]
pub struct Lab {
    pub name: String,
    dir: String,
    hint: String,
}

pub fn all() -> Vec<Lab> {
    let pack: Pack = toml::from_str(&read(&format!("{PACK}/info.toml"))).unwrap();
    pack.exercises
}

/// The page as it should be. What stands before its first folder is written by hand, and is kept.
pub fn page(pages: &[Page]) -> String {
    let old = read(PAGE);
    let mut text = old.split("\n## Folder ").next().unwrap().to_owned();
    for folder in all().chunk_by(|a, b| a.dir == b.dir) {
        text += &format!("\n## Folder {}\n", folder[0].dir);
        for lab in folder {
            text += &lab.section(pages);
        }
    }
    text
}

impl Lab {
    /// The book's file that teaches it, and the anchor there. A hint ends by naming them.
    fn reading(&self) -> (String, Option<&str>) {
        let (_, section) = self.hint.rsplit_once("heirloom explain ").unwrap();
        let mut parts = section.split('/');
        (format!("{}.md", parts.next().unwrap()), parts.next())
    }

    fn section(&self, pages: &[Page]) -> String {
        let Lab { name, dir, .. } = self;
        let file = format!("exercises/{dir}/{name}.rs");
        let task = task(&read(&format!("{PACK}/{file}")));

        let (chapter, anchor) = self.reading();
        let page = pages.iter().find(|page| page.path.ends_with(&chapter));
        let first_line = page.unwrap().markdown.lines().next().unwrap();
        let title = first_line.trim_start_matches("# ");
        let anchor = anchor.map_or(String::new(), |anchor| format!("#{anchor}"));
        format!(
            "\n### {name}\n\n{task}\n\n\
             Read [{title}]({chapter}{anchor}). Edit `{file}`, and test it:\n\n\
             ```sh\ncargo test --bin {name}\n```\n"
        )
    }
}

/// The comment at the top of a starter, as Markdown, without its Python and Java.
fn task(starter: &str) -> String {
    let comment: Vec<&str> = starter
        .lines()
        .map_while(|line| line.strip_prefix("//"))
        .map(|line| line.strip_prefix(' ').unwrap_or(line))
        .collect();
    let mut paragraphs = Vec::new();
    let mut in_original = false;
    for lines in comment.split(|line| line.is_empty()) {
        let is_code = lines.iter().all(|line| line.starts_with("    "));
        in_original = matches!(lines, ["In Python:" | "In Java:"]) || (in_original && is_code);
        if !in_original {
            paragraphs.push(if is_code { list(lines) } else { prose(lines) });
        }
    }
    paragraphs.join("\n\n")
}

/// An item for each line of code. A wide gap in a line stands between an input and its result.
fn list(lines: &[&str]) -> String {
    let item = |line: &&str| match line.trim().split_once("  ") {
        Some((input, result)) => format!("- `{input}` → `{}`", result.trim()),
        None => format!("- `{}`", line.trim()),
    };
    let items: Vec<String> = lines.iter().map(item).collect();
    items.join("\n")
}

/// A blank line sets a list apart, or Markdown would add the next sentence to its last item.
fn prose(lines: &[&str]) -> String {
    let is_in_list = |line: &str| line.starts_with("- ") || line.starts_with("  ");
    let parts: Vec<String> = lines
        .chunk_by(|a, b| is_in_list(a) == is_in_list(b))
        .map(|part| part.join("\n"))
        .collect();
    parts.join("\n\n")
}

#[test]
fn a_task_has_the_instructions_and_no_code() {
    let starter = "\
// The idea.
//
// In Python:
//
//     class A: pass
//
//     class B: pass
//
// Write:
// - one,
//   and two.
// For example:
//
//     add 1    1

// TODO: here.
fn main() {}";
    assert_eq!(
        task(starter),
        "The idea.\n\nWrite:\n\n- one,\n  and two.\n\nFor example:\n\n- `add 1` → `1`"
    );
}
