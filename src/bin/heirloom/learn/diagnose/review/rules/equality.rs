//! A ported `equals`, `hashCode` or `compareTo` that is ignored, because a derive is used instead.

use super::{Classes, Flow, FunctionId, Lesson, Site, Warning, site_of};
use crate::learn::diagnose::ported_names::{self, Names, plain_name};
use crate::learn::diagnose::review::words;
use crate::learn::outline::{Function, Type, TypeId};

struct Protocol {
    /// The traits whose derive replaces the method.
    derives: &'static [&'static str],
    /// An unusual one may be a method in its own right. It counts only if nothing calls it.
    names: Names,
    /// Besides `self`.
    parameters: usize,
}

const EQUALITY: Protocol = Protocol {
    derives: &["PartialEq"],
    names: ported_names::EQUALS,
    parameters: 1,
};
const HASH: Protocol = Protocol {
    derives: &["Hash"],
    names: ported_names::HASH_CODE,
    parameters: 0,
};
const ORDER: Protocol = Protocol {
    derives: &["PartialOrd", "Ord"],
    names: ported_names::ORDER,
    parameters: 1,
};

/// All else that a plain comparison of fields is written with.
const PLAIN_WORDS: [&str; 27] = [
    "=",
    "!",
    "<",
    ">",
    "-",
    "|",
    "0",
    "1",
    "if",
    "else",
    "true",
    "false",
    "eq",
    "cmp",
    "partial_cmp",
    "unwrap",
    "then",
    "then_with",
    "Some",
    "Ordering",
    "Less",
    "Equal",
    "Greater",
    "std",
    "as",
    "i32",
    "i64",
];

pub fn recognise(classes: &Classes, flow: &Flow) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for (id, ty) in classes.outline.types() {
        let is_plain = |method| is_like_the_derive(ty, &classes.outline[method]);
        let equality = ignored(classes, flow, id, &EQUALITY).filter(|found| !is_plain(found.0));
        // Any hash will do for a derived `==`. One that is written by hand needs its own.
        let mut impls = classes.outline.impls_of(id);
        let own_eq = impls
            .find(|block| block.is_of("PartialEq"))
            .and_then(|block| block.methods.first());
        let hash =
            ignored(classes, flow, id, &HASH).filter(|_| own_eq.is_some_and(|&eq| !is_plain(eq)));
        let order = ignored(classes, flow, id, &ORDER).filter(|found| !is_plain(found.0));
        let found = [equality, hash, order].into_iter().flatten();
        warnings
            .extend(found.map(|(method, derive, site)| warn(classes, ty, method, derive, site)));
    }
    warnings
}

/// The method, the derive beside it, and a place that uses the derive.
fn ignored(
    classes: &Classes,
    flow: &Flow,
    ty: TypeId,
    protocol: &Protocol,
) -> Option<(FunctionId, &'static str, Site)> {
    let derives = &classes.outline[ty].derives;
    derives
        .iter()
        .find(|derive| protocol.derives.contains(&derive.as_str()))?;
    let method = classes.methods(ty).find(|&id| {
        let method = &classes.outline[id];
        let name = plain_name(method);
        let is_called = || flow.calls.iter().any(|call| call.runs == id);
        let is_with_its_like = |other: &syn::PatType| {
            let other = method.context.ty(&classes.outline.names, &other.ty);
            other.type_id() == Some(ty) || other.is_dyn && method.name != "eq"
        };
        method.takes_self()
            && method.parameters().count() == protocol.parameters
            && (protocol.names.usual.contains(&&*name)
                || protocol.names.contains(&name) && !is_called())
            && method.parameters().all(is_with_its_like)
    })?;
    let mut derives = protocol.derives.iter();
    derives.find_map(|&derive| Some((method, derive, use_of(classes, flow, ty, derive, method)?)))
}

/// A use of the derive outside `method`. The same derive on a type that holds this one uses it too.
fn use_of(
    classes: &Classes,
    flow: &Flow,
    ty: TypeId,
    derive: &'static str,
    method: FunctionId,
) -> Option<Site> {
    let outline = classes.outline;
    let derives_it = |ty: TypeId| outline[ty].derives.iter().any(|name| name == derive);
    let holders = |held: TypeId| {
        let types = outline.types().filter(move |(id, holder)| {
            derives_it(*id)
                && holder
                    .fields
                    .iter()
                    .any(|field| field.ty.type_id() == Some(held))
        });
        types.map(|(id, _)| id)
    };
    let mut users = super::reachable(ty, holders);
    users.insert(0, ty);
    // A `HashSet` uses `==` too.
    let uses = if derive == "PartialEq" {
        [derive, "Hash"]
    } else {
        [derive; 2]
    };
    let keys = users
        .into_iter()
        .flat_map(|user| uses.map(|used| (user, used)));
    let mut places = keys.filter_map(|key| flow.comparisons.get(&key)).flatten();
    let (site, _) = places.find(|(_, function)| *function != method)?;
    derives_it(ty).then_some(*site)
}

