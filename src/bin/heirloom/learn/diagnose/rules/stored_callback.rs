//! A closure that is kept, and uses what is around it.

use super::ownership::Capture;
use super::text::{is_closure_trait, without_modules};
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (about, write) = match case.code() {
        "E0310" => lacks_static(case)?,
        "E0308" => lacks_a_box(case)?,
        "E0599" => called_as_a_method(case)?,
        _ => captures(case)?,
    };
    Some(Lesson {
        about: format!("{about} in {}", case.function_unless_init()?.name),
        habit: "In Python and Java, an object can keep a function, and the function keeps \
                alive all that it uses.",
        why: "A Rust closure is a value with a type of its own. It borrows what it uses, or with \
              `move` it takes it away from the code around it.",
        write,
    })
}

fn captures(case: &Case) -> Option<(String, String)> {
    let capture = Capture::of(case).filter(|capture| !capture.is_for_a_thread)?;
    if case.says("in a `Fn` closure")
        && !capture.must_be_shared
        && !capture.name.starts_with("self")
    {
        let write = "Write `FnMut` in place of `Fn` in the callback's type. The method that calls \
                     the callback then needs `&mut self`.";
        return Some(("Fn".to_owned(), write.to_owned()));
    }
    let write = capture.advice();
    Some((capture.name, write))
}

fn lacks_static(case: &Case) -> Option<(String, String)> {
    let [parameter] = case.names("may not live long enough")?;
    let is_a_closure = |words: &[&str]| matches!(words, [name, ":", bound] if *name == parameter && is_closure_trait(bound));
    let signature = &case.place.item("fn")?.words;
    ensure(parameter.starts_with("impl Fn") || signature.windows(3).any(is_a_closure))?;
    let write = format!(
        "Add `+ 'static` to the bounds of `{parameter}`. That promises that the closure borrows no \
         local variable."
    );
    Some((parameter.to_owned(), write))
}

fn lacks_a_box(case: &Case) -> Option<(String, String)> {
    let write = if case.says("closures can only be coerced to `fn` types") {
        let [pointer] = case.names("expected fn pointer `")?;
        let signature = without_modules(&pointer[pointer.find("fn(")? + 2..])
            .replace("'a ", "")
            .replace("'b ", "");
        format!(
            "Change the type `fn{signature}` to `Box<dyn Fn{signature}>`, and create the closure with \
             `Box::new(move ..)`. A plain `fn` cannot keep variables."
        )
    } else if case.says("no two closures") {
        "Declare the variable or the field with a `Box<dyn Fn(..)>` for each closure, and put each \
         one inside `Box::new(..)`. Write the closures' own parameter and return types after `Fn`."
            .to_owned()
    } else {
        let [expected] = case.names("`, found closure")?;
        let ty = case.ty(expected);
        ensure(ty.is_dyn && ty.name.starts_with("Fn"))?;
        let pointer = ty
            .wrappers
            .first()
            .filter(|outer| matches!(outer.as_str(), "Box" | "Rc" | "Arc"))?;
        format!("Put the closure inside `{pointer}::new(..)`.")
    };
    Some((write.clone(), write))
}

fn called_as_a_method(case: &Case) -> Option<(String, String)> {
    let field = case.text();
    let is_callable = case.says("to call the function")
        || case.says("to call the trait object")
        || case.says("Fn<_>");
    ensure(case.says("field, not a method") && is_callable)?;
    let before = case.place.before();
    let path = before
        .rchunks(2)
        .take_while(|pair| pair.len() == 2 && pair[1] == ".");
    let object = path.fold(String::new(), |rest, pair| format!("{}.{rest}", pair[0]));
    ensure(!object.contains(['(', '[']))?;
    Some((
        field.clone(),
        format!("Put the field in brackets to call it: `({object}{field})(..)`."),
    ))
}
