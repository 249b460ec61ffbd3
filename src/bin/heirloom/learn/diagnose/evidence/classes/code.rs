//! Reads the expression or the signature at an error, and spells it for a lesson.

use crate::learn::diagnose::case::Case;
use crate::learn::diagnose::functions::name_of;
use crate::learn::diagnose::messages::text_of;
use crate::learn::diagnose::place::Statement;
use crate::learn::diagnose::text::last_name;
use crate::learn::diagnose::tokens::{Token, code_of, is_name};

impl<'a> Case<'a> {
    /// The `self.seats[0]` of `self.seats[0].price()`, where the error points at `price`.
    pub fn object_before_the_dot(&self) -> Option<String> {
        let statement = self.place.statement()?;
        let words = &statement.words;
        let dot = statement.at.checked_sub(1).filter(|&at| words[at] == ".")?;
        let is_a_value = |word: &str| syn::parse_str::<syn::Expr>(word).is_ok() && word != "return";
        let mut start = dot.checked_sub(1)?;
        while start > 0 {
            let previous = words[start - 1];
            let is_in_a_path = |at: usize| at > 0 && words[at - 1..=at] == [":", ":"];
            let is_joined = match words[start] {
                "." | ":" | "?" => true,
                "()" | "[]" => previous == "?" || previous != "{}" && is_a_value(previous),
                _ => previous == "." || is_in_a_path(start - 1),
            };
            if !is_joined {
                break;
            }
            start -= 1;
        }
        Some(code_of(&statement.tokens[start..dot]))
    }

    /// The sign, if the error is about `== None`, `!= None` or an `assert_eq!` with `None`.
    pub fn sign_beside_none(&self) -> Option<String> {
        let text = self.text();
        if text.starts_with("assert_") && text.ends_with(" None)") && self.says("binary operation")
        {
            return Some("==".to_owned());
        }
        let (before, after) = (self.place.before(), self.place.after());
        let has_none = after.get(2) == Some(&"None") || before.last() == Some(&"None");
        Some(text).filter(|sign| has_none && (sign == "==" || sign == "!="))
    }

    /// The code and the type of each side of an operator, the left one first.
    pub fn operands(&self) -> Option<[(String, &'a str); 2]> {
        let sides = self.diagnostic.spans.iter().filter(|span| !span.is_primary);
        let sides = sides.filter_map(|span| Some((text_of(span), span.label.as_deref()?)));
        sides.collect::<Vec<_>>().try_into().ok()
    }

    /// The path of the learner's function or type that is called with `name = value` or `name: value`.
    pub fn call_with_keywords(&self) -> Option<String> {
        let path = if self.says("invalid `struct` delimiters or `fn` call arguments") {
            self.text().split('(').next()?.to_owned()
        } else {
            let call = self.place.around().first()?;
            let is_named = matches!(self.place.after()[..], [name, "=", next, ..] if is_name(name) && next != "=")
                && matches!(self.place.before().last(), None | Some(&","))
                && call.after().first() == Some(&"()");
            let is_refused = self.code() == "E0425" || self.says("found `()`");
            let length = if call.before().iter().nth_back(1) == Some(&":")
                && call.before().iter().nth_back(2) == Some(&":")
            {
                4
            } else {
                1
            };
            let path = call.tokens.get(call.at.checked_sub(length)?..call.at)?;
            (is_named && is_refused).then(|| code_of(path))?
        };
        let name = last_name(&path);
        (name == "new" || self.outline.has_any_item_named(name)).then_some(path)
    }

    /// The advice for such a call. Without the names, the order of the arguments decides.
    pub fn pass_in_order(&self, path: &str) -> String {
        let (ty, name) = path.rsplit_once("::").unwrap_or(("", path));
        let everywhere = self.outline.functions();
        let mut named = self
            .outline
            .functions_of(ty)
            .chain(everywhere.filter(|_| !self.outline.is_type(ty)));
        let function = named.find(|function| function.name == name);
        let function = function.filter(|_| named.all(|other| other.name != name));
        let parameters = function
            .into_iter()
            .flat_map(|function| function.parameters());
        let names: Vec<String> = parameters.filter_map(name_of).collect();
        let order = if names.is_empty() {
            String::new()
        } else {
            format!(": `{}`", names.join(", "))
        };
        format!(
            "Remove the names from this call, and pass every value in the order in which `{path}` declares its parameters{order}."
        )
    }

    /// Whether the function that the error is in has a `self` parameter.
    pub fn has_self(&self) -> bool {
        let parameters = self.place.item("fn").map(parameters_of).unwrap_or_default();
        parameters
            .first()
            .is_some_and(|first| first.iter().any(|token| token.word == "self"))
    }
}

/// The tokens of each parameter in a function's signature.
pub fn parameters_of<'a>(function: &Statement<'a>) -> Vec<&'a [Token]> {
    let signature = function
        .tokens
        .iter()
        .skip_while(|token| token.word != "fn");
    let mut brackets = signature.filter(|token| token.word == "()");
    let inside = brackets.next().and_then(|token| token.inside.as_deref());
    let parts = inside.unwrap_or_default().split(|token| token.word == ",");
    parts.filter(|part| !part.is_empty()).collect()
}
