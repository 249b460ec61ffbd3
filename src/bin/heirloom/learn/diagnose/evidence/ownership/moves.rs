//! A move that the compiler refuses, or that leaves a name empty, and what to write in its place.

use std::collections::BTreeSet;

use proc_macro2::LineColumn;

use super::owners::is_shared;
use super::uses::Access;
use crate::learn::diagnose::case::Case;
use crate::learn::diagnose::functions::name_of;
use crate::learn::diagnose::messages::{main_span, position, text_of};
use crate::learn::diagnose::place::Place;
use crate::learn::diagnose::text::{last_name, type_inside, without_modules};
use crate::learn::diagnose::tokens::is_name;
use crate::learn::outline::{Function, Ty};

/// Without this, a second borrow in one of the arms would panic.
pub const BORROW_IN_A_MATCH: &str = "A borrow after `match` or `if let` lasts through all its arms, \
    so store the result with `let` first.";

pub struct Move<'a> {
    /// The variable or the field, as it is written.
    pub source: String,
    /// Its type, as the compiler prints it but without modules.
    pub written: String,
    pub ty: Ty,
    /// The method of std that takes it, such as `unwrap`.
    pub method: Option<&'a str>,
    pub destination: Destination<'a>,
    pub function: &'a Function,
    pub at: LineColumn,
    place: Place<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Destination<'a> {
    /// The variable of a `let` or a `for`, or in the pattern of an `if let` or a `match`.
    Variable(&'a str),
    Operand,
    /// It is the value of the function.
    Returned,
    /// The expression goes on, as in `self.pilot.unwrap().name`.
    Temporary,
    /// A field, an item of a list, or an argument.
    Owner,
}

impl<'a> Move<'a> {
    /// It is `None` if one of the learner's methods, or a closure, takes the value.
    pub fn of(case: &Case<'a>) -> Option<Self> {
        let span = match case.code() {
            "E0382" => case
                .labelled("moved here")
                .or(case.labelled("moved due to"))?,
            "E0507" | "E0508" => main_span(case.diagnostic)?,
            _ => return None,
        };
        if case.says("closure") || case.consuming_method().is_some() {
            return None;
        }
        let names = case.all_names("move occurs because");
        let printed = *names.iter().rev().nth(1)?;
        let source = match (case.code(), &names[..]) {
            ("E0382", [name, _, _]) => (*name).to_owned(),
            ("E0382", _) => return None,
            _ => text_of(span),
        };
        let method = case.names("takes ownership of the receiver");
        let method = method.filter(|_| case.says("due to this method call"));
        let method = method.map(|[path]| last_name(path));
        let place = case.place_of(span);
        // The compiler gives the type of a pattern's variable, and not of what is matched.
        let printed = if case.says("as enum variant `Some`") {
            format!("Option<{printed}>")
        } else if case.says("data moved here") {
            String::new()
        } else {
            printed.to_owned()
        };
        let written = without_modules(&printed).replace(" + 'static", "");
        Some(Self {
            destination: destination(case, &place, &source, method),
            function: case.function_unless_init()?,
            at: position(span),
            ty: case.ty(&printed),
            source,
            written,
            method,
            place,
        })
    }

    pub fn is_of_a_field(&self) -> bool {
        self.source.contains(['.', '['])
    }

    /// Whether the function does nothing with a field but return it, and could return a reference.
    pub fn is_a_getters(&self, case: &Case) -> bool {
        self.destination == Destination::Returned
            && case.code() != "E0382"
            && self.source.starts_with("self.")
            && !self.source.contains('(')
            && matches!(self.method, None | Some("unwrap" | "expect"))
            && case.outline.other_declarations(self.function).is_some()
    }

    /// The advice that depends only on the type, wherever the value goes.
    pub fn advice_for_the_type(&self, case: &Case) -> Option<String> {
        let Self { source, ty, .. } = self;
        if is_shared(ty) {
            return Some(format!(
                "Write `{source}.clone()` where the value is moved. That copies only the pointer, \
                 so both names still refer to one object."
            ));
        }
        let declared = &case.outline.outline[ty.type_id()?];
        let name = &declared.name;
        let is_an_operand = self.destination == Destination::Operand && ty.wrappers.is_empty();
        let is_a_number =
            |ty: &Ty| ty.wrappers.is_empty() && ty.name.starts_with(char::is_lowercase);
        let is_a_constant = declared.is_enum
            && declared.fields.is_empty()
            && ty.wrappers.iter().all(|wrapper| wrapper == "Option");
        let is_a_value = is_an_operand
            && declared.fields.iter().all(|field| is_a_number(&field.ty))
            && !case.outline.is_ever_changed(ty);
        if is_a_constant || is_a_value {
            let traits = if case.outline.derives_or_implements(&ty.name, "Clone") {
                "Copy"
            } else {
                "Clone, Copy"
            };
            Some(format!(
                "Put `#[derive({traits})]` on `{name}`. Rust then copies the value, as it does a \
                 number, and the old name still works."
            ))
        } else {
            is_an_operand.then(|| {
                format!(
                    "Implement the operator for references, with `&{name}` in place of `{name}` \
                     for each operand that it only reads, and write `&` before those operands. \
                     The operator then borrows them."
                )
            })
        }
    }

