//! Which body runs when a trait's method is called on a type.

use quote::ToTokens;
use syn::{Block, Expr, Pat, Stmt, UnOp};

use super::{Function, FunctionId, Impl, Origin, Outline, Owner, attributes};

/// Methods that only lead from a pointer or a cell to the value in it.
const OPENERS: [&str; 12] = [
    "as_ref",
    "as_mut",
    "borrow",
    "borrow_mut",
    "deref",
    "deref_mut",
    "lock",
    "read",
    "write",
    "unwrap",
    "expect",
    "get_mut",
];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Runs {
    Own,
    /// The type's body only calls the same method of a value that it holds.
    Forwarded,
    Default,
    Unknown,
}

impl Runs {
    pub fn word(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Forwarded => "forwarded",
            Self::Default => "default",
            Self::Unknown => "unknown",
        }
    }
}

impl Outline {
    /// `method` is one that the `impl`'s trait declares.
    pub fn runs(&self, block: &Impl, method: FunctionId) -> Runs {
        let declared = &self[method];
        let written = block.methods.iter().map(|&id| &self[id]);
        let mut answers = written
            .filter(|found| found.name == declared.name)
            .map(|found| {
                // Where its `#[cfg]` is false, the default runs.
                let is_always_there = found
                    .conditions
                    .iter()
                    .all(|one| declared.conditions.contains(one));
                if !is_always_there && declared.body.is_some() {
                    Runs::Unknown
                } else if self.forwards(found) {
                    Runs::Forwarded
                } else {
                    Runs::Own
                }
            });
        match (answers.next(), block.origin) {
            (Some(first), _) if answers.all(|other| other == first) => first,
            (None, Origin::Source) if declared.body.is_some() => Runs::Default,
            (None, Origin::EnumDispatch) if declared.takes_self() => Runs::Forwarded,
            _ => Runs::Unknown,
        }
    }

    /// Whether a method only calls the one of the same name, with the same arguments, on what
    /// `self` holds or points at.
    pub fn forwards(&self, method: &Function) -> bool {
        let Owner::Impl(block) = method.owner else {
            return false;
        };
        let is_held = |receiver: &Expr| {
            let is_a_pointer = !self[block].ty.wrappers.is_empty();
            path_from("self", receiver).is_some_and(|path| is_a_pointer || !path.is_empty())
        };
        match method.body.as_ref().and_then(only_expression) {
            Some(Expr::Match(choice)) if path_from("self", &choice.expr).is_some() => {
                let forwards_its_value = |arm: &syn::Arm| {
                    let receiver = receiver_of(&arm.body, method);
                    let is_bound =
                        |name: &String| receiver.and_then(|found| path_from(name, found)).is_some();
                    let is_a_variant = matches!(arm.pat, Pat::TupleStruct(_) | Pat::Struct(_));
                    is_a_variant
                        && attributes::words(arm.pat.to_token_stream())
                            .iter()
                            .any(is_bound)
                };
                !choice.arms.is_empty() && choice.arms.iter().all(forwards_its_value)
            }
            Some(call) => receiver_of(call, method).is_some_and(is_held),
            None => false,
        }
    }
}

/// The expression that is a whole body, without its `return` or its `;`.
pub fn only_expression(body: &Block) -> Option<&Expr> {
    match &body.stmts[..] {
        [Stmt::Expr(Expr::Return(returned), _)] => returned.expr.as_deref(),
        [Stmt::Expr(expression, _)] => Some(expression),
        _ => None,
    }
}

/// The fields that lead from a variable to this value: `base` and `seats`, for `&self.base.seats`.
/// An accessor, as in `self.base()`, counts as a field.
fn path_from(variable: &str, expression: &Expr) -> Option<Vec<String>> {
    let (inner, step) = match expression {
        Expr::Path(path) => return path.path.is_ident(variable).then(Vec::new),
        Expr::Paren(inner) => (&inner.expr, None),
        Expr::Reference(inner) => (&inner.expr, None),
        Expr::Unary(inner) if matches!(inner.op, UnOp::Deref(_)) => (&inner.expr, None),
        Expr::Field(field) => (
            &field.base,
            Some(field.member.to_token_stream().to_string()),
        ),
        Expr::MethodCall(call) if OPENERS.iter().any(|name| call.method == name) => {
            (&call.receiver, None)
        }
        Expr::MethodCall(call) if call.args.is_empty() && is_variable(variable, &call.receiver) => {
            (&call.receiver, Some(call.method.to_string()))
        }
        _ => return None,
    };
    let mut path = path_from(variable, inner)?;
    path.extend(step);
    Some(path)
}

