//! Rust as tokens, for code that need not parse: a starter has holes, and an answer may be anything.
//!
//! Nothing here recurses, so no nesting in a student's file can overflow the grader's stack.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// `None` if a bracket, a string or a comment is left open.
pub fn read(code: &str) -> Option<TokenStream> {
    code.parse().ok()
}

/// The tokens outside all brackets, and those directly inside each pair, as one list each.
pub fn levels(tokens: TokenStream) -> impl Iterator<Item = Vec<TokenTree>> {
    let mut waiting = vec![tokens];
    std::iter::from_fn(move || {
        let level: Vec<TokenTree> = waiting.pop()?.into_iter().collect();
        waiting.extend(level.iter().filter_map(|token| match token {
            TokenTree::Group(group) => Some(group.stream()),
            _ => None,
        }));
        Some(level)
    })
}

pub fn has_word(code: &str, words: &[String]) -> bool {
    let mut tokens = levels(read(code).unwrap_or_default()).flatten();
    tokens.any(|token| is_word(&token, words))
}

pub fn is_word(token: &TokenTree, words: &[impl AsRef<str>]) -> bool {
    matches!(token, TokenTree::Ident(ident) if words.iter().any(|word| ident == word))
}

pub fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

/// The square brackets of each `#[…]` and `#![…]` in one level.
pub fn attributes(level: &[TokenTree]) -> impl Iterator<Item = &Group> {
    (0..level.len()).filter_map(|start| Some(attribute(&level[start..])?.0))
}

/// The attribute that `tokens` start with, and what follows it.
fn attribute(tokens: &[TokenTree]) -> Option<(&Group, &[TokenTree])> {
    let (group, rest) = match tokens {
        [hash, TokenTree::Group(group), rest @ ..] if is_sign(hash, '#') => (group, rest),
        [hash, bang, TokenTree::Group(group), rest @ ..]
            if is_sign(hash, '#') && is_sign(bang, '!') =>
        {
            (group, rest)
        }
        _ => return None,
    };
    (group.delimiter() == Delimiter::Bracket).then_some((group, rest))
}

/// Whether this is `#[test]`, or a library's stand-in for it such as `#[tokio::test]`.
pub fn marks_a_test(attribute: &Group) -> bool {
    let tokens = attribute.stream().into_iter();
    let path =
        tokens.take_while(|token| matches!(token, TokenTree::Ident(_)) || is_sign(token, ':'));
    path.last()
        .is_some_and(|last| is_word(&last, &["test", "rstest", "test_case"]))
}

/// Whether this is `#[cfg(test)]`, or `#[cfg(all(test, …))]`.
pub fn is_cfg_test(attribute: &Group) -> bool {
    let arguments =
        |name: &str, tokens: TokenStream| match &tokens.into_iter().collect::<Vec<_>>()[..] {
            [word, TokenTree::Group(group)] if is_word(word, &[name]) => Some(group.stream()),
            _ => None,
        };
    arguments("cfg", attribute.stream()).is_some_and(|condition| {
        let all = arguments("all", condition.clone()).unwrap_or(condition);
        all.into_iter().any(|token| is_word(&token, &["test"]))
    })
}

/// Something at the top level of a file: a function, a module, a `use` and so on.
pub struct Item {
    /// Its bytes, attributes included.
    pub range: Range<usize>,
    /// `mod tests` or `fn helper`. One without a name, such as a `use`, has all its words here.
    pub identity: String,
    pub is_for_tests: bool,
}

pub fn items(tokens: TokenStream) -> Vec<Item> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut rest = &tokens[..];
    let mut items = Vec::new();
    while let [first, ..] = rest {
        if let Some((_, after)) = attribute(rest)
            && is_sign(&rest[1], '!')
        {
            rest = after; // `#![…]` belongs to the file
            continue;
        }
        let mut is_for_tests = false;
        while let Some((group, after)) = attribute(rest) {
            is_for_tests |= marks_a_test(group) || is_cfg_test(group);
            rest = after;
        }
        let (body, after) = rest.split_at(length_of_item(rest));
        rest = after;
        let Some(last) = body.last() else { break };
        let identity = identity(body);
        items.push(Item {
            range: first.span().byte_range().start..last.span().byte_range().end,
            is_for_tests: is_for_tests || identity == "mod tests",
            identity,
        });
    }
    items
}

