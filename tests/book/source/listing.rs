//! A source file as numbered lines of code, and the members that those lines belong to.

use std::ops::RangeInclusive;

use syn::spanned::Spanned;
use syn::{ImplItem, Item, Visibility};

/// Lines, counted from 1.
pub type Lines = RangeInclusive<usize>;

pub struct Listing {
    /// Each line that [`is_code`], with its number.
    pub code: Vec<(usize, String)>,
    pub members: Vec<Member>,
    /// Each `impl` and trait, named as in `impl Plane for Avio` or `trait Plane`.
    pub scopes: Vec<(String, Lines)>,
}

pub struct Member {
    pub lines: Lines,
    /// Whether the rows must show it. They may leave any other out, but only as a whole.
    pub required: bool,
}

/// False for what a row leaves out: blank lines, documentation and hints to the compiler.
pub fn is_code(line: &str) -> bool {
    let left_out = [
        "///",
        "//!",
        "#[doc",
        "#[inline]",
        "/**",
        "* ",
        "*/",
        "\"\"\"",
    ];
    let line = line.trim();
    !matches!(line, "" | "*") && !left_out.iter().any(|start| line.starts_with(start))
}

impl Listing {
    pub fn new(path: &str, text: &str) -> Self {
        let numbered = (1..).zip(text.lines().map(String::from));
        let mut listing = Self {
            code: numbered.filter(|(_, line)| is_code(line)).collect(),
            members: Vec::new(),
            scopes: Vec::new(),
        };
        if path.ends_with(".rs") {
            for item in syn::parse_file(text).unwrap().items {
                listing.add_item(&item, text);
            }
        } else {
            listing.require_every_line();
        }
        listing
    }

    /// A twin is shown in full, but for its imports. So its members need no parser.
    fn require_every_line(&mut self) {
        for (number, line) in &self.code {
            self.members.push(Member {
                lines: *number..=*number,
                required: !line.starts_with("import ") && !line.starts_with("from "),
            });
        }
    }

    fn add_item(&mut self, item: &Item, text: &str) {
        match item {
            Item::Impl(block) => {
                let first_line = block.impl_token.span.start().line;
                let header = text.lines().nth(first_line - 1).unwrap();
                let name = header.trim_end_matches(" {").to_owned();
                self.scopes.push((name, lines_of(block)));
                for member in &block.items {
                    let is_open = matches!(member, ImplItem::Fn(method) if is_public(&method.vis));
                    self.add(member, is_open || block.trait_.is_some());
                }
                if block.items.is_empty() {
                    self.add(block, true);
                }
            }
            Item::Trait(block) => {
                let name = format!("trait {}", block.ident);
                self.scopes.push((name, lines_of(block)));
                for member in &block.items {
                    self.add(member, true);
                }
            }
            Item::Fn(function) => self.add(function, is_public(&function.vis)),
            Item::Struct(_) | Item::Enum(_) | Item::Macro(_) => self.add(item, true),
            _ => self.add(item, false),
        }
    }

    fn add(&mut self, member: &impl Spanned, required: bool) {
        let lines = lines_of(member);
        self.members.push(Member { lines, required });
    }
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn lines_of(syntax: &impl Spanned) -> Lines {
    let span = syntax.span();
    span.start().line..=span.end().line
}
