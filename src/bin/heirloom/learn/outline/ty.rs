//! A type, cut down to what is inside and what is around it.

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{GenericArgument, Path, PathArguments, Token, Type, TypeParamBound, WherePredicate};

use super::{Definition, Names, Namespace, ScopeId, TraitId, TypeId};

const POINTERS: [&str; 13] = [
    "&",
    "Box",
    "Rc",
    "Arc",
    "Weak",
    "Pin",
    "RefCell",
    "Ref",
    "RefMut",
    "Mutex",
    "MutexGuard",
    "RwLock",
    "Cell",
];
const LISTS: [&str; 9] = [
    "[]",
    "Vec",
    "VecDeque",
    "LinkedList",
    "BinaryHeap",
    "HashSet",
    "BTreeSet",
    "HashMap",
    "BTreeMap",
];

/// An alias that leads through more aliases than this is taken to lead back to itself.
const MOST_ALIASES: usize = 16;

/// `Vec<Box<dyn Plane>>` is the `dyn` type named `Plane`, wrapped in `Vec` and `Box`.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Ty {
    /// Without its module's path. It is empty for a tuple and the like.
    pub name: String,
    pub is_dyn: bool,
    pub target: Target,
    /// The outermost first. A reference is `&`, and a slice or an array is `[]`.
    pub wrappers: Vec<String>,
}

/// Which of the learner's items is inside a type.
#[derive(Debug, Default, Clone, PartialEq)]
pub enum Target {
    Type(TypeId),
    Dyn(TraitId),
    /// A type parameter, `impl Trait`, or `Self` in a trait, with the learner's traits that bound it.
    Generic(Vec<TraitId>),
    #[default]
    Other,
}

/// All that decides what a type's name means.
#[derive(Default, Clone)]
pub struct TypeContext {
    pub scope: ScopeId,
    /// What `Self` and each type parameter stand for.
    parameters: Vec<(String, Ty)>,
    aliases_followed: usize,
}

impl Ty {
    pub fn is_in(&self, wrapper: &str) -> bool {
        self.wrappers.iter().any(|known| known == wrapper)
    }

    /// Whether this is one value, perhaps behind pointers, and not a list or an `Option`.
    pub fn is_single(&self) -> bool {
        let mut wrappers = self.wrappers.iter();
        wrappers.all(|wrapper| POINTERS.contains(&wrapper.as_str()))
    }

    pub fn is_a_list(&self) -> bool {
        LISTS.iter().any(|list| self.is_in(list))
    }

    /// The learner's struct or enum that is inside.
    pub fn type_id(&self) -> Option<TypeId> {
        match self.target {
            Target::Type(id) => Some(id),
            _ => None,
        }
    }

    pub(super) fn named(name: String, target: Target) -> Self {
        Self {
            name,
            target,
            ..Self::default()
        }
    }

    fn inside(mut self, wrapper: &str) -> Self {
        self.wrappers.insert(0, wrapper.to_owned());
        self
    }
}

impl Target {
    /// The traits by which a value is known, if its own type is not.
    pub fn traits(&self) -> &[TraitId] {
        match self {
            Self::Dyn(id) => std::slice::from_ref(id),
            Self::Generic(bounds) => bounds,
            _ => &[],
        }
    }
}

impl TypeContext {
    pub fn new(scope: ScopeId) -> Self {
        Self {
            scope,
            ..Self::default()
        }
    }

    pub(super) fn with_parameter(mut self, name: &str, ty: Ty) -> Self {
        self.parameters.push((name.to_owned(), ty));
        self
    }

    pub(super) fn with_generics(mut self, names: &Names, generics: &syn::Generics) -> Self {
        for parameter in generics.type_params() {
            let mut bounds = self.local_traits(names, &parameter.bounds);
            for predicate in generics
                .where_clause
                .iter()
                .flat_map(|clause| &clause.predicates)
            {
                if let WherePredicate::Type(predicate) = predicate
                    && matches!(&predicate.bounded_ty, Type::Path(ty) if ty.path.is_ident(&parameter.ident))
                {
                    bounds.extend(self.local_traits(names, &predicate.bounds));
                }
            }
            let name = parameter.ident.to_string();
            let ty = Ty::named(name.clone(), Target::Generic(bounds));
            self.parameters.push((name, ty));
        }
        self
    }

