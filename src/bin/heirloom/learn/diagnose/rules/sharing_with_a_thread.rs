//! An object that two threads use.

use super::ownership::Capture;
use super::text::without_modules;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let (about, write) = if case.code() == "E0277" {
        not_for_threads(case)?
    } else {
        let capture = Capture::of(case).filter(|capture| capture.is_for_a_thread)?;
        (
            format!("{} in {}", capture.name, case.place.name_of("fn")?),
            capture.advice(),
        )
    };
    Some(Lesson {
        about,
        habit: "In Python and Java, any thread can use any object, and locking is up to you.",
        why: "A thread may outlive the function that started it, so it must own what it uses. Rust \
              also refuses what could be a data race.",
        write,
    })
}

fn not_for_threads(case: &Case) -> Option<(String, String)> {
    let [printed] = case.names("between threads safely")?;
    case.function_unless_init()?;
    ensure(!case.says("shared static variables"))?;
    let (ty, old) = (case.ty(printed), without_modules(printed));
    let write = match ty.wrappers.first().map(String::as_str) {
        None if ty.is_dyn && case.is_own(&ty) => format!(
            "Make `Send` and `Sync` supertraits of `{0}`, as in `trait {0}: Send + Sync`. The \
             compiler then checks that every implementor is safe to use from another thread.",
            ty.name
        ),
        Some("Rc" | "RefCell" | "Cell") => {
            let new = old
                .replace("Rc<", "Arc<")
                .replace("RefCell<", "Mutex<")
                .replace("Cell<", "Mutex<");
            let access = if old.contains("Cell<") {
                " Reach the value through `.lock().unwrap()`, both to read it and to change it."
            } else {
                ""
            };
            format!(
                "Change the type `{old}` to `{new}`, from `std::sync`, and create the value \
                 with those types.{access}"
            )
        }
        _ => return None,
    };
    Some((old, write))
}
