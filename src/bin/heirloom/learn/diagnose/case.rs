//! One message of the compiler, with the code that it is about: all that a rule may look at.

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};

use super::declared::Declared;
use super::messages::{Message, as_written, main_span, text_of};
use super::place::Place;
use super::program::Program;
use crate::learn::outline::Ty;

pub struct Case<'a> {
    pub diagnostic: &'a Diagnostic,
    message: &'a Message,
    program: &'a Program,
    /// The message, its labels, its notes and their labels, in that order.
    sentences: Vec<&'a str>,
    pub outline: Declared<'a>,
    /// Where the message points.
    pub place: Place<'a>,
}

impl<'a> Case<'a> {
    pub fn new(message: &'a Message, program: &'a Program, krate: usize) -> Self {
        let diagnostic = &message.diagnostic;
        let mut sentences = Vec::new();
        for part in [diagnostic].into_iter().chain(&diagnostic.children) {
            sentences.push(part.message.as_str());
            sentences.extend(part.spans.iter().filter_map(|span| span.label.as_deref()));
        }
        let span = main_span(diagnostic);
        let place = span.map(|span| program.place(&message.folder, span));
        Self {
            diagnostic,
            message,
            program,
            sentences,
            outline: Declared::new(program, program.scope(krate, &message.folder, span)),
            place: place.unwrap_or_default(),
        }
    }

    /// Reads a type as the compiler prints it. `{integer}` and the like have an empty name.
    pub fn ty(&self, text: &str) -> Ty {
        self.outline.printed_type(text)
    }

    /// The trait, if any, and the type of the `impl` that the message points into.
    pub fn in_impl(&self) -> Option<(Option<&'a str>, &'a str)> {
        let (of_trait, ty) = self.place.in_impl()?;
        let of_trait = of_trait.and_then(|path| self.outline.written_name(&path));
        Some((of_trait, self.outline.written_name(&ty)?))
    }

