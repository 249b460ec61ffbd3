//! Advice that several rules give, so that they all lead to one design: the base's fields are in a
//! struct that each subclass holds, and its methods are the default methods of a trait.

use super::hierarchy::may_reach_an_override;
use crate::learn::diagnose::case::Case;
use crate::learn::diagnose::declared::Declared;
use crate::learn::diagnose::evidence::classes::is_a_constructor;
use crate::learn::diagnose::functions::name_of;
use crate::learn::diagnose::text::last_name;
use crate::learn::outline::{Function, Ty};

/// The two methods by which a trait reaches the fields.
pub fn accessor_signatures(base: &str) -> String {
    format!("`fn base(&self) -> &{base}` and `fn base_mut(&mut self) -> &mut {base}`")
}

/// The struct whose methods are the trait's defaults: `base`, unless the trait is for more types.
pub fn top_of_the_trait<'a>(outline: Declared<'a>, name: &str, base: &'a str) -> &'a str {
    if outline.common_bases(name).contains(&base) {
        base
    } else {
        outline.root_class(base)
    }
}

/// How the trait reaches the fields of the base, with what it still lacks for that.
pub fn reach_the_fields(outline: Declared, name: &str, base: &str) -> String {
    let base = top_of_the_trait(outline, name, base);
    let accessors = outline.accessors(name);
    let signatures = accessor_signatures(base);
    match accessors.iter().find(|found| found.base == base) {
        Some(found) => format!("`{name}` reaches the fields through `{}()`.", found.name),
        None => format!("To reach the fields, let `{name}` require {signatures}."),
    }
}

/// Makes a method of the base's struct one that subclasses inherit, and can override.
pub fn make_a_default(outline: Declared, method: &str, base: &str, name: &str) -> String {
    let mut fields = reach_the_fields(outline, name, base);
    let top = top_of_the_trait(outline, name, base);
    if top != base {
        fields += &format!(
            " A subclass of `{base}` with no `{method}` of its own needs a copy of the one in \
             `{base}`."
        );
        if outline.written_method(top, method).is_none() {
            return format!(
                "Declare `{method}` in `{name}`, the one trait for `{top}` and all its subclasses, \
                 with `unimplemented!()` as its default body. Move each struct's version of it \
                 into that struct's `impl {name}`. {fields}"
            );
        }
    }
    let base = top;
    if outline.is_trait(name) {
        format!(
            "Move `{method}` from `{base}` into `{name}` as a default method, and move each \
             override of it into that struct's `impl {name}`. {fields}"
        )
    } else {
        format!(
            "Move `{method}` from `{base}` into a new trait `{name}` as a default method, and \
             write `impl {name}` for `{base}` and for each subclass, with its overrides in that \
             block. {fields}"
        )
    }
}

/// Gives `ty` a trait that its base has. It is `None` if no base of `ty` has to do with the trait.
pub fn inherit_trait(outline: Declared, ty: &str, name: &str) -> Option<String> {
    let accessors = outline.accessors(name);
    let is_lent = |base: &str| accessors.iter().any(|found| found.base == base);
    let mut ancestors = outline.ancestors(ty).into_iter();
    let (path, base) =
        ancestors.find(|(_, base)| outline.implements(base, name) || is_lent(base))?;
    let id = outline.trait_id(name)?;
    let blocks = outline.impls(base);
    let mut written = blocks
        .filter(|block| block.trait_id() == Some(id))
        .flat_map(|block| &block.methods)
        .map(|&method| &outline.outline[method]);

    Some(
        if is_lent(base)
            && written.all(|method| accessors.iter().any(|found| found.name == method.name))
        {
            format!(
                "Write `impl {name} for {ty}` with the overrides of `{ty}`, and let `{}` return a \
             reference to `self.{path}`.",
                accessors[0].name
            )
        } else if outline.implementors(name).all(|other| other == base)
            && outline.ancestors(base).is_empty()
        {
            format!(
                "Move the methods of `impl {name} for {base}` into `{name}` as default methods, and \
             write `impl {name} for {ty}` with the overrides of `{ty}`. {}",
                reach_the_fields(outline, name, base)
            )
        } else {
            format!(
                "Write `impl {name} for {ty}` with the overrides of `{ty}`, and pass every other \
             method of `impl {name} for {base}` on to `self.{path}`. A method that you pass on \
             runs on the `{base}` alone, and misses the overrides of `{ty}`. If it calls one, \
             copy its body instead."
            )
        },
    )
}

