//! Objects of different types in one list.

use super::inheritance::advice;
use super::{Case, Lesson, Ty, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = match case.mismatch() {
        Some((expected, found)) if expected.is_dyn => into_trait_objects(case, &expected, &found)?,
        Some((expected, found)) => two_types(case, &expected, &found)?,
        None => collected(case)?,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, one list can hold objects of different subclasses.",
        why: "All the items of a list have one type. A struct becomes a trait object only behind \
              a pointer, and only where that type is asked for.",
        write,
    })
}

/// The items are meant to be trait objects already.
fn into_trait_objects(case: &Case, expected: &Ty, found: &Ty) -> Option<String> {
    ensure(case.outline.implements(&found.name, &expected.name))?;
    let call = case.place.around().first().map(|call| call.before());
    if let Some([.., pointer @ ("Rc" | "Arc"), ":", ":", "clone"]) = call.as_deref() {
        ensure(expected.wrappers == found.wrappers)?;
        let text = case.text();
        return Some(format!(
            "Write `{}.clone()` in place of `{pointer}::clone({text})`. It is still a second \
             pointer to the same object, and it can become a `dyn {}`.",
            text.trim_start_matches('&'),
            expected.name
        ));
    }
    if expected.is_a_list() && found.is_a_list() {
        let [list] = case.names("`, found ")?;
        let pointers = expected
            .wrappers
            .rsplit(|wrapper| !is_a_pointer(wrapper))
            .next()?;
        let item = behind_pointers(pointers, &expected.name, list.contains("&mut dyn"));
        let is_wrapped = found.wrappers.ends_with(pointers);
        ensure(is_wrapped || pointers != ["&"])?;
        let owned = list.trim_start_matches("&mut ").trim_start_matches('&');
        let list = if owned.starts_with("Vec<") {
            Some(owned.to_owned())
        } else {
            list_of(case, &item)
        };
        return Some(declare(list, &item, (!is_wrapped).then_some(pointers)));
    }
    ensure(case.is_at_an_item() && found.wrappers.is_empty() && expected.is_single())?;
    ensure(!expected.wrappers.is_empty() && !expected.is_in("&"))?;
    Some(format!(
        "Wrap each item in `{}`.",
        constructors(&expected.wrappers)
    ))
}

fn two_types(case: &Case, expected: &Ty, found: &Ty) -> Option<String> {
    let (outline, first, second) = (case.outline, &expected.name, &found.name);
    ensure(case.is_at_an_item() && !case.says("have incompatible types"))?;
    ensure(first != second && outline.is_type(first) && outline.is_type(second))?;
    ensure(expected.is_single() && found.is_single())?;
    let around = case.pointers_around().into_iter().rev().map(String::from);
    let mut pointers: Vec<String> = around.chain(expected.wrappers.clone()).collect();
    let needs_a_box = pointers.is_empty();
    if needs_a_box {
        pointers.push("Box".to_owned());
    }
    let declare_with = |name: &str| {
        let item = behind_pointers(&pointers, name, case.says("expected `&mut "));
        let write = declare(
            list_of(case, &item),
            &item,
            needs_a_box.then_some(&pointers),
        );
        match holder(case).filter(|holder| case.is_own(holder)) {
            Some(holder) => format!(
                "{write} Remove the type parameter of `{}`, and write `{item}` where it was used.",
                holder.name
            ),
            None => write,
        }
    };
    if let Some(name) = outline.shared_trait(first, second) {
        return Some(declare_with(name));
    }
    ensure(outline.path_to_base(second, first).is_none())?;
    let mut ancestors = outline.ancestors(first).into_iter().map(|(_, base)| base);
    let base = ancestors.find(|base| outline.is_or_extends(second, base));
    // Without a base in common, an item that does not fit a declared list is just the wrong value.
    let brackets = case.place.around().get(case.pointers_around().len());
    let is_a_literal = brackets.is_some_and(|brackets| brackets.after().first() == Some(&"[]"));
    ensure(base.is_some() || is_a_literal || case.says("... which causes"))?;
    let own = outline
        .traits_of(first)
        .chain(outline.traits_of(second))
        .next();
    let name = match base {
        Some(base) => outline.family_trait(base),
        None => own.unwrap_or("Item").to_owned(),
    };
    let fields = base.map(|base| format!(" {}", advice::reach_the_fields(outline, &name, base)));
    Some(format!(
        "Let `{first}` and `{second}` both implement a trait `{name}`, and move into it the \
         methods that you call on the items. {}{}",
        declare_with(&name),
        fields.unwrap_or_default()
    ))
}