    /// The `trait` or the `struct` that the message points into.
    pub fn enclosing(&self, keyword: &str) -> Option<&'a str> {
        self.outline.written_name(&[self.place.name_of(keyword)?])
    }

    /// The error's code or the lint's name. It is empty for an error of syntax, and a few others.
    pub fn code(&self) -> &'a str {
        self.diagnostic.code.as_ref().map_or("", |code| &code.code)
    }

    pub fn is_bad_syntax(&self) -> bool {
        self.code().is_empty() && self.outline.has_bad_syntax()
    }

    /// Whether the message, a label or a note has this phrase.
    pub fn says(&self, phrase: &str) -> bool {
        self.sentences
            .iter()
            .any(|sentence| sentence.contains(phrase))
    }

    /// The first things in backticks, in the first sentence that has this phrase and enough of them.
    pub fn names<const N: usize>(&self, phrase: &str) -> Option<[&'a str; N]> {
        let mut sentences = self
            .sentences
            .iter()
            .filter(|sentence| sentence.contains(phrase));
        sentences.find_map(|sentence| quoted(sentence).take(N).collect::<Vec<_>>().try_into().ok())
    }

    /// All the things in backticks in that sentence.
    pub fn all_names(&self, phrase: &str) -> Vec<&'a str> {
        let sentence = self
            .sentences
            .iter()
            .find(|sentence| sentence.contains(phrase));
        sentence.map_or(Vec::new(), |sentence| quoted(sentence).collect())
    }

    /// Each name that follows this phrase, which ends with the name's backtick.
    pub fn names_after(&self, phrase: &str) -> Vec<&'a str> {
        let name_in = |sentence: &&'a str| sentence.split_once(phrase)?.1.split('`').next();
        self.sentences.iter().filter_map(name_in).collect()
    }

    /// The type that was expected, and the one that was found. It is `None` if a method of std, such
    /// as `contains`, borrows a different struct: the learner cannot change that parameter.
    pub fn mismatch(&self) -> Option<(Ty, Ty)> {
        let [expected, found] = self.names("`, found ").filter(|_| self.code() == "E0308")?;
        let (expected, found) = (self.ty(expected), self.ty(found));
        let callee = self.labelled("arguments to this method").map(text_of);
        let is_fixed_by_std = callee.is_some_and(|name| !self.outline.has_any_item_named(&name))
            && expected.wrappers == ["&"]
            && self.outline.is_type(&expected.name);
        (!is_fixed_by_std || expected.name == found.name).then_some((expected, found))
    }

    /// The method or field that was not found, and the type that was asked for it.
    pub fn unknown_member(&self) -> Option<(&'a str, Ty)> {
        let [member, ty] = match self.code() {
            "E0599" => self.names("no method named")?,
            "E0609" => self.names("no field")?,
            _ => return None,
        };
        Some((member, self.ty(ty)))
    }

    /// Each trait that a type was found to lack, such as `PartialEq` or `Mul<u8>`, with the type.
    pub fn lacks(&self) -> Vec<(&'a str, Ty)> {
        let mut found = Vec::new();
        for sentence in &self.sentences {
            let names: Vec<&str> = quoted(sentence).collect();
            if sentence.starts_with("the following trait bounds were not satisfied") {
                let bounds = names.iter().filter_map(|bound| bound.split_once(": "));
                found.extend(bounds.map(|(ty, name)| (name, ty)));
            } else if let [.., name, ty] = names[..]
                && (sentence.contains("` is not implemented for `")
                    || sentence.contains("` might be missing for `"))
            {
                found.push((name, ty));
            } else if let [ty, name] = names[..]
                && *sentence == format!("`{ty}` does not implement `{name}`")
            {
                // An operator's error says so about a type from another crate.
                found.push((name, ty));
            }
        }
        found
            .into_iter()
            .map(|(name, ty)| (self.outline.printed_name(name), self.ty(ty)))
            .collect()
    }

    /// The learner's own type, or trait object, that lacks one of these traits.
    pub fn lacking(&self, traits: &[&str]) -> Option<Ty> {
        let mut lacks = self.lacks().into_iter();
        let found = lacks.find(|(name, ty)| traits.contains(name) && self.is_own(ty));
        found.map(|(_, ty)| ty)
    }

    /// The learner's subtrait whose `impl` is refused, because the type lacks a supertrait.
    pub fn refused_subtrait(&self) -> Option<&str> {
        let name = self.in_impl()?.0?;
        (self.place.statement()?.is("impl") && self.outline.is_trait(name)).then_some(name)
    }

    /// Whether the learner declared what is inside this type.
    pub fn is_own(&self, ty: &Ty) -> bool {
        if ty.is_dyn {
            self.outline.is_trait(&ty.name)
        } else {
            self.outline.is_type(&ty.name)
        }
    }

    /// The source that the message points at, or its first line.
    pub fn text(&self) -> String {
        main_span(self.diagnostic).map(text_of).unwrap_or_default()
    }

    /// The trait whose `#[derive]` wrote the code that is refused.
    pub fn derived(&self) -> Option<&'a str> {
        let span = self.diagnostic.spans.iter().find(|span| span.is_primary)?;
        let name = &span.expansion.as_ref()?.macro_decl_name;
        name.strip_prefix("#[derive(")?.strip_suffix(")]")
    }

    /// The code that the compiler offers in the help that has this phrase.
    pub fn suggestion(&self, phrase: &str) -> Option<&'a str> {
        let mut notes = self.diagnostic.children.iter();
        let help = notes.find(|note| note.message.contains(phrase))?;
        Some(help.spans.first()?.suggested_replacement.as_ref()?.trim())
    }

    /// The span whose label has this phrase, in the message or else in one of its notes.
    pub fn labelled(&self, phrase: &str) -> Option<&'a DiagnosticSpan> {
        let in_notes = self.diagnostic.children.iter().flat_map(|note| &note.spans);
        let mut spans = self.diagnostic.spans.iter().chain(in_notes);
        spans.find(|span| has_label(span, phrase)).map(as_written)
    }

    /// The same, among the message's own spans other than the main one.
    pub fn other_span(&self, phrase: &str) -> Option<&'a DiagnosticSpan> {
        let mut others = self.diagnostic.spans.iter().filter(|span| !span.is_primary);
        others.find(|span| has_label(span, phrase)).map(as_written)
    }

    pub fn place_of(&self, span: &DiagnosticSpan) -> Place<'a> {
        self.program.place(&self.message.folder, span)
    }
}

pub fn has_label(span: &DiagnosticSpan, phrase: &str) -> bool {
    span.label
        .as_ref()
        .is_some_and(|label| label.contains(phrase))
}

fn quoted(sentence: &str) -> impl Iterator<Item = &str> {
    sentence.split('`').skip(1).step_by(2)
}
