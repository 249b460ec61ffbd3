//! What the rules ask about moves and borrows.

mod captures;
mod moves;
mod uses;

use cargo_metadata::diagnostic::{DiagnosticSpan, DiagnosticSpanLine};
use proc_macro2::LineColumn;

pub use captures::Capture;
pub use moves::{Destination, Move};
pub use uses::{Access, Use};

use crate::learn::diagnose::case::Case;
use crate::learn::diagnose::declared::Declared;
use crate::learn::diagnose::messages::text_of;
use crate::learn::diagnose::place::{Place, is_name};
use crate::learn::outline::{Function, Owner, Ty};

impl<'a> Case<'a> {
    /// The function that the message points into. `__init__` has a lesson of its own.
    pub fn function_at_fault(&self) -> Option<&'a Function> {
        let name = self
            .place
            .name_of("fn")
            .filter(|name| *name != "__init__")?;
        let mut spans = self.diagnostic.spans.iter();
        let at = position(
            spans
                .find(|span| text_of(span) == self.text())
                .or(self.diagnostic.spans.first())?,
        );
        let names = &self.outline.outline.names;
        let file = names[self.outline.scope].file;
        let start = |function: &&Function| function.signature.ident.span().start();
        let candidates = self.outline.functions_called(name);
        let earlier = candidates
            .filter(|function| names[function.context.scope].file == file && start(function) <= at);
        earlier.max_by_key(start)
    }

    /// The type of a parameter of that function, or of a field such as `self.rooms`.
    pub fn declared_type(&self, path: &str) -> Option<Ty> {
        let function = self.function_at_fault()?;
        let mut names = path.split('.');
        let first = match names.next()? {
            "self" => self.ty(self.in_impl()?.1),
            name => {
                let mut parameters = function.parameters();
                let parameter =
                    parameters.find(|parameter| name_of(parameter).as_deref() == Some(name))?;
                function
                    .context
                    .ty(&self.outline.outline.names, &parameter.ty)
            }
        };
        names.try_fold(first, |ty, name| {
            Some(self.outline.outline[ty.type_id()?].field(name)?.ty.clone())
        })
    }

    /// `Vec`, `HashMap` or the like, for a variable or a field of that function.
    pub fn collection_kind(&self, path: &str) -> Option<String> {
        let last = path.rsplit('.').next()?;
        let mut fields = self
            .outline
            .outline
            .types()
            .filter_map(|(_, ty)| ty.field(last));
        let field = fields
            .next()
            .filter(|_| last != path && fields.next().is_none());
        if let Some(ty) = self
            .declared_type(path)
            .or(field.map(|field| field.ty.clone()))
        {
            return ty.wrappers.into_iter().find(|wrapper| wrapper != "&");
        }
        let words: Vec<&str> = self.place.item("fn")?.all_words().collect();
        let declares =
            |words: &[&str]| matches!(words, ["let" | "mut", name, ":" | "="] if *name == path);
        let rest = words.windows(3).position(declares)? + 3;
        let kind = words[rest..]
            .iter()
            .find(|word| !matches!(**word, "std" | "collections" | ":"))?;
        Some(if *kind == "vec" { "Vec" } else { kind }.to_owned())
    }

    /// The learner's method that uses up the object that it is called on.
    pub fn consuming_method(&self) -> Option<&'a Function> {
        let [path] = self.names("takes ownership of the receiver")?;
        let (owner, method) = path.rsplit_once("::")?;
        let owner = self.outline.printed_name(owner.split("::<").next()?);
        self.outline.method_called(owner, method)
    }

    /// In `self.pump.draw(self)`, the method `draw`, the owner `self` and its part `self.pump`.
    pub fn owner_passed_to_its_part(&self) -> Option<(&'a Function, String, String)> {
        let spans = self.diagnostic.spans.iter();
        let borrows: Vec<_> = spans
            .filter(|span| {
                span.label
                    .as_ref()
                    .is_some_and(|label| label.contains("borrow occurs here"))
            })
            .collect();
        borrows.iter().find_map(|span| {
            let owner = borrowed_text(span);
            let place = self.place_of(span);
            let [.., receiver, ".", method] = place.around().first()?.before()[..] else {
                return None;
            };
            let is_an_argument = place.around()[0].after().first() == Some(&"()")
                && !place
                    .after()
                    .iter()
                    .take_while(|word| **word != ",")
                    .any(|word| *word == ".");
            let mut others = borrows.iter().map(|other| borrowed_text(other));
            let part = others.find(|other| other.starts_with(&format!("{owner}.")))?;
            let method = self
                .outline
                .functions_called(method)
                .max_by_key(|method| method.body.is_some())?;
            (is_an_argument && receiver != owner).then_some((method, owner, part))
        })
    }

    /// The object, if both borrows come from calls of one method of it, such as `self.find(id)`.
    pub fn looks_up_twice(&self) -> Option<&'a str> {
        let first = self
            .place_of(self.other_span("borrow occurs here")?)
            .after();
        let [object, ".", method, "()", ..] = first[..] else {
            return None;
        };
        let is_a_lookup = self.outline.functions_called(method).any(|method| {
            method.parameters().next().is_some()
                && matches!(method.signature.output, syn::ReturnType::Type(..))
        });
        (is_a_lookup && self.place.after().starts_with(&first[..4])).then_some(object)
    }

    /// The type and the field that would own the moved object, although that object owns them.
    pub fn moved_into_its_part(&self) -> Option<(String, &'a str, String)> {
        let owner = self.ty(self.names::<2>("move occurs because")?[1]);
        let place = self.place_of(self.labelled("value moved here")?);
        let (part, field) = self.outline.part_that_holds(&owner.name)?;
        (!owner.is_in("Rc") && place.is_in_a_statement_with(&part))
            .then_some((part, field, owner.name))
    }
}

