//! Walks one function's body, and moves objects between slots.

use proc_macro2::Span;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Member, Pat, Stmt};

use super::{Activation, Classes, Cut, Declared, Flow, Object, Site, Slot, Values};
use crate::learn::outline::{Function, Target, TypeId, segments};

pub struct Walk<'a> {
    pub classes: &'a Classes<'a>,
    pub flow: &'a mut Flow,
    pub activation: Activation,
    pub function: &'a Function,
    /// The variables in scope. A later one hides an earlier one of its name.
    variables: Vec<(String, Slot)>,
    variables_met: usize,
}

impl<'a> Walk<'a> {
    pub fn new(classes: &'a Classes, flow: &'a mut Flow, activation: Activation) -> Self {
        Self {
            classes,
            flow,
            activation,
            function: &classes.outline[activation.function],
            variables: Vec::new(),
            variables_met: 0,
        }
    }

    pub fn body(&mut self) {
        for (place, parameter) in self.function.parameters().enumerate() {
            let values = self.read(Slot::Parameter(self.activation, place));
            self.bind(&parameter.pat, values);
        }
        if let Some(body) = &self.function.body {
            let result = self.block(body);
            self.store(Slot::Result(self.activation), result, body.stmts.last());
        }
    }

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

    pub fn scoped(&mut self, inside: impl FnOnce(&mut Self) -> Values) -> Values {
        let outer = self.variables.len();
        let values = inside(self);
        self.variables.truncate(outer);
        values
    }

    fn block(&mut self, block: &Block) -> Values {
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

    /// `self`, a variable, a unit struct or a variant.
    pub fn named(&mut self, path: &[String]) -> Values {
        let variable = self
            .variables
            .iter()
            .rfind(|(name, _)| path == [name.as_str()]);
        match variable {
            Some(&(_, slot)) => self.read(slot),
            None if path == ["self"] => self.activation.receiver.into_iter().collect(),
            None => self
                .constructor(path)
                .map(|(ty, _)| Object::new(ty))
                .into_iter()
                .collect(),
        }
    }

    pub fn is_a_variable(&self, path: &syn::ExprPath) -> bool {
        let mut names = self
            .variables
            .iter()
            .map(|(name, _)| name.as_str())
            .chain(["self"]);
        names.any(|name| path.path.is_ident(name))
    }

    pub fn bind(&mut self, pattern: &Pat, values: Values) {
        match pattern {
            Pat::Ident(name) => self.add_variable(name, values, None),
            Pat::Type(typed) => {
                let declared = self.declared(&typed.ty);
                let mut values = self.convert(values, &declared, typed);
                values.add(declared.values());
                match &*typed.pat {
                    Pat::Ident(name) => self.add_variable(name, values, Some(declared)),
                    inner => self.bind(inner, values),
                }
            }
            Pat::Reference(inner) => self.bind(&inner.pat, values),
            Pat::Or(cases) => cases
                .cases
                .iter()
                .for_each(|case| self.bind(case, values.clone())),
            Pat::Tuple(tuple) => {
                let values = values.part_of_a_tuple();
                tuple
                    .elems
                    .iter()
                    .for_each(|part| self.bind(part, values.clone()));
            }
            Pat::TupleStruct(parts) => {
                for (place, part) in parts.elems.iter().enumerate() {
                    self.bind_member(&parts.path, &place.into(), part, &values);
                }
            }
            Pat::Struct(parts) => {
                for part in &parts.fields {
                    self.bind_member(&parts.path, &part.member, &part.pat, &values);
                }
            }
            _ => {}
        }
    }

    fn bind_member(&mut self, path: &syn::Path, member: &Member, part: &Pat, whole: &Values) {
        let path = segments(path);
        let values = match self.field_slot(&path, &member_name(member)) {
            Some(slot) => self.read(slot),
            None if path == ["Some"] || path == ["Ok"] => whole.clone().elements(),
            None => Values::default(),
        };
        self.bind(part, values);
    }

    fn add_variable(&mut self, name: &syn::PatIdent, values: Values, declared: Option<Declared>) {
        let slot = Slot::Variable(self.activation, self.variables_met);
        self.variables_met += 1;
        self.variables.push((name.ident.to_string(), slot));
        if let Some(declared) = declared {
            self.flow.declare(slot, declared);
        }
        // `let base = &self.base;` only gives `super` a name.
        let is_a_name_for_super =
            |object: &Object| object.is_super && object.cut.is_some_and(|cut| cut.is_from_self);
        let is_kept = !values.objects.iter().any(is_a_name_for_super);
        let values = if is_kept { self.kept(values) } else { values };
        self.flow.write(slot, values);
    }

    /// The type that a path builds, and the variant if it is an enum.
    pub fn constructor<'p>(&self, path: &'p [String]) -> Option<(TypeId, Option<&'p String>)> {
        let outline = self.classes.outline;
        let named = |path| {
            self.function
                .context
                .path(&outline.names, path, &[])
                .type_id()
        };
        let (last, before) = path
            .split_last()
            .filter(|(last, _)| last.starts_with(char::is_uppercase))?;
        let as_a_variant = || {
            named(before)
                .filter(|&ty| outline[ty].is_enum)
                .zip(Some(Some(last)))
        };
        named(path).zip(Some(None)).or_else(as_a_variant)
    }

