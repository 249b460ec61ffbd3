//! Scores entries with BM25, the usual formula of search engines.
//!
//! In BM25, a rare term counts for more than a common one, and a short text for more than a long
//! one. An entry has four scores, which are added: for its best term in the glossary, its best
//! label of any kind, all its labels together, and its text.

use bm25::{Embedder, EmbedderBuilder, Scorer, Tokenizer};

use super::entry::{Entry, Source};

pub struct Ranking {
    fields: [Field; 4],
    entry_count: usize,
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
        let labels = |entry: &Entry, weakest: Source| -> Vec<String> {
            let labels = entry.labels.iter().filter(|label| label.source >= weakest);
            labels.map(|label| label.phrase.terms.join(" ")).collect()
        };
        let fields = [
            Field::new(entries, |entry| labels(entry, Source::Glossary)),
            Field::new(entries, |entry| labels(entry, Source::Translation)),
            Field::new(entries, |entry| vec![labels(entry, Source::Translation).join(" ")]),
            Field::new(entries, |entry| vec![entry.text.join(" ")]),
        ];
        Self { fields, entry_count: entries.len() }
    }

    /// A score for each entry, in their order.
    pub fn scores(&self, terms: &[String]) -> Vec<f32> {
        let mut totals = vec![0.0; self.entry_count];
        for field in &self.fields {
            let mut matches = field.scorer.matches(&field.embedder.embed(&terms.join(" ")));
            // The sort is stable, so the best text of each entry stays first.
            matches.sort_by_key(|text| text.id.0);
            matches.dedup_by_key(|text| text.id.0);
            for text in matches {
                totals[text.id.0] += text.score;
            }
        }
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
