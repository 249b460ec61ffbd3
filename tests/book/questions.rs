//! A chapter's questions: most offer choices, and the compiler tries the choices that are code.

use std::collections::BTreeMap;

use regex_lite::Regex;
use serde::Deserialize;

use crate::page::Page;

const FEWEST_QUESTIONS: usize = 2;

struct Question<'a> {
    number: usize,
    asked: Page,
    answer: &'a str,
}

/// A choice, as changes to the question's program, and what then happens.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trial {
    replace: Vec<(String, String)>,
    #[serde(default)]
    errors: Vec<String>,
    #[serde(default)]
    panics: bool,
    #[serde(default)]
    prints: String,
}

fn questions(page: &Page) -> Vec<Question<'_>> {
    let Some((_, section)) = page.markdown.split_once("## Questions\n") else {
        return Vec::new();
    };
    let parts = section.split("</details>");
    parts
        .filter_map(|part| part.split_once("<details>"))
        .zip(1..)
        .map(|((asked, answer), number)| Question {
            number,
            asked: Page::parse(&page.path, asked),
            answer,
        })
        .collect()
}

impl Question<'_> {
    fn program(&self) -> Option<&str> {
        let block = self.asked.blocks.iter().find(|block| block.is_rust())?;
        Some(&block.code)
    }

    /// The letters of its choices.
    fn choices(&self) -> Vec<&str> {
        let choice = Regex::new(r"(?m)^- \*\*([A-Z])\.\*\*").unwrap();
        choice
            .captures_iter(&self.asked.markdown)
            .map(|found| found.get(1).unwrap().as_str())
            .collect()
    }

    fn gives_reason(&self, letter: &str, verdict: &str) -> bool {
        let reason = Regex::new(&format!(r"\*\*{letter} is {verdict}\.\*\* \S")).unwrap();
        reason.is_match(self.answer)
    }

    /// The TOML in the answer's comment, by the letter of each choice.
    fn trials(&self) -> Result<BTreeMap<String, Trial>, String> {
        let comment = Regex::new(r"(?s)<!--(.*?)-->").unwrap();
        match comment.captures(self.answer) {
            Some(found) => toml::from_str(&found[1]).map_err(|error| error.to_string()),
            None => Ok(BTreeMap::new()),
        }
    }

    fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        if self.program().is_none() {
            faults.push("has no program for the compiler to check".to_owned());
        }
        let choices = self.choices();
        let (right, others): (Vec<&str>, Vec<&str>) = choices
            .iter()
            .partition(|letter| self.gives_reason(letter, "right"));
        if !choices.is_empty() && right.len() != 1 {
            faults.push("needs one right choice".to_owned());
        }
        for letter in others {
            if !self.gives_reason(letter, "wrong") {
                faults.push(format!("gives no reason why {letter} is wrong"));
            }
        }
        faults.extend(self.changed_programs().err());
        faults
    }

    /// A page for each trial, with the changed program and a fence that says what it does.
    fn changed_programs(&self) -> Result<Vec<Page>, String> {
        let mut pages = Vec::new();
        for (letter, trial) in self.trials()? {
            if !self.choices().contains(&letter.as_str()) {
                return Err(format!("has no choice {letter}"));
            }
            let mut program = self.program().unwrap_or_default().to_owned();
            for (old, new) in &trial.replace {
                if !program.contains(old) {
                    return Err(format!("has no {old:?} for {letter} to replace"));
                }
                program = program.replace(old, new);
            }
            let fence = if trial.panics {
                "rust,should_panic".to_owned()
            } else if trial.errors.is_empty() {
                "rust".to_owned()
            } else {
                format!("rust,compile_fail,{}", trial.errors.join(","))
            };
            let mut markdown =
                format!("[set-up](#trying-the-examples)\n```{fence}\n{program}```\n");
            if !trial.prints.is_empty() {
                markdown += &format!("```output\n{}\n```\n", trial.prints);
            }
            let path = self.asked.path.display();
            let name = format!("{path}, question {}{letter}", self.number);
            pages.push(Page::parse(name, &markdown));
        }
        Ok(pages)
    }
}

pub fn chapter_faults(page: &Page) -> Vec<String> {
    let questions = questions(page);
    if questions.len() < FEWEST_QUESTIONS {
        return vec!["needs two questions".to_owned()];
    }
    let mut faults = Vec::new();
    for question in &questions {
        for fault in question.faults() {
            faults.push(format!("question {} {fault}", question.number));
        }
    }
    let with_choices = questions
        .iter()
        .filter(|question| !question.choices().is_empty());
    if 2 * with_choices.count() < questions.len() {
        faults.push("at least half of the questions must offer choices".to_owned());
    }
    faults
}

pub fn count(page: &Page) -> usize {
    questions(page).len()
}

/// The programs that the choices describe. [`chapter_faults`] reports a choice that describes none.
pub fn changed_programs(pages: &[Page]) -> Vec<Page> {
    pages
        .iter()
        .flat_map(questions)
        .flat_map(|question| question.changed_programs().unwrap_or_default())
        .collect()
}
