//! Scores entries with BM25, the usual formula of search engines.
//!
//! In BM25, a rare term counts for more than a common one, and a short text for more than a long
//! one. An entry has four scores, which are added: for its text, all its labels together, its best
//! label, and its best term in the glossary that the question has whole.

use bm25::{Embedder, EmbedderBuilder, Scorer, Tokenizer};

use super::entry::{Entry, Source};

pub struct Ranking {
    text: Field,
    all_labels: Field,
    each_label: Field,
}

/// One kind of text. Each text is filed under the place of its entry, and then its own.
struct Field {
    embedder: Embedder<u32, Spaces>,
    scorer: Scorer<(usize, usize)>,
}

/// The terms are ready, so the library only has to split them again.
#[derive(Default)]
struct Spaces;

impl Tokenizer for Spaces {
    fn tokenize(&self, text: &str) -> Vec<String> {
        text.split_whitespace().map(String::from).collect()
    }
}

impl Ranking {
    pub fn new(entries: &[Entry]) -> Self {
        let labels = |entry: &Entry| -> Vec<String> {
            entry
                .labels
                .iter()
                .map(|label| label.phrase.terms.join(" "))
                .collect()
        };
        Self {
            text: Field::new(entries, |entry| vec![entry.text.join(" ")]),
            all_labels: Field::new(entries, |entry| vec![labels(entry).join(" ")]),
            each_label: Field::new(entries, labels),
        }
    }

    /// A score for each of the entries that the ranking was made from.
    pub fn scores(&self, entries: &[Entry], terms: &[String]) -> Vec<f32> {
        let mut totals = vec![0.0; entries.len()];
        let mut add_best = |field: &Field, counts: &dyn Fn((usize, usize)) -> bool| {
            let mut matches = field
                .scorer
                .matches(&field.embedder.embed(&terms.join(" ")));
            matches.retain(|text| counts(text.id));
            // The sort is stable, so the best text of each entry stays first.
            matches.sort_by_key(|text| text.id.0);
            matches.dedup_by_key(|text| text.id.0);
            for text in matches {
                totals[text.id.0] += text.score;
            }
        };
        for field in [&self.text, &self.all_labels, &self.each_label] {
            add_best(field, &|_| true);
        }
        add_best(&self.each_label, &|(entry, place)| {
            let label = &entries[entry].labels[place];
            label.source == Source::Glossary
                && label.phrase.terms.iter().all(|term| terms.contains(term))
        });
        totals
    }
}

impl Field {
    fn new(entries: &[Entry], texts_of: impl Fn(&Entry) -> Vec<String>) -> Self {
        let texts: Vec<Vec<String>> = entries.iter().map(texts_of).collect();
        let corpus: Vec<&str> = texts.iter().flatten().map(String::as_str).collect();
        let embedder = EmbedderBuilder::with_tokenizer_and_fit_to_corpus(Spaces, &corpus).build();
        let mut scorer = Scorer::new();
        for (entry, texts) in texts.iter().enumerate() {
            for (place, text) in texts.iter().enumerate() {
                scorer.upsert(&(entry, place), embedder.embed(text));
            }
        }
        Self { embedder, scorer }
    }
}
