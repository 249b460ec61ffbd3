//! A class variable that changes.

use super::tokens::{Token, code_of, is_an_assignment, is_name};
use super::{Case, Lesson, ensure, text_of};

const ATOMIC_USE: &str = "read it with `.load(Relaxed)`, and change it with `.fetch_add(.., Relaxed)` or \
                          `.store(.., Relaxed)`. `Relaxed` is in `std::sync::atomic::Ordering`.";

pub fn recognise(case: &Case) -> Option<Lesson> {
    let uses_an_atomic = case.code() == "E0368" && case.says("to type `Atomic")
        || case.code() == "E0308" && case.says(", found `Atomic") && !case.says("expected `&");
    let (about, write) = if uses_an_atomic {
        (
            "atomic".to_owned(),
            format!("An atomic has no operators, so {ATOMIC_USE}"),
        )
    } else {
        let name = declared(case)
            .or_else(|| through_its_class(case))
            .or_else(|| changed(case))?;
        (name.to_uppercase(), advice(case, &name))
    };
    Some(Lesson {
        about,
        habit: "A Python class attribute, or a Java `static` field, is one variable for all the \
                objects.",
        why: "That is a global, which several threads could change at once. Rust keeps it outside \
              the type, and needs it to be safe to share.",
        write,
    })
}

fn declared(case: &Case) -> Option<String> {
    ensure(
        case.code().is_empty()
            && (case.place.is_member_of("struct") || case.place.is_member_of("impl")),
    )?;
    let after = case.place.after();
    let words = after.strip_prefix(&["pub"]).unwrap_or(&after);
    ensure(
        words.first() == Some(&"static")
            || words.first() == Some(&"let") && case.place.is_member_of("impl"),
    )?;
    let end = words
        .iter()
        .position(|word| matches!(*word, ":" | "=" | ";" | "()" | "fn"))?;
    (!matches!(words[end], "()" | "fn") && !words.contains(&"final"))
        .then(|| words[end - 1].to_owned())
}

/// `Player.count`, or `Player::count` for a variable that is now outside the type.
fn through_its_class(case: &Case) -> Option<String> {
    let outline = case.outline;
    let is_a_class = |ty: &str| outline.is_type(ty) || outline.is_trait(ty);
    let (name, is_static) = match (
        case.code(),
        &case.place.before()[..],
        &case.place.after()[..],
    ) {
        ("E0423", _, [ty, ".", name, rest @ ..]) if is_a_class(ty) => {
            let is_a_variable = name.starts_with(char::is_lowercase)
                && rest.first() != Some(&"()")
                && !outline.has_any_item_named(name);
            (*name, is_a_variable || is_an_assignment(rest))
        }
        ("E0599", [.., ty, ":", ":"], [name, rest @ ..]) if rest.first() != Some(&"()") => {
            let is_global = type_of(case, name).is_some_and(|ty| how_to_use(&ty).is_some());
            (*name, is_global && (*ty == "Self" || is_a_class(ty)))
        }
        _ => return None,
    };
    is_static.then(|| name.to_owned())
}

fn changed(case: &Case) -> Option<String> {
    if case.says("of mutable static")
        || case.says("reference to mutable static")
        || case.says("immutable static item")
    {
        let is_a_constant = |word: &&str| is_name(word) && *word == word.to_uppercase();
        let text = case.text();
        let mut names = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        return names
            .clone()
            .find(is_a_constant)
            .or(names.find(|word| is_name(word) && *word != "mut"))
            .map(String::from);
    }
    let target = text_of(case.labelled("cannot assign to this expression")?);
    let (owner, name) = target.rsplit_once("::").unwrap_or(("", &target));
    let is_a_name = syn::parse_str::<syn::Ident>(name).is_ok();
    let is_a_member =
        (owner == "Self" || case.outline.is_type(owner)) && name.starts_with(char::is_lowercase);
    let is_of_a_class = !owner.is_empty() || case.in_impl().is_some();
    (is_a_name
        && (is_a_member && !case.outline.has_field(owner, name)
            || is_of_a_class && name == name.to_uppercase()))
    .then(|| name.to_owned())
}

fn type_of(case: &Case, name: &str) -> Option<String> {
    let files = case.outline.outline.files.iter();
    files
        .map(|file| Token::all_in(file.tokens.clone()))
        .find_map(|tokens| {
            declared_type(&tokens, name).or_else(|| declared_type(&tokens, &name.to_uppercase()))
        })
}

/// It is `None` for a type that is not yet safe to share.
fn how_to_use(ty: &str) -> Option<&'static str> {
    if ty.contains("Mutex<") {
        Some("and reach the value through `.lock().unwrap()`, with `*` before it for a number.")
    } else {
        ty.contains("Atomic").then_some(ATOMIC_USE)
    }
}

fn advice(case: &Case, name: &str) -> String {
    let ty = type_of(case, name);
    let name = name.to_uppercase();
    if let Some(usage) = ty
        .as_deref()
        .and_then(how_to_use)
        .filter(|_| !case.code().is_empty())
    {
        return format!(
            "Write `{name}` with no type before it, {usage} In another module, make it `pub` and \
             import it with `use`."
        );
    }
    let start = "Outside any struct or `impl`, declare it as";
    let otherwise =
        "Put `pub` before it if another module uses it. If it never changes, a `const` is enough.";
    match ty.as_deref() {
        Some(
            ty @ ("u8" | "u16" | "u32" | "u64" | "usize" | "i8" | "i16" | "i32" | "i64" | "isize"),
        ) => {
            let atomic = format!("Atomic{}{}", ty[..1].to_uppercase(), &ty[1..]);
            format!(
                "{start} `static {name}: {atomic} = {atomic}::new(..);`, {ATOMIC_USE} {otherwise}"
            )
        }
        Some(ty) => format!(
            "{start} `static {name}: LazyLock<Mutex<{ty}>> = LazyLock::new(|| Mutex::new(..));`, and reach \
             the value through `{name}.lock().unwrap()`, at most once in a statement, with `*` before it to assign. Both types are in \
             `std::sync`. {otherwise}"
        ),
        None => format!(
            "{start} a `static` named `{name}`, of an atomic type such as `AtomicU32` if it is a whole \
             number, and otherwise in a `Mutex`. {otherwise}"
        ),
    }
}

/// The type in `static NAME: u32 = 0;`, which the outline does not record.
fn declared_type(tokens: &[Token], name: &str) -> Option<String> {
    let words: Vec<&str> = tokens.iter().map(|token| token.word.as_str()).collect();
    let is_its_colon = |&at: &usize| {
        words[at] == ":"
            && words[at - 1] == name
            && matches!(
                words[..at - 1],
                [.., "static" | "const" | "let"] | [.., "static" | "let", "mut"]
            )
    };
    let Some(colon) = (1..words.len()).find(is_its_colon) else {
        return tokens
            .iter()
            .find_map(|token| declared_type(token.inside.as_ref()?, name));
    };
    let mut depth = 0;
    let is_in_the_type = |word: &&&str| {
        depth += i32::from(**word == "<") - i32::from(**word == ">");
        depth > 0 || !matches!(**word, "=" | ";" | ",")
    };
    let length = words[colon + 1..].iter().take_while(is_in_the_type).count();
    Some(code_of(&tokens[colon + 1..][..length]))
}