/// Turns a type that accepts only the base's struct into one that accepts any subclass.
pub fn accept_any_subclass(case: &Case, ty: &str, expected: &Ty, name: &str) -> Option<String> {
    let (outline, base) = (case.outline, &expected.name);
    let [old] = case.names("`, found ")?;
    let has_a_pointer = expected.wrappers.last().is_some_and(|last| {
        let mut nearest = expected.clone();
        nearest.wrappers = vec![last.clone()];
        nearest.is_single()
    });
    let (_, found) = case.mismatch()?;
    let (new, wrap) = if has_a_pointer || !case.pointers_around().is_empty() {
        (format!("dyn {name}"), "")
    } else if found.wrappers == ["Rc", "RefCell"] {
        let wrap = " Wrap each other value that goes there in `Rc::new(RefCell::new(..))`.";
        (format!("Rc<RefCell<dyn {name}>>"), wrap)
    } else if found.wrappers == ["Rc"] {
        let wrap = " Wrap each other value that goes there in `Rc::new`.";
        (format!("Rc<dyn {name}>"), wrap)
    } else {
        let wrap = " Wrap each value that goes there in `Box::new`.";
        (format!("Box<dyn {name}>"), wrap)
    };
    let (before, after) = old.rsplit_once(base.as_str())?;
    let new = format!("{before}{new}{after}");
    let fields = reach_the_fields(outline, name, base);
    let loss = format!("Passing only the `{base}` inside would lose any override.");
    Some(if ty == name || outline.implements(ty, name) {
        format!(
            "Write `{new}` in place of `{old}` where this type is declared.{wrap} {fields} {loss}"
        )
    } else {
        let top = top_of_the_trait(outline, name, base);
        format!(
            "Write `{new}` in place of `{old}` where this type is declared, with `{name}` as a \
             trait that `{base}` and `{ty}` both implement.{wrap} Move the methods of `{top}` \
             into it as default methods, and each struct's overrides into its `impl {name}`. \
             {fields} {loss}"
        )
    })
}

/// A struct that was used as its base or as a trait of its base, and what to write about it.
pub fn subclass_in_place_of_its_base(case: &Case) -> Option<(String, String)> {
    let outline = case.outline;
    let Some((expected, found)) = case.mismatch() else {
        let (name, ty) = case.lacks().into_iter().next()?;
        let is_its_own_error = case.code() == "E0277" && case.refused_subtrait().is_none();
        let is_missing = outline.is_trait(name) && !outline.implements(&ty.name, name);
        let write = inherit_trait(outline, &ty.name, name)?;
        return (is_its_own_error && is_missing).then_some((ty.name, write));
    };
    let (ty, base) = (found.name, &expected.name);
    if expected.is_dyn {
        let write = inherit_trait(outline, &ty, base)?;
        return (outline.is_trait(base) && !outline.implements(&ty, base)).then_some((ty, write));
    }
    let path = outline.path_to_base(&ty, base)?;
    let shared = outline.shared_trait(&ty, base);
    if case.is_at_a_struct_update()
        || case.says("have incompatible types")
        || shared.is_some() && case.is_at_an_item()
    {
        return None;
    }
    let name = shared.map_or_else(|| outline.family_trait(base), String::from);
    let accessors = outline.accessors(&name);
    let function = case.place.name_of("fn");
    let write = if let Some(found) = accessors.iter().find(|one| Some(one.name) == function) {
        let borrow = if found.is_mut { "&mut " } else { "&" };
        format!("Return `{borrow}self.{path}` here.")
    } else {
        accept_any_subclass(case, &ty, &expected, &name)?
    };
    Some((ty, write))
}

