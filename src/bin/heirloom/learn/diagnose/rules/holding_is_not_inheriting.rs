//! Using a struct as the one that it holds.

use super::inheritance::{advice, is_reachable};
use super::text::last_name;
use super::tokens::words_of;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = match case.code() {
        "E0599" => inherited_method(case)
            .or_else(|| method_that_the_base_lacks(case))
            .or_else(|| inherited_function(case))?,
        "E0609" | "E0560" => inherited_field(case)?,
        _ => match advice::subclass_in_place_of_its_base(case) {
            Some((ty, write)) => (!case.outline.implements(&ty, "Deref")).then_some(write)?,
            None => trait_object_in_place_of_its_base(case)?,
        },
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, a subclass has all the fields and methods of its base.",
        why: "A struct that holds another gains none of its fields, methods or traits.",
        write,
    })
}

fn inherited_method(case: &Case) -> Option<String> {
    let outline = case.outline;
    let (method, ty) = case.unknown_member()?;
    ensure(is_reachable(&ty) && !outline.has_method(&ty.name, method))?;
    let has_it = |base: &&str| outline.has_method(base, method);
    let trait_with_it = |base| {
        outline
            .traits_of(base)
            .find(|name| outline.declares(name, method))
    };
    for name in case.known_by(&ty) {
        let base = outline.common_bases(name).into_iter().find(has_it);
        if let Some(base) = base.filter(|_| !outline.declares(name, method)) {
            ensure(trait_with_it(base).is_none())?;
            return Some(advice::make_a_default(outline, method, base, name));
        }
    }
    let ancestors = outline.ancestors(&ty.name);
    let (path, base) = ancestors.iter().find(|(_, base)| has_it(base))?;
    if let Some(name) = trait_with_it(base) {
        return advice::inherit_trait(outline, &ty.name, name);
    }
    // A method of a standard trait, such as `clone`, cannot move to a trait of the learner's.
    let mut plain = outline.impls(base).filter(|block| block.of_trait.is_none());
    ensure(plain.any(|block| outline.outline.find(&block.methods, method).is_some()))?;
    ensure(outline.written_method(base, method)?.takes_self())?;
    Some(format!(
        "{} Calling `.{path}.{method}` is enough if the `{base}` is only a part, but in a \
         subclass it misses every override.",
        advice::make_a_default(outline, method, base, &outline.family_trait(base))
    ))
}

/// A method of the subclasses' trait, called on a base that does not implement the trait.
fn method_that_the_base_lacks(case: &Case) -> Option<String> {
    let outline = case.outline;
    let (method, ty) = case.unknown_member()?;
    let base = &ty.name;
    ensure(is_reachable(&ty) && outline.is_type(base) && !outline.has_method(base, method))?;
    let name = outline.family_trait(base);
    let function = case.place.name_of("fn")?;
    // In an override, such a call stands for `super`.
    ensure(outline.declares(&name, method) && function != method)?;
    ensure(outline.common_bases(&name).contains(&base.as_str()))?;
    let is_the_path = |field: &str| {
        let mut types = outline.implementors(&name);
        types.any(|ty| outline.path_to_base(ty, base).as_deref() == Some(field))
    };
    let accessors = outline.accessors(&name);
    let step = match case.place.before()[..] {
        [.., ".", field, "."] if is_the_path(field) => field.to_owned(),
        [.., ".", call, "()", "."] if accessors.iter().any(|found| found.name == call) => {
            format!("{call}()")
        }
        [.., "self", "."] => {
            ensure(case.in_impl()?.0.is_none())?;
            return Some(advice::make_a_default(outline, function, base, &name));
        }
        _ => {
            // A reference may lead into a subclass, whose override the base would miss.
            ensure(!ty.is_in("&") && outline.has_default(&name, method))?;
            let lent = accessors.first();
            let lent = lent.map(|found| format!(" There, `{}` returns `self`.", found.name));
            return Some(format!(
                "Write `impl {name} for {base}`, so that the base has the default methods too.{}",
                lent.unwrap_or_default()
            ));
        }
    };
    let own = case
        .in_impl()
        .and_then(|(_, ty)| outline.written_method(ty, method));
    ensure(own.is_none())?;
    Some(format!(
        "Remove `.{step}` before `.{method}`, which is a method of the whole object."
    ))
}

/// A static method of the base, called by the name of a subclass.
fn inherited_function(case: &Case) -> Option<String> {
    let outline = case.outline;
    let [name, ty] = case.names("no function or associated item named")?;
    let mut ancestors = outline.ancestors(&case.ty(ty).name).into_iter();
    let (base, function) =
        ancestors.find_map(|(_, base)| Some((base, outline.written_method(base, name)?)))?;
    // A class method that uses `Self` would make, or ask, the wrong class.
    let result = outline.written_result(function);
    let uses_its_class = result.contains("Self")
        || result.contains(last_name(base))
        || words_of(&function.body).iter().any(|word| word == "Self");
    ensure(!function.takes_self() && !uses_its_class && name != "new")?;
    Some(format!(
        "Call it as `{base}::{name}`, with the name of the struct that has it."
    ))
}

fn inherited_field(case: &Case) -> Option<String> {
    let in_a_literal = case.names("has no field named");
    let (field, ty) = match in_a_literal {
        Some([ty, field]) => (field, case.ty(ty)),
        None => case.unknown_member()?,
    };
    ensure(is_reachable(&ty))?;
    let mut ancestors = case.outline.ancestors(&ty.name).into_iter();
    let (path, _) = ancestors.find(|(_, base)| case.outline.has_field(base, field))?;
    Some(if in_a_literal.is_some() {
        let mut ancestors = case.outline.ancestors(&ty.name).into_iter();
        let (first, base) = ancestors.find(|(start, _)| path.starts_with(start))?;
        match advice::constructor_call(case.outline, base) {
            Some(call) => format!(
                "Write `{first}: {call}` in place of the fields that belong to the base. Pass it \
                 what the class passes to `super`, so that the base's constructor still runs."
            ),
            None => format!(
                "Move the fields that belong to the base inside `{first}: {base} {{ .. }}`."
            ),
        }
    } else {
        format!("Write `.{path}.{field}` in place of `.{field}`.")
    })
}

fn trait_object_in_place_of_its_base(case: &Case) -> Option<String> {
    let (expected, found) = case.mismatch()?;
    ensure(expected.is_single() && !case.says("this expression has type"))?;
    let is_its_base = |name: &&str| case.outline.common_bases(name).contains(&&*expected.name);
    let name = case.known_by(&found).into_iter().find(is_its_base)?;
    let mut write = advice::accept_any_subclass(case, name, &expected, name)?;
    if found.is_in("Box") && expected.wrappers == ["&"] {
        write += " Pass what is in the `Box` with `.as_ref()` or `.as_mut()`, and no `&`.";
    }
    Some(write)
}