/// What `call` is made on, if it has the name of `method` and passes on its parameters unchanged.
fn receiver_of<'a>(call: &'a Expr, method: &Function) -> Option<&'a Expr> {
    let (name, mut arguments): (_, Vec<&Expr>) = match call {
        Expr::Await(inner) => return receiver_of(&inner.base, method),
        Expr::Block(inner) => return receiver_of(only_expression(&inner.block)?, method),
        Expr::Unsafe(inner) => return receiver_of(only_expression(&inner.block)?, method),
        Expr::MethodCall(call) => (
            &call.method,
            [&*call.receiver].into_iter().chain(&call.args).collect(),
        ),
        Expr::Call(call) => match &*call.func {
            Expr::Path(function) if function.path.segments.len() > 1 => (
                &function.path.segments.last()?.ident,
                call.args.iter().collect(),
            ),
            _ => return None,
        },
        _ => return None,
    };
    if *name != method.name
        || arguments.len() != method.signature.inputs.len()
        || !method.takes_self()
    {
        return None;
    }
    let receiver = arguments.remove(0);
    let is_passed_on = |(parameter, argument): (&syn::PatType, &Expr)| matches!(&*parameter.pat, Pat::Ident(name) if is_variable(&name.ident.to_string(), argument));
    method
        .parameters()
        .zip(arguments)
        .all(is_passed_on)
        .then_some(receiver)
}

fn is_variable(name: &str, expression: &Expr) -> bool {
    matches!(expression, Expr::Path(path) if path.path.is_ident(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs(ty: &str, members: &str) -> Runs {
        let outline = Outline::of_text(&format!(
            "trait T {{ fn m(&self, n: u8) {{}} }} struct S; impl T for {ty} {{ {members} }}"
        ));
        let (_, declared) = outline.traits().next().unwrap();
        outline.runs(&outline[declared.impls[0]], declared.methods[0])
    }

    fn runs_body(ty: &str, body: &str) -> Runs {
        runs(ty, &format!("fn m(&self, n: u8) {{ {body} }}"))
    }

    #[test]
    fn forwarding_passes_the_same_call_to_a_held_value() {
        for body in [
            "self.base.m(n)",
            "return self.0.base.m(n);",
            "T::m(&self.base, n)",
            "<B as T>::m(&*self.base, n);",
            "self.base.borrow().m(n)",
            "self.base().m(n)",
            "match self { Self::A(a) => a.m(n), Self::B { b } => { b.m(n) } }",
        ] {
            assert_eq!(runs_body("S", body), Runs::Forwarded, "{body}");
        }
        assert_eq!(runs_body("Box<dyn T>", "(**self).m(n)"), Runs::Forwarded);
    }

    #[test]
    fn anything_more_or_less_is_a_body_of_its_own() {
        for body in [
            "self.base.m(n + 1)",
            "self.base.other(n)",
            "self.base.m(n) + 1",
            "log(); self.base.m(n)",
            "self.m(n)",
            "S::m(self, n)",
            "m(&self.base, n)",
            "self.list[0].m(n)",
            "match self { Self::A(a) => a.m(n), Self::B => {} }",
        ] {
            assert_eq!(runs_body("S", body), Runs::Own, "{body}");
        }
    }

    #[test]
    fn what_cannot_be_seen_is_unknown() {
        assert_eq!(runs("S", ""), Runs::Default);
        for members in [
            "delegate!();",
            "#[cfg(unix)] fn m(&self, n: u8) {}",
            "fn m( int n ) {}; x",
        ] {
            assert_eq!(runs("S", members), Runs::Unknown, "{members}");
        }
    }
}
