//! A variable that a closure uses, where the closure is kept or goes to another thread.

use cargo_metadata::diagnostic::DiagnosticSpan;

use quote::ToTokens;

use super::owners::is_shared;
use super::uses::{Access, Use};
use crate::learn::diagnose::case::Case;
use crate::learn::diagnose::messages::{main_span, position};
use crate::learn::diagnose::place::{Place, Statement};
use crate::learn::diagnose::tokens::Token;
use crate::learn::outline::Ty;

pub struct Capture {
    /// A variable, or a field of `self`.
    pub name: String,
    pub is_for_a_thread: bool,
    /// Whether it changes, and some code other than this one closure would see the change.
    pub must_be_shared: bool,
    /// It is known for a parameter, a field and a variable that was moved.
    ty: Option<Ty>,
    /// Whether the closure would be right if it owned the variable.
    lacks_move: bool,
}

impl Capture {
    pub fn of(case: &Case) -> Option<Self> {
        let uses = case.outline.uses_in(
            case.function_unless_init()
                .filter(|_| is_about_a_closure(case))?,
        );
        let (variable, span) = variable_and_span(case)?;
        let place = case.place_of(span);
        let at = position(span);
        let closures = uses.iter().flat_map(|used| &used.closures);
        let closure = *closures.filter(|closure| **closure >= at).min()?;
        let is_inside = |used: &&Use| used.closures.contains(&closure);
        let first = uses
            .iter()
            .filter(is_inside)
            .find(|used| used.is_within(variable))?;

        // The span is the closure, or else the start of the expression that has it.
        let statements = if closure == at {
            place.around().first()
        } else {
            place.statement()
        };
        let is_for_a_thread = statements.is_some_and(|statement| starts_a_thread(case, statement));
        let is_kept = if closure == at {
            case.says("`'static`")
                || case.says("closure is returned")
                || is_stored(case, &place, &uses)
        } else {
            statements.is_some_and(|statement| has_a_closure_argument(statement.tokens))
        };
        if !is_for_a_thread && !is_kept {
            return None;
        }

        let name = match first.fields().next() {
            Some(field) if variable == "self" => format!("self.{field}"),
            _ => variable.to_owned(),
        };
        let later: Vec<&Use> = uses
            .iter()
            .filter(|used| used.is_within(&name) && used.start > closure)
            .collect();
        let is_used_outside = place.is_in_a_loop() || !later.iter().all(is_inside);
        let must_be_shared = is_used_outside && later.iter().any(|used| used.is_a_change());
        let moved = case.names("move occurs because").map(|[_, ty]| case.ty(ty));
        let ty = moved.or(case.declared_type(&name));
        let is_owned = variable != "self"
            && ty
                .as_ref()
                .and_then(|ty| ty.wrappers.first())
                .is_none_or(|outer| outer != "&");
        let has_move = closure == at && place.after().first() == Some(&"move");
        Some(Self {
            lacks_move: is_owned && !has_move && case.code() != "E0382",
            name,
            is_for_a_thread,
            must_be_shared,
            ty,
        })
    }

    pub fn advice(&self) -> String {
        let (shared, access) = if self.is_for_a_thread {
            ("Arc::new(Mutex::new(..))", "`.lock().unwrap()`")
        } else {
            (
                "Rc::new(RefCell::new(..))",
                "`.borrow()` to read and `.borrow_mut()` to change",
            )
        };
        let name = &self.name;
        let inner = name.trim_start_matches("self.");
        let ty = self.ty.clone().unwrap_or_default();
        let is_text = matches!(ty.name.as_str(), "str" | "String")
            && !ty.is_a_list()
            && !self.must_be_shared
            && inner == name;
        let copy = if ty.name == "str" {
            "to_owned"
        } else {
            "clone"
        };
        let block = format!("{{ let {inner} = {name}.{copy}(); move || .. }}");
        if name == "self" {
            format!(
                "Move the fields and methods that the closure needs to a struct of their own, \
                 create that inside `{shared}`, and let a `move` closure use a clone of the \
                 pointer in place of `self`. The closure may run after this method has returned."
            )
        } else if self.lacks_move && !self.must_be_shared {
            format!("Write `move` before the closure, so that it owns `{name}`.")
        } else if is_shared(&ty) || is_text {
            let ending = if ty.name.ends_with("Sender") {
                format!(
                    " If the receiver loops until the channel closes, call `drop({name})` \
                     before that loop."
                )
            } else {
                String::new()
            };
            format!(
                "Give the closure a `{inner}` of its own, with a block around it: `{block}`.{ending}"
            )
        } else {
            format!(
                "Share `{name}`: create its value inside `{shared}`, and give the closure a clone \
                 of that pointer, with a block around it: `{block}`. Reach the value through \
                 {access}. A copy of the value itself would not see later changes."
            )
        }
    }
}

