//! A part that refers back to the object that holds it, or to another part of that object.

use super::functions::name_of;
use super::messages::borrowed_text;
use super::ownership::{Access, is_shared};
use super::text::last_name;
use super::{Case, Function, Lesson, Ty, ensure, text_of};

/// A field whose type is a reference.
struct Link<'a> {
    part: &'a str,
    field: &'a str,
    ty: Ty,
}

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(case.place.name_of("fn") != Some("__init__"))?;
    let write = match case.code() {
        "E0106" => {
            let link = field_without_a_lifetime(case)?;
            // An object that refers to another has a choice to make, even if neither owns the other.
            advice_for(case, &link).or_else(|| case.is_own(&link.ty).then(|| share(&link)))?
        }
        "E0308" => stores_self(case)?,
        "E0599" | "E0609" => member_of_a_weak(case)?,
        "E0382" | "E0507" => match case.moved_into_its_part() {
            Some((part, field, owner)) => remove(&part, field, &owner),
            None => moves_self(case)?,
        },
        "E0499" | "E0502" | "E0503" | "E0505" | "E0506" | "E0515" | "E0597" | "E0521" | "" => {
            stores_a_borrow(case).or_else(|| passes_the_owner(case))?
        }
        _ => return None,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, objects refer to each other freely, even a part to its \
                owner.",
        why: "Two values cannot own each other. Nor does a `&` help: while a borrow lasts, what \
              it points at can neither move nor change.",
        write,
    })
}

fn member_of_a_weak(case: &Case) -> Option<String> {
    let (member, ty) = case.unknown_member()?;
    // The message itself says only `Weak<T, A>`.
    let label = case
        .names("method not found in")
        .or(case.names("is available for"));
    let ty = label.map_or(ty, |[printed]| case.ty(printed));
    let is_inside = match member {
        "borrow" | "borrow_mut" => ty.is_in("RefCell"),
        "lock" => ty.is_in("Mutex"),
        _ => {
            let method = case.outline.written_or_inherited_method(&ty.name, member);
            ty.is_single() && (method.is_some() || case.outline.has_field(&ty.name, member))
        }
    };
    ensure(is_inside && ty.wrappers.iter().find(|wrapper| *wrapper != "&")? == "Weak")?;
    Some(format!(
        "Write `.upgrade().unwrap()` before `.{member}`. A `Weak` does not keep its object alive, so \
         that stops the program if no `Rc` to the object is left."
    ))
}

fn links<'a>(case: &Case<'a>) -> impl Iterator<Item = Link<'a>> {
    let declared = case.outline;
    declared.types().flat_map(move |part| {
        let fields = declared.fields(part).into_iter();
        let borrows = fields.filter(|(_, ty)| ty.is_in("&") && !ty.is_dyn);
        borrows.map(move |(field, ty)| Link { part, field, ty })
    })
}

fn field_without_a_lifetime<'a>(case: &Case<'a>) -> Option<Link<'a>> {
    let part = case.enclosing("struct")?;
    let statement = case.place.statement()?;
    ensure(statement.after().first() == Some(&"&"))?;
    let mut own = links(case).filter(|link| link.part == part && case.is_own(&link.ty));
    // The field's name is the last word before a single colon.
    let mut triples = statement.words[..=statement.at].windows(3);
    let name = triples.rfind(|words| words[1] == ":" && words[0] != ":" && words[2] != ":");
    own.find(|link| name.is_none_or(|words| words[0] == link.field))
}

/// The type that owns both ends of a link. It may be one of those ends.
fn holder_of<'a>(case: &Case<'a>, link: &Link) -> Option<&'a str> {
    let target = if link.ty.name == "str" {
        "String"
    } else {
        &link.ty.name
    };
    let owns = |holder: &str, held: &str| {
        holder == held || case.outline.owning_field(holder, held).is_some()
    };
    case.outline
        .types()
        .find(|holder| owns(holder, link.part) && owns(holder, target))
}

