//! One function that fails in more than one way.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (wanted, found) = if case.says("`?` couldn't convert the error") {
        let (from, _) = case
            .lacks()
            .into_iter()
            .find(|(name, _)| name.starts_with("From<"))?;
        (
            case.names::<2>("couldn't convert")?[1],
            &from["From<".len()..from.len() - 1],
        )
    } else {
        let [wanted, found] = case
            .names("`, found `")
            .filter(|_| case.code() == "E0308")?;
        let is_an_error = case.place.around().first()?.before().last() == Some(&"Err");
        let are_objects = [wanted, found]
            .map(|text| case.ty(text))
            .iter()
            .all(|ty| ty.wrappers.is_empty() && (case.is_own(ty) || ty.name.ends_with("Error")));
        ensure(is_an_error && are_objects)?;
        (wanted, found)
    };
    Some(Lesson {
        about: wanted.to_owned(),
        habit: "In Python and Java, one function can raise exceptions of many classes.",
        why: "A `Result` has one type of error, and `?` converts to it only through \
              `From`.",
        write: format!(
            "Make `{found}` fit `{wanted}`: use an enum with a variant and an `impl From` \
             for each kind, or `map_err`. If the caller only reports it, return `Box<dyn \
             std::error::Error>`."
        ),
    })
}