fn collected(case: &Case) -> Option<String> {
    let [list, item] = case.names("cannot be built from an iterator over")?;
    let (list, item) = (case.ty(list), case.ty(item));
    ensure(list.is_dyn && case.outline.implements(&item.name, &list.name))?;
    let pointers = list.wrappers.get(1..)?;
    ensure(!pointers.is_empty() && pointers.iter().all(|wrapper| is_a_pointer(wrapper)))?;
    let outer = pointers.strip_suffix(&item.wrappers[..])?;
    ensure(!outer.contains(&"&".to_owned()))?;
    Some(format!(
        "Add `.map(|item| {} as {})` before `.collect()`.",
        constructors(outer).replace("..", "item"),
        behind_pointers(pointers, &list.name, false)
    ))
}

fn declare(list: Option<String>, item: &str, wrap_in: Option<&[String]>) -> String {
    let wrap = wrap_in.map(|pointers| format!("each item in `{}`", constructors(pointers)));
    match (list, wrap) {
        (Some(list), Some(wrap)) => {
            format!("Declare the list as `{list}` where it is made, and wrap {wrap}.")
        }
        (Some(list), None) => format!("Declare the list as `{list}` where it is made."),
        (None, wrap) => format!(
            "Declare the values of the collection as `{item}` where it is made.{}",
            wrap.map(|wrap| format!(" Wrap {wrap}."))
                .unwrap_or_default()
        ),
    }
}

/// The type that an earlier item has given to the list, or to the struct that has the list.
fn holder(case: &Case) -> Option<Ty> {
    let [_, ty] = case.names("... which causes")?;
    Some(case.ty(ty))
}

/// The list's type with this type of item. It is `None` for what may be a map.
fn list_of(case: &Case, item: &str) -> Option<String> {
    let list = holder(case).or(case.mismatch().map(|(_, found)| found));
    let wrappers = list.map(|list| list.wrappers).unwrap_or_default();
    let brackets = case.place.around().get(case.pointers_around().len());
    let is_an_array = brackets.is_some_and(|brackets| {
        brackets.after().first() == Some(&"[]") && brackets.before().last() != Some(&"!")
    });
    let method = brackets.and_then(|brackets| brackets.before().pop());
    match wrappers.iter().find(|wrapper| !is_a_pointer(wrapper)) {
        Some(map) if map.ends_with("Map") => None,
        Some(list) if list != "[]" => Some(format!("{list}<{item}>")),
        None if method == Some("insert") => None,
        None if matches!(method, Some("push_back" | "push_front")) => {
            Some(format!("VecDeque<{item}>"))
        }
        None if !is_an_array => Some(format!("Vec<{item}>")),
        _ => Some(format!("[{item}; _]")),
    }
}

fn is_a_pointer(wrapper: &str) -> bool {
    ["&", "Box", "Rc", "Arc", "RefCell", "Mutex"].contains(&wrapper)
}

/// A trait object behind these pointers, as in `Rc<RefCell<dyn Pet>>`.
fn behind_pointers(pointers: &[String], name: &str, is_mut: bool) -> String {
    let wrap = |inside: String, pointer: &String| match pointer.as_str() {
        "&" if is_mut => format!("&mut {inside}"),
        "&" => format!("&{inside}"),
        _ => format!("{pointer}<{inside}>"),
    };
    pointers.iter().rev().fold(format!("dyn {name}"), wrap)
}

/// What puts a value behind these pointers, as in `Rc::new(RefCell::new(..))`.
fn constructors(pointers: &[String]) -> String {
    let wrap = |inside: String, pointer: &String| match pointer.as_str() {
        "&" => format!("&{inside}"),
        _ => format!("{pointer}::new({inside})"),
    };
    pointers.iter().rev().fold("..".to_owned(), wrap)
}