/// Runs the version of `method` that `ty` would inherit. It is `None` if there is no such version.
pub fn call_the_base(outline: Declared, ty: &str, method: &str) -> Option<String> {
    let ancestors = outline.ancestors(ty);
    let held = ancestors.iter().find_map(|(path, base)| {
        let version = outline.written_method(base, method)?;
        Some((path, *base, version))
    });
    let inherited = ancestors
        .iter()
        .flat_map(|(_, base)| outline.traits_of(base));
    let own = outline.traits_of(ty).chain(outline.supertraits(ty));
    let mut traits = own.chain(inherited);
    let (owner, name, version) = match held {
        Some((path, _, version)) if !may_reach_an_override(version) => {
            return Some(format!(
                "Call `self.{path}.{method}` here, with the same arguments. That is enough \
                 because it calls no method that `{ty}` could override."
            ));
        }
        Some((_, base, version)) => match traits.find(|name| outline.declares(name, method)) {
            Some(name) => (base, name, version),
            None => {
                let first = make_a_default(outline, method, base, &outline.family_trait(base));
                return Some(format!(
                    "{first} Then move the body that `{base}` had to a generic function, which \
                     that method and the override both call with `self`."
                ));
            }
        },
        None => {
            let name = traits.find(|name| outline.has_default(name, method))?;
            (name, name, outline.written_method(name, method)?)
        }
    };
    let function = format!(
        "{}_{}",
        snake_case(owner),
        snake_case(method.trim_matches('_'))
    );
    let others = version.parameters().filter_map(name_of);
    let arguments: String = others.map(|name| format!(", {name}")).collect();
    let receiver = version.signature.receiver()?;
    let is_mut = receiver.mutability.is_some();
    let borrow = if is_mut { "&mut " } else { "&" };
    let mut write = format!(
        "Move the body of `{method}` in `{owner}` to a function `fn {function}<T: {name} + \
         ?Sized>(object: {borrow}T)`, and call `{function}(self{arguments})` both there and here. The \
         function has the method's other parameters and its result, and says `object` for `self`."
    );
    if version.context.scope != outline.scope {
        write += &format!(" Make it `pub`, and import `{function}` into this module with `use`.");
    }
    if owner != name {
        write += &format!(
            " Keep `{method}` itself in `{owner}`, with that call as its body. If the trait cannot \
             reach a field that it uses, pass that field too."
        );
    }
    if outline.is_type(ty) && !outline.implements(ty, name) {
        write += &format!(" Put the overrides of `{ty}` in an `impl {name} for {ty}`.");
    }
    if let Some((path, _)) = ancestors.first() {
        write += &format!(" Calling `self.{path}.{method}` would miss the overrides of `{ty}`.");
    }
    Some(write)
}

/// A call of the constructor of `base`, which does work that a struct's literal would skip.
pub fn constructor_call(outline: Declared, base: &str) -> Option<String> {
    let makes_one = |function: &&Function| {
        let result = outline.written_result(function);
        !function.takes_self() && (result == "Self" || result == last_name(base))
    };
    let makers: Vec<&Function> = outline.functions_of(base).filter(makes_one).collect();
    let mut functions = outline.functions_of(base);
    let name = match makers[..] {
        [only] if !outline.has_method(base, "new") => &only.name,
        _ if functions.any(|function| is_a_constructor(base, &function.name)) => "new",
        _ => return None,
    };
    Some(format!("{base}::{name}(..)"))
}

/// Gets from a value that is known by the trait `name` to the struct or the subtrait `target`.
pub fn ask_for_the_subclass(outline: Declared, name: &str, target: &str, is_mut: bool) -> String {
    let (borrow, suffix) = if is_mut { ("&mut ", "_mut") } else { ("&", "") };
    let method = format!("as_{}{suffix}", snake_case(target));
    if outline.declares(name, &method) {
        return format!(
            "Call `{method}()` on the value, and use the `{target}` that it returns in `Some`."
        );
    }
    let keyword = if outline.is_trait(target) { "dyn " } else { "" };
    let mut write = format!(
        "Add `fn {method}({borrow}self) -> Option<{borrow}{keyword}{target}> {{ None }}` to \
         `{name}`, override it in the `impl {name}` of each type that is a `{target}`, and call \
         it here with `if let Some(..)`. The override returns `Some(self)`."
    );
    let mut types = outline.implementors(name);
    if let Some((ty, path)) = types.find_map(|ty| Some((ty, outline.path_to_base(ty, target)?))) {
        write += &format!(" In the subclass `{ty}`, it returns `Some({borrow}self.{path})`.");
    }
    write
}

/// Makes a method that several types have into one that their trait has.
pub fn declare_in_the_trait(outline: Declared, method: &str, name: &str) -> String {
    let mut write = format!(
        "Declare `{method}` in `{name}`, and keep each struct's version of it in that struct's \
         `impl {name}`."
    );
    let mut types = outline.implementors(name);
    if let Some(ty) = types.find(|ty| outline.written_method(ty, method).is_none()) {
        let mut ancestors = outline.ancestors(ty).into_iter();
        write += &match ancestors.find(|(_, base)| outline.has_method(base, method)) {
            Some((path, _)) => {
                format!(" `{ty}` inherits it, so pass it on to `self.{path}` there.")
            }
            None => {
                format!(" `{ty}` has none, so give it a default body, such as `unimplemented!()`.")
            }
        };
    }
    write
}

fn snake_case(label: &str) -> String {
    let mut name = String::new();
    let mut follows_lowercase = false;
    for letter in last_name(label).chars() {
        if letter.is_uppercase() && follows_lowercase {
            name.push('_');
        }
        follows_lowercase = letter.is_lowercase();
        name.extend(letter.to_lowercase());
    }
    name
}