impl<'a> Declared<'a> {
    pub fn functions_called<'b>(
        &self,
        name: &'b str,
    ) -> impl Iterator<Item = &'a Function> + use<'a, 'b> {
        let functions = self.outline.functions().map(|(_, function)| function);
        functions.filter(move |function| function.name == name)
    }

    /// A method of a type, or of a trait or one of its supertraits.
    pub fn method_called(&self, owner: &str, method: &str) -> Option<&'a Function> {
        let outline = self.outline;
        let traits = self.traits_of(owner).chain(self.supertraits(owner));
        let traits = self
            .trait_id(owner)
            .into_iter()
            .chain(traits.filter_map(|name| self.trait_id(name)));
        let lists = self.impls(owner).map(|block| &block.methods);
        let mut lists = lists.chain(traits.map(|id| &outline[id].methods));
        lists.find_map(|methods| Some(&outline[outline.find(methods, method)?]))
    }

    /// The words that say where else a change to this method's signature must be made. It is `None`
    /// if the learner cannot change the signature, because it belongs to another crate's trait.
    pub fn other_declarations(&self, method: &Function) -> Option<String> {
        let id = match method.owner {
            Owner::Trait(id) => id,
            Owner::Impl(id) if self.outline[id].of_trait.is_some() => {
                self.outline[id].trait_id()?
            }
            _ => return Some(String::new()),
        };
        let name = &self.outline[id].name;
        Some(format!(", in the trait `{name}` and in every `impl` of it"))
    }

    /// The first field of `holder` that owns a `held`, or a list of them.
    pub fn owning_field(&self, holder: &str, held: &str) -> Option<(&'a str, Ty)> {
        let mut fields = self.fields(holder).into_iter();
        fields.find(|(_, ty)| ty.name == held && !ty.is_in("&") && !ty.is_in("Weak"))
    }

    /// Another type that `owner` holds, and the field with which that one owns an `owner` in turn.
    pub fn part_that_holds(&self, owner: &str) -> Option<(String, &'a str)> {
        self.fields(owner).into_iter().find_map(|(_, part)| {
            let (field, back) = self.owning_field(&part.name, owner)?;
            let is_a_part = part.name != owner && !part.is_in("&");
            (is_a_part && !back.is_a_list() && !is_shared(&back)).then_some((part.name, field))
        })
    }
}

/// Whether a clone of this type is one more pointer to the same object.
pub fn is_shared(ty: &Ty) -> bool {
    let mut wrappers = ty.wrappers.iter().map(String::as_str);
    let outer = wrappers.find(|wrapper| !matches!(*wrapper, "&" | "Option"));
    matches!(
        outer.unwrap_or(&ty.name),
        "Rc" | "Arc" | "Weak" | "Sender" | "SyncSender"
    )
}

/// The compiler counts columns from 1, and the parser from 0.
pub fn position(span: &DiagnosticSpan) -> LineColumn {
    LineColumn {
        line: span.line_start,
        column: span.column_start.saturating_sub(1),
    }
}

/// The text of a span on one line, without a `&`, `&mut` or `*` before it.
pub fn borrowed_text(span: &DiagnosticSpan) -> String {
    let marked = |line: &DiagnosticSpanLine| {
        let start = line.text.chars().take(line.highlight_end.saturating_sub(1));
        let text: String = start.skip(line.highlight_start.saturating_sub(1)).collect();
        text.trim().to_owned()
    };
    let text: String = span.text.iter().map(marked).collect();
    text.trim_start_matches('&')
        .trim_start_matches("mut ")
        .trim_start_matches('*')
        .to_owned()
}

/// A printed type without its modules: `Arc<Plane>` for `std::sync::Arc<planes::Plane>`.
pub fn without_modules(ty: &str) -> String {
    let mut pieces: Vec<&str> = ty.split("::").collect();
    let last = pieces.pop().unwrap_or_default();
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let kept = pieces
        .iter()
        .map(|piece| piece.trim_end_matches(is_in_a_name));
    kept.chain([last]).collect()
}

/// `Plane`, if `ty` is `Box<Plane>` and `wrapper` is `Box`.
pub fn type_inside<'t>(ty: &'t str, wrapper: &str) -> Option<&'t str> {
    ty.strip_prefix(wrapper)?
        .strip_prefix('<')?
        .strip_suffix('>')
}

/// The name of the function or method whose brackets are directly around a place.
pub fn callee<'a>(place: &Place<'a>) -> Option<&'a str> {
    let call = place
        .around()
        .first()
        .filter(|call| call.after().first() == Some(&"()"))?;
    call.before().last().copied().filter(|word| is_name(word))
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
