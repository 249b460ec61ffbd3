//! What every chapter and every pitfall must have.

use regex_lite::Regex;

use crate::page::Page;
use crate::questions;

const LONGEST_MINUTES: usize = 30;
const WORDS_A_MINUTE: usize = 100;
const RUST_LINES_A_MINUTE: usize = 10;
const PYTHON_AND_JAVA_LINES_A_MINUTE: usize = 30;
const MINUTES_A_QUESTION: usize = 1;

pub fn check(pages: &[Page]) -> Vec<String> {
    let faults = |page: &Page| {
        let found = [chapter_faults(page), pitfall_faults(page)].concat();
        let name = page.path.display().to_string();
        found
            .into_iter()
            .map(move |fault| format!("{name}: {fault}"))
    };
    pages.iter().flat_map(faults).collect()
}

fn missing_languages(page: &Page) -> impl Iterator<Item = &'static str> {
    let is_shown = |language: &str| {
        page.blocks
            .iter()
            .any(|block| block.fence == language.to_lowercase())
    };
    ["Python", "Java"]
        .into_iter()
        .filter(move |language| !is_shown(language))
}

fn pitfall_faults(page: &Page) -> Vec<String> {
    let is_a_pitfall = page.anchors.iter().any(|anchor| anchor == "the-naive-port");
    let is_unexplained =
        |language: &&str| is_a_pitfall && !page.prose.contains(&format!("{language} has no"));
    let missing = missing_languages(page).filter(is_unexplained);
    missing.map(|language| format!("no {language}")).collect()
}

/// A chapter is a page that starts by saying how many minutes it takes.
pub fn stated_minutes(page: &Page) -> Option<usize> {
    let start = Regex::new(r"^.{0,60}?(\d+) minutes\.").unwrap();
    start.captures(&page.prose)?[1].parse().ok()
}

fn chapter_faults(page: &Page) -> Vec<String> {
    let Some(stated) = stated_minutes(page) else {
        return Vec::new();
    };
    let mut faults: Vec<String> = missing_languages(page)
        .map(|language| format!("no {language}"))
        .collect();
    let needed = minutes(page);
    if needed > LONGEST_MINUTES {
        faults.push(format!(
            "takes {needed} minutes; the most is {LONGEST_MINUTES}"
        ));
    } else if stated != needed {
        faults.push(format!("says {stated} minutes, and takes {needed}"));
    }
    faults.extend(questions::chapter_faults(page));
    faults
}

fn minutes(page: &Page) -> usize {
    let lines = |languages: &[&str]| -> usize {
        let blocks = page
            .blocks
            .iter()
            .filter(|block| languages.contains(&block.language()));
        blocks
            .flat_map(|block| block.code.lines())
            .filter(|line| line.trim().len() > 1)
            .count()
    };
    let seconds = 60 * page.prose.split_whitespace().count() / WORDS_A_MINUTE
        + 60 * lines(&["rust", "rs"]) / RUST_LINES_A_MINUTE
        + 60 * lines(&["python", "java"]) / PYTHON_AND_JAVA_LINES_A_MINUTE;
    seconds.div_ceil(60) + MINUTES_A_QUESTION * questions::count(page)
}
