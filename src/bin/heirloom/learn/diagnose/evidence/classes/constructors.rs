//! A function that was a constructor in Python or Java.

use crate::learn::diagnose::case::Case;
use crate::learn::diagnose::declared::Declared;
use crate::learn::diagnose::text::last_name;

impl<'a> Case<'a> {
    /// The type and the constructor that the error is in.
    pub fn in_constructor(&self) -> Option<(&'a str, &'a str)> {
        let (ty, function) = (self.in_impl()?.1, self.place.name_of("fn")?);
        is_a_constructor(ty, function).then_some((ty, function))
    }

    /// Whether the error is at the `this` of `this.age = age`, or at a bare field that is assigned.
    pub fn fills_in_the_object(&self) -> bool {
        let has_field = |name| {
            self.in_impl()
                .is_some_and(|(_, ty)| self.outline.has_field(ty, name))
        };
        match self.place.after()[..] {
            ["this", ".", ..] => true,
            [name, "=", next, ..] => {
                next != "=" && has_field(name) && self.call_with_keywords().is_none()
            }
            _ => false,
        }
    }
}

pub fn is_a_constructor(ty: &str, function: &str) -> bool {
    matches!(function, "new" | "__init__" | "constructor")
        || function.starts_with("new_")
        || last_name(ty) == function
}

/// The advice for a constructor that fills in an object which does not exist yet.
pub fn build_in_one_step(outline: &Declared, ty: &str, function: &str) -> String {
    let name = if function.starts_with("new") {
        function
    } else {
        "new"
    };
    format!(
        "Write the constructor of `{ty}` as `fn {name}(..) -> Self`, with no `self` parameter, and end it with `{}`, which gives each field its value. Call it as `{ty}::{name}(..)`.",
        outline.struct_expression(ty)
    )
}

impl Declared<'_> {
    /// `Self { name: .., coins: .. }`
    pub fn struct_expression(&self, ty: &str) -> String {
        let fields: Vec<String> = self
            .fields(ty)
            .iter()
            .map(|(name, _)| format!("{name}: .."))
            .collect();
        if fields.is_empty() {
            "Self {}".to_owned()
        } else if self.has_field(ty, "0") {
            "Self(..)".to_owned()
        } else {
            format!("Self {{ {} }}", fields.join(", "))
        }
    }
}