fn advice_for(case: &Case, link: &Link) -> Option<String> {
    let Link { part, field, ty } = link;
    let holder = holder_of(case, link)?;
    let list = case
        .outline
        .owning_field(holder, &ty.name)
        .filter(|(_, owned)| owned.is_a_list());
    Some(if *part == ty.name {
        link_by_index(part)
    } else if ty.name == "str" {
        format!(
            "Let the field `{field}` own its text: write `String` in place of the reference, \
             and fill it with `.to_owned()`."
        )
    } else if let Some((list, owned)) = list {
        let key = if owned
            .wrappers
            .iter()
            .any(|wrapper| wrapper.ends_with("Map"))
        {
            "key"
        } else {
            "index"
        };
        format!(
            "In the field `{field}`, store an index or a key in place of each reference, and look the \
             item up in `{list}` when you need it. If you remove an item from `{list}`, update any \
             {key} that is then wrong."
        )
    } else if holder == *part || ty.is_a_list() {
        share(link)
    } else {
        remove(part, field, &ty.name)
    })
}

/// A borrow that fails because it is kept in a link, inside the object that it borrows from.
fn stores_a_borrow(case: &Case) -> Option<String> {
    let function = case
        .function_unless_init()
        .filter(|_| !case.is_bad_syntax() && !case.says("closure"))?;
    let implemented = case.in_impl().map(|(_, ty)| ty);
    let reference = case.labelled("let's call the lifetime of this reference");
    let self_escapes = reference.is_some_and(|span| case.place_of(span).before().is_empty())
        && (case.says("assignment requires") || case.says("argument requires"))
        && !case.says("'static");
    let is_returned =
        case.says("returns a value referencing") || case.says("returning this value requires");
    let borrows: Vec<_> = case
        .diagnostic
        .spans
        .iter()
        .filter_map(|span| {
            let place = case.place_of(span);
            let is_a_borrow = text_of(span).starts_with('&')
                || text_of(span) == "self" && place.after().get(1) != Some(&".")
                || place.before().last() == Some(&"&");
            let is_in_the_body = place.item("fn").is_some_and(|item| item.after() == ["{}"]);
            (is_a_borrow && is_in_the_body && !place.before().contains(&"in")).then_some(place)
        })
        .collect();

    links(case).find_map(|link| {
        let holder = holder_of(case, &link)?;
        let part = last_name(link.part);
        let sets_the_field = |name: &str| {
            let mut uses = case
                .outline
                .functions_called(name)
                .flat_map(|setter| case.outline.uses_in(setter));
            uses.any(|used| used.is_a_change() && used.fields().last() == Some(link.field))
        };
        let is_stored = borrows.iter().any(|place| {
            let around = place.around().iter().take_while(|outer| {
                outer.after().first() == Some(&"()")
                    || outer.words.contains(&part) && !outer.is("fn")
            });
            place
                .statement()
                .into_iter()
                .chain(around)
                .any(|statement| {
                    let before = statement.before();
                    before.contains(&part) || before.contains(&link.field)
                })
                || place.callee().is_some_and(sets_the_field)
        });
        let returns_the_holder = case
            .place
            .item("fn")?
            .words
            .iter()
            .skip_while(|word| **word != "-")
            .any(|word| *word == holder || *word == "Self" && implemented == Some(holder));
        let keeps_self = self_escapes && implemented == Some(holder) && function.takes_self();
        let is_text = link.ty.name == "str" || !case.is_own(&link.ty);
        let is_sure = if is_text {
            is_returned && returns_the_holder || keeps_self && sets_the_field(&function.name)
        } else {
            is_returned && returns_the_holder || keeps_self || is_stored
        };
        advice_for(case, &link).filter(|_| is_sure)
    })
}

fn passes_the_owner(case: &Case) -> Option<String> {
    let (method, owner, part) = case.owner_passed_to_its_part()?;
    let part = part.split(['.', '[']).take(2).collect::<Vec<_>>().join(".");
    Some(format!(
        "Pass `{}` only the fields of `{owner}` that it needs, each as a parameter of its own, in \
         place of the whole `{owner}`. Different fields can be borrowed at once. If it needs \
         `{part}` too, make it a method of the owner.",
        method.name
    ))
}

/// `self` or `*self` is moved into a field that holds its own type.
fn moves_self(case: &Case) -> Option<String> {
    let span = case
        .labelled("value moved here")
        .or(case.labelled("move occurs because `*self`"))?;
    let (_, owner) = case.in_impl()?;
    let place = case.place_of(span);
    let is_linked =
        |(field, ty): &(&str, Ty)| ty.name == owner && place.is_in_a_statement_with(field);
    ensure(
        borrowed_text(span) == "self"
            && place.callee() == Some("new")
            && case.outline.fields(owner).iter().any(is_linked),
    )?;
    Some(link_by_index(owner))
}

