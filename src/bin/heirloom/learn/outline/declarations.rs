//! Turns parsed items into an outline's types, traits, impls and functions.

use std::collections::HashMap;

use proc_macro2::LineColumn;
use quote::ToTokens;
use syn::{Data, ImplItem, TraitItem};

use super::modules::Modules;
use super::ty::{arguments, bound_paths};
use super::*;

struct Builder {
    outline: Outline,
    inner_scopes: HashMap<(usize, LineColumn), ScopeId>,
    /// The type parameters of each type.
    parameters: Vec<Vec<String>>,
}

pub fn outline(modules: Modules) -> Outline {
    let mut builder = Builder {
        outline: Outline {
            files: modules.files,
            problems: modules.problems,
            names: modules.names,
            ..Outline::default()
        },
        inner_scopes: modules.inner_scopes,
        parameters: Vec::new(),
    };
    // These come before the methods, because `Names` already has their ids.
    for (scope, item) in modules.functions {
        let context = TypeContext::new(scope);
        builder.add_function(
            Owner::Module,
            &context,
            &item.attrs,
            item.sig,
            Some(*item.block),
        );
    }
    for (scope, item) in &modules.types {
        builder.add_type(*scope, item);
    }
    let mut trait_attributes = Vec::new();
    for (scope, mut item) in modules.traits {
        trait_attributes.push(std::mem::take(&mut item.attrs));
        builder.add_trait(scope, item);
    }
    for (scope, item) in modules.impls {
        builder.add_impl(scope, item);
    }

    let mut outline = builder.outline;
    for below in (0..outline.traits.len()).map(TraitId) {
        for above in outline[below].supertraits.clone() {
            if let Some(above) = above.id {
                outline.traits[above.0].subtraits.push(below);
            }
        }
    }
    macros::add_from_attributes(&mut outline, &modules.types, &trait_attributes);
    macros::add_from_calls(&mut outline, &modules.macros);
    outline
}

impl Outline {
    pub(super) fn push_impl(&mut self, block: Impl) {
        let id = ImplId(self.impls.len());
        if let Some(ty) = block.ty.type_id().filter(|_| block.ty.wrappers.is_empty()) {
            self.types[ty.0].impls.push(id);
        }
        if let Some(of_trait) = block.trait_id() {
            self.traits[of_trait.0].impls.push(id);
        }
        self.impls.push(block);
    }
}

