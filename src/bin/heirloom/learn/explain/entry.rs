//! What a search can find: a section, with the labels that lead to it.

use super::glossary::{self, Glossary};
use super::phrasebook::Row;
use super::sections::Section;
use super::words;

pub struct Entry<'a> {
    pub section: &'a Section,
    pub labels: Vec<Label<'a>>,
    /// The terms of its prose and code.
    pub text: Vec<String>,
}

/// A phrase that an author chose for a section. It says more than a word in passing does.
pub struct Label<'a> {
    pub text: String,
    pub phrase: Phrase,
    pub source: Source,
    /// The row of the phrasebook that it comes from.
    row: Option<&'a Row>,
}

/// Where a label or an error code comes from, from the weakest sign to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// The last language of a row.
    Translation,
    Heading,
    /// The first two languages of a row.
    Phrasebook,
    Keyword,
    Glossary,
    ShownCode,
    ListedCode,
}

/// What two phrases have in common, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// `overriding methods` and `sobrescribir un método`.
    Terms,
    /// `@staticmethod` and `static method`.
    Letters,
    /// `toString()` and `tostring`.
    Spelling,
}

/// A label or a code that is the whole question. Likeness comes first, so that the row for `final`
/// beats the keyword `finally`.
pub type Exact = (Likeness, Source);

/// A question or a label, in each of the forms that are compared.
pub struct Phrase {
    spelling: String,
    letters: String,
    /// Sorted, and each one once.
    pub terms: Vec<String>,
}

pub fn all<'a>(book: &'a [Section], glossary: &Glossary) -> Vec<Entry<'a>> {
    let label = |source, row, text: &String| Label {
        text: text.clone(),
        phrase: Phrase::new(text, glossary.terms(&words::syntax_in_words(text))),
        source,
        row,
    };
    let mut entries = Vec::new();
    // A pitfall is short, and is found whole. A table of translations is found by its rows.
    for section in book {
        if section.rows.is_empty() && (section.is_page() || !section.is_in_pitfall()) {
            let keywords = section
                .terms
                .keywords
                .iter()
                .chain(section.is_page().then_some(&section.name));
            let mut labels: Vec<_> = keywords
                .map(|text| label(Source::Keyword, None, text))
                .collect();
            labels.push(label(Source::Heading, None, &section.heading));
            let text = glossary.terms(&section.text);
            entries.push(Entry {
                section,
                labels,
                text,
            });
        }
    }
    for section in book {
        for row in &section.rows {
            let mut labels = Vec::new();
            let mut add = |column: usize, source, shown| {
                labels.extend(
                    row.cells[column]
                        .terms()
                        .iter()
                        .map(|text| label(source, shown, text)),
                );
            };
            if section.path == glossary::PATH {
                add(0, Source::Glossary, None);
            } else {
                add(0, Source::Phrasebook, Some(row));
                add(1, Source::Phrasebook, Some(row));
                add(2, Source::Translation, Some(row));
            }
            let is_linked = |entry: &&mut Entry| Some(&entry.section.name) == row.see.as_ref();
            if let Some(linked) = entries.iter_mut().find(is_linked) {
                linked.labels.extend(labels);
            } else if section.path != glossary::PATH {
                let text = glossary.terms(&row.cells[2].markdown);
                entries.push(Entry {
                    section,
                    labels,
                    text,
                });
            }
        }
    }
    entries
}

impl<'a> Entry<'a> {
    pub fn has_code(&self, code: &String) -> Option<Exact> {
        if self.section.terms.codes.contains(code) {
            return Some((Likeness::Spelling, Source::ListedCode));
        }
        let is_shown = self.section.shown_codes.contains(code);
        is_shown.then_some((Likeness::Spelling, Source::ShownCode))
    }

    pub fn has_label(&self, question: &Phrase) -> Option<Exact> {
        let exact = |label: &Label| Some((label.phrase.likeness(question)?, label.source));
        self.labels.iter().filter_map(exact).max()
    }

    pub fn is_about(&self, term: &String) -> bool {
        self.labels
            .iter()
            .any(|label| label.phrase.terms.contains(term))
    }

    pub fn mentions(&self, term: &String) -> bool {
        self.is_about(term) || self.text.contains(term)
    }

    /// Whether it is about the question's subject: the terms that are not everyday ones. `foreign`
    /// counts those that the whole book lacks, which are a sign of some other subject.
    pub fn covers(&self, question: &Phrase, subject: &[String], foreign: usize) -> bool {
        let in_labels = question
            .terms
            .iter()
            .filter(|term| self.is_about(term))
            .count();
        if subject.is_empty() {
            return 2 * in_labels > question.terms.len();
        }
        let found = subject.iter().filter(|term| self.mentions(term)).count();
        // A row that stands alone is so short that it must have the whole subject.
        let needed = if self.own_row().is_some() {
            subject.len()
        } else {
            subject.len().div_ceil(2)
        };
        subject.iter().any(|term| self.is_about(term))
            && in_labels > foreign.min(1)
            && found >= needed
    }

    /// The rows that have the whole question as a label.
    pub fn rows_like(&self, question: &Phrase, likeness: Likeness) -> Vec<&'a Row> {
        let is_alike = |label: &&Label| label.phrase.likeness(question) == Some(likeness);
        self.labels
            .iter()
            .filter(is_alike)
            .filter_map(|label| label.row)
            .collect()
    }

    /// The row that is the whole entry, if it is one.
    pub fn own_row(&self) -> Option<&'a Row> {
        self.labels.first()?.row
    }
}

impl Phrase {
    pub fn new(text: &str, mut terms: Vec<String>) -> Self {
        terms.sort();
        terms.dedup();
        Self {
            spelling: text.trim().trim_end_matches("()").to_lowercase(),
            letters: words::letters(text),
            terms,
        }
    }

    fn likeness(&self, other: &Self) -> Option<Likeness> {
        if self.spelling == other.spelling {
            Some(Likeness::Spelling)
        } else if self.letters.len() > 1 && self.letters == other.letters {
            Some(Likeness::Letters)
        } else if !self.terms.is_empty() && self.terms == other.terms {
            Some(Likeness::Terms)
        } else {
            None
        }
    }
}
