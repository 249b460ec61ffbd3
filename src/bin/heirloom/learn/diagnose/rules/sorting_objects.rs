//! Ordering a type that has not said which comes first.

use super::ported_names::ORDER;
use super::{Case, Lesson, Ty, ensure};

const TRAITS: [&str; 4] = ["PartialEq", "Eq", "PartialOrd", "Ord"];

pub fn recognise(case: &Case) -> Option<Lesson> {
    let ty = ordered(case).filter(|ty| case.is_own(ty) && case.refused_subtrait().is_none())?;
    // A derive over a trait object is for `comparing_trait_objects`.
    ensure(!ty.is_dyn || case.derived().is_none())?;
    let (outline, name) = (&case.outline, &ty.name);
    let derive = outline.derive_of_missing(name, &TRAITS);
    let write = if ty.is_dyn {
        format!(
            "Compare what a method of `{name}` returns, and not the objects. For a list, do that in \
             `sort_by`, `max_by` or `min_by`, with `cmp`, or `total_cmp` for a float."
        )
    } else if let Some(cmp) = how_to_compare(case, name) {
        let eq = "`PartialEq` with an `eq` that returns `self.cmp(other).is_eq()`".to_owned();
        let eq = outline
            .eq_from_equals(name)
            .or((!outline.is_derived(name, "PartialEq")).then_some(eq));
        let partial_cmp =
            "`PartialOrd` with a `partial_cmp` that returns `Some(self.cmp(other))`".to_owned();
        let cmp = format!("`Ord` with a `cmp` that {cmp}");
        let traits = [
            ("Ord", Some(cmp)),
            ("PartialOrd", Some(partial_cmp)),
            ("PartialEq", eq),
            outline.empty_eq(name),
        ];
        outline.implement_by_hand(name, &traits)
    } else if outline.type_named(name)?.is_enum {
        format!("Put `{derive}` above `{name}`, which orders the variants as they are declared.")
    } else {
        format!(
            "If the class compared every field in the order of their declaration, put `{derive}` above \
             `{name}`. For any other order, compare the field that counts, as `key=` or a `Comparator` \
             does: a list has `sort_by_key`, and an iterator has `max_by_key`."
        )
    };
    Some(Lesson {
        about: name.clone(),
        habit: "In Python and Java, `__lt__` or `compareTo` says how objects are ordered.",
        why: "`<` needs the trait `PartialOrd`, and `sort`, `max` and ordered collections need `Ord`. \
              That requires `PartialOrd`, `Eq` and `PartialEq`.",
        write,
    })
}

fn ordered(case: &Case) -> Option<Ty> {
    let has = |ty: &Ty, name: &str| case.outline.derives_or_implements(&ty.name, name);
    if let Some((method, ty)) = case.unknown_member() {
        let is_foreign = matches!(method, "compare_to" | "compareTo")
            && !case.outline.has_any_item_named(method);
        return (is_foreign && ty.is_single() && !has(&ty, "Ord")).then_some(ty);
    }
    if case
        .lacks()
        .iter()
        .any(|(name, ty)| *name == "Ord" && matches!(&*ty.name, "f32" | "f64"))
    {
        return Some(case.ty(case.enclosing("struct")?));
    }
    if let Some(ty) = case.lacking(&["Ord", "PartialOrd", "PartialOrd<_>"]) {
        return (!TRAITS.iter().all(|name| has(&ty, name))).then_some(ty);
    }
    if let Some([sign, ty]) = case.names("binary operation") {
        return Some(case.ty(ty)).filter(|ty| ty.is_dyn && matches!(sign, "<" | ">" | "<=" | ">="));
    }
    // An order was given, and what it requires is missing.
    let is_required = case.says("bound in `Ord`") || case.says("bound in `PartialOrd`");
    case.lacking(&["Eq", "PartialEq"]).filter(|_| is_required)
}

/// What `cmp` must do, if a derive would ignore the learner's code or be refused.
fn how_to_compare(case: &Case, ty: &str) -> Option<String> {
    let outline = &case.outline;
    if let Some(method) = outline.ported(ty, &ORDER.likely()) {
        return Some(format!("orders as `{}` does", method.function.name));
    }
    if outline.implements(ty, "PartialOrd") {
        return Some("orders as `partial_cmp` does".to_owned());
    }
    if let Some(field) = outline.float_field(ty) {
        return Some(format!(
            "compares the fields that count, with `total_cmp` on a float such as `{field}`"
        ));
    }
    ensure(
        outline.eq_from_equals(ty).is_some()
            || ["Ord", "PartialEq"]
                .iter()
                .any(|name| outline.implements(ty, name)),
    )?;
    Some("compares the fields that count".to_owned())
}