/// An item ends at a `;`, or at braces that are neither part of a value nor of a `use`.
fn length_of_item(tokens: &[TokenTree]) -> usize {
    let mut needs_semicolon = false;
    let mut has_a_body = false;
    for (index, token) in tokens.iter().enumerate() {
        has_a_body |=
            !needs_semicolon && is_word(token, &["fn", "impl", "trait", "struct", "enum"]);
        let starts_a_value = is_word(token, &["use", "static", "type"])
            || is_word(token, &["const"])
                && tokens.get(index + 2).is_some_and(|sign| is_sign(sign, ':'));
        needs_semicolon |= !has_a_body && starts_a_value;
        let is_block =
            matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
        if is_sign(token, ';') || is_block && !needs_semicolon {
            return index + 1;
        }
    }
    tokens.len()
}

fn identity(item: &[TokenTree]) -> String {
    const KINDS: &[&str] = &[
        "mod", "fn", "struct", "enum", "trait", "type", "const", "static",
    ];
    let mut head = item
        .windows(2)
        .take_while(|pair| !is_word(&pair[0], &["impl", "use"]));
    match head.find(|pair| is_word(&pair[0], KINDS) && !is_word(&pair[1], KINDS)) {
        Some([kind, TokenTree::Ident(name)]) => format!("{kind} {name}"),
        _ => {
            let tokens = levels(item.iter().cloned().collect()).flatten();
            let words = tokens.filter(|token| !matches!(token, TokenTree::Group(_)));
            words.map(|token| token.to_string() + " ").collect()
        }
    }
}

/// Changes to a text, each at bytes that its tokens gave. The lines keep their numbers.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn insert(&mut self, at: usize, text: &str) {
        self.replace(at..at, text);
    }

    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        self.0.push((range, text.to_owned()));
    }

    /// An edit inside one that replaces more is dropped.
    pub fn apply(mut self, code: &str) -> String {
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut edited, mut done) = (String::new(), 0);
        for (range, text) in self.0 {
            if range.start >= done {
                edited += &code[done..range.start];
                edited += &text;
                edited.extend(code[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        edited + &code[done..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_end_where_the_compiler_ends_them() {
        let wanted = [
            ("use std::{fmt, io};", "use std : : ; fmt , io ", false),
            (
                "/// Força\n#[cfg(test)] const A: B = if c { D {} } else { E };",
                "const A",
                true,
            ),
            (
                "pub(crate) const fn f() -> &'static str { ??? }",
                "fn f",
                false,
            ),
            ("static F: fn() -> u8 = || { 1 };", "static F", false),
            (
                "struct Grid<const N: usize> { cells: [u8; N] }",
                "struct Grid",
                false,
            ),
            ("#[cfg(not(test))] mod real {}", "mod real", false),
            ("#[cfg(all(unix, test))] mod more {}", "mod more", true),
            ("#[ignore] #[test] fn t() {}", "fn t", true),
        ];
        let code = format!(
            "//! é\n#![deny(x)]\n{}",
            wanted.map(|item| item.0).join(" // #[test]\n")
        );
        let items = items(read(&code).unwrap());
        let found = items.iter().map(|item| {
            (
                &code[item.range.clone()],
                &*item.identity,
                item.is_for_tests,
            )
        });
        assert_eq!(found.collect::<Vec<_>>(), wanted);
    }

    #[test]
    fn deep_nesting_needs_no_stack() {
        let code = format!("impl X {}{}", "{".repeat(200_000), "}".repeat(200_000));
        assert_eq!(items(read(&code).unwrap()).len(), 1);
    }

    #[test]
    fn edits_keep_the_lines() {
        let mut edits = Edits::default();
        edits.replace(1..4, "-");
        edits.insert(2, "lost");
        edits.insert(1, "+");
        assert_eq!(edits.apply("ab\ncd"), "a+-\nd");
    }
}
