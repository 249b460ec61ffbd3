//! `==` on a type that has not said what equal means.

use super::functions::has_mut_self;
use super::ported_names::EQUALS;
use super::{Case, Lesson, Ty, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let ty = compared(case).filter(|ty| !ty.is_dyn)?;
    let (outline, name) = (&case.outline, &ty.name);
    let equals = outline.ported(name, &EQUALS.likely());
    let is_inside_equals = equals
        .is_some_and(|equals| case.place.name_of("fn") == Some(&equals.function.name))
        && case.in_impl().is_some_and(|(_, ty)| ty == name);
    let write = if outline.derives_or_implements(name, "PartialEq") {
        format!("Write `==` in place of `{}`.", case.unknown_member()?.0)
    } else if is_inside_equals {
        "Write `std::ptr::eq(..)` with the two references, to ask whether they are one object."
            .to_owned()
    } else if let Some(eq) = outline.eq_from_equals(name) {
        format!(
            "For `{name}`, implement {eq}. A derive would ignore your method, and compare every field."
        )
    } else if outline.type_named(name)?.is_enum {
        format!("Put `#[derive(PartialEq)]` above `{name}`.")
    } else {
        by_fields_or_identity(case, &ty)
    };
    Some(Lesson {
        about: format!("{name} {is_inside_equals}"),
        habit: "In Python and Java, any two objects can be compared. An object is equal only to \
                itself, unless `__eq__` or `equals` says otherwise.",
        why: "Rust's `==` is the trait `PartialEq`. A type has no `==` until it implements that.",
        write,
    })
}

fn compared(case: &Case) -> Option<Ty> {
    if let Some((method, ty)) = case.unknown_member() {
        let is_foreign =
            matches!(method, "equals" | "__eq__") && !case.outline.has_any_item_named(method);
        return (is_foreign && case.is_own(&ty) && ty.is_single()).then_some(ty);
    }
    let ty = case.lacking(&["PartialEq"])?;
    // A key and an order need more than `==`, and their lessons include it.
    let needs_more = case.lacking(&["Hash", "Eq", "Ord"]).is_some()
        || ["PartialOrd", "Ord"]
            .iter()
            .any(|name| case.outline.derives_or_implements(&ty.name, name));
    ensure(!needs_more && case.refused_subtrait().is_none() && case.sign_beside_none().is_none())?;
    ensure(!case.outline.derives_or_implements(&ty.name, "PartialEq"))?;
    Some(ty)
}

/// The code does not show which the class did. An object that changes or is shared most often has an identity.
fn by_fields_or_identity(case: &Case, ty: &Ty) -> String {
    let name = &ty.name;
    let by_fields = format!(
        "If two objects with the same fields are equal, as in a dataclass or a record, put \
         `#[derive(PartialEq)]` above `{name}`."
    );
    let by_identity = format!(
        "If each object is equal only to itself, as in a class with no `equals` or `__eq__`, \
         implement `PartialEq` for `{name}` with an `eq` that returns `std::ptr::eq(self, other)`."
    );

    if case.says("Rc<") || case.outline.functions_of(name).any(has_mut_self) {
        format!("{by_identity} {by_fields}")
    } else {
        format!("{by_fields} {by_identity}")
    }
}