    /// The advice for a value that is wanted in two places.
    pub fn advice_for_two_owners(&self, case: &Case<'a>) -> Option<String> {
        self.pass_a_reference(case)
            .or_else(|| self.clone_or_share(case))
    }

    /// Whether the value goes to one of the learner's functions that changes it and does not keep it.
    pub fn is_changed_by_the_callee(&self, case: &Case<'a>) -> bool {
        self.as_an_argument().is_some_and(|(name, number)| {
            self.find_borrowers(case, name, number, &mut Vec::new()) == Some(true)
        })
    }

    /// The function that gets the value, and the argument's place, from 0.
    fn as_an_argument(&self) -> Option<(&'a str, usize)> {
        let name = self.place.callee().filter(|_| self.method.is_none())?;
        let before = self.place.before();
        Some((name, before.iter().filter(|word| **word == ",").count()))
    }

    /// If the value goes to one of the learner's functions, and that does not keep it.
    fn pass_a_reference(&self, case: &Case<'a>) -> Option<String> {
        let (name, number) = self.as_an_argument()?;
        let mut borrowers = Vec::new();
        let is_changed = self.find_borrowers(case, name, number, &mut borrowers)?;
        let (function, parameter) = borrowers.first()?;
        let elsewhere = case.outline.other_declarations(function)?;
        let sign = if is_changed { "&mut " } else { "&" };
        let mut advice = format!(
            "Pass a reference: write `{sign}{}`, and declare the parameter `{parameter}` of \
             `{name}` as `{sign}{}`.",
            self.source, self.written
        );
        if !elsewhere.is_empty() {
            advice += &format!(" Make that change{}.", &elsewhere[1..]);
        }
        let others = borrowers.iter().map(|(function, _)| &function.name);
        for other in others
            .filter(|other| *other != name)
            .collect::<BTreeSet<_>>()
        {
            advice += &format!(" Do the same in `{other}`, which gets the value from there.");
        }
        Some(advice + " The function then works on the caller's own object.")
    }

