//! Turns one file into items. The code may not compile, and parts of it may not parse.

use std::path::{Path, PathBuf};
use std::{fs, panic, thread};

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;
use syn::Item;

/// The parser may go one call deeper for each bracket, and for each token of `- - - - 1`. These
/// limits and this stack fit each other.
const DEEPEST_BRACKETS: usize = 64;
const LONGEST_EXPRESSION: usize = 6_000;
const STACK_BYTES: usize = 512 << 20;

pub struct SourceFile {
    pub path: PathBuf,
    pub text: String,
    /// Empty if the brackets do not match, or nest too deeply.
    pub tokens: TokenStream,
}

pub struct Problem {
    /// The crate's place among the crates.
    pub krate: usize,
    pub file: PathBuf,
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Debug, PartialEq)]
pub enum Cause {
    Unreadable(String),
    BadSyntax(String),
    TooDeep,
    MissingModule(String),
}

type Fault = (Option<usize>, Cause);

/// Runs `work` with enough stack for any file that is within the limits.
pub fn with_a_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> std::io::Result<T> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let result = builder.spawn_scoped(scope, work)?.join();
        Ok(result.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}

impl SourceFile {
    /// Also returns the first thing that is wrong with it, short of parsing it.
    pub fn read(path: &Path) -> (Self, Option<Fault>) {
        let mut file = Self {
            path: path.to_owned(),
            text: String::new(),
            tokens: TokenStream::new(),
        };
        let fault = file.load().err();
        (file, fault)
    }

    fn load(&mut self) -> Result<(), Fault> {
        if self.path.exists() && !self.path.is_file() {
            return Err((None, Cause::Unreadable("it is not a file".to_owned())));
        }
        let text = fs::read_to_string(&self.path)
            .map_err(|error| (None, Cause::Unreadable(error.to_string())))?;
        self.text = text.trim_start_matches('\u{feff}').to_owned();
        let code = match self.text.strip_prefix("#!/") {
            Some(script) => script.trim_start_matches(|letter| letter != '\n'),
            None => &self.text,
        };
        let tokens: TokenStream = code.parse().map_err(|error: proc_macro2::LexError| {
            let cause = "a bracket, a quote or a comment is not closed, or a character is not Rust";
            let line = error.span().start().line;
            (Some(line), Cause::BadSyntax(cause.to_owned()))
        })?;
        if let Some(line) = too_deep(tokens.clone(), DEEPEST_BRACKETS, LONGEST_EXPRESSION) {
            return Err((Some(line), Cause::TooDeep));
        }
        self.tokens = tokens;
        Ok(())
    }

    /// The file as far as it parses, and the first error of syntax.
    pub(super) fn parse(&self) -> (syn::File, Option<Fault>) {
        match syn::parse2(self.tokens.clone()) {
            Ok(file) => (file, None),
            Err(error) => {
                let (line, cause) = (error.span().start().line, error.to_string());
                let file = syn::File {
                    shebang: None,
                    attrs: Vec::new(),
                    items: salvage(self.tokens.clone()),
                };
                (file, Some((Some(line), Cause::BadSyntax(cause))))
            }
        }
    }
}

impl Problem {
    pub fn is_bad_syntax(&self) -> bool {
        matches!(self.cause, Cause::BadSyntax(_))
    }

    pub fn is_a_missing_module(&self) -> bool {
        matches!(self.cause, Cause::MissingModule(_))
    }

    /// A sentence about the file, under the name that the user knows it by.
    pub fn describe(&self, file_name: &str) -> String {
        let line = self.line.map(|line| format!(":{line}"));
        let place = format!("{file_name}{}", line.unwrap_or_default());
        match &self.cause {
            Cause::Unreadable(cause) => format!("cannot read {place}: {cause}"),
            Cause::BadSyntax(cause) => format!("{place} does not parse as Rust: {cause}"),
            Cause::TooDeep => format!(
                "{place} nests too deeply to be read: the limit is {DEEPEST_BRACKETS} levels of \
                 brackets, and {LONGEST_EXPRESSION} tokens in one expression"
            ),
            Cause::MissingModule(name) => format!("{place}: there is no file for `mod {name}`"),
        }
    }
}

