//! Variables, and the patterns that declare them.

use syn::{Member, Pat};

use super::fields::member_name;
use super::{Declared, Object, Slot, Values, Walk};
use crate::learn::outline::segments;

#[derive(Default)]
pub struct Variables {
    /// A later one hides an earlier one of its name.
    in_scope: Vec<(String, Slot)>,
    met: usize,
}

impl Walk<'_> {
    pub fn scoped(&mut self, inside: impl FnOnce(&mut Self) -> Values) -> Values {
        let outer = self.variables.in_scope.len();
        let values = inside(self);
        self.variables.in_scope.truncate(outer);
        values
    }

    /// `self`, a variable, a unit struct or a variant.
    pub fn named(&mut self, path: &[String]) -> Values {
        let variable = self
            .variables
            .in_scope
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
            .in_scope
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
        let slot = Slot::Variable(self.activation, self.variables.met);
        self.variables.met += 1;
        self.variables.in_scope.push((name.ident.to_string(), slot));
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
}
