//! One box of the diagram: its text, its size and its place.

use textwrap::core::display_width;

use crate::output::escaped;

pub const LINE_HEIGHT: i32 = 17;
pub const PADDING: i32 = 8;
/// The room for the sign before a method.
pub const SIGN_WIDTH: i32 = 15;
/// Longer text continues on the next line.
const WIDEST_TEXT: usize = 36;

/// What a line of a box stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Name,
    /// Small text, such as `«trait»`.
    Note,
    Field,
    Required,
    /// A default in a trait, or a type's body for a required method.
    Body,
    Override,
    Forwarded,
    Unknown,
}

impl Role {
    pub fn sign(self) -> Option<char> {
        match self {
            Role::Name | Role::Note | Role::Field => None,
            Role::Required => Some('○'),
            Role::Body => Some('●'),
            Role::Override => Some('★'),
            Role::Forwarded => Some('→'),
            Role::Unknown => Some('?'),
        }
    }

    pub fn font_size(self) -> i32 {
        match self {
            Role::Name => 15,
            Role::Note => 11,
            _ => 13,
        }
    }
}

/// A name, a field or a method, on as many lines as it needs.
pub struct Entry {
    pub role: Role,
    pub lines: Vec<String>,
}

impl Entry {
    pub fn new(role: Role, text: &str) -> Self {
        let text = escaped(text);
        let lines = textwrap::wrap(&text, WIDEST_TEXT);
        let lines = lines.into_iter().map(String::from).collect();
        Self { role, lines }
    }

    pub fn width(&self) -> i32 {
        let columns = self.lines.iter().map(|line| display_width(line)).max();
        // The letters of a monospace font are about 0.6 times as wide as its size.
        let text = columns.unwrap_or(0) as i32 * self.role.font_size() * 61 / 100;
        text + self.role.sign().map_or(0, |_| SIGN_WIDTH)
    }

    pub fn height(&self) -> i32 {
        self.lines.len() as i32 * LINE_HEIGHT
    }
}

#[derive(Default)]
pub struct Node {
    pub is_trait: bool,
    /// Boxes of one level share a row, and level 0 is at the top.
    pub level: usize,
    pub heading: Vec<Entry>,
    pub fields: Vec<Entry>,
    pub methods: Vec<Entry>,
    pub row: usize,
    pub left: i32,
    pub top: i32,
    pub width: i32,
}

impl Node {
    /// The parts of the box that have text, from the top.
    pub fn sections(&self) -> impl Iterator<Item = &Vec<Entry>> {
        let all = [&self.heading, &self.fields, &self.methods];
        all.into_iter().filter(|section| !section.is_empty())
    }

    pub fn text_width(&self) -> i32 {
        let widest = self.sections().flatten().map(Entry::width).max();
        widest.unwrap_or(0) + 2 * PADDING
    }

    pub fn height(&self) -> i32 {
        self.sections().map(|section| section_height(section)).sum()
    }

    pub fn right(&self) -> i32 {
        self.left + self.width
    }

    pub fn bottom(&self) -> i32 {
        self.top + self.height()
    }

    pub fn centre(&self) -> i32 {
        self.left + self.width / 2
    }
}

pub fn section_height(section: &[Entry]) -> i32 {
    section.iter().map(Entry::height).sum::<i32>() + PADDING
}
