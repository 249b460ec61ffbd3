//! What std's functions, methods and macros do with the objects that they are given.

use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Expr, ExprMethodCall, GenericArgument, Lit, Macro, Token};

use super::calls::{Argument, Invocation};
use super::{Values, Walk};

/// The trait that a collection uses to tell its keys apart.
pub fn key_trait(collection: &str) -> Option<&'static str> {
    match collection {
        "HashSet" | "HashMap" => Some("Hash"),
        "BTreeSet" | "BTreeMap" => Some("Ord"),
        "BinaryHeap" => Some("PartialOrd"),
        _ => None,
    }
}

/// The trait that a method uses on its receiver, or on the elements of its receiver.
fn trait_used_by(method: &str) -> Option<&'static str> {
    match method {
        "eq" | "ne" | "contains" | "dedup" => Some("PartialEq"),
        "lt" | "le" | "gt" | "ge" | "partial_cmp" | "sort" | "sort_unstable" => Some("PartialOrd"),
        "cmp" | "max" | "min" | "binary_search" => Some("Ord"),
        _ => None,
    }
}

impl Walk<'_> {
    /// `name` is the function's type, or the variant itself for `Some` and `Ok`.
    pub fn standard_function(&mut self, name: &str, arguments: &[Argument]) -> Values {
        let mut values = arguments
            .first()
            .map(|first| first.0.clone())
            .unwrap_or_default();
        values.key_trait = key_trait(name).or(values.key_trait);
        match name {
            "Box" | "Rc" | "Arc" | "RefCell" | "Cell" | "Mutex" | "RwLock" | "Reverse" => values,
            "Some" | "Ok" | "Vec" | "VecDeque" | "HashMap" | "BTreeMap" => values.contained(),
            "HashSet" | "BTreeSet" | "BinaryHeap" => {
                if let (Some(used), [(_, source)]) = (values.key_trait, arguments) {
                    self.compare(&values, used, source);
                }
                values.contained()
            }
            _ => Values::default(),
        }
    }

    pub fn standard_method(
        &mut self,
        call: &ExprMethodCall,
        mut receiver: Values,
        invocation: Invocation,
    ) -> Values {
        let Invocation {
            name, arguments, ..
        } = invocation;
        let last = arguments
            .last()
            .map(|last| last.0.clone())
            .unwrap_or_default();
        match (receiver.key_trait, name, arguments) {
            (
                Some(used),
                "insert" | "push" | "entry" | "get" | "contains" | "contains_key",
                [key, ..],
            ) => {
                self.compare(&key.0, used, call);
            }
            _ => {
                if let Some(used) = trait_used_by(name) {
                    self.compare(&receiver, used, call);
                }
            }
        }
        match name {
            "push" | "push_back" | "push_front" | "insert" | "or_insert" | "or_insert_with"
            | "extend" | "append" => {
                for (values, source) in arguments.last().into_iter() {
                    for &slot in &receiver.homes {
                        self.store(slot, values.clone().contained(), source);
                    }
                }
                receiver
            }
            "collect" => match call.turbofish.as_ref().and_then(|types| types.args.first()) {
                Some(GenericArgument::Type(ty)) => self.convert(receiver, &self.declared(ty), call),
                _ => receiver,
            },
            "to_string" => {
                self.display(&receiver, &call.receiver);
                Values::default()
            }
            "map" | "filter_map" | "flat_map" | "and_then" | "find_map" => last.contained(),
            "chain" | "zip" | "or" => [receiver, last].into_iter().collect(),
            "unwrap" | "expect" | "unwrap_or" | "unwrap_or_else" | "unwrap_or_default"
            | "remove" | "swap_remove" => receiver.elements(),
            "iter" | "iter_mut" | "into_iter" | "values" | "values_mut" | "into_values"
            | "drain" => {
                receiver.key_trait = None;
                receiver
            }
            "clone" | "cloned" | "copied" | "to_owned" | "to_vec" | "into" | "as_ref"
            | "as_mut" | "as_deref" | "as_deref_mut" | "as_slice" | "borrow" | "borrow_mut"
            | "deref" | "lock" | "read" | "write" | "upgrade" | "get" | "get_mut" | "first"
            | "last" | "front" | "back" | "peek" | "pop" | "pop_front" | "pop_back" | "take"
            | "next" | "nth" | "find" | "filter" | "skip" | "rev" | "enumerate" | "flatten"
            | "max" | "min" | "max_by" | "min_by" | "max_by_key" | "min_by_key" | "ok"
            | "ok_or" | "ok_or_else" | "entry" | "or_default" => receiver,
            _ => Values::default(),
        }
    }

    pub fn macro_call(&mut self, call: &Macro) -> Values {
        let parser = Punctuated::<Expr, Token![,]>::parse_terminated;
        let arguments = call.parse_body_with(parser).unwrap_or_default();
        let name = call.path.segments.last().map(|last| last.ident.to_string());
        if name.as_deref() == Some("vec") {
            return self.list(&arguments);
        }
        let arguments = arguments
            .iter()
            .map(|argument| (self.value(argument), argument));
        let arguments: Vec<Argument> = arguments.collect();
        match (name.as_deref(), &arguments[..]) {
            (Some("assert_eq" | "assert_ne"), [left, ..]) => {
                self.compare(&left.0, "PartialEq", call)
            }
            (Some("print" | "println" | "eprintln" | "format"), rest)
            | (Some("write" | "writeln"), [_, rest @ ..]) => self.format(rest),
            _ => {}
        }
        Values::default()
    }

    /// `arguments` starts with the format string.
    fn format(&mut self, arguments: &[Argument]) {
        let [(_, template @ Expr::Lit(literal)), rest @ ..] = arguments else {
            return;
        };
        let Lit::Str(text) = &literal.lit else {
            return;
        };
        let mut unnamed = rest.iter();
        for (name, is_debug) in placeholders(&text.value()) {
            let (values, source) = match name.as_str() {
                "" => unnamed
                    .next()
                    .cloned()
                    .unwrap_or((Values::default(), template)),
                _ => (self.named(&[name]), *template),
            };
            if !is_debug {
                self.display(&values, source);
            }
        }
    }

    /// `Display` stands for `toString` and `__str__`.
    fn display(&mut self, values: &Values, source: &Expr) {
        for &object in &values.objects {
            let invocation = Invocation {
                name: "fmt",
                arguments: &[(Values::default(), source)],
                is_on_self: false,
                span: source.span(),
                source,
            };
            self.send(object, invocation);
        }
    }
}

/// The name in each `{}` of a format string, and whether it asks for `Debug`.
fn placeholders(template: &str) -> Vec<(String, bool)> {
    let template = template.replace("{{", "");
    let insides = template
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.split('}').next());
    let read = |inside: &str| {
        let (name, options) = inside.split_once(':').unwrap_or((inside, ""));
        (name.to_owned(), options.ends_with('?'))
    };
    insides.map(read).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn placeholders_have_a_name_and_a_trait() {
        let found = super::placeholders("{{a}} {} {b:>4} {:#?}");
        let wanted = [("", false), ("b", false), ("", true)];
        assert_eq!(
            found,
            wanted.map(|(name, is_debug)| (name.to_owned(), is_debug))
        );
    }
}
