//! The tokens around a position. Unlike a syntax tree, they are there in code with bad syntax, and
//! inside a macro's brackets.

use proc_macro2::LineColumn;

pub use super::tokens::{Token, is_name};

/// What may stand before an item's keyword, in Rust or in Java.
const MODIFIERS: [&str; 12] = [
    "#",
    "[]",
    "pub",
    "()",
    "async",
    "unsafe",
    "public",
    "private",
    "protected",
    "abstract",
    "final",
    "static",
];

/// The statement at a position, then the one whose brackets hold that, and so on outwards.
#[derive(Default)]
pub struct Place<'a>(Vec<Statement<'a>>);

pub struct Statement<'a> {
    pub words: Vec<&'a str>,
    /// Which word is at the position, or holds it.
    pub at: usize,
    pub tokens: &'a [Token],
}

impl<'a> Place<'a> {
    pub fn find(mut all: &'a [Token], position: LineColumn) -> Self {
        let mut statements = Vec::new();
        loop {
            let at = all.partition_point(|token| token.range.end <= position);
            let start = all[..at]
                .iter()
                .rposition(Token::ends_a_statement)
                .map_or(0, |end| end + 1);
            let end = all[at..]
                .iter()
                .position(Token::ends_a_statement)
                .map_or(all.len(), |end| at + end + 1);
            let tokens = &all[start..end];
            statements.push(Statement {
                words: tokens.iter().map(|token| token.word.as_str()).collect(),
                at: at - start,
                tokens,
            });
            match all.get(at) {
                Some(Token {
                    range,
                    inside: Some(inside),
                    ..
                }) if range.start < position => all = inside,
                _ => break,
            }
        }
        statements.reverse();
        Self(statements)
    }

    /// The words of the statement before the position.
    pub fn before(&self) -> Vec<&'a str> {
        self.0.first().map(Statement::before).unwrap_or_default()
    }

    /// The words of the statement from the position on.
    pub fn after(&self) -> Vec<&'a str> {
        self.0.first().map(Statement::after).unwrap_or_default()
    }

    /// Whether the statement has this word, outside any brackets of its own.
    pub fn has(&self, word: &str) -> bool {
        self.before().contains(&word) || self.after().contains(&word)
    }

    pub fn statement(&self) -> Option<&Statement<'a>> {
        self.0.first()
    }

    /// The statements whose brackets hold the position, the nearest first.
    pub fn around(&self) -> &[Statement<'a>] {
        self.0.get(1..).unwrap_or_default()
    }

    /// The nearest `fn`, `trait`, `struct` or `impl` that the position is part of.
    pub fn item(&self, keyword: &str) -> Option<&Statement<'a>> {
        self.0.iter().find(|statement| statement.is(keyword))
    }

    /// The name of that item.
    pub fn name_of(&self, keyword: &str) -> Option<&'a str> {
        self.item(keyword)?.word_after(keyword)
    }

    /// Where that name starts.
    pub fn start_of_name(&self, keyword: &str) -> Option<LineColumn> {
        let mut pairs = self.item(keyword)?.tokens.windows(2);
        Some(pairs.find(|pair| pair[0].word == keyword)?[1].range.start)
    }

    /// Whether the position is directly between the braces of such an item.
    pub fn is_member_of(&self, keyword: &str) -> bool {
        self.around()
            .first()
            .is_some_and(|item| item.is(keyword) && item.after() == ["{}"])
    }

    /// The paths of the trait, if any, and of the type of the `impl` that the position is part of.
    pub fn in_impl(&self) -> Option<(Option<Vec<&'a str>>, Vec<&'a str>)> {
        let item = self.item("impl")?;
        let (mut depth, mut of_trait, mut path, mut previous) = (0, None, Vec::new(), "");
        for &word in item.words.iter().take_while(|word| **word != "where") {
            match word {
                "<" => depth += 1,
                ">" => depth -= 1,
                "for" if depth <= 0 => of_trait = Some(std::mem::take(&mut path)),
                _ if depth > 0 || !is_name(word) => {}
                _ if previous == ":" => path.push(word),
                _ => path = vec![word],
            }
            previous = word;
        }
        (!path.is_empty()).then_some((of_trait, path))
    }

    /// The name of the function or method whose brackets are directly around the position.
    pub fn callee(&self) -> Option<&'a str> {
        let call = self
            .around()
            .first()
            .filter(|call| call.after().first() == Some(&"()"))?;
        call.before().pop().filter(|word| is_name(word))
    }

    /// Whether `==` or `!=` is directly before the position.
    pub fn follows_an_equality_sign(&self) -> bool {
        matches!(self.before()[..], [.., "=" | "!", "="])
    }

    pub fn is_in_a_list(&self) -> bool {
        self.around().iter().take(2).any(Statement::fills_a_list)
    }

    pub fn is_in_a_loop(&self) -> bool {
        let mut outer = self.around().iter();
        outer.any(|outer| outer.is("for") || outer.is("while") || outer.is("loop"))
    }

    /// Whether the whole statement, inside its function, has this word at any depth.
    pub fn is_in_a_statement_with(&self, word: &str) -> bool {
        let inside = self.0.iter().take_while(|statement| !statement.is("fn"));
        inside
            .last()
            .is_some_and(|statement| statement.mentions(word))
    }
}