/// Whether a method compares the fields as they are: all of them for equality, and for an order the
/// first ones, ascending.
fn is_like_the_derive(ty: &Type, method: &Function) -> bool {
    let other = words::parameters(method).concat();
    let is_an_object = |word: &String| word == "self" || *word == other;
    let body = words::of(method);
    let mut compared = Vec::new();
    for (place, word) in body.iter().enumerate() {
        let owner = body[..place].last().filter(|owner| is_an_object(owner));
        let name = word.trim_start_matches("get_");
        match (owner, ty.fields.iter().position(|field| field.name == name)) {
            (Some(_), Some(field)) if is_an_order(method) && compared.contains(&field) => {}
            (Some(owner), Some(field)) if owner == "self" || !is_an_order(method) => {
                compared.push(field)
            }
            // The `*` of `*self == *other`, and not a product.
            _ if word == "*" && compared.is_empty() => {}
            _ if is_an_object(word) || PLAIN_WORDS.contains(&word.as_str()) => {}
            _ => return ty.is_enum && ty.fields.is_empty() && !is_an_order(method),
        }
    }
    if is_an_order(method) {
        compared.iter().copied().eq(0..compared.len()) && is_ascending(&plain_name(method), &body)
    } else {
        // Each field is named once for each of the two objects.
        compared.sort_unstable();
        compared.is_empty()
            || compared
                .into_iter()
                .eq((0..ty.fields.len()).flat_map(|field| [field; 2]))
    }
}

fn is_an_order(method: &Function) -> bool {
    ORDER.names.contains(&plain_name(method))
}

/// Whether the first `<` or `>` leads to the answer that it would in the derive.
fn is_ascending(name: &str, body: &[String]) -> bool {
    let Some(sign) = body.iter().position(|word| word == "<" || word == ">") else {
        return true;
    };
    let answer = body[sign..].iter().find_map(|word| match word.as_str() {
        "-" | "Less" => Some("<"),
        "1" | "Greater" => Some(">"),
        _ => None,
    });
    let asked = if name == "gt" || name == "ge" {
        ">"
    } else {
        "<"
    };
    body[sign] == answer.unwrap_or(asked)
}

fn warn(classes: &Classes, ty: &Type, method: FunctionId, derive: &str, site: Site) -> Warning {
    let (name, method_name) = (&ty.name, &classes.outline[method].name);
    let also_hash = if ty.derives.iter().any(|derive| derive == "Hash") {
        " Replace the derived `Hash` too, with one that hashes only what `eq` compares."
    } else {
        ""
    };
    let write = match derive {
        "PartialEq" => format!(
            "Take `PartialEq` out of the derive, and write `impl PartialEq for {name}` with an `eq` \
             that has the body of `{method_name}`.{also_hash}"
        ),
        "Hash" => format!(
            "Take `Hash` out of the derive, and write `impl Hash for {name}` with a `hash` whose \
             body is `self.{method_name}().hash(state)`."
        ),
        _ => format!(
            "Derive neither `PartialOrd` nor `Ord`. Write `impl Ord for {name}` with a `cmp` that \
             orders as `{method_name}` does, and `impl PartialOrd for {name}` with a `partial_cmp` \
             that returns `Some(self.cmp(other))`."
        ),
    };
    let how = if ty.is_enum {
        "goes by the variants as declared"
    } else {
        "uses every field"
    };
    Warning {
        page: "equality",
        message: format!(
            "the derived `{derive}` runs, which {how}, where Python or Java would run this `{name}::{method_name}`"
        ),
        site: site_of(classes.outline, method),
        call: site,
        lesson: Lesson {
            about: format!("{name}::{method_name}"),
            habit: "In Python and Java, comparing, sorting, sets and maps call the methods that \
                    have special names, such as `__eq__`, `equals` and `compareTo`.",
            why: "No method's name is special in Rust. `==`, `sort` and the collections call only \
                  the methods of traits, and here a derive wrote those.",
            write,
        },
    }
}
