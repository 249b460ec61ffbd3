//! Turns any wording of the page "Glossary" into one English term, the first of its row.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use super::language::Language::{self, English};
use super::sections::Section;
use super::words;

pub const PATH: &str = "glossary.md";

pub struct Glossary {
    /// Filed under the stem of their first word.
    wordings: HashMap<(Language, String), Vec<Wording>>,
    /// The terms of the rows that have no link, such as `remove`.
    everyday_terms: HashSet<String>,
    stop_words: HashSet<(Language, &'static str)>,
    /// The book repeats its words, and stemming is slow.
    stems: RefCell<HashMap<(Language, String), String>>,
}

struct Wording {
    words: Vec<String>,
    /// The stems of the row's first English wording.
    terms: Vec<String>,
}

/// How badly a language fits a text. The first field counts most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    unknown_words: usize,
    wordings: usize,
    inflected_wordings: usize,
}

impl Glossary {
    pub fn new(book: &[Section]) -> Self {
        let stop_words =
            |language: Language| language.stop_words().map(move |word| (language, word));
        let mut glossary = Self {
            wordings: HashMap::new(),
            stop_words: Language::ALL.into_iter().flat_map(stop_words).collect(),
            everyday_terms: HashSet::new(),
            stems: RefCell::default(),
        };
        let sections = book.iter().filter(|section| section.path == PATH);
        for row in sections.flat_map(|section| &section.rows) {
            let usual = glossary.words(&row.cells[0].terms()[0], English);
            let terms: Vec<_> = usual.iter().map(|word| English.stem(word)).collect();
            if row.see.is_none() {
                glossary.everyday_terms.extend(terms.clone());
            }
            for (cell, language) in row.cells.iter().zip(Language::ALL) {
                for wording in cell.terms() {
                    let words = glossary.words(&wording, language);
                    if let Some(first) = words.first() {
                        let key = (language, language.stem(first));
                        let terms = terms.clone();
                        glossary
                            .wordings
                            .entry(key)
                            .or_default()
                            .push(Wording { words, terms });
                    }
                }
            }
        }
        glossary
    }

    /// The terms of a text from the book.
    pub fn terms(&self, english: &str) -> Vec<String> {
        self.read(english, English).0
    }

    /// The terms of a question, read in the language that fits it best.
    pub fn translate(&self, question: &str) -> Vec<String> {
        let count_stop_words = |language| {
            let is_stop_word = |word: &String| self.stop_words.contains(&(language, word));
            words::split(question)
                .map(words::letters)
                .filter(is_stop_word)
                .count()
        };
        // Words such as "how" and "the" settle it. Rust's own `for` or `as` may be in any question.
        let [english, spanish, catalan] = Language::ALL.map(count_stop_words);
        if english > spanish.max(catalan) + 1 {
            return self.terms(question);
        }
        let readings = Language::ALL.map(|language| self.read(question, language));
        let best = readings.into_iter().min_by_key(|&(_, misfit)| misfit);
        best.unwrap_or_default().0
    }

    pub fn is_everyday(&self, term: &String) -> bool {
        self.everyday_terms.contains(term)
    }

    fn read(&self, text: &str, language: Language) -> (Vec<String>, Misfit) {
        let words = self.words(text, language);
        let (mut terms, mut misfit) = (Vec::new(), Misfit::default());
        let mut rest = &words[..];
        while let Some(word) = rest.first() {
            if let Some(wording) = self.wording_at(rest, language) {
                terms.extend_from_slice(&wording.terms);
                misfit.wordings += 1;
                misfit.inflected_wordings += usize::from(!rest.starts_with(&wording.words));
                rest = &rest[wording.words.len()..];
            } else {
                terms.push(self.stem(word, English));
                misfit.unknown_words += 1;
                rest = &rest[1..];
            }
        }
        (terms, misfit)
    }

    /// The longest wording that `words` begin with. The same spelling beats the same stem.
    fn wording_at(&self, words: &[String], language: Language) -> Option<&Wording> {
        let candidates = |language: Language| {
            let filed = self
                .wordings
                .get(&(language, self.stem(&words[0], language)));
            filed.into_iter().flatten().filter(move |wording| {
                let is_alike =
                    |(a, b): (&String, &String)| self.stem(a, language) == self.stem(b, language);
                wording.words.len() <= words.len()
                    && wording.words.iter().zip(words).skip(1).all(is_alike)
            })
        };
        let in_english = (language != English).then(|| candidates(English));
        let all = in_english.into_iter().flatten().chain(candidates(language));
        all.max_by_key(|wording| (wording.words.len(), words.starts_with(&wording.words)))
    }

    fn words(&self, text: &str, language: Language) -> Vec<String> {
        // A question in Spanish or Catalan has words such as `java` and `for` too.
        let is_stop_word = |word: &str| {
            [language, English]
                .iter()
                .any(|&language| self.stop_words.contains(&(language, word)))
        };
        // `__str__` is not `str`.
        let words = words::split(text).map(|word| {
            if word.starts_with("__") {
                word.to_owned()
            } else {
                words::letters(word)
            }
        });
        words.filter(|word| !is_stop_word(word)).collect()
    }

    fn stem(&self, word: &str, language: Language) -> String {
        let mut stems = self.stems.borrow_mut();
        let stem = stems.entry((language, word.to_owned()));
        stem.or_insert_with(|| language.stem(word)).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::explain::sections::read_book;

    #[test]
    fn no_wording_is_in_two_rows() {
        let glossary = Glossary::new(&read_book().unwrap());
        let mut repeated = Vec::new();
        for wordings in glossary.wordings.values() {
            for one in wordings {
                let clashes =
                    |other: &Wording| other.words == one.words && other.terms != one.terms;
                repeated.extend(wordings.iter().any(clashes).then(|| one.words.join(" ")));
            }
        }
        assert!(repeated.is_empty(), "{repeated:?}");
    }
}
