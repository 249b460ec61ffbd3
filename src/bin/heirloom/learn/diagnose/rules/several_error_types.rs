//! One function that fails in more than one way.

use super::text::last_name;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = if case.says("`?` couldn't convert the error:") {
        let name = case.lacking(&["std::error::Error", "Error"])?.name;
        format!(
            "Write `impl std::error::Error for {name} {{}}`. That trait requires `Debug` and `Display`."
        )
    } else if let Some([_, wanted]) = case.names("`?` couldn't convert the error to") {
        let found = case
            .lacks()
            .into_iter()
            .find_map(|(name, _)| name.strip_prefix("From<")?.strip_suffix('>'));
        let found = found.or(case
            .names_after("the trait `From<")
            .first()?
            .strip_suffix('>'))?;
        convert(case, wanted, found, "")?
    } else {
        let [wanted, found] = case
            .names("`, found `")
            .filter(|_| case.code() == "E0308")?;
        let is_an_error = |text: &str| {
            let ty = case.ty(text);
            ty.wrappers.is_empty() && (case.is_own(&ty) || ty.name.ends_with("Error"))
        };
        ensure(case.place.around().first()?.before().last() == Some(&"Err"))?;
        ensure(is_an_error(wanted) && is_an_error(found) && wanted != found)?;
        let mut conversions = case
            .outline
            .impls(wanted)
            .filter_map(|block| block.of_trait.as_ref());
        let ending = format!("{} >", last_name(found));
        if conversions
            .any(|name| name.name == "From" && name.written.to_string().ends_with(&ending))
        {
            "Add `.into()` to the error inside `Err(..)`.".to_owned()
        } else {
            convert(
                case,
                wanted,
                found,
                ", and add `.into()` to the error inside `Err(..)`",
            )?
        }
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, one function can raise exceptions of many classes.",
        why: "A `Result` has one type of error, and `?` converts to it only through `From`.",
        write,
    })
}

fn convert(case: &Case, wanted: &str, found: &str, and_then: &str) -> Option<String> {
    let function = case.place.name_of("fn")?;
    let own_enum = case.outline.type_named(wanted).filter(|ty| ty.is_enum);
    let has_text = found.ends_with("Error") && !case.is_own(&case.ty(found))
        || case.outline.implements(found, "Display");
    Some(if let Some(ty) = own_enum {
        let holder = ty.fields.iter().find(|field| {
            found.ends_with("Error")
                && field.ty.wrappers.is_empty()
                && field.ty.name != "Error"
                && last_name(found) == field.ty.name
        });
        let variant = match holder.and_then(|field| field.variant.as_ref()) {
            Some(variant) => format!("`{wanted}::{variant}`"),
            None => "a variant for this kind of failure, which you add if there is none".to_owned(),
        };
        format!(
            "Write `impl From<{found}> for {wanted}`, with a `from` that returns {variant}{and_then}."
        )
    } else if wanted == "String" && has_text {
        "Put `.map_err(|error| error.to_string())` before the `?`. A caller then has only the text: to \
         tell the kinds apart, return an enum with a variant for each."
            .to_owned()
    } else {
        format!(
            "Let `{function}` fail with a new enum that has one variant for `{wanted}` and one for \
             `{found}`, with an `impl From` for each{and_then}. `Box<dyn std::error::Error>` is \
             shorter, but a caller cannot `match` on the kinds."
        )
    })
}
