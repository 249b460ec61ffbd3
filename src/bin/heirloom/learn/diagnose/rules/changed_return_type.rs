//! An override that returns another type than the trait's method.

use super::{Case, Lesson, Ty, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let outline = case.outline;
    let [method] = case.names("has an incompatible type for trait")?;
    let (name, ty) = case.in_impl()?;
    let name = name.filter(|_| case.says("change the output type"))?;
    ensure(outline.is_trait(name))?;
    let declared = outline.written_result(outline.written_method(name, method)?);
    let written = outline.written_result(case.function()?);
    ensure(!declared.contains("Self"))?;
    let [old, new] = case.names("`, found ")?.map(|text| case.ty(text));

    let is_float = |ty: &Ty| matches!(&*ty.name, "f32" | "f64");
    let is_integer = |ty: &Ty| ty.name.starts_with(['i', 'u']) && !case.is_own(ty);
    let is_the_same_value = old.name == new.name && old.is_single() && new.is_single();
    let wider = if declared == "()" {
        Some(format!("Option<{written}>"))
    } else {
        let holds_more = written.starts_with(&format!("Option<{declared}>"))
            || written.starts_with(&format!("Result<{declared},"))
            || is_integer(&old) && is_float(&new)
            || old.is_in("&") && (is_the_same_value || old.name == "str" && new.name == "String");
        holds_more.then(|| written.clone())
    };
    let fits = written == "()"
        || is_the_same_value
        || old.is_dyn && outline.implements(&new.name, &old.name)
        || old.is_dyn && outline.supertraits(&new.name).contains(&&*old.name)
        || old.name == "String" && new.name == "str"
        || is_float(&old) && (is_float(&new) || is_integer(&new));

    let write = if let Some(wider) = wider {
        format!(
            "Declare `{method}` with `-> {wider}` in `{name}` and in every `impl`, and turn each \
             answer into that type."
        )
    } else if fits {
        let wrap = old.is_in("Box") && !new.is_in("Box");
        format!(
            "Declare `{method}` of `{ty}` with `-> {declared}`, as `{name}` does, and return its \
             answer as that type.{}",
            if wrap { " Wrap it in `Box::new`." } else { "" }
        )
    } else if is_integer(&old) && is_integer(&new) {
        return None;
    } else if outline.path_to_base(&new.name, &old.name).is_some() {
        let family = outline.family_trait(&old.name);
        format!(
            "Declare `{method}` with `-> Box<dyn {family}>` in `{name}` and in every `impl`, and \
             turn each answer into that type. `{family}` is a trait with the methods of `{}`, \
             which both structs implement.",
            old.name
        )
    } else {
        format!(
            "Declare an enum with one variant that holds `{declared}` and one that holds \
             `{written}`, and return it from `{method}` in `{name}` and in every `impl`. Each \
             caller then uses `match` on the answer."
        )
    };
    Some(Lesson {
        about: format!("{ty}::{method}"),
        habit: "A Python override may return anything, and a Java override a subclass of \
                what its base returns.",
        why: "A caller that knows only the trait must know the exact type of the result.",
        write,
    })
}
