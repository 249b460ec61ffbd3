//! From a trait object back to the type inside, or asking which type that is.

use super::{Case, Lesson, Ty};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let is_down = |from: &Ty, to: &Ty| {
        from.is_dyn
            && from.is_single()
            && match to.is_dyn {
                true => case.outline.supertraits(&to.name).contains(&&*from.name),
                false => case.outline.implements(&to.name, &from.name),
            }
    };
    let target = match case.code() {
        "E0605" | "E0606" => {
            let [from, to] = case.names("` as `")?.map(|text| case.ty(text));
            is_down(&from, &to).then_some(to.name)?
        }
        "E0308" => {
            let (expected, found) = match case.names("expected trait `") {
                Some(traits) => traits.map(|name| case.ty(&format!("dyn {name}"))).into(),
                None => case.mismatch()?,
            };
            // In a pattern, what is expected is the type of the value.
            let (from, to) = if case.says("this expression has type") {
                (expected, found)
            } else {
                (found, expected)
            };
            is_down(&from, &to).then_some(to.name)?
        }
        "E0599" => {
            let (method, ty) = case.unknown_member()?;
            let asks = [
                "downcast",
                "downcast_ref",
                "downcast_mut",
                "is",
                "as_any",
                "instanceof",
            ];
            (ty.is_dyn && asks.contains(&method)).then(|| "Type".to_owned())?
        }
        _ => {
            let text = case.text();
            let asks = text == "instanceof" || (text == "isinstance" && case.code() == "E0425");
            asks.then(|| {
                case.place
                    .statement()
                    .and_then(|it| it.word_after("instanceof"))
                    .unwrap_or("Type")
                    .to_owned()
            })?
        }
    };
    Some(Lesson {
        about: target.clone(),
        habit: "Python asks `isinstance`, and Java casts down to the subclass and checks \
                while it runs.",
        why: "A trait object shows only its trait. Nothing but `dyn Any` can tell which \
              type is inside.",
        write: format!(
            "Add a method to the trait for what you need, or `match` on an enum. To get a \
             struct back, make `Any` a supertrait, and call `downcast_ref::<{target}>()` \
             on a `&dyn Any`."
        ),
    })
}
