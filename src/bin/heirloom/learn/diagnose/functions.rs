//! Finds the learner's functions, and reads their signatures.

use quote::ToTokens;

use super::case::Case;
use super::declared::Declared;
use super::text::last_name;
use crate::learn::outline::{Detail, Function};

impl<'a> Case<'a> {
    /// The function that the message points into.
    pub fn function(&self) -> Option<&'a Function> {
        let (name, start) = (self.place.name_of("fn")?, self.place.start_of_name("fn")?);
        let names = &self.outline.outline.names;
        self.outline.functions_called(name).find(|function| {
            names[function.context.scope].file == names[self.outline.scope].file
                && function.signature.ident.span().start() == start
        })
    }

    /// The same, unless it is `__init__`, which has a lesson of its own.
    pub fn function_unless_init(&self) -> Option<&'a Function> {
        self.function()
            .filter(|function| function.name != "__init__")
    }
}

impl<'a> Declared<'a> {
    pub fn functions(&self) -> impl Iterator<Item = &'a Function> + use<'a> {
        self.outline.functions().map(|(_, function)| function)
    }

    pub fn functions_called<'b>(
        &self,
        name: &'b str,
    ) -> impl Iterator<Item = &'a Function> + use<'a, 'b> {
        self.functions()
            .filter(move |function| function.name == name)
    }

    /// The functions of a trait, or those that a type has by itself or from the learner's traits.
    pub fn functions_of(&self, name: &str) -> impl Iterator<Item = &'a Function> + use<'a> {
        let outline = self.outline;
        let own = self.impls(name).filter(|block| block.of_trait.is_none());
        let traits = self.impls(name).filter_map(|block| block.trait_id());
        let above = self
            .trait_id(name)
            .into_iter()
            .flat_map(|id| outline.supertraits(id));
        let traits = traits.chain(self.trait_id(name)).chain(above);
        let ids = own
            .flat_map(|block| &block.methods)
            .chain(traits.flat_map(|id| &outline[id].methods));
        ids.map(|&id| &outline[id])
    }

    /// The method as one of the type's own `impl` blocks has it, or as a trait declares it.
    pub fn written_method(&self, owner: &str, method: &str) -> Option<&'a Function> {
        let outline = self.outline;
        let declared = self.trait_id(owner).map(|id| &outline[id].methods);
        let mut lists = self
            .impls(owner)
            .map(|block| &block.methods)
            .chain(declared);
        lists.find_map(|methods| Some(&outline[outline.find(methods, method)?]))
    }

    /// That method, or else the one that a type has from a trait, or a trait from a supertrait.
    pub fn written_or_inherited_method(&self, owner: &str, method: &str) -> Option<&'a Function> {
        let traits = self.traits_of(owner).chain(self.supertraits(owner));
        let mut traits = traits.filter(|name| self.is_trait(name));
        self.written_method(owner, method)
            .or_else(|| traits.find_map(|name| self.written_method(name, method)))
    }

    pub fn has_method(&self, ty: &str, method: &str) -> bool {
        self.is_type(ty) && self.written_or_inherited_method(ty, method).is_some()
    }

    /// Whether the trait itself declares the method.
    pub fn declares(&self, name: &str, method: &str) -> bool {
        self.is_trait(name) && self.written_method(name, method).is_some()
    }

    pub fn has_default(&self, name: &str, method: &str) -> bool {
        let found = self.written_method(name, method);
        self.is_trait(name) && found.is_some_and(|method| method.body.is_some())
    }

    /// Whether some type defines the function at the end of this path twice.
    pub fn is_overloaded(&self, path: &str) -> bool {
        self.index.overloaded.contains(last_name(path))
    }

    /// Whether `impl name for ty` has a method that the trait lacks, spelt much like this one.
    pub fn has_a_near_miss(&self, ty: &str, name: &str, method: &str) -> bool {
        let impls = self
            .impls(ty)
            .filter(|block| block.trait_id() == self.trait_id(name));
        let written = impls
            .flat_map(|block| &block.methods)
            .map(|&id| &self.outline[id].name);
        let mut extra = written.filter(|written| !self.declares(name, written));
        extra.any(|extra| strsim::damerau_levenshtein(&extra.to_lowercase(), method) <= 2)
    }

    /// The type that a function returns, as the learner wrote it.
    pub fn written_result(&self, function: &Function) -> String {
        let Some(ty) = return_type(function) else {
            return "()".to_owned();
        };
        self.outline
            .spell(function.context.scope, &ty.to_token_stream(), Detail::Name)
    }
}

pub fn return_type(function: &Function) -> Option<&syn::Type> {
    match &function.signature.output {
        syn::ReturnType::Type(_, ty) => Some(ty),
        syn::ReturnType::Default => None,
    }
}

/// Whether a method takes `&mut self` or `mut self`.
pub fn has_mut_self(method: &Function) -> bool {
    let receiver = method.signature.receiver();
    receiver.is_some_and(|receiver| receiver.mutability.is_some())
}

pub fn name_of(parameter: &syn::PatType) -> Option<String> {
    match &*parameter.pat {
        syn::Pat::Ident(name) => Some(name.ident.to_string()),
        _ => None,
    }
}

/// The field that a method returns, if it does nothing else.
pub fn returned_field(method: &Function) -> Option<String> {
    let syn::Expr::Field(field) = last_value(method)? else {
        return None;
    };
    match (&*field.base, &field.member) {
        (base, syn::Member::Named(name))
            if is_self(base) && method.body.as_ref()?.stmts.len() == 1 =>
        {
            Some(name.to_string())
        }
        _ => None,
    }
}

pub fn returns_self(method: &Function) -> bool {
    last_value(method).is_some_and(is_self)
}

fn is_self(expression: &syn::Expr) -> bool {
    matches!(expression, syn::Expr::Path(path) if path.path.is_ident("self"))
}

fn last_value(function: &Function) -> Option<&syn::Expr> {
    match function.body.as_ref()?.stmts.last()? {
        syn::Stmt::Expr(syn::Expr::Return(returned), _) => returned.expr.as_deref(),
        syn::Stmt::Expr(value, None) => Some(value),
        _ => None,
    }
}
