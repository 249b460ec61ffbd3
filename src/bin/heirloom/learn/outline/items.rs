//! What an outline holds. Items refer to each other by id, which is an index into the outline.

use std::ops::Index;

use proc_macro2::{LineColumn, TokenStream};

use super::{Outline, ScopeId, Target, Ty, TypeContext};

macro_rules! id {
    ($id:ident, $item:ident, $list:ident) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub(super) usize);

        impl Index<$id> for Outline {
            type Output = $item;

            fn index(&self, id: $id) -> &$item {
                &self.$list[id.0]
            }
        }

        impl Outline {
            /// In the order of the source.
            pub fn $list(&self) -> impl Iterator<Item = ($id, &$item)> {
                (0..).map($id).zip(&self.$list)
            }
        }
    };
}

id!(TypeId, Type, types);
id!(TraitId, Trait, traits);
id!(ImplId, Impl, impls);
id!(FunctionId, Function, functions);

/// A struct or an enum.
pub struct Type {
    pub name: String,
    pub scope: ScopeId,
    pub is_enum: bool,
    /// An enum has those of all its variants.
    pub fields: Vec<Field>,
    pub derives: Vec<String>,
    /// Those for the type itself, and not for a pointer to it or a list of it.
    pub impls: Vec<ImplId>,
}

pub struct Field {
    /// A number, in a tuple struct.
    pub name: String,
    pub variant: Option<String>,
    pub written: TokenStream,
    pub ty: Ty,
    /// Each of the learner's types and traits that the field's type names.
    pub holds: Vec<Target>,
}

pub struct Trait {
    pub name: String,
    pub scope: ScopeId,
    pub position: LineColumn,
    pub supertraits: Vec<TraitName>,
    /// The traits that name this one as a supertrait.
    pub subtraits: Vec<TraitId>,
    pub methods: Vec<FunctionId>,
    pub impls: Vec<ImplId>,
    /// The macros that may implement it.
    pub macros: Vec<String>,
}

#[derive(Clone)]
pub struct TraitName {
    /// Without its module's path, or its arguments.
    pub name: String,
    /// `None` for a trait of std, or of another crate that is not local.
    pub id: Option<TraitId>,
    pub written: TokenStream,
}

pub struct Impl {
    pub scope: ScopeId,
    pub ty: Ty,
    pub written: TokenStream,
    pub of_trait: Option<TraitName>,
    pub methods: Vec<FunctionId>,
    pub origin: Origin,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Origin {
    /// All its methods are there to read.
    Source,
    EnumDispatch,
    /// A macro may add methods or write the whole `impl`, or its body does not parse.
    Unknown,
}

pub struct Function {
    pub name: String,
    pub owner: Owner,
    pub signature: syn::Signature,
    /// `None` for a trait's required method.
    pub body: Option<syn::Block>,
    /// Its `#[cfg]` attributes, as text.
    pub conditions: Vec<String>,
    pub context: TypeContext,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Owner {
    Module,
    Trait(TraitId),
    Impl(ImplId),
}

impl Type {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

impl Impl {
    pub fn trait_id(&self) -> Option<TraitId> {
        self.of_trait.as_ref()?.id
    }

    pub fn is_of(&self, trait_name: &str) -> bool {
        let of_trait = self.of_trait.as_ref();
        of_trait.is_some_and(|of_trait| of_trait.name == trait_name)
    }
}

impl Function {
    pub fn takes_self(&self) -> bool {
        self.signature.receiver().is_some()
    }

    /// Those other than `self`.
    pub fn parameters(&self) -> impl Iterator<Item = &syn::PatType> {
        let inputs = self.signature.inputs.iter();
        inputs.filter_map(|input| match input {
            syn::FnArg::Typed(parameter) => Some(parameter),
            syn::FnArg::Receiver(_) => None,
        })
    }
}
