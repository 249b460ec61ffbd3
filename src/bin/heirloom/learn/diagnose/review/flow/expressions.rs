//! What each kind of expression may be.

use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Pat, Stmt};

use super::fields::member_name;
use super::{Object, Slot, Values, Walk};
use crate::learn::outline::segments;

impl Walk<'_> {
    pub fn value(&mut self, expression: &Expr) -> Values {
        match expression {
            Expr::Paren(inner) => self.value(&inner.expr),
            Expr::Reference(inner) => self.value(&inner.expr),
            Expr::Unary(inner) => self.value(&inner.expr),
            Expr::Try(inner) => self.value(&inner.expr).elements(),
            Expr::Block(inner) => self.block(&inner.block),
            Expr::Path(path) => self.named(&segments(&path.path)),
            Expr::Call(call) => self.call(call),
            Expr::MethodCall(call) => self.method_call(call),
            Expr::Macro(call) => self.macro_call(&call.mac),
            Expr::Array(list) => self.list(&list.elems),
            Expr::Tuple(tuple) => self.list(&tuple.elems),
            Expr::Closure(_) => {
                self.apply(expression, &Values::default());
                Values::default()
            }
            Expr::Index(item) => {
                self.value(&item.index);
                self.value(&item.expr).elements()
            }
            Expr::Field(field) => {
                let owner = self.value(&field.base);
                self.field(owner, &field.member, &field.base, field)
            }
            Expr::Cast(cast) => {
                let (values, declared) = (self.value(&cast.expr), self.declared(&cast.ty));
                let is_a_number = declared.targets.is_empty();
                self.convert(
                    if is_a_number {
                        Values::default()
                    } else {
                        values
                    },
                    &declared,
                    cast,
                )
            }
            Expr::Struct(literal) => {
                let fields = literal.fields.iter();
                let fields = fields.map(|field| (member_name(&field.member), &field.expr));
                self.construct(&segments(&literal.path), fields)
            }
            Expr::Assign(assignment) => {
                let values = self.value(&assignment.right);
                for slot in self.value(&assignment.left).homes {
                    self.store(slot, values.clone(), &assignment.right);
                }
                Values::default()
            }
            Expr::Binary(operation) => {
                let (left, right) = (self.value(&operation.left), self.value(&operation.right));
                let used = match operation.op {
                    BinOp::Eq(_) | BinOp::Ne(_) => "PartialEq",
                    BinOp::Lt(_) | BinOp::Le(_) | BinOp::Gt(_) | BinOp::Ge(_) => "PartialOrd",
                    // An operator of the learner's most often returns its own type.
                    _ => {
                        return left
                            .objects
                            .iter()
                            .map(|object| Object::new(object.ty))
                            .collect();
                    }
                };
                self.compare(&[left, right].into_iter().collect(), used, operation);
                Values::default()
            }
            Expr::Return(returned) => {
                if let Some(result) = &returned.expr {
                    let values = self.value(result);
                    self.store(Slot::Result(self.activation), values, result);
                }
                Values::default()
            }
            Expr::Let(condition) => {
                let values = self.value(&condition.expr);
                self.bind(&condition.pat, values);
                Values::default()
            }
            Expr::If(choice) => {
                let mut values = self.scoped(|walk| {
                    walk.value(&choice.cond);
                    walk.block(&choice.then_branch)
                });
                if let Some((_, otherwise)) = &choice.else_branch {
                    values.add(self.value(otherwise));
                }
                values
            }
            Expr::Match(choice) => {
                let matched = self.value(&choice.expr);
                let arms = choice.arms.iter().map(|arm| {
                    self.scoped(|walk| {
                        walk.bind(&arm.pat, matched.clone());
                        if let Some((_, guard)) = &arm.guard {
                            walk.value(guard);
                        }
                        walk.value(&arm.body)
                    })
                });
                arms.collect()
            }
            Expr::ForLoop(each) => self.scoped(|walk| {
                let elements = walk.value(&each.expr).elements();
                walk.bind(&each.pat, elements);
                walk.block(&each.body)
            }),
            _ => self.scoped(|walk| {
                visit::visit_expr(walk, expression);
                Values::default()
            }),
        }
    }

    pub fn block(&mut self, block: &Block) -> Values {
        self.scoped(|walk| {
            let values = block
                .stmts
                .iter()
                .map(|statement| walk.statement(statement));
            values.fold(Values::default(), |_, last| last)
        })
    }

    fn statement(&mut self, statement: &Stmt) -> Values {
        match statement {
            Stmt::Expr(expression, None) => return self.value(expression),
            Stmt::Expr(expression, _) => drop(self.value(expression)),
            Stmt::Macro(call) => drop(self.macro_call(&call.mac)),
            Stmt::Local(local) => {
                let first = local.init.as_ref();
                let mut values = first
                    .map(|first| self.value(&first.expr))
                    .unwrap_or_default();
                if let (Pat::Type(typed), Some(first)) = (&local.pat, first) {
                    values = self.convert(values, &self.declared(&typed.ty), &first.expr);
                }
                self.bind(&local.pat, values);
            }
            Stmt::Item(_) => {}
        }
        Values::default()
    }

    /// One element that is cast to `dyn` takes the others with it.
    pub fn list<'e>(&mut self, elements: impl IntoIterator<Item = &'e Expr>) -> Values {
        let values: Values = elements
            .into_iter()
            .map(|element| self.value(element))
            .collect();
        let known_as = values.objects.iter().find_map(|object| object.known_as);
        let values = self.kept(values).contained();
        values.changed(|object| object.known_as = object.known_as.or(known_as))
    }
}

/// For the expressions that have no object as their value, such as `while`.
impl Visit<'_> for Walk<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        self.value(expression);
    }

    fn visit_block(&mut self, block: &Block) {
        self.block(block);
    }
}

pub fn is_self(expression: &Expr) -> bool {
    matches!(expression, Expr::Path(path) if path.path.is_ident("self"))
}
