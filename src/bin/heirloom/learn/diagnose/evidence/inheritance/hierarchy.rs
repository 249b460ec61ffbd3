//! Which of the learner's structs stand for base classes, and which traits for "any subclass".

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::Type;

use crate::learn::diagnose::case::Case;
use crate::learn::diagnose::declared::Declared;
use crate::learn::diagnose::functions::return_type;
use crate::learn::diagnose::place::Statement;
use crate::learn::diagnose::text::last_name;
use crate::learn::outline::{Function, Ty, TypeId};

/// Words in the name of a field that holds the base.
const BASE_WORDS: [&str; 9] = [
    "0",
    "base",
    "parent",
    "super",
    "sup",
    "superclass",
    "inner",
    "padre",
    "pare",
];
/// Words that fit a base, and fit a part of the object too.
const VAGUE_WORDS: [&str; 5] = ["state", "common", "core", "data", "info"];

/// A trait's method that returns a reference to the base's struct, as `base` and `base_mut` do.
pub struct Accessor<'a> {
    pub name: &'a str,
    pub base: &'a str,
    pub is_mut: bool,
}

impl<'a> Declared<'a> {
    /// The learner's own types that `ty` holds by value, at any depth: those that could be its
    /// base classes. Each comes with the fields that lead to it, as in `base.base`.
    pub fn held_types(&self, ty: &str) -> Vec<(String, &'a str)> {
        let mut found: Vec<(String, TypeId)> = self
            .type_id(ty)
            .map(|id| (String::new(), id))
            .into_iter()
            .collect();
        let mut next = 0;
        while let Some((path, holder)) = found.get(next).cloned() {
            for field in &self.outline[holder].fields {
                if let Some(held) = field.ty.type_id()
                    && field.ty.wrappers.is_empty()
                    && found.iter().all(|(_, known)| *known != held)
                {
                    let path = format!("{path}.{}", field.name);
                    found.push((path.trim_start_matches('.').to_owned(), held));
                }
            }
            next += 1;
        }
        let bases = found.into_iter().skip(1);
        bases
            .map(|(path, id)| (path, self.index.type_label(id)))
            .collect()
    }

    /// The base of `ty`, the base of that and so on, each with the fields that lead to it.
    pub fn ancestors(&self, ty: &str) -> Vec<(String, &'a str)> {
        let mut found: Vec<(String, &str)> = Vec::new();
        for (path, held) in self.held_types(ty) {
            let (start, field) = path.rsplit_once('.').unwrap_or(("", &path));
            let follows_a_base = start.is_empty() || found.iter().any(|(known, _)| known == start);
            let holder = found.iter().find(|(known, _)| known == start);
            let holder = holder.map_or(ty, |(_, holder)| holder);
            if follows_a_base && self.holds_as_a_base(holder, field, held) {
                found.push((path, held));
            }
        }
        found
    }

    /// `captain: Player` has a role, and `engine: Engine` beside `wheel: Wheel` is one part of several.
    fn holds_as_a_base(&self, ty: &str, field: &str, held: &str) -> bool {
        let (name, plain_field) = (held.to_lowercase(), field.replace('_', ""));
        let has_no_role = name.contains(&plain_field)
            || plain_field.ends_with(&name)
            || has_a_word_of(field, &VAGUE_WORDS);
        let mut others = self
            .fields(ty)
            .into_iter()
            .filter(|(other, _)| *other != field);
        let is_alone = !others.any(|(_, ty)| ty.wrappers.is_empty() && self.is_a_struct(&ty.name));
        let is_first = self
            .fields(ty)
            .first()
            .is_some_and(|(first, _)| *first == field);
        let is_a_kind = ty.ends_with(held) || self.implements(ty, "Deref") && is_first;
        let may_be_one = has_no_role && !self.names_its_bases();
        let has_a_trait = is_first && self.traits_of(ty).next().is_some();
        self.is_a_struct(ty)
            && self.is_a_struct(held)
            && (has_a_word_of(field, &BASE_WORDS)
                || is_a_kind
                || may_be_one && (is_alone || has_a_trait))
    }

