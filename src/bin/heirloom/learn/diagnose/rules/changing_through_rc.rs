//! Changing an object that has several owners, and reaching one that is in a cell.

use super::messages::{main_span, position};
use super::ownership::BORROW_IN_A_MATCH;
use super::text::{type_inside, without_modules};
use super::tokens::is_an_assignment;
use super::{Case, Lesson, Ty, ensure, text_of};

/// Methods of std's lists, maps and strings that only read.
const READING: [&str; 11] = [
    "len",
    "is_empty",
    "iter",
    "get",
    "contains",
    "contains_key",
    "first",
    "last",
    "keys",
    "values",
    "join",
];

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = match case.code() {
        _ if uses_the_result_of_lock(case) => replace(".lock().unwrap()", ".lock()"),
        "E0594" | "E0596" => refused_change(case)?,
        "E0599" if converts_a_cell_to_text(case) => insert(".borrow()", ".to_string"),
        "E0599" | "E0609" => member_of_a_cell(case)?,
        "E0608" | "E0368" | "E0277" => cell_as_its_value(case)?,
        _ => return None,
    };
    case.function_unless_init()?;
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, everyone who refers to an object may use it and change it.",
        why: "A pointer with many owners allows only reading. A `RefCell` or a `Mutex` \
              inside it allows changes, but you must ask it for the value each time.",
        write,
    })
}

fn uses_the_result_of_lock(case: &Case) -> bool {
    let phrase = match case.code() {
        "E0599" if case.says("exists on the type") => "method not found in",
        "E0609" => "no field",
        "E0614" => "cannot be dereferenced",
        "E0608" => "cannot index into",
        "E0368" => "binary assignment operation",
        "E0277" => "doesn't implement",
        _ => return false,
    };
    case.all_names(phrase).into_iter().any(|printed| {
        without_modules(printed).starts_with("Result<MutexGuard<") && !printed.contains("TryLock")
    })
}

fn converts_a_cell_to_text(case: &Case) -> bool {
    let names = case.names("the method `to_string` exists for");
    names.is_some_and(|[_, printed]| {
        cell_of(&read_type(case, printed))
            .is_some_and(|(inner, read, _)| inner.is_single() && read == ".borrow()")
    })
}

fn refused_change(case: &Case) -> Option<String> {
    let [_, printed] = case.names("is required to modify through a dereference")?;
    let printed = without_modules(printed);
    let (pointer, cell, lend) = match printed.split('<').next()? {
        "Ref" => return Some(replace(".borrow_mut()", ".borrow()")),
        "Rc" => ("Rc", "RefCell", ".borrow_mut()"),
        "Arc" => ("Arc", "Mutex", ".lock().unwrap()"),
        _ => return None,
    };
    if let Some((_, _, lend)) = cell_of(&case.ty(&printed)) {
        return case
            .place
            .after()
            .contains(&"get_mut")
            .then(|| replace(lend, ".get_mut()"));
    }
    let object = type_inside(&printed, pointer)?;
    Some(format!(
        "Change the type `{printed}` to `{pointer}<{cell}<{object}>>`, create the object inside \
         `{pointer}::new({cell}::new(..))`, and change it through `{lend}`. Every owner then sees \
         the change."
    ))
}

fn member_of_a_cell(case: &Case) -> Option<String> {
    let [member, printed] = case.names("no method named").or(case.names("no field"))?;
    let ty = read_type(case, printed);
    let (inner, read, change) = cell_of(&ty)?;
    let is_changed = if case.code() == "E0609" {
        ensure(inner.is_single() && case.outline.has_field(&inner.name, member))?;
        let at = position(main_span(case.diagnostic)?);
        let uses = case.outline.uses_in(case.function_unless_init()?);
        uses.iter()
            .any(|used| (used.start..=used.last).contains(&at) && used.is_a_change())
    } else if inner.is_single() && case.is_own(&inner) {
        let method = case
            .outline
            .written_or_inherited_method(&inner.name, member)?;
        method.signature.receiver()?.mutability.is_some()
    } else {
        let is_changed = case.outline.is_a_changing_method(member);
        ensure(
            (inner.is_a_list() || inner.name == "String")
                && (is_changed || READING.contains(&member)),
        )?;
        is_changed
    };
    let before = case.place.before();
    if let [.., called @ ("borrow" | "borrow_mut"), "()", "."] = before[..] {
        // With that trait in scope, the call returns the pointer itself.
        ensure(ty.wrappers.first()? == "&")?;
        let name = if called == "borrow" {
            "Borrow"
        } else {
            "BorrowMut"
        };
        return Some(format!(
            "Remove the import of `std::borrow::{name}`. Its `{called}` hides the method of \
             `RefCell` that has the same name."
        ));
    }
    Some(insert(
        if is_changed { change } else { read },
        &format!(".{member}"),
    ))
}

