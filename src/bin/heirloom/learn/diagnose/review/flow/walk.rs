//! One pass over one function: what it knows, and how it moves objects into slots.

use proc_macro2::Span;
use quote::ToTokens;
use syn::spanned::Spanned;

use super::variables::Variables;
use super::{Activation, Classes, Declared, Flow, Object, Site, Slot, Values};
use crate::learn::outline::{Function, Target};

pub struct Walk<'a> {
    pub classes: &'a Classes<'a>,
    pub flow: &'a mut Flow,
    pub activation: Activation,
    pub function: &'a Function,
    pub variables: Variables,
}

impl<'a> Walk<'a> {
    pub fn new(classes: &'a Classes, flow: &'a mut Flow, activation: Activation) -> Self {
        Self {
            classes,
            flow,
            activation,
            function: &classes.outline[activation.function],
            variables: Variables::default(),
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

    pub fn kept(&self, values: Values) -> Values {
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
