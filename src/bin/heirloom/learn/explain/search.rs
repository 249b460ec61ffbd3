//! Finds the sections that answer a question: by an error code, by a whole label, or by rank.

use std::collections::BTreeSet;

use super::entry::{self, Entry, Exact, Phrase, Source};
use super::glossary::Glossary;
use super::phrasebook::Row;
use super::ranking::Ranking;
use super::sections::Section;
use super::{code, words};

/// These give no terms, but are the subject of a question that has no other.
const KEYWORDS: [&str; 9] = ["'a", "this", "with", "for", "as", "if", "not", "in", "is"];

const MOST_ROWS: usize = 3;

/// A loose match is dropped if it scores less than this share of the best one.
const WORTH_LISTING: f32 = 0.7;

pub struct Index<'a> {
    glossary: Glossary,
    entries: Vec<Entry<'a>>,
    ranking: Ranking,
}

pub struct Found<'a> {
    pub rows: Vec<&'a Row>,
    /// The section to print in full, if one stands out.
    pub clear_match: Option<&'a Section>,
    /// Best first.
    pub others: Vec<&'a Section>,
}

struct Match<'a> {
    entry: &'a Entry<'a>,
    exact: Option<Exact>,
    score: f32,
}

impl<'a> Index<'a> {
    pub fn new(book: &'a [Section]) -> Self {
        let glossary = Glossary::new(book);
        let entries = entry::all(book, &glossary);
        let ranking = Ranking::new(&entries);
        Self {
            glossary,
            entries,
            ranking,
        }
    }

    pub fn search(&self, text: &str) -> Option<Found<'_>> {
        let question = Phrase::new(text, self.understand(text));
        let matches = self.best_matches(&question, code::find(text));
        let Some(best) = matches.first() else {
            let is_said = |keyword: &&str| text.split([' ', '?', '`']).any(|word| word == *keyword);
            let keyword = KEYWORDS.into_iter().find(is_said)?;
            return (question.terms.is_empty() && keyword != text).then(|| self.search(keyword))?;
        };

        let mut rows: Vec<&Row> = match best.exact {
            Some((likeness, _)) => matches
                .iter()
                .flat_map(|found| found.entry.rows_like(&question, likeness))
                .collect(),
            None => best.entry.own_row().into_iter().collect(),
        };
        rows.dedup_by(|a, b| std::ptr::eq(*a, *b));
        rows.truncate(MOST_ROWS);

        let mut seen = BTreeSet::new();
        let mut others: Vec<_> = matches.iter().map(|found| found.entry.section).collect();
        others.retain(|section| seen.insert(&section.name));