    /// Adds the functions that the value reaches through an argument, each with its parameter.
    /// It returns whether one of them changes the value, and `None` if one may keep it.
    fn find_borrowers(
        &self,
        case: &Case<'a>,
        name: &str,
        number: usize,
        borrowers: &mut Vec<(&'a Function, String)>,
    ) -> Option<bool> {
        let outline = case.outline;
        let functions: Vec<&Function> = outline.functions_called(name).collect();
        if functions.is_empty() {
            return None;
        }
        let mut is_changed = false;
        for function in functions {
            if borrowers
                .iter()
                .any(|(seen, _)| std::ptr::eq(*seen, function))
            {
                continue;
            }
            let parameter = function.parameters().nth(number)?;
            if function.context.ty(&outline.outline.names, &parameter.ty) != self.ty {
                return None;
            }
            let parameter = name_of(parameter)?;
            borrowers.push((function, parameter.clone()));
            is_changed |= outline.changes_variable(function, &parameter);
            for used in outline.uses_in(function) {
                if used.path == parameter && used.access == Access::Passed {
                    let (next, number) = used.argument_of?;
                    is_changed |= self.find_borrowers(case, &next, number, borrowers)?;
                }
            }
        }
        Some(is_changed)
    }

    fn clone_or_share(&self, case: &Case) -> Option<String> {
        let Self {
            source,
            written,
            ty,
            ..
        } = self;
        // What a call such as `.borrow_mut()` returns is no variable or field that could be shared.
        if source.ends_with(')') || !case.is_own(ty) && !ty.is_a_list() && ty.name != "String" {
            return None;
        }
        let uses = case.outline.uses_in(self.function);
        let is_changed = |name: &str| {
            let mut later = uses
                .iter()
                .filter(|used| used.start > self.at || self.place.is_in_a_loop());
            later.any(|used| used.is_within(name) && used.access == Access::Changed)
        };
        let new_name_is_changed =
            matches!(self.destination, Destination::Variable(name) if is_changed(name));
        // A string of Python or Java never changes, so a copy of one is as good as the original.
        let is_text = ty.name == "String" && !ty.is_a_list();
        if is_text
            || !(ty.is_dyn
                || is_changed(source)
                || new_name_is_changed
                || case.outline.is_ever_changed(ty))
        {
            let derive =
                if case.is_own(ty) && !case.outline.derives_or_implements(&ty.name, "Clone") {
                    format!("Put `#[derive(Clone)]` on `{}`, and write", ty.name)
                } else {
                    "Write".to_owned()
                };
            return Some(format!(
                "{derive} `{source}.clone()` where the value is moved. That makes a separate copy, \
                 so a change to one would not reach the other."
            ));
        }
        let (object, handle) = match type_inside(written, "Option") {
            Some(object) => (object, format!("{source}.clone()")),
            None => (written.as_str(), format!("Rc::clone(&{source})")),
        };
        let object = type_inside(object, "Box").unwrap_or(object);
        Some(format!(
            "Share the object: create it inside `Rc::new(RefCell::new(..))`, keep it everywhere as \
             an `Rc<RefCell<{object}>>`, and write `{handle}` where it is moved. Read it through \
             `.borrow()`, and change it through `.borrow_mut()`. {BORROW_IN_A_MATCH} A copy of the object itself would \
             not see later changes to the original. The types are `std::rc::Rc` and `std::cell::RefCell`."
        ))
    }
}

fn destination<'a>(
    case: &Case<'a>,
    place: &Place<'a>,
    source: &str,
    method: Option<&str>,
) -> Destination<'a> {
    let is_in_a_path = |word: &str| {
        matches!(word, "." | "[]" | "()")
            || word.starts_with(|first: char| first.is_alphanumeric() || first == '_')
    };
    let mut before = place.before();
    let after: Vec<&str> = place
        .after()
        .into_iter()
        .skip_while(|word| *word == "*")
        .collect();
    // The span of a method call may start at the method's name.
    if before.last() == Some(&".") {
        let first = source.split(['.', '[']).next();
        before.truncate(
            before
                .iter()
                .rposition(|word| Some(*word) == first)
                .unwrap_or_default(),
        );
    }
    let (chain, rest) = after.split_at(after.iter().take_while(|word| is_in_a_path(word)).count());
    let goes_on = method.is_some_and(|method| {
        !matches!(method, "unwrap" | "expect") || !chain.ends_with(&[method, "()"])
    });
    let is_last = matches!(rest, [] | [";" | ",", ..]);
    let outer = place.around().first();
    let is_printed =
        outer.is_some_and(|call| matches!(call.before()[..], [.., name, "!"] if name != "vec"));

    let pattern = case
        .labelled("data moved here")
        .map(|span| case.place_of(span).after());
    if let Some(name) = pattern.and_then(|words| words.into_iter().find(|word| *word != "mut")) {
        return Destination::Variable(name);
    }
    match before[..] {
        _ if goes_on => Destination::Temporary,
        // The compiler does not always name the method that takes the value.
        _ if method.is_none() && chain.last() == Some(&"()") && !source.ends_with(')') => {
            Destination::Owner
        }
        _ if case.says("usage in operator")
            || method.is_none() && matches!(rest, ["+" | "-" | "*" | "/" | "%", ..]) =>
        {
            Destination::Operand
        }
        [.., "+" | "-" | "*" | "/" | "%"] | [.., "+" | "-" | "*" | "/" | "%", "="]
            if method.is_none() =>
        {
            Destination::Operand
        }
        [.., "for", name, "in"] | [.., "for", "mut", name, "in"] => Destination::Variable(name),
        ["let", name, "="] | ["let", "mut", name, "="] if is_last => Destination::Variable(name),
        ["let", "mut", name, ":", .., "="] | ["let", name, ":", .., "="]
            if is_last && is_name(name) =>
        {
            Destination::Variable(name)
        }
        [.., "&" | "mut" | "match"] | [.., "=" | "!", "="] => Destination::Temporary,
        _ if is_printed || !is_last => Destination::Temporary,
        ["return"] => Destination::Returned,
        [] if rest.is_empty() && outer.is_some_and(|item| item.is("fn")) => Destination::Returned,
        _ => Destination::Owner,
    }
}