fn is_about_a_closure(case: &Case) -> bool {
    match case.code() {
        "E0373" => case.says("closure may outlive"),
        "E0382" => case.says("moved into closure"),
        "E0594" | "E0596" => case.says("in a `Fn` closure"),
        "E0507" => case.says("captured by this"),
        "E0597" => case.says("value captured here"),
        "E0499" | "E0502" | "E0503" | "E0506" => case.says("in closure"),
        "E0521" | "" => {
            case.says("let's call the lifetime of this reference") && case.says("`'static`")
        }
        _ => false,
    }
}

/// The captured variable, and the span of the closure or of the expression that has the closure.
fn variable_and_span<'a>(case: &Case<'a>) -> Option<(&'a str, &'a DiagnosticSpan)> {
    if let Some(reference) = case.labelled("let's call the lifetime of this reference") {
        let parameter = case.place_of(reference);
        let variable = match parameter.before()[..] {
            [.., name, ":"] => name,
            [] => "self",
            _ => return None,
        };
        return Some((variable, main_span(case.diagnostic)?));
    }
    let spans = case.diagnostic.spans.iter();
    let spans = spans.filter(|span| span.is_primary || case.code() != "E0507");
    let closures =
        spans.filter(|span| matches!(case.place_of(span).after()[..], ["|" | "move", ..]));
    let path = case.diagnostic.message.split('`').nth(1)?;
    let variable = path.trim_start_matches('*').split(['.', '[']).next()?;
    Some((variable, closures.min_by_key(|span| position(span))?))
}

fn starts_a_thread(case: &Case, statement: &Statement) -> bool {
    let mut pairs = statement.tokens.windows(2);
    let is_called = pairs.any(|pair| pair[0].word == "spawn" && is_a_closure(&pair[1]));
    is_called
        && (statement.words.contains(&"thread")
            || case.outline.functions_called("spawn").next().is_none())
}

fn is_a_closure(brackets: &Token) -> bool {
    let mut words = brackets
        .inside
        .iter()
        .flatten()
        .map(|token| token.word.as_str());
    matches!(words.next(), Some("|" | "move" | "let" | "{}"))
}

/// Whether a closure starts an argument of some call among these tokens.
fn has_a_closure_argument(tokens: &[Token]) -> bool {
    let starts_one =
        |pair: &[Token]| pair[0].word == "," && matches!(pair[1].word.as_str(), "|" | "move");
    let mut brackets = tokens
        .iter()
        .filter_map(|token| Some((token, token.inside.as_ref()?)));
    brackets.any(|(token, inside)| {
        token.word == "()" && (is_a_closure(token) || inside.windows(2).any(starts_one))
            || has_a_closure_argument(inside)
    })
}

/// Whether the closure at this place goes into an object, or to a function that may keep it.
fn is_stored(case: &Case, place: &Place, uses: &[Use]) -> bool {
    if let ["let", .., name, "="] = place.before()[..] {
        return uses
            .iter()
            .any(|used| used.path == name && used.access == Access::Passed);
    }
    let Some(name) = place.callee() else {
        return place.before().last() == Some(&":");
    };
    let may_keep =
        |signature: &syn::Signature| signature.to_token_stream().to_string().contains("'static");
    name == "new"
        || case
            .outline
            .functions_called(name)
            .any(|function| may_keep(&function.signature))
}
