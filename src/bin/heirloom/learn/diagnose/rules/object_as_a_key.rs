//! One's own type in a hash map or set.

use super::ported_names::HASH_CODE;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let name = key(case)?;
    let outline = &case.outline;
    let (eq, hash_code) = (
        outline.eq_from_equals(&name),
        outline.ported(&name, &HASH_CODE.likely()),
    );
    let float = outline.float_field(&name);
    let derive = outline.derive_of_missing(&name, &["PartialEq", "Eq", "Hash"]);
    let write = if eq.is_some()
        || hash_code.is_some()
        || float.is_some()
        || outline.implements(&name, "PartialEq")
    {
        let hashed = match (hash_code, float) {
            (Some(method), _) => format!("`self{}.{}()`", method.path, method.function.name),
            (None, Some(field)) => format!(
                "only the fields that `eq` compares, with `.to_bits()` on a float such as `{field}`"
            ),
            (None, None) => "only the fields that `eq` compares".to_owned(),
        };
        let plain = "`PartialEq` with an `eq` that compares the fields that count".to_owned();
        let eq = eq.or((!outline.is_derived(&name, "PartialEq")).then_some(plain));
        let hash = format!("`std::hash::Hash` with a `hash` that hashes {hashed}");
        outline.implement_by_hand(
            &name,
            &[
                ("PartialEq", eq),
                outline.empty_eq(&name),
                ("Hash", Some(hash)),
            ],
        )
    } else if outline.type_named(&name)?.is_enum || outline.is_derived(&name, "PartialEq") {
        format!("Put `{derive}` above `{name}`.")
    } else {
        format!(
            "If two objects with the same fields are one key, as with a frozen dataclass or a record, \
             put `{derive}` above `{name}`. In a class with no `equals` or `__eq__`, each object is a \
             key of its own: for that, also give `{name}` a field with a different number in each object."
        )
    };
    Some(Lesson {
        about: name,
        habit: "In Python and Java, an object can be a key, and `__hash__` or `hashCode` says how it \
                is found.",
        why: "A key must implement `Hash` and `Eq`, and no type does until you say so.",
        write,
    })
}

fn key(case: &Case) -> Option<String> {
    ensure(case.refused_subtrait().is_none())?;
    let is_a_float = |(name, ty): &(&str, super::Ty)| {
        matches!(*name, "Hash" | "Eq") && matches!(&*ty.name, "f32" | "f64")
    };
    if case.lacks().iter().any(is_a_float) {
        let name = case.enclosing("struct")?;
        return case
            .outline
            .is_derived(name, "Hash")
            .then(|| name.to_owned());
    }
    let ty = case.lacking(&["Hash", "Eq"]).filter(|ty| !ty.is_dyn)?;
    let is_hashed =
        case.says("HashMap") || case.says("HashSet") || case.lacking(&["Hash"]).is_some();
    // `insert` asks for `Eq` without naming the map.
    let is_inserted = matches!(&*case.text(), "insert" | "entry");
    let is_complete = ["Hash", "Eq"]
        .iter()
        .all(|name| case.outline.derives_or_implements(&ty.name, name));
    ((is_hashed || is_inserted) && !is_complete).then_some(ty.name)
}