    /// In a program that calls a base `base`, a field such as `logger: Logger` is only a part.
    fn names_its_bases(&self) -> bool {
        let mut fields = self.outline.types().flat_map(|(_, ty)| &ty.fields);
        fields.any(|field| {
            matches!(&*field.name, "base" | "parent" | "superclass")
                && field.ty.wrappers.is_empty()
                && field.ty.type_id().is_some()
        })
    }

    /// The nearest ancestor, if its name or a trait shows that it is more than a part.
    pub fn certain_base(&self, ty: &str) -> Option<(String, &'a str)> {
        self.ancestors(ty).into_iter().find(|(field, base)| {
            !field.contains('.')
                && (has_a_word_of(field, &BASE_WORDS)
                    || ty.ends_with(base)
                    || self.shared_trait(ty, base).is_some())
        })
    }

    /// The top of the hierarchy that `ty` is in.
    pub fn root_class<'b>(&self, ty: &'b str) -> &'b str
    where
        'a: 'b,
    {
        let above = |ty: &&str| Some(self.certain_base(ty)?.1);
        // A struct that holds itself is an error, but must not make this loop for ever.
        let chain = std::iter::successors(Some(ty), above).take(self.ancestors(ty).len() + 1);
        chain.last().unwrap_or(ty)
    }

    /// The fields that lead from `ty` to this ancestor.
    pub fn path_to_base(&self, ty: &str, base: &str) -> Option<String> {
        let mut ancestors = self.ancestors(ty).into_iter();
        Some(ancestors.find(|(_, held)| *held == base)?.0)
    }

    pub fn is_or_extends(&self, ty: &str, base: &str) -> bool {
        ty == base || self.path_to_base(ty, base).is_some()
    }

    pub fn has_or_inherits_field(&self, ty: &str, field: &str) -> bool {
        let mut ancestors = self.ancestors(ty).into_iter();
        self.has_field(ty, field) || ancestors.any(|(_, base)| self.has_field(base, field))
    }

    /// Those of the trait and of its supertraits.
    pub fn accessors(&self, name: &str) -> Vec<Accessor<'a>> {
        let outline = self.outline;
        let ids = self.trait_id(name).into_iter();
        let ids = ids.flat_map(|id| [id].into_iter().chain(outline.supertraits(id)));
        let accessor = |method: &'a Function| {
            let Type::Reference(reference) = return_type(method)? else {
                return None;
            };
            let ty = method.context.ty(&outline.names, &reference.elem);
            let base = self.index.type_label(ty.type_id()?);
            let is_named_so = has_a_word_of(&method.name, &BASE_WORDS);
            let mut implementors = self.implementors(name);
            let is_a_base = is_named_so || implementors.any(|ty| self.is_or_extends(ty, base));
            (ty.wrappers.is_empty() && is_a_base).then_some(Accessor {
                name: &method.name,
                base,
                is_mut: reference.mutability.is_some(),
            })
        };
        let methods = ids.flat_map(|id| &outline[id].methods);
        methods.filter_map(|&id| accessor(&outline[id])).collect()
    }

    /// The structs that every type with this trait is, or holds as a base.
    pub fn common_bases(&self, name: &str) -> Vec<&'a str> {
        let held = self.implementors(name).flat_map(|ty| self.ancestors(ty));
        let is_common = |base: &&str| {
            self.implementors(name)
                .all(|ty| self.is_or_extends(ty, base))
        };
        let lent = self.accessors(name).into_iter().map(|found| found.base);
        lent.chain(held.map(|(_, base)| base).filter(is_common))
            .collect()
    }

    /// The trait that stands for "this base or any subclass", or else a name for a new one. One new
    /// trait serves the whole hierarchy.
    pub fn family_trait(&self, base: &str) -> String {
        let root = self.root_class(base);
        let found = self.trait_for(base).or_else(|| self.trait_for(root));
        found.map_or_else(|| format!("{}Like", last_name(root)), String::from)
    }

    fn trait_for(&self, base: &str) -> Option<&'a str> {
        let subclasses: Vec<&str> = self
            .types()
            .filter(|ty| self.path_to_base(ty, base).is_some())
            .collect();
        let fits = |name: &&str| {
            let is_lent = self.accessors(name).iter().any(|found| found.base == base);
            let covers_all = self.implements(base, name)
                || subclasses.iter().all(|ty| self.implements(ty, name));
            is_lent || covers_all && self.common_bases(name).contains(&base)
        };
        let traits = self.outline.traits();
        let traits = traits.map(|(id, _)| self.index.trait_label(id));
        traits
            .filter(fits)
            .min_by_key(|name| self.supertraits(name).len())
    }
}