/// `self` is a reference, and is put where an object or an `Rc` is wanted.
fn stores_self(case: &Case) -> Option<String> {
    let (expected, found) = case.mismatch()?;
    let (_, owner) = case.in_impl()?;
    let method = case.function_unless_init()?;
    let words: Vec<&str> = case.place.item("fn")?.all_words().collect();
    let is_self = case.text().trim_start_matches('&') == "self";
    let is_wrapped = found.wrappers.len() > 1
        && found.wrappers[0] != "&"
        && words.windows(3).any(|words| words == ["new", "()", "self"]);
    ensure(found.name == owner && found.wrappers.last()? == "&" && (is_self || is_wrapped))?;
    let wants_a_pointer = is_shared(&expected)
        && (!case.is_own(&expected) && !expected.is_dyn
            || expected.name == owner
            || case.outline.implements(owner, &expected.name));
    let is_kept = case
        .place
        .callee()
        .is_some_and(|name| matches!(name, "new" | "Some" | "push" | "push_back" | "insert"))
        || matches!(case.place.before().last(), Some(&":" | &"="))
        || case.place.callee().is_some_and(|name| {
            case.outline
                .functions_called(name)
                .any(|setter| keeps_a_parameter(case, setter))
        });
    ensure(wants_a_pointer || expected.name == owner && !expected.is_in("&") && is_kept)?;

    let all = case.outline.types().flat_map(|ty| case.outline.fields(ty));
    let kept: Vec<Ty> = all
        .map(|(_, ty)| ty)
        .filter(|ty| ty.name == owner)
        .collect();
    let pointers: Vec<&Ty> = kept
        .iter()
        .filter(|ty| ["Rc", "Arc", "Weak"].iter().any(|name| ty.is_in(name)))
        .collect();
    if pointers.is_empty() && !wants_a_pointer {
        if let Some((part, field)) = case.outline.part_that_holds(owner) {
            return Some(remove(&part, field, owner));
        } else if case.outline.owning_field(owner, owner).is_some() {
            return Some(link_by_index(owner));
        }
        ensure(!kept.is_empty())?;
    }
    let has =
        |wrapper: &str| expected.is_in(wrapper) || pointers.iter().any(|ty| ty.is_in(wrapper));
    let pointer = if has("Arc") { "Arc" } else { "Rc" };
    let ty = match ["Mutex", "RefCell"].into_iter().find(|cell| has(cell)) {
        Some(cell) => format!("{pointer}<{cell}<Self>>"),
        None if pointers.is_empty() && !wants_a_pointer => "Rc<RefCell<Self>>".to_owned(),
        None => format!("{pointer}<Self>"),
    };
    let is_weak = expected.is_in("Weak")
        || has("Weak") && !expected.is_in(pointer)
        || case.place.callee() == Some("downgrade");
    let link = if is_weak {
        format!("{pointer}::downgrade(this)")
    } else {
        "this.clone()".to_owned()
    };
    Some(format!(
        "Let `{}` take `this: &{ty}` in place of its `self`, and store `{link}`. \
         The caller keeps the `{owner}` in such a pointer, and passes a reference to it. A method \
         cannot get such a pointer from `self`.",
        method.name
    ))
}

fn keeps_a_parameter(case: &Case, function: &Function) -> bool {
    let uses = case.outline.uses_in(function);
    let mut names = function.parameters().filter_map(name_of);
    names.any(|name| {
        uses.iter()
            .any(|used| used.path == name && used.access == Access::Passed)
    })
}

fn remove(part: &str, field: &str, target: &str) -> String {
    format!(
        "Remove the field `{field}` from `{part}`, and pass a reference to the `{target}` to each \
         method of `{part}` that needs it. If a `{part}` must find it alone, keep the `{target}` in \
         an `Rc`, and store a `Weak` pointer to it."
    )
}

fn share(link: &Link) -> String {
    let Link { field, ty, .. } = link;
    let name = &ty.name;
    format!(
        "Share the object: write `Rc<RefCell<{name}>>` in place of the reference in the field \
         `{field}`, and wherever else that object is kept. Give each holder an `Rc::clone` of it. \
         A lifetime would also compile, but nothing else could change the object while it is borrowed."
    )
}

fn link_by_index(name: &str) -> String {
    format!(
        "Keep every `{name}` in one `Vec`, and let a field that refers to another `{name}` hold its \
         index, a `usize`. A method that follows a link then needs that `Vec`. For real pointers, \
         use `Rc` to a child and `Weak` back to its parent."
    )
}
