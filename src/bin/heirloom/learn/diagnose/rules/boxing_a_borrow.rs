//! A `Box<dyn _>` around something that is, or may be, borrowed.

use syn::visit::Visit;

use super::functions::return_type;
use super::text::is_closure_trait;
use super::tokens::words_of;
use super::trait_objects::{shared_pointer, trait_inside};
use super::{Case, Function, Lesson, ensure};
use crate::learn::outline::Field;

pub fn recognise(case: &Case) -> Option<Lesson> {
    ensure(!case.says("closure") && !case.says("value captured here"))?;
    let function = case.function()?;
    let write = match case.code() {
        "E0310" => generic_object(case, function)?,
        "E0277" => boxed_reference(case, function)?,
        "" if case.says("trait object captures") => returned_box(case, function)?,
        "" | "E0597" | "E0521" | "E0505" | "E0506" | "E0515" | "E0716" => {
            object_that_borrows(case, function)?
        }
        _ => return None,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "Python and Java keep any object that you hand them, for as long as it is \
                needed.",
        why: "Unless its type says otherwise, a `Box<dyn _>` may be kept for any length of time. \
              A borrow inside it could end too soon.",
        write,
    })
}

/// Whether the message points at `Box::new(..)` or the like, with no closure in it.
fn makes_a_pointer(case: &Case) -> bool {
    let Ok(syn::Expr::Call(call)) = syn::parse_str(&case.text()) else {
        return false;
    };
    let path = case.outline.spell(&call.func);
    ["Box::new", "Rc::new", "Arc::new"]
        .iter()
        .any(|name| path.ends_with(name))
        && !matches!(call.args.first(), Some(syn::Expr::Closure(_)))
}

fn generic_object(case: &Case, function: &Function) -> Option<String> {
    let [parameter] = case.names("may not live long enough")?;
    let mut header = words_of(&function.signature);
    header.extend(
        case.place
            .item("impl")
            .iter()
            .flat_map(|item| &item.words)
            .map(|word| word.to_string()),
    );
    let has_own_bound = header.iter().any(|word| case.outline.is_trait(word));
    let has_a_closure =
        case.text().contains('|') || header.iter().any(|word| is_closure_trait(word));
    ensure((makes_a_pointer(case) || has_own_bound) && !has_a_closure)?;
    Some(format!(
        "For `{}`, add `{}` at the end of the bounds of `{parameter}`. That accepts every type that \
         holds no borrow.",
        function.name,
        case.suggestion("explicit lifetime bound")?
    ))
}

/// `Box::new(&object)`.
fn boxed_reference(case: &Case, function: &Function) -> Option<String> {
    let [from, to] = case.names("required for the cast from `Box<&")?;
    let (ty, name) = (case.ty(from).name, case.ty(to).name);
    ensure(case.outline.is_trait(&name) && (ty == name || case.outline.implements(&ty, &name)))?;
    let text = case.text();
    ensure(!text.contains(".clone()"))?;

    let borrow = if from.starts_with("Box<&mut ") {
        "&mut "
    } else {
        "&"
    };
    let returns_it = return_type(function)
        .is_some_and(|ty| case.outline.spell(ty).contains(&format!("Box<dyn {name}>")));
    let words = words_of(&syn::parse_str::<syn::Expr>(&text).ok());
    let is_of_self = words.iter().any(|word| word == "self");
    let is_a_local = words.iter().any(|word| word == "&") && !is_of_self;
    if returns_it
        && !is_a_local
        && words_of(&function.signature.inputs)
            .iter()
            .any(|word| word == "&")
    {
        return Some(format!(
            "In the return type of `{}`, write `{borrow}dyn {name}` in place of the box, and \
             return the reference without `Box::new`. The caller then uses the object itself, and not \
             a copy.",
            function.name
        ));
    }
    // An object that stores itself somewhere is for `pointing_at_the_owner`.
    ensure(!text.ends_with("(self)"))?;
    let mut fields = case.outline.outline.types().flat_map(|(_, ty)| &ty.fields);
    let may_be_stored = fields.any(|field| field.ty.is_dyn && field.ty.name == name) || returns_it;
    if !may_be_stored && !is_a_local
        || callee(case).is_some_and(|callee| only_uses_it(case, callee))
    {
        return Some(format!(
            "Where this value goes, write `{borrow}dyn {name}` in place of `Box<dyn {name}>`, and \
             pass the reference without `Box::new`. The object then stays with its owner."
        ));
    }
    let (pointer, make) = shared_pointer(case, &name);
    Some(format!(
        "Write `{pointer}` in place of `Box<dyn {name}>`, so that the object is shared. Make the \
         object with `{make}`, and pass a `.clone()` of that pointer in place of the reference. \
         If no other code uses the object afterwards, you can keep the box and remove the `&`."
    ))
}

fn returned_box(case: &Case, function: &Function) -> Option<String> {
    let name = trait_inside(case, return_type(function)?).filter(|name| !is_closure_trait(name))?;
    Some(let_it_borrow(
        &name,
        case.suggestion("trait object captures")?,
        function,
    ))
}