fn cell_as_its_value(case: &Case) -> Option<String> {
    if let Some([printed]) = case.names("cannot index into a value") {
        let (inner, read, change) = cell_of(&read_type(case, printed))?;
        let is_assigned = is_an_assignment(case.place.after().get(1..)?);
        return inner
            .is_a_list()
            .then(|| insert(if is_assigned { change } else { read }, &case.text()));
    }
    if let Some([printed]) = case.names("is not an iterator") {
        let text = case.text();
        if text.ends_with(".borrow()") && without_modules(printed).starts_with("Ref<'_, Vec<") {
            return Some(replace(&format!("{text}.iter()"), &text));
        }
        let (inner, read, _) = cell_of(&read_type(case, printed))?;
        let list = text.trim_start_matches('&');
        return (inner.is_a_list() && !list.starts_with("mut "))
            .then(|| replace(&format!("{list}{read}.iter()"), &text));
    }
    if let Some([_, printed]) = case.names("binary assignment operation") {
        let (_, _, change) = cell_of(&read_type(case, printed))?;
        let old = text_of(case.labelled("cannot use")?);
        return Some(replace(
            &format!("*{}{change}", old.trim_start_matches('*')),
            &old,
        ));
    }
    let [printed, name] = case.names("doesn't implement")?;
    let (inner, read, _) =
        cell_of(&read_type(case, printed)).filter(|_| name.ends_with("Display"))?;
    let can_be_printed = inner.name == "String"
        || !inner.name.starts_with(char::is_uppercase)
        || inner.is_dyn
        || case.outline.implements(&inner.name, "Display");
    ensure(inner.is_single() && can_be_printed)?;
    let text = case.text();
    let name = text.trim_matches(['{', '}']).split(':').next()?;
    Some(format!(
        "Print `{name}{read}`, as an argument after the string, in place of `{name}`."
    ))
}

/// The compiler prints a number whose type is not yet known as `{integer}`.
fn read_type(case: &Case, printed: &str) -> Ty {
    case.ty(&printed.replace(['{', '}'], ""))
}

/// For a cell behind any pointers: what it holds, and the calls that read and change that.
fn cell_of(ty: &Ty) -> Option<(Ty, &'static str, &'static str)> {
    let is_a_pointer = |wrapper: &String| matches!(wrapper.as_str(), "&" | "Rc" | "Arc" | "Box");
    let at = ty
        .wrappers
        .iter()
        .position(|wrapper| !is_a_pointer(wrapper))?;
    let (read, change) = match ty.wrappers[at].as_str() {
        "RefCell" => (".borrow()", ".borrow_mut()"),
        "Mutex" => (".lock().unwrap()", ".lock().unwrap()"),
        "RwLock" => (".read().unwrap()", ".write().unwrap()"),
        _ => return None,
    };
    let wrappers = ty.wrappers[at + 1..].to_vec();
    Some((
        Ty {
            wrappers,
            ..ty.clone()
        },
        read,
        change,
    ))
}

fn insert(call: &str, next: &str) -> String {
    format!(
        "Write `{call}` before `{next}`. If one statement both reads and changes the object, read \
         into a variable first, or the program will fail when it runs. {BORROW_IN_A_MATCH}"
    )
}

fn replace(new: &str, old: &str) -> String {
    format!("Write `{new}` in place of `{old}`.")
}