impl<'a> Case<'a> {
    /// The learner's traits by which one value is known, if it is a `dyn`, a type parameter or `Self`.
    pub fn known_by(&self, ty: &Ty) -> Vec<&'a str> {
        let Declared { outline, index, .. } = self.outline;
        if !is_reachable(ty) {
            return Vec::new();
        }
        let parameter = self.function().and_then(|function| {
            let written = syn::parse_str(&ty.name).ok()?;
            Some(function.context.ty(&outline.names, &written))
        });
        let mut ids = ty.target.traits().to_vec();
        if ids.is_empty() {
            ids.extend(parameter.iter().flat_map(|ty| ty.target.traits()));
        }
        if ids.is_empty() && ty.is_dyn {
            ids.extend(self.outline.trait_id(&ty.name));
        }
        ids.into_iter().map(|id| index.trait_label(id)).collect()
    }

    /// The pointers whose `new` is called around the error, the nearest first.
    pub fn pointers_around(&self) -> Vec<&'a str> {
        let calls = self.place.around().iter();
        calls
            .map_while(|call| match call.before()[..] {
                [
                    ..,
                    name @ ("Box" | "Rc" | "Arc" | "RefCell" | "Mutex"),
                    ":",
                    ":",
                    "new",
                ] => Some(name),
                _ => None,
            })
            .collect()
    }

    /// Whether the error is at a whole item of a list, which may be inside `Box::new` and the like.
    pub fn is_at_an_item(&self) -> bool {
        let outside = self.place.around().get(self.pointers_around().len());
        self.says("... which causes") || outside.is_some_and(Statement::fills_a_list)
    }

    /// Whether the error is at the value after `..` in a struct's literal.
    pub fn is_at_a_struct_update(&self) -> bool {
        matches!(self.place.before()[..], [".", "."] | [.., ",", ".", "."])
    }
}

fn has_a_word_of(name: &str, words: &[&str]) -> bool {
    name.split('_').any(|word| words.contains(&word))
}

/// Whether a `.` after a value of this type reaches the object.
pub fn is_reachable(ty: &Ty) -> bool {
    let needs_a_call = ["RefCell", "Mutex", "RwLock", "Cell", "Weak"];
    ty.is_single() && !needs_a_call.iter().any(|wrapper| ty.is_in(wrapper))
}

/// Whether a method uses `self` for more than its fields, and so may reach an override.
pub fn may_reach_an_override(method: &Function) -> bool {
    fn uses_self(tokens: TokenStream) -> bool {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        (0..tokens.len()).any(|at| match &tokens[at..] {
            [TokenTree::Group(group), ..] => uses_self(group.stream()),
            [TokenTree::Ident(word), rest @ ..] if word == "self" => match rest {
                [_, _, TokenTree::Group(next), ..] if next.to_string().starts_with('(') => true,
                [TokenTree::Punct(dot), ..] => dot.as_char() != '.',
                _ => true,
            },
            _ => false,
        })
    }
    uses_self(method.body.to_token_stream())
}