impl<'a> Statement<'a> {
    pub fn before(&self) -> Vec<&'a str> {
        self.words[..self.at].to_vec()
    }

    pub fn after(&self) -> Vec<&'a str> {
        self.words[self.at..].to_vec()
    }

    /// Whether it starts with this keyword, after any attributes and modifiers.
    pub fn is(&self, keyword: &str) -> bool {
        let mut words = self.words.iter();
        words.find(|word| !MODIFIERS.contains(word)) == Some(&keyword)
    }

    pub fn word_after(&self, word: &str) -> Option<&'a str> {
        let pair = self.words.windows(2).find(|pair| pair[0] == word)?;
        Some(pair[1])
    }

    /// Whether the position is at `[...]`, or at the arguments of a method that fills a list.
    pub fn fills_a_list(&self) -> bool {
        self.after().first() == Some(&"[]")
            || matches!(
                self.before().pop(),
                Some("push" | "push_back" | "push_front" | "insert")
            )
    }

    /// Whether it has this word, inside its brackets too.
    pub fn mentions(&self, wanted: &str) -> bool {
        self.tokens.iter().any(|token| token.has(wanted))
    }

    /// In their order, those inside its brackets too.
    pub fn all_words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut levels = vec![self.tokens.iter()];
        std::iter::from_fn(move || {
            loop {
                let Some(token) = levels.last_mut()?.next() else {
                    levels.pop();
                    continue;
                };
                levels.extend(token.inside.as_ref().map(|inside| inside.iter()));
                return Some(token.word.as_str());
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place_of(word: &str, code: &str) -> Place<'static> {
        let column = code.find(word).unwrap();
        Place::find(
            Token::all_in(code.parse().unwrap()).leak(),
            LineColumn { line: 1, column },
        )
    }

    #[test]
    fn a_place_knows_its_statement_and_its_items() {
        let code =
            "impl<T: Clone> a::Plane<T> for Cat<T> { pub fn f() { g(); let x = h(1) + y; } }";
        let place = place_of("+", code);
        assert_eq!(place.before(), ["let", "x", "=", "h", "()"]);
        assert_eq!(place.after(), ["+", "y", ";"]);
        assert_eq!(place.name_of("fn"), Some("f"));
        assert_eq!(
            place.in_impl(),
            Some((Some(vec!["a", "Plane"]), vec!["Cat"]))
        );
        assert_eq!(
            place.start_of_name("fn").unwrap().column,
            code.find("f()").unwrap()
        );
    }

    #[test]
    fn a_member_is_directly_inside() {
        let code = "trait A { rows: u8; fn f() { x } }";
        assert!(place_of("rows", code).is_member_of("trait"));
        assert!(!place_of("x", code).is_member_of("trait"));
    }
}