    fn field_slot(&self, path: &[String], name: &str) -> Option<Slot> {
        let (ty, variant) = self.constructor(path)?;
        let mut fields = self.classes.outline[ty].fields.iter();
        let place =
            fields.position(|field| field.name == name && field.variant.as_ref() == variant)?;
        Some(Slot::Field(ty, place))
    }

    pub fn construct<'e>(
        &mut self,
        path: &[String],
        fields: impl Iterator<Item = (String, &'e Expr)>,
    ) -> Values {
        for (name, expression) in fields {
            let values = self.value(expression);
            if let Some(slot) = self.field_slot(path, &name) {
                self.store(slot, values, expression);
            }
        }
        self.constructor(path)
            .map(|(ty, _)| Object::new(ty))
            .into_iter()
            .collect()
    }

    fn field(
        &mut self,
        owners: Values,
        member: &Member,
        owner: &Expr,
        whole: &dyn ToTokens,
    ) -> Values {
        let name = member_name(member);
        let mut values = Values::default();
        for &object in &owners.objects {
            let mut fields = self.classes.outline[object.ty].fields.iter();
            let place = fields.position(|field| field.name == name && field.variant.is_none());
            let found = match place {
                Some(place) if self.classes.base_field(object.ty) == Some(place) => {
                    self.base_of(object, is_self(owner), whole.span())
                }
                Some(place) => self.read(Slot::Field(object.ty, place)),
                None if matches!(member, Member::Unnamed(_)) => {
                    Values::from_iter([object]).part_of_a_tuple()
                }
                None => continue,
            };
            values.homes.extend(&found.homes);
            values.add(found);
        }
        values
    }

    /// The base is cut from this object, and also from any whole that this object was cut from.
    pub fn base_of(&mut self, object: Object, is_from_self: bool, span: Span) -> Values {
        let Some(place) = self.classes.base_field(object.ty) else {
            return Values::default();
        };
        let bases = self.read(Slot::Field(object.ty, place));
        let new = Cut {
            whole: object.ty,
            site: self.site(span),
            function: self.activation.function,
            is_from_self,
            is_kept: false,
        };
        let cuts = [Some(new), object.cut].into_iter().flatten();
        let cut_from = |cut| {
            bases
                .clone()
                .changed(|base| (base.cut, base.is_super) = (Some(cut), true))
        };
        Values {
            homes: bases.homes.clone(),
            ..cuts.map(cut_from).collect()
        }
    }

    pub fn read(&mut self, slot: Slot) -> Values {
        self.flow.read(slot, self.activation)
    }

    /// `source` is the expression that has the values.
    pub fn store(&mut self, slot: Slot, values: Values, source: impl ToTokens) {
        if values.objects.is_empty() && values.key_trait.is_none() {
            return;
        }
        let declared = self.flow.slots.entry(slot).or_default().declared.clone();
        let values = self.convert(values, &declared, source);
        let mut values = self.kept(values);
        // As the base of a new object, it belongs to that object alone.
        if matches!(slot, Slot::Field(ty, place) if self.classes.base_field(ty) == Some(place)) {
            values = values.changed(|object| object.cut = None);
        }
        self.flow.write(slot, values);
    }

    fn kept(&self, values: Values) -> Values {
        values.changed(|object| {
            if let Some(cut) = &mut object.cut {
                cut.is_kept |= cut.function == self.activation.function && object.is_super;
            }
            object.is_super = false;
        })
    }

    /// The code compiles, so each object has the declared type, or is turned into it.
    pub fn convert(
        &mut self,
        values: Values,
        declared: &Declared,
        source: impl ToTokens,
    ) -> Values {
        if let Some(used) = declared.key_trait.filter(|_| declared.is_a_set) {
            self.compare(&values, used, &source);
        }
        if declared.targets.is_empty() {
            return values;
        }
        let mut converted = declared.values();
        for object in values.objects {
            let fits = |target: &&Target| match target {
                Target::Type(ty) => *ty == object.ty,
                _ => {
                    let mut bounds = target.traits().iter();
                    bounds.all(|&bound| self.classes.implements(object.ty, bound))
                }
            };
            match declared.targets.iter().find(fits) {
                Some(target) => drop(converted.objects.insert(Object {
                    known_as: target.traits().first().copied(),
                    is_contained: declared.is_container,
                    is_doubtful: object.is_doubtful && !matches!(target, Target::Type(_)),
                    ..object
                })),
                None if self.classes.has_base_among(object.ty, &declared.targets)
                    && !object.is_doubtful =>
                {
                    let is_from_self = Some(object) == self.activation.receiver;
                    let base = self.base_of(object, is_from_self, source.span());
                    converted.add(self.convert(base, declared, &source as &dyn ToTokens));
                }
                None => {}
            }
        }
        converted
    }

    pub fn compare(&mut self, values: &Values, used: &'static str, source: impl ToTokens) {
        for object in values.objects.iter().filter(|object| !object.is_doubtful) {
            let place = (self.site(source.span()), self.activation.function);
            self.flow
                .comparisons
                .entry((object.ty, used))
                .or_default()
                .insert(place);
        }
    }

    pub fn declared(&self, ty: &syn::Type) -> Declared {
        Declared::written(self.classes.outline, &self.function.context, ty)
    }

    pub fn site(&self, span: Span) -> Site {
        Site::new(self.function.context.scope, span)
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

fn member_name(member: &Member) -> String {
    member.to_token_stream().to_string()
}