fn let_it_borrow(name: &str, bound: &str, function: &Function) -> String {
    format!(
        "In the signature of `{}`, write `dyn {name} {bound}` in place of `dyn {name}`. The \
         object may then hold a borrow, and can be used for as long as that borrow lasts.",
        function.name
    )
}

/// A struct with a reference in a field, which is made into a trait object.
fn object_that_borrows(case: &Case, function: &Function) -> Option<String> {
    let is_coerced = case.says("coercion requires that") || case.says("object lifetime defaults");
    let returns_dyn = return_type(function)
        .and_then(|ty| trait_inside(case, ty))
        .is_some();
    let is_returned = (case.code() == "E0515" || case.says("returning this value"))
        && returns_dyn
        && makes_a_pointer(case);
    let is_passed = case.says("argument requires that") && !case.text().contains('|');
    ensure(is_returned || case.says("`'static`") && (is_coerced || is_passed))?;

    let outline = case.outline.outline;
    let borrower = |ty| {
        let name = case.outline.traits_of(ty).next()?;
        let fields = &outline[case.outline.type_id(ty)?].fields;
        let borrows = |field: &&Field| {
            field.ty.is_in("&") && !words_of(&field.written).contains(&"static".to_owned())
        };
        Some((ty, name, fields.iter().find(borrows)?))
    };
    let in_statement = case
        .place
        .statement()
        .into_iter()
        .chain(case.place.around());
    let types = in_statement
        .take_while(|statement| !statement.is("impl") && !statement.is("mod"))
        .flat_map(|statement| case.outline.types_named_in(statement));
    let own_type = case
        .in_impl()
        .map(|(_, ty)| ty)
        .filter(|_| case.text().to_lowercase().contains("(self"));
    let (ty, name, field) = types.chain(own_type).find_map(borrower)?;
    ensure(!is_passed || callee(case).is_some())?;

    let holds_one = |holder: &str| {
        case.outline
            .fields(holder)
            .iter()
            .any(|(_, held)| held.is_dyn && held.name == name)
    };
    // A part that points at its owner is for `pointing_at_the_owner`.
    ensure(!holds_one(&field.ty.name))?;
    if let Some(callee) = callee(case).filter(|callee| only_uses_it(case, callee)) {
        return Some(let_it_borrow(name, "+ '_", callee));
    }

    let field_name = &field.name;
    if field.ty.name == "str" {
        return Some(format!(
            "Let `{ty}` own its text: in its field `{field_name}`, write `String` in place of the \
             `&str`, and remove the lifetime from `{ty}`. Make each value with `.to_owned()`."
        ));
    }
    let target = match &referent(&syn::parse2(field.written.clone()).ok()?)? {
        syn::Type::Slice(slice) => format!("Vec<{}>", case.outline.spell(&slice.elem)),
        other => case.outline.spell(other),
    };
    ensure(!target.starts_with("RefCell<"))?;
    Some(format!(
        "Let `{ty}` share what it uses: in its field `{field_name}`, write \
         `Rc<RefCell<{target}>>` in place of the reference, and remove the lifetime from `{ty}`. \
         Make the value with `Rc::new(RefCell::new(..))`, pass a `.clone()` of that pointer, and \
         reach the value with `.borrow()` or `.borrow_mut()`."
    ))
}

/// The learner's function whose call, or one of whose arguments, the message points at.
fn callee<'a>(case: &Case<'a>) -> Option<&'a Function> {
    let outer = case
        .place
        .around()
        .iter()
        .take_while(|statement| !statement.is("fn"));
    let mut names: Vec<&str> = outer
        .filter_map(|statement| statement.before().pop())
        .collect();
    names.extend(
        case.place
            .after()
            .windows(2)
            .filter(|pair| pair[1] == "()")
            .map(|pair| pair[0]),
    );
    let functions = case.outline.functions();
    let mut called = functions.filter(|function| names.contains(&function.name.as_str()));
    called.find(|function| {
        words_of(&function.signature)
            .iter()
            .any(|word| case.outline.is_trait(word))
    })
}

/// Whether a function that takes a trait object has nowhere to keep it.
fn only_uses_it(case: &Case, callee: &Function) -> bool {
    let inputs = words_of(&callee.signature.inputs);
    let output = words_of(&callee.signature.output);
    let is_a_holder = |word: &String| word == "Self" || word == "dyn" || case.outline.is_type(word);
    !callee.takes_self()
        && inputs.iter().filter(|word| is_a_holder(word)).eq(["dyn"])
        && !output.iter().any(is_a_holder)
}

/// What the first reference in a type points at.
fn referent(ty: &syn::Type) -> Option<syn::Type> {
    struct First(Option<syn::Type>);
    impl Visit<'_> for First {
        fn visit_type_reference(&mut self, reference: &syn::TypeReference) {
            self.0.get_or_insert_with(|| (*reference.elem).clone());
        }
    }
    let mut first = First(None);
    first.visit_type(ty);
    first.0
}
