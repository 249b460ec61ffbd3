//! `heirloom explain`: the book in a terminal, by name, by error code or by a word.
//!
//! [`sections`] and [`phrasebook`] read the book. [`glossary`] puts the book and the question in
//! the same English terms, [`search`] ranks the answers, and [`render`] and [`list`] lay them out.

#[cfg(test)]
mod answers;
mod code;
mod entry;
mod glossary;
mod language;
mod layout;
mod links;
mod list;
mod markdown;
pub mod phrasebook;
mod ranking;
mod render;
mod search;
mod sections;
mod words;

use std::io::Write;

use anyhow::{Error, Result, anyhow, ensure};

use crate::output;

use search::{Found, Index};
use sections::Section;

/// In characters. It leaves room for a whole message from the compiler.
const LONGEST_QUESTION: usize = 4000;

const EXAMPLES: &str = "\
Examples:
  heirloom explain
  heirloom explain E0053
  heirloom explain isinstance
  heirloom explain multiple inheritance
  heirloom explain clase abstracta
  heirloom explain casting-down";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// An error code, words in English, Spanish or Catalan, or a page's name [default: list the pages]
    #[arg(value_name = "CODE|WORD")]
    words: Vec<String>,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let question = args.words.join(" ");
    let length = question.chars().count();
    ensure!(
        length <= LONGEST_QUESTION,
        "that is {length} characters, and the limit is {LONGEST_QUESTION}. Try a few words"
    );

    let book = sections::read_book()?;
    if question.trim().is_empty() {
        return list::contents(&book, out);
    }
    if let Some(section) = sections::named(&book, &question).or(sections::moved(&book, &question)) {
        return print(section, out);
    }
    let index = Index::new(&book);
    match index.search(&question) {
        Some(found) => answer(&found, out),
        None => Err(nothing_about(&question, &index)),
    }
}

fn answer(found: &Found, out: &mut dyn Write) -> Result<()> {
    for row in &found.rows {
        writeln!(out, "{}", render::row(row, output::width()))?;
    }
    if let Some(section) = found.clear_match {
        print(section, out)?;
        if found.others.is_empty() {
            return Ok(());
        }
        writeln!(out, "\nSee also:\n")?;
    }
    list::matches(&found.others, out)
}

fn print(section: &Section, out: &mut dyn Write) -> Result<()> {
    let text = render::page(&section.markdown, section.path, output::width());
    Ok(writeln!(out, "{text}")?)
}

fn nothing_about(question: &str, index: &Index) -> Error {
    let nearest = index.nearest(question).join(", ");
    let rustc = match code::find(question) {
        Some(code) => format!(", and `rustc --explain {code}` may know this one"),
        None => String::new(),
    };
    anyhow!(
        "no page about {question:?}. The nearest are: {nearest}. `heirloom explain` lists them all{rustc}"
    )
}
