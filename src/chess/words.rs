//! Comparing words as people type them.

/// The word in lower case, without the spaces around it or its accents.
pub(super) fn plain(word: &str) -> String {
    word.trim()
        .to_lowercase()
        .chars()
        .filter_map(|letter| match letter {
            'à' | 'á' => Some('a'),
            'ò' | 'ó' => Some('o'),
            // Some systems write an accent as a character of its own, after the letter.
            '\u{300}' | '\u{301}' => None,
            other => Some(other),
        })
        .collect()
}