    pub fn ty(&self, names: &Names, ty: &Type) -> Ty {
        match ty {
            Type::Reference(reference) => self.ty(names, &reference.elem).inside("&"),
            Type::Slice(slice) => self.ty(names, &slice.elem).inside("[]"),
            Type::Array(array) => self.ty(names, &array.elem).inside("[]"),
            Type::Paren(inner) => self.ty(names, &inner.elem),
            Type::ImplTrait(opaque) => {
                let bounds = self.local_traits(names, &opaque.bounds);
                Ty::named(String::new(), Target::Generic(bounds))
            }
            Type::TraitObject(object) => {
                let first = bound_paths(&object.bounds).next().map(segments);
                let local = self.local_traits(names, &object.bounds);
                Ty {
                    name: first.and_then(|mut path| path.pop()).unwrap_or_default(),
                    is_dyn: true,
                    target: local.first().map_or(Target::Other, |&id| Target::Dyn(id)),
                    wrappers: Vec::new(),
                }
            }
            Type::Path(ty) if ty.qself.is_none() => {
                self.path(names, &segments(&ty.path), &arguments(&ty.path))
            }
            _ => Ty::default(),
        }
    }

    /// The type that a path names, given what stands between its `<` and `>`.
    pub fn path(&self, names: &Names, path: &[String], arguments: &[&Type]) -> Ty {
        let name = path.last().cloned().unwrap_or_default();
        let mut parameters = self.parameters.iter().rev();
        if let Some((_, ty)) = parameters.find(|(known, _)| path == std::slice::from_ref(known)) {
            return ty.clone();
        }
        match names.resolve(self.scope, path, Namespace::Types) {
            Some(Definition::Type(id)) => Ty::named(name, Target::Type(id)),
            Some(Definition::Alias(number)) if self.aliases_followed < MOST_ALIASES => {
                let (scope, alias) = &names.aliases[number];
                let mut inner = Self::new(*scope);
                inner.aliases_followed = self.aliases_followed + 1;
                for (parameter, argument) in alias.generics.type_params().zip(arguments) {
                    inner = inner
                        .with_parameter(&parameter.ident.to_string(), self.ty(names, argument));
                }
                inner.ty(names, &alias.ty)
            }
            _ => {
                let mut wrappers = POINTERS.iter().chain(&LISTS).chain(&["Option"]);
                match arguments.last() {
                    Some(inner) if wrappers.any(|wrapper| *wrapper == name) => {
                        self.ty(names, inner).inside(&name)
                    }
                    _ => Ty::named(name, Target::Other),
                }
            }
        }
    }

    pub fn trait_id(&self, names: &Names, path: &[String]) -> Option<TraitId> {
        match names.resolve(self.scope, path, Namespace::Types)? {
            Definition::Trait(id) => Some(id),
            _ => None,
        }
    }

    /// The type itself, and each type that is written inside it.
    pub fn all_in(&self, names: &Names, ty: &Type) -> Vec<Ty> {
        let mut parts = Parts(Vec::new());
        parts.visit_type(ty);
        parts.0.iter().map(|part| self.ty(names, part)).collect()
    }

    fn local_traits(&self, names: &Names, bounds: &Bounds) -> Vec<TraitId> {
        let paths = bound_paths(bounds).map(segments);
        paths
            .filter_map(|path| self.trait_id(names, &path))
            .collect()
    }
}

type Bounds = Punctuated<TypeParamBound, Token![+]>;

struct Parts<'a>(Vec<&'a Type>);

impl<'a> Visit<'a> for Parts<'a> {
    fn visit_type(&mut self, ty: &'a Type) {
        self.0.push(ty);
        // A callback's signature names types that the callback does not hold.
        if !matches!(ty, Type::TraitObject(_) | Type::BareFn(_)) {
            visit::visit_type(self, ty);
        }
    }
}

pub fn segments(path: &Path) -> Vec<String> {
    let segments = path.segments.iter();
    segments.map(|segment| segment.ident.to_string()).collect()
}

pub(super) fn bound_paths(bounds: &Bounds) -> impl Iterator<Item = &Path> {
    bounds.iter().filter_map(|bound| match bound {
        TypeParamBound::Trait(bound) => Some(&bound.path),
        _ => None,
    })
}

/// The types between the last `<` and `>` of a path.
pub(super) fn arguments(path: &Path) -> Vec<&Type> {
    let Some(PathArguments::AngleBracketed(list)) =
        path.segments.last().map(|last| &last.arguments)
    else {
        return Vec::new();
    };
    let types = list.args.iter().filter_map(|argument| match argument {
        GenericArgument::Type(ty) => Some(ty),
        _ => None,
    });
    types.collect()
}

#[cfg(test)]
mod tests {
    use crate::learn::outline::Outline;

    #[test]
    fn wrappers_are_peeled_from_the_outside() {
        let outline = Outline::of_text(
            "struct Fleet<T>(T); struct S(&mut Vec<Box<(dyn planes::Plane + 'static)>>, Fleet<u8>);",
        );
        let fields = &outline.types().last().unwrap().1.fields;
        let ty = &fields[0].ty;
        assert_eq!(
            (&*ty.name, ty.is_dyn, ty.is_single()),
            ("Plane", true, false)
        );
        assert_eq!(ty.wrappers, ["&", "Vec", "Box"]);
        assert_eq!(fields[1].ty.name, "Fleet");
    }
}
