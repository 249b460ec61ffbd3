//! Follows calls into the learner's own functions.

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{Expr, ExprCall, ExprMethodCall, ExprPath};

use super::expressions::is_self;
use super::{Activation, Call, Cut, Object, Slot, Values, Walk};
use crate::learn::outline::{
    Definition, FunctionId, Namespace, Origin, Owner, Target, only_expression, segments,
};

/// An argument's values, with the expression that gave them.
pub type Argument<'e> = (Values, &'e Expr);

/// How a method is called.
#[derive(Clone, Copy)]
pub struct Invocation<'e> {
    pub name: &'e str,
    pub arguments: &'e [Argument<'e>],
    pub is_on_self: bool,
    /// The method's name in the source.
    pub span: Span,
    /// The whole call.
    pub source: &'e dyn Spanned,
}

impl Walk<'_> {
    pub fn method_call(&mut self, call: &ExprMethodCall) -> Values {
        let mut receivers = self.value(&call.receiver);
        let name = call.method.to_string();
        // A closure is walked once it is known what it will be given.
        let elements = receivers.clone().elements();
        let arguments = call.args.iter().map(|argument| match argument {
            Expr::Closure(_) | Expr::Path(_) => (self.apply(argument, &elements), argument),
            _ => (self.value(argument), argument),
        });
        let arguments: Vec<Argument> = arguments.collect();
        let invocation = Invocation {
            name: &name,
            arguments: &arguments,
            is_on_self: is_self(&call.receiver),
            span: call.method.span(),
            source: call,
        };
        let mut results = Values::default();
        receivers.objects.retain(|&object| {
            let result = self.send(object, invocation);
            result.map(|result| results.add(result)).is_none()
        });
        let mut standard = self.standard_method(call, receivers, invocation);
        standard.add(results);
        standard
    }

    /// The result of a closure, or of a function that is named, when it is given `argument`.
    pub fn apply(&mut self, function: &Expr, argument: &Values) -> Values {
        match function {
            Expr::Closure(closure) => self.scoped(|walk| {
                for parameter in &closure.inputs {
                    walk.bind(parameter, argument.clone());
                }
                walk.value(&closure.body)
            }),
            Expr::Path(path) if !self.is_a_variable(path) => {
                let result = self.call_path(path, &[(argument.clone(), function)], function);
                [result, self.value(function)].into_iter().collect()
            }
            _ => self.value(function),
        }
    }

    pub fn call(&mut self, call: &ExprCall) -> Values {
        if let Expr::Path(function) = &*call.func {
            let path = segments(&function.path);
            if self.constructor(&path).is_some() {
                let names = (0..).map(|place: usize| place.to_string());
                return self.construct(&path, names.zip(&call.args));
            }
        }
        let arguments = call
            .args
            .iter()
            .map(|argument| (self.value(argument), argument));
        let arguments: Vec<Argument> = arguments.collect();
        match &*call.func {
            Expr::Path(path) => self.call_path(path, &arguments, call),
            _ => Values::default(),
        }
    }

    fn call_path(
        &mut self,
        function: &ExprPath,
        arguments: &[Argument],
        source: &dyn Spanned,
    ) -> Values {
        let (outline, context) = (self.classes.outline, &self.function.context);
        let path = segments(&function.path);
        let Some((name, owner)) = path.split_last() else {
            return Values::default();
        };
        if let Some(Definition::Function(id)) =
            outline
                .names
                .resolve(context.scope, &path, Namespace::Functions)
        {
            return self.enter(id, None, arguments);
        }

        let known_as = context.trait_id(&outline.names, owner);
        let ty = context.path(&outline.names, owner, &[]);
        let method = ty
            .type_id()
            .and_then(|ty| self.classes.lookup(ty, None, name));
        match (method, arguments) {
            (Some(id), _) if !outline[id].takes_self() => self.enter(id, None, arguments),
            (_, [(receivers, receiver), rest @ ..]) if method.is_some() || known_as.is_some() => {
                let invocation = Invocation {
                    name,
                    arguments: rest,
                    is_on_self: is_self(receiver),
                    span: function.span(),
                    source,
                };
                let mut receivers = receivers.clone().elements();
                if method.is_some() {
                    receivers = self.convert(receivers, &super::Declared::new(&ty, &[]), receiver);
                }
                let receivers =
                    receivers.changed(|object| object.known_as = known_as.or(object.known_as));
                let objects = receivers.objects.into_iter();
                objects
                    .filter_map(|object| self.send(object, invocation))
                    .collect()
            }
            // A derive wrote it, as for `Type::default()`.
            _ if ty.type_id().is_some() => ty.type_id().map(Object::new).into_iter().collect(),
            _ => self.standard_function(owner.last().unwrap_or(name), arguments),
        }
    }

    /// Calls a method on one object. `None` if the method is not the learner's.
    pub fn send(&mut self, object: Object, invocation: Invocation) -> Option<Values> {
        if object.is_contained {
            return None;
        }
        let outline = self.classes.outline;
        let Some(runs) = self
            .classes
            .lookup(object.ty, object.known_as, invocation.name)
        else {
            return self.send_further(object, invocation);
        };
        let method = &outline[runs];
        if !method.takes_self() || method.parameters().count() != invocation.arguments.len() {
            return None;
        }
        self.flow.calls.insert(Call {
            caller: self.activation.function,
            site: self.site(invocation.span),
            receiver: object,
            runs,
        });

        // From outside, `x.base.m()` beside an `x.m()` asks for the base's behaviour on purpose.
        let is_meant = |cut: &Cut| {
            let is_here = object.is_super && cut.function == self.activation.function;
            is_here
                && !cut.is_from_self
                && self
                    .classes
                    .lookup(cut.whole, None, invocation.name)
                    .is_some()
        };
        let known_as = match method.owner {
            Owner::Trait(id) => Some(id),
            Owner::Impl(block) => outline[block].ty.target.traits().first().copied(),
            Owner::Module => None,
        };
        let receiver = Object {
            known_as,
            cut: object.cut.filter(|cut| !is_meant(cut)),
            ..Object::new(object.ty)
        };
        let results = self.enter(runs, Some(receiver), invocation.arguments);

        // An accessor, as in `self.base()`, stands for the field.
        let is_an_accessor = invocation.arguments.is_empty()
            && method.body.as_ref().and_then(only_expression).is_some()
            && results.objects.iter().any(|result| result.cut.is_some());
        if !is_an_accessor {
            return Some(results);
        }
        let here = Cut {
            whole: object.ty,
            site: self.site(invocation.source.span()),
            function: self.activation.function,
            is_from_self: invocation.is_on_self,
            is_kept: false,
        };
        Some(results.changed(|result| {
            let is_made_there = result
                .cut
                .is_some_and(|cut| cut.function == runs && cut.is_from_self);
            result.is_super = is_made_there || result.cut.is_some() && result.cut == receiver.cut;
            if is_made_there {
                result.cut = Some(here);
            }
        }))
    }

    /// Through `Deref` to the base, or through an enum_dispatch enum to its variants.
    fn send_further(&mut self, object: Object, invocation: Invocation) -> Option<Values> {
        let outline = self.classes.outline;
        let mut impls = outline.impls_of(object.ty);
        let dispatched = impls.find_map(|block| {
            let id = block
                .trait_id()
                .filter(|_| block.origin == Origin::EnumDispatch)?;
            outline
                .find(&outline[id].methods, invocation.name)
                .and(Some(id))
        });
        let next: Values = if dispatched.is_some() {
            let variants = outline[object.ty]
                .fields
                .iter()
                .filter_map(|field| field.ty.type_id());
            let others = variants.filter(|&ty| !outline[ty].is_enum);
            others
                .map(|ty| Object {
                    known_as: dispatched,
                    ..Object::new(ty)
                })
                .collect()
        } else if self.classes.derefs_to_a_method(object.ty, invocation.name) {
            self.base_of(object, invocation.is_on_self, invocation.source.span())
        } else {
            return None;
        };
        let objects = next.objects.into_iter();
        Some(
            objects
                .filter_map(|next| self.send(next, invocation))
                .collect(),
        )
    }

    fn enter(
        &mut self,
        function: FunctionId,
        receiver: Option<Object>,
        arguments: &[Argument],
    ) -> Values {
        let activation = Activation { function, receiver };
        self.flow.start(self.classes, activation);
        for (place, (values, source)) in arguments.iter().enumerate() {
            if !matches!(source, Expr::Closure(_)) {
                self.store(Slot::Parameter(activation, place), values.clone(), source);
            }
        }
        let mut results = self.read(Slot::Result(activation));
        results.homes.clear();
        // The caller knows what type it put in for a type parameter.
        let callee = &self.classes.outline[function];
        if let syn::ReturnType::Type(_, ty) = &callee.signature.output {
            let ty = callee.context.ty(&self.classes.outline.names, ty);
            if matches!(ty.target, Target::Generic(_)) && !ty.name.is_empty() {
                return results.changed(|object| object.known_as = None);
            }
        }
        results
    }
}
