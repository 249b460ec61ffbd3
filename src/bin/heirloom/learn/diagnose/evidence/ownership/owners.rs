//! Which object owns which, and what the function at an error borrows or uses up.

use crate::learn::diagnose::case::{Case, has_label};
use crate::learn::diagnose::declared::Declared;
use crate::learn::diagnose::functions::{name_of, return_type};
use crate::learn::diagnose::messages::{borrowed_text, main_span};
use crate::learn::outline::{Function, Owner, Ty};

impl<'a> Case<'a> {
    /// The type of a parameter of that function, or of a field such as `self.rooms`.
    pub fn declared_type(&self, path: &str) -> Option<Ty> {
        let function = self.function_unless_init()?;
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
        let Some([path]) = self.names("takes ownership of the receiver") else {
            return self.method_called_on_the_moved_value();
        };
        let (owner, method) = path.rsplit_once("::")?;
        let owner = self.outline.printed_name(owner.split("::<").next()?);
        self.outline.written_or_inherited_method(owner, method)
    }

    /// The compiler does not name the method if an argument is converted, as to a `Box<dyn _>`.
    fn method_called_on_the_moved_value(&self) -> Option<&'a Function> {
        let ty = self.ty(self.all_names("move occurs because").iter().nth_back(1)?);
        let span = match self.code() {
            "E0382" => self.labelled("moved here")?,
            _ => main_span(self.diagnostic)?,
        };
        let place = self.place_of(span);
        let statement = place.statement()?;
        let next = statement.tokens.partition_point(|token| {
            (token.range.end.line, token.range.end.column) < (span.line_end, span.column_end)
        });
        let [".", name, "()", ..] = statement.words[next..] else {
            return None;
        };
        let method = self.outline.written_or_inherited_method(&ty.name, name)?;
        let receiver = method.signature.receiver()?;
        let is_plain = receiver.reference.is_none() && receiver.colon_token.is_none();
        (is_plain && ty.is_single() && !ty.is_dyn).then_some(method)
    }

    /// In `self.pump.draw(self)`, the method `draw`, the owner `self` and its part `self.pump`.
    pub fn owner_passed_to_its_part(&self) -> Option<(&'a Function, String, String)> {
        let spans = self.diagnostic.spans.iter();
        let borrows: Vec<_> = spans
            .filter(|span| has_label(span, "borrow occurs here"))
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
        let is_a_lookup = self
            .outline
            .functions_called(method)
            .any(|method| method.parameters().next().is_some() && return_type(method).is_some());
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
