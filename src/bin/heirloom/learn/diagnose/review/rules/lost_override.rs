//! A type that forwards to what it holds, and leaves out a method that the held type overrides.

use quote::ToTokens;
use syn::spanned::Spanned;

use super::{Call, Classes, Flow, FunctionId, Lesson, Owner, Site, TraitId, Warning, trait_of};
use crate::learn::diagnose::review::words;
use crate::learn::outline::{Detail, Impl, Origin, Target, TypeId, reachable};

pub fn recognise(classes: &Classes, flow: &Flow, call: &Call) -> Option<Warning> {
    let of_trait = trait_of(classes.outline, call.runs)?;
    match classes.outline[call.runs].owner {
        Owner::Trait(_) => in_a_holder(classes, flow, call, of_trait),
        _ => in_a_box(classes, call, of_trait),
    }
}

/// A subclass, a decorator, or an enum with a variant for each type.
fn in_a_holder(classes: &Classes, flow: &Flow, call: &Call, of_trait: TraitId) -> Option<Warning> {
    let (outline, ty) = (classes.outline, call.receiver.ty);
    let method = &outline[call.runs].name;
    let impl_for = |ty| {
        outline
            .impls_of(ty)
            .find(|block| block.trait_id() == Some(of_trait))
    };
    let held_by = |ty: TypeId| {
        let places: Vec<usize> = match impl_for(ty) {
            Some(block) if outline[ty].is_enum && forwards_any(classes, block) => {
                (0..outline[ty].fields.len()).collect()
            }
            _ => classes.base_field(ty).into_iter().collect(),
        };
        places
            .into_iter()
            .flat_map(move |place| flow.types_in(ty, place))
    };
    let lost = reachable(ty, held_by).into_iter().find_map(|held| {
        let own = outline.find(&impl_for(held)?.methods, method)?;
        classes.overrides(held, own, call.runs).then_some(own)
    })?;

    // The default may itself ask the base, through an accessor.
    if flow
        .calls_from(call.runs)
        .any(|inner| inner.runs == lost && inner.receiver.is_super)
    {
        return None;
    }

    let arguments = words::parameters(&outline[call.runs]).join(", ");
    let body = match classes
        .base_field(ty)
        .map(|place| &outline[ty].fields[place])
    {
        Some(base) => {
            let is_changed = outline[call.runs]
                .signature
                .receiver()?
                .mutability
                .is_some();
            let opened = match (base.ty.is_in("RefCell"), is_changed) {
                (true, true) => ".borrow_mut()",
                (true, false) => ".borrow()",
                (false, _) => "",
            };
            format!(
                "the body `self.{}{opened}.{method}({arguments})`",
                base.name
            )
        }
        None => format!("a `match` that calls `{method}` on each variant's value"),
    };
    Some(warn(classes, call, impl_for(ty)?, (call.runs, lost), &body))
}

/// `impl Trait for Box<dyn Trait>`, whose methods are found before those of the object in the box.
fn in_a_box(classes: &Classes, call: &Call, of_trait: TraitId) -> Option<Warning> {
    let outline = classes.outline;
    let method = &outline[call.runs].name;
    let default = outline.find(&outline[of_trait].methods, method)?;
    let mut impls = outline[of_trait].impls.iter().map(|&id| &outline[id]);
    let block = impls
        .find(|block| block.ty.target == Target::Dyn(of_trait) && block.ty.wrappers == ["Box"])?;
    let is_lost = call.receiver.known_as.is_some()
        && forwards_any(classes, block)
        && classes.body_in(block, method) == Some(default)
        && classes.overrides(call.receiver.ty, call.runs, default);
    let arguments = words::parameters(&outline[default]).join(", ");
    let body = format!("the body `(**self).{method}({arguments})`");
    is_lost.then(|| warn(classes, call, block, (default, call.runs), &body))
}

fn forwards_any(classes: &Classes, block: &Impl) -> bool {
    let mut methods = block.methods.iter().map(|&id| &classes.outline[id]);
    block.origin == Origin::Source && methods.any(|method| classes.outline.forwards(method))
}

fn warn(
    classes: &Classes,
    call: &Call,
    block: &Impl,
    (default, lost): (FunctionId, FunctionId),
    body: &str,
) -> Warning {
    let outline = classes.outline;
    let ty = outline.spell(block.scope, &block.written, Detail::Name);
    let method = &outline[default].name;
    let of_trait = block
        .of_trait
        .as_ref()
        .map_or("", |of_trait| &of_trait.name);
    Warning {
        page: "lost-override",
        message: format!(
            "`{ty}` leaves out `{method}`, so it runs the default `{}`, where Python or Java would run `{}`",
            classes.name_of(default),
            classes.name_of(lost)
        ),
        site: Site::new(block.scope, block.written.to_token_stream().span()),
        call: call.site,
        lesson: Lesson {
            about: format!("{ty}::{method}"),
            habit: "In Python and Java, a subclass inherits the overrides of its base.",
            why: "An `impl` that leaves out a method gets the trait's default. Rust does not look \
                  for the method in a value that the type holds.",
            write: format!("Add `{method}` to `impl {of_trait} for {ty}`, with {body}."),
        },
    }
}
