//! Code as plain words and brackets.

use std::ops::Range;

use proc_macro2::{Delimiter, LineColumn, TokenStream, TokenTree};
use quote::ToTokens;

/// A name, a literal or a sign is one word. So are brackets with all that is in them: `()`.
pub struct Token {
    pub word: String,
    pub range: Range<LineColumn>,
    pub inside: Option<Vec<Token>>,
}

impl Token {
    /// A `TokenStream` is copied each time that it is read, and these are not.
    pub fn all_in(tokens: TokenStream) -> Vec<Self> {
        let convert = |token: TokenTree| {
            let range = token.span().start()..token.span().end();
            let (word, inside) = match token {
                TokenTree::Group(group) => {
                    let brackets = match group.delimiter() {
                        Delimiter::Brace => "{}",
                        Delimiter::Bracket => "[]",
                        Delimiter::Parenthesis | Delimiter::None => "()",
                    };
                    (brackets.to_owned(), Some(Self::all_in(group.stream())))
                }
                other => (other.to_string(), None),
            };
            Self {
                word,
                range,
                inside,
            }
        };
        tokens.into_iter().map(convert).collect()
    }

    /// Whether it is this word, or brackets that have it.
    pub fn has(&self, word: &str) -> bool {
        self.word == word || self.inside.iter().flatten().any(|token| token.has(word))
    }

    pub fn ends_a_statement(&self) -> bool {
        self.word == ";" || self.word == "{}"
    }
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_')
}

/// Whether these words start with `=`, `+=` or the like.
pub fn is_an_assignment(words: &[&str]) -> bool {
    match words {
        ["=", next, ..] => !matches!(*next, "=" | ">"),
        ["+" | "-" | "*" | "/" | "%", "=", ..] => true,
        _ => false,
    }
}

/// All the words of some code in their order, those inside brackets too.
pub fn words_of(code: &impl ToTokens) -> Vec<String> {
    fn flatten(token: Token) -> Vec<String> {
        let inside = token.inside.into_iter().flatten().flat_map(flatten);
        [token.word].into_iter().chain(inside).collect()
    }
    let tokens = Token::all_in(code.to_token_stream());
    tokens.into_iter().flat_map(flatten).collect()
}

/// Tokens as code, with a space only after a comma or a colon, and between two words.
pub fn code_of(tokens: &[Token]) -> String {
    let mut code = String::new();
    for token in tokens {
        let ends_a_name = code.ends_with(':') && !code.ends_with("::") && token.word != ":";
        if code.ends_with(',')
            || ends_a_name
            || code.ends_with(char::is_alphanumeric) && is_name(&token.word)
        {
            code.push(' ');
        }
        code += &match &token.inside {
            Some(inside) => format!(
                "{}{}{}",
                &token.word[..1],
                code_of(inside),
                &token.word[1..]
            ),
            None => token.word.clone(),
        };
    }
    code
}