/// Parses item by item, so that bad syntax in one hides nothing but its own body.
fn salvage(tokens: TokenStream) -> Vec<Item> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut items = Vec::new();
    let mut pending = TokenStream::new();
    let ends_an_item = |token: &TokenTree| is_sign(token, ';') || is_braces(token);
    let mut pieces = tokens.split_inclusive(ends_an_item).peekable();
    while let Some(piece) = pieces.next() {
        pending.extend(piece.iter().cloned());
        // The braces in `use a::{b, c};` do not end it.
        if pieces.peek().is_some_and(|next| next.len() == 1) {
            continue;
        }
        match syn::parse2::<syn::File>(std::mem::take(&mut pending)) {
            Ok(file) => items.extend(file.items),
            Err(_) => items.extend(without_its_body(piece)),
        }
    }
    items
}

fn without_its_body(piece: &[TokenTree]) -> Option<Item> {
    let [head @ .., TokenTree::Group(body)] = piece else {
        return None;
    };
    let mut empty = Group::new(body.delimiter(), TokenStream::new());
    empty.set_span(body.span());
    let mut item = syn::parse2(quote!(#(#head)* #empty)).ok()?;
    match &mut item {
        Item::Mod(module) => module.content.as_mut()?.1 = salvage(body.stream()),
        Item::Impl(block) => block.items.push(syn::ImplItem::Verbatim(body.stream())),
        _ => {}
    }
    Some(item)
}

/// The line at which the brackets, or the tokens of one unfinished expression, pass their limit.
fn too_deep(tokens: TokenStream, levels: usize, room: usize) -> Option<usize> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    // A comma ends an expression, unless it is between `<` and `>` or among a closure's parameters.
    let (mut length, mut open_angles, mut is_between_bars) = (0, 0_usize, false);
    for (index, token) in tokens.iter().enumerate() {
        let previous = &tokens[index.saturating_sub(1)];
        let goes_on = |word: &proc_macro2::Ident| word == "else" || word == "as" || word == "in";
        let starts_afresh = is_sign(token, ';')
            || is_sign(token, '>') && is_sign(previous, '=')
            || is_sign(token, ',') && open_angles == 0 && !is_between_bars
            || matches!(token, TokenTree::Ident(word) if is_braces(previous) && !goes_on(word));
        if starts_afresh {
            (length, open_angles, is_between_bars) = (0, 0, false);
        }
        // Each line of a doc comment is an attribute, and attributes do not nest.
        let is_marked = is_sign(previous, '#') || index > 1 && is_sign(&tokens[index - 2], '#');
        if !(is_sign(token, '#') || is_marked && !matches!(token, TokenTree::Ident(_))) {
            length += 1;
        }
        open_angles += usize::from(is_sign(token, '<'));
        open_angles = open_angles.saturating_sub(usize::from(is_sign(token, '>')));
        is_between_bars ^= is_sign(token, '|');

        let is_a_group = matches!(token, TokenTree::Group(_));
        if length > room || is_a_group && levels == 0 {
            return Some(token.span().start().line);
        }
        if let TokenTree::Group(group) = token
            && let Some(line) = too_deep(group.stream(), levels - 1, room - length)
        {
            return Some(line);
        }
    }
    None
}

pub(super) fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

pub(super) fn is_braces(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::outline::Outline;

    fn is_too_deep(code: &str) -> bool {
        too_deep(code.parse().unwrap(), 3, 20).is_some()
    }

    #[test]
    fn long_lists_are_not_deep_but_long_chains_are() {
        for flat in [
            "a, ",
            "a; ",
            "fn a() {} ",
            "/// a\n",
            "//! a\n",
            "A | B => 1, ",
        ] {
            assert!(!is_too_deep(&flat.repeat(50)), "{flat}");
        }
        for chain in ["- ", "a + ", "A<b, ", "|a, b| ", "if a {} else "] {
            assert!(is_too_deep(&chain.repeat(50)), "{chain}");
        }
        assert!(!is_too_deep("((()))") && is_too_deep("(((())))"));
    }

    #[test]
    fn bad_syntax_hides_only_its_own_item() {
        let outline = Outline::of_text(
            "use a::{b, c}; trait A { rows: u8 }\n mod m { struct B { a: C } struct C extends B {} }",
        );
        assert_eq!(outline.problems[0].line, Some(1));
        assert_eq!((outline.named("A").len(), outline.named("B").len()), (1, 1));
    }
}
