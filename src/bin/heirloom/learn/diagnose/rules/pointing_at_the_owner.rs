//! A part that refers back to the object that holds it.

use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let holds = |holder: &str, held: &str| {
        case.outline
            .fields(holder)
            .iter()
            .any(|(_, ty)| ty.name == held && !ty.is_in("&"))
    };
    // The type that `part` points at, if that owns `part` in turn.
    let owner_of = |part: &str| {
        let mut fields = case.outline.fields(part).into_iter();
        fields
            .find(|(_, ty)| ty.is_in("&") && (ty.name == part || holds(&ty.name, part)))
            .map(|(_, ty)| ty.name)
    };
    let (part, owner) = match case.code() {
        "E0106" => {
            let part = case.enclosing("struct")?;
            let after = case.place.after();
            let owner = after.iter().find(|word| !matches!(**word, "&" | "mut"))?;
            let owner = case.outline.written_name(&[owner])?;
            // An object that refers to another has the same choices, even if that one does not own it.
            ensure(after.first() == Some(&"&") && case.outline.is_type(owner))?;
            (part.to_owned(), owner.to_owned())
        }
        "E0308" if case.text() == "self" => {
            let (expected, found) = case.mismatch()?;
            let part = case
                .outline
                .fields(&found.name)
                .into_iter()
                .find(|(_, part)| holds(&part.name, &expected.name))?;
            ensure(expected.name == found.name)?;
            (part.1.name.clone(), found.name)
        }
        "E0382" => {
            let owner = case.ty(case.names::<2>("move occurs because")?[1]).name;
            let mut parts = case
                .outline
                .fields(&owner)
                .into_iter()
                .map(|(_, ty)| ty.name);
            let part =
                parts.find(|part| *part != owner && holds(&owner, part) && holds(part, &owner))?;
            (part, owner)
        }
        "E0499" | "E0502" | "E0505" | "E0506" | "E0515" | "E0597" | "E0521" | "" => {
            let function = case.place.item("fn").filter(|_| !case.is_bad_syntax())?;
            let mut parts = case.outline.types_named_in(function);
            parts.find_map(|part| Some((part.to_owned(), owner_of(part)?)))?
        }
        _ => return None,
    };
    Some(Lesson {
        about: part.clone(),
        habit: "In Python and Java, objects refer to each other freely, even a part to its \
                owner.",
        why: "Two values cannot own each other. Nor does a `&` help: while a borrow lasts, what \
              it points at can neither move nor change.",
        write: format!(
            "Pass the `{owner}` to the methods of `{part}` that need it, or store an id. \
             For a real pointer, use `Rc<{owner}>`, and `Weak` if it points back at an \
             owner."
        ),
    })
}
