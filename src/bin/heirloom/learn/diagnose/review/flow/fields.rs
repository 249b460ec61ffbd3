//! Building an object, and reading its fields. Reading the base cuts it from the whole.

use proc_macro2::Span;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Expr, Member};

use super::expressions::is_self;
use super::{Cut, Object, Slot, Values, Walk};
use crate::learn::outline::TypeId;

impl Walk<'_> {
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

    pub fn field_slot(&self, path: &[String], name: &str) -> Option<Slot> {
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

    pub fn field(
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
}

pub fn member_name(member: &Member) -> String {
    member.to_token_stream().to_string()
}