        let has_rival = matches[1..].iter().any(|other| other.exact == best.exact);
        let row_is_answer = matches!(
            best.exact,
            Some((_, Source::Phrasebook | Source::Translation))
        );
        let is_clear = !has_rival && !row_is_answer && best.entry.section.rows.is_empty();
        let clear_match = is_clear.then(|| others.remove(0));
        Some(Found {
            rows,
            clear_match,
            others,
        })
    }

    /// The three names, keywords or codes that are spelled most like the question.
    pub fn nearest(&self, question: &str) -> Vec<&str> {
        let mut terms = BTreeSet::new();
        for entry in &self.entries {
            let labels = entry
                .labels
                .iter()
                .filter(|label| label.source > Source::Heading);
            terms.extend(labels.map(|label| &*label.text));
            terms.extend(entry.section.terms.codes.iter().map(String::as_str));
        }
        // These are for typing next, so they must be safe in a shell.
        terms.retain(|term| {
            term.chars()
                .all(|c| c.is_alphanumeric() || " -_".contains(c))
        });

        let question = code::find(question).unwrap_or(question.chars().take(50).collect());
        let question = words::letters(&question);
        let likeness =
            |term| strsim::normalized_damerau_levenshtein(&words::letters(term), &question);
        let mut terms = terms
            .into_iter()
            .map(|term| (likeness(term), term))
            .collect::<Vec<_>>();
        terms.sort_by(|a, b| b.0.total_cmp(&a.0));
        terms.iter().take(3).map(|&(_, term)| term).collect()
    }

    /// The exact matches if there are any, and otherwise the best loose ones. Best first.
    fn best_matches(&self, question: &Phrase, code: Option<String>) -> Vec<Match<'_>> {
        let mentions = |term: &String| {
            self.entries
                .iter()
                .filter(|entry| entry.mentions(term))
                .count()
        };
        // A word such as "method" is on most pages, and so is no subject.
        let mut subject = question.terms.clone();
        subject.retain(|term| {
            !self.glossary.is_everyday(term) && 2 * mentions(term) < self.entries.len()
        });
        let foreign = subject.iter().filter(|term| mentions(term) == 0).count();
        // The subject is asked for twice, so that it outweighs an everyday word that is rare here.
        let scores = self
            .ranking
            .scores(&self.entries, &[&question.terms[..], &subject].concat());

        let mut matches = Vec::new();
        for (entry, score) in self.entries.iter().zip(scores) {
            let exact = match &code {
                Some(code) => entry.has_code(code),
                None => entry.has_label(question),
            };
            if exact.is_some() || (code.is_none() && entry.covers(question, &subject, foreign)) {
                matches.push(Match {
                    entry,
                    exact,
                    score,
                });
            }
        }
        matches.sort_by(|a, b| b.exact.cmp(&a.exact).then(b.score.total_cmp(&a.score)));

        match matches.first() {
            Some(Match { exact: Some(_), .. }) => matches.retain(|found| found.exact.is_some()),
            Some(&Match { score: best, .. }) => {
                matches.retain(|found| found.score >= WORTH_LISTING * best)
            }
            None => {}
        }
        matches
    }

    /// The question's terms, without the names that the asker has made up.
    fn understand(&self, question: &str) -> Vec<String> {
        let is_in = |word: &str, has: fn(&Entry<'a>, &String) -> bool| {
            let terms = self.glossary.translate(word);
            terms
                .iter()
                .all(|term| self.entries.iter().any(|entry| has(entry, term)))
        };
        let question = words::syntax_in_words(question);
        let mut kept = Vec::new();
        for (place, word) in words::split(&question).enumerate() {
            let is_type = word.starts_with(char::is_uppercase);
            let mut parts = words::parts(word);
            if is_in(word, Entry::is_about) || (parts.len() > 1 && is_in(word, Entry::mentions)) {
                kept.push(word.to_owned());
            } else if !is_type {
                kept.extend(parts);
            } else if place == 0 || parts.len() > 1 {
                // A `BadCardException` is some kind of exception.
                kept.extend(parts.pop());
            }
        }
        self.glossary.translate(&kept.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::explain::sections::read_page;

    const PAGE: &str = "\
# Book
## Prose
A lynx, a lynx, a lynx and an otter. A heron, a heron, a heron and a stork.
```java
var pelican = 1;
```
## Lynx
## The stork
## Tagged
<!-- keywords = ['lynx', 'finally', 'exception']
codes = ['E0001'] -->
## Linked
```rust,compile_fail,E0001,E0002
```
## A heron flies
## Rows
| Python | Java | Rust | See |
|---|---|---|---|
| `lynx` | `final` | `let` | [here](#linked) |
";

    /// The anchors that a question finds. The clear match has a star.
    fn found(question: &str) -> Vec<String> {
        let book = read_page("book.md", PAGE).unwrap();
        let index = Index::new(&book);
        let Some(found) = index.search(question) else {
            return Vec::new();
        };
        let clear = found
            .clear_match
            .map(|section| section.name.replace("book/", "*"));
        let others = found
            .others
            .iter()
            .map(|section| section.name.replace("book/", ""));
        clear.into_iter().chain(others).collect()
    }

    #[test]
    fn a_keyword_beats_a_row_then_a_heading() {
        assert_eq!(found("lynx"), ["*tagged", "linked", "lynx"]);
        assert_eq!(found("storks"), ["*the-stork"]);
        assert_eq!(found("heron"), ["*a-heron-flies"]);
    }

    #[test]
    fn the_word_as_typed_beats_another_with_its_stem() {
        assert_eq!(found("final"), ["linked", "tagged"]);
    }

    #[test]
    fn a_listed_code_beats_one_that_an_example_shows() {
        assert_eq!(found("E0001"), ["*tagged", "linked"]);
        assert_eq!(found("E0002"), ["*linked"]);
        assert!(found("E0003 lynx").is_empty());
    }

    #[test]
    fn an_unknown_name_is_read_by_its_parts() {
        assert_eq!(found("BadCardException"), ["*tagged"]);
        assert_eq!(found("exception Rex"), ["*tagged"]);
    }

    #[test]
    fn one_word_in_passing_is_not_enough() {
        assert!(found("otter").is_empty());
        assert!(found("otter soup").is_empty());
        assert!(found("stork soup").is_empty());
        assert!(found("SeaOtter").is_empty());
    }
}
