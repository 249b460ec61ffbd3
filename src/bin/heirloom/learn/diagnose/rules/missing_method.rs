//! A trait's required method, left out.

use super::inheritance::{advice, may_reach_an_override};
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let outline = case.outline;
    let [method] = case.names("not all trait items implemented")?;
    let (name, ty) = case.in_impl()?;
    let name = name.filter(|name| outline.declares(name, method))?;
    let mut subtraits = outline.subtraits(name);
    ensure(
        !subtraits.any(|below| outline.has_default(below, method) && outline.implements(ty, below)),
    )?;
    // With a method that the trait does not know, this one is more likely misspelt than forgotten.
    ensure(!outline.has_a_near_miss(ty, name, method))?;

    let block = format!("impl {name} for {ty}");
    let accessors = outline.accessors(name);
    let lent = accessors.iter().find(|found| found.name == method);
    let inherited = outline
        .ancestors(ty)
        .into_iter()
        .find_map(|(path, base)| Some((path, base, outline.written_method(base, method)?)));
    let mut write = if outline.written_method(ty, method).is_some() {
        format!("Move the `{method}` that `{ty}` already has into `{block}`, without any `pub`.")
    } else if let Some(found) = lent {
        let borrow = if found.is_mut { "&mut " } else { "&" };
        let (body, field) = match outline.path_to_base(ty, found.base) {
            Some(path) => (format!("{borrow}self.{path}"), String::new()),
            None if ty == found.base => ("self".to_owned(), String::new()),
            None => (
                format!("{borrow}self.base"),
                format!(" Give `{ty}` a field `base: {}`.", found.base),
            ),
        };
        format!("Write `{method}` inside `{block}`, and let it return `{body}`.{field}")
    } else if let Some((path, base, version)) = inherited {
        if may_reach_an_override(version) {
            advice::make_a_default(outline, method, base, name)
        } else {
            format!("Write `{method}` inside `{block}`, and let it call `self.{path}.{method}`.")
        }
    } else {
        format!(
            "Write `{method}` inside `{block}`. If the class leaves it abstract, its body can be \
             `unimplemented!()`, which panics if it is called."
        )
    };
    if case.all_names("not all trait items implemented").len() > 1 {
        write += " The block needs each of the other missing methods too.";
    }
    Some(Lesson {
        about: block,
        habit: "In Python, and in an abstract Java class, a subclass may leave an abstract \
                method for later.",
        why: "An `impl` must be whole. Only a method that has a body in the trait can be \
              left out.",
        write,
    })
}