impl Builder {
    fn add_type(&mut self, scope: ScopeId, item: &syn::DeriveInput) {
        let names = &self.outline.names;
        let context = TypeContext::new(scope).with_generics(names, &item.generics);
        let name = item.ident.to_string();
        let id = TypeId(self.outline.types.len());
        let context = context.with_parameter("Self", Ty::named(name.clone(), Target::Type(id)));
        let field = |name: String, variant: Option<&syn::Ident>, ty: &syn::Type| {
            let mut holds = Vec::new();
            for part in context.all_in(names, ty) {
                if part.target != Target::Other && !holds.contains(&part.target) {
                    holds.push(part.target);
                }
            }
            Field {
                name,
                variant: variant.map(ToString::to_string),
                written: ty.to_token_stream(),
                ty: context.ty(names, ty),
                holds,
            }
        };
        let fields_of = |fields: &syn::Fields, variant: Option<&syn::Ident>| -> Vec<Field> {
            let members = fields
                .members()
                .map(|member| member.to_token_stream().to_string());
            members
                .zip(fields)
                .map(|(name, found)| field(name, variant, &found.ty))
                .collect()
        };
        let is_dispatched = !attributes::all_arguments(&item.attrs, "enum_dispatch").is_empty();
        let fields_of_variant = |variant: &syn::Variant| {
            let name = &variant.ident;
            if is_dispatched && variant.fields.is_empty() {
                // enum_dispatch reads `Avio` as `Avio(Avio)`.
                vec![field("0".to_owned(), Some(name), &syn::parse_quote!(#name))]
            } else {
                fields_of(&variant.fields, Some(name))
            }
        };
        let fields = match &item.data {
            Data::Struct(data) => fields_of(&data.fields, None),
            Data::Enum(data) => data.variants.iter().flat_map(fields_of_variant).collect(),
            Data::Union(_) => Vec::new(),
        };

        let derives = attributes::all_arguments(&item.attrs, "derive").into_iter();
        let parameters = item.generics.type_params();
        self.parameters
            .push(parameters.map(|found| found.ident.to_string()).collect());
        self.index(&name, Definition::Type(id));
        self.outline.types.push(Type {
            name,
            scope,
            is_enum: matches!(item.data, Data::Enum(_)),
            fields,
            derives: derives.flat_map(attributes::words).collect(),
            impls: Vec::new(),
        });
    }

    fn add_trait(&mut self, scope: ScopeId, item: syn::ItemTrait) {
        let id = TraitId(self.outline.traits.len());
        let context = TypeContext::new(scope)
            .with_generics(&self.outline.names, &item.generics)
            .with_parameter(
                "Self",
                Ty::named("Self".to_owned(), Target::Generic(vec![id])),
            );

        let mut above: Vec<&syn::Path> = bound_paths(&item.supertraits).collect();
        for predicate in item
            .generics
            .where_clause
            .iter()
            .flat_map(|clause| &clause.predicates)
        {
            if let syn::WherePredicate::Type(predicate) = predicate
                && matches!(&predicate.bounded_ty, syn::Type::Path(ty) if ty.path.is_ident("Self"))
            {
                above.extend(bound_paths(&predicate.bounds));
            }
        }
        let supertraits = above
            .iter()
            .map(|path| self.trait_name(&context, path))
            .collect();

        let mut methods = Vec::new();
        for member in item.items {
            if let TraitItem::Fn(method) = member {
                let owner = Owner::Trait(id);
                methods.push(self.add_function(
                    owner,
                    &context,
                    &method.attrs,
                    method.sig,
                    method.default,
                ));
            }
        }
        let name = item.ident.to_string();
        self.index(&name, Definition::Trait(id));
        self.outline.traits.push(Trait {
            name,
            scope,
            position: item.ident.span().start(),
            supertraits,
            subtraits: Vec::new(),
            methods,
            impls: Vec::new(),
            macros: Vec::new(),
        });
    }

    fn add_impl(&mut self, scope: ScopeId, item: syn::ItemImpl) {
        let context = TypeContext::new(scope).with_generics(&self.outline.names, &item.generics);
        let ty = context.ty(&self.outline.names, &item.self_ty);
        let of_trait = match &item.trait_ {
            Some((Some(_negation), ..)) => return,
            Some((None, path, _)) => Some(self.trait_name(&context, path)),
            None => None,
        };
        self.learn_bounds(&context, &ty, &item.self_ty);

        let context = context.with_parameter("Self", ty.clone());
        let owner = Owner::Impl(ImplId(self.outline.impls.len()));
        let mut is_whole = !item.attrs.iter().any(attributes::may_write_code);
        let mut methods = Vec::new();
        for member in item.items {
            match member {
                ImplItem::Fn(method) => {
                    methods.push(self.add_function(
                        owner,
                        &context,
                        &method.attrs,
                        method.sig,
                        Some(method.block),
                    ));
                }
                ImplItem::Const(_) | ImplItem::Type(_) => {}
                _ => is_whole = false,
            }
        }
        self.outline.push_impl(Impl {
            scope,
            ty,
            written: item.self_ty.to_token_stream(),
            of_trait,
            methods,
            origin: if is_whole {
                Origin::Source
            } else {
                Origin::Unknown
            },
        });
    }

    /// `struct Logged<P>` says nothing of `P`. It is `impl<P: Plane> Logged<P>` that holds a plane.
    fn learn_bounds(&mut self, context: &TypeContext, ty: &Ty, written: &syn::Type) {
        let (Some(id), syn::Type::Path(written), []) = (ty.type_id(), written, &ty.wrappers[..])
        else {
            return;
        };
        for (parameter, argument) in self.parameters[id.0].iter().zip(arguments(&written.path)) {
            let argument = context.ty(&self.outline.names, argument);
            for field in &mut self.outline.types[id.0].fields {
                if field.ty.name == *parameter && matches!(field.ty.target, Target::Generic(_)) {
                    let bounds = argument.target.traits().iter();
                    field
                        .holds
                        .extend(bounds.map(|&bound| Target::Generic(vec![bound])));
                }
            }
        }
    }

    fn add_function(
        &mut self,
        owner: Owner,
        outer: &TypeContext,
        attributes: &[syn::Attribute],
        signature: syn::Signature,
        body: Option<syn::Block>,
    ) -> FunctionId {
        let names = &self.outline.names;
        let mut context = outer.clone().with_generics(names, &signature.generics);
        let place = (names[outer.scope].file, signature.ident.span().start());
        context.scope = *self.inner_scopes.get(&place).unwrap_or(&outer.scope);
        self.outline.functions.push(Function {
            name: signature.ident.to_string(),
            owner,
            signature,
            body,
            conditions: attributes::conditions(attributes),
            context,
        });
        FunctionId(self.outline.functions.len() - 1)
    }

    fn trait_name(&self, context: &TypeContext, path: &syn::Path) -> TraitName {
        let mut segments = segments(path);
        TraitName {
            id: context.trait_id(&self.outline.names, &segments),
            name: segments.pop().unwrap_or_default(),
            written: path.to_token_stream(),
        }
    }

    fn index(&mut self, name: &str, definition: Definition) {
        self.outline
            .by_name
            .entry(name.to_owned())
            .or_default()
            .push(definition);
    }
}
