//! A struct that names a base class.

use super::inheritance::advice;
use super::{Case, Lesson, ensure};

pub fn recognise(case: &Case) -> Option<Lesson> {
    let write = match case.code() {
        "E0404" => struct_as_a_trait(case)?,
        "E0308" => fields_of_another_struct(case)?,
        _ => base_after_the_name(case)?,
    };
    Some(Lesson {
        about: write.clone(),
        habit: "In Python and Java, a class names its base, and gets its fields and methods.",
        why: "A struct cannot extend anything. Fields are shared by holding a struct, and \
              methods by implementing a trait.",
        write,
    })
}

fn struct_as_a_trait(case: &Case) -> Option<String> {
    let [base] = case.names("expected trait, found struct")?;
    let base = case.outline.printed_name(base);
    ensure(case.outline.is_type(base))?;
    let name = case.outline.family_trait(base);
    let top = advice::top_of_the_trait(case.outline, &name, base);
    Some(format!(
        "Write `{name}` here, a trait that has the methods of `{top}` as default methods. Each \
         subclass holds its base in a field, and writes its overrides in its `impl {name}`. {}",
        advice::reach_the_fields(case.outline, &name, base)
    ))
}

fn fields_of_another_struct(case: &Case) -> Option<String> {
    let (expected, found) = case.mismatch()?;
    let (outline, ty, base) = (case.outline, &expected.name, &found.name);
    ensure(case.is_at_a_struct_update() && ty != base && outline.is_a_struct(base))?;
    if let Some(path) = outline.path_to_base(ty, base) {
        return (!path.contains('.')).then(|| format!("Write `{path}:` in place of the `..`."));
    }
    ensure(outline.is_a_struct(ty) && outline.path_to_base(base, ty).is_none())?;
    Some(format!(
        "Give `{ty}` a field `base: {base}` in place of any fields that it repeats, and write \
         `base:` in place of the `..`."
    ))
}

fn base_after_the_name(case: &Case) -> Option<String> {
    let outline = case.outline;
    let statement = case.place.statement().filter(|_| case.is_bad_syntax())?;
    let mut keywords = ["struct", "class", "impl"].into_iter();
    let keyword = keywords.find(|word| statement.is(word))?;
    let ty = statement.word_after(keyword)?;
    ensure(!case.place.has("abstract") && ty != "<")?;
    let named = statement
        .word_after("extends")
        .or(statement.word_after("implements"));
    let base = match (named, statement.word_after(ty)?) {
        (Some(base), _) => base,
        (None, ":") => statement.word_after(":")?,
        (None, "<") if statement.word_after(">") == Some(":") => statement
            .words
            .rsplit(|word| *word == ":")
            .next()?
            .first()?,
        (None, "()") if case.place.has("{}") || keyword == "class" => {
            let at = statement.words.iter().position(|word| *word == ty)?;
            &statement.tokens[at + 1].inside.as_ref()?.first()?.word
        }
        _ => return None,
    };
    if outline.is_written_trait(base) || statement.word_after("implements") == Some(base) {
        let accessors = outline.accessors(base);
        let fields = accessors
            .first()
            .map(|found| format!(" Hold the shared fields in `base: {}`.", found.base));
        return Some(format!(
            "Name no base after `{ty}`, and write its methods of `{base}` in a block `impl {base} \
             for {ty}`. `{base}` is a trait, so it needs no field.{}",
            fields.unwrap_or_default()
        ));
    }
    // A base that is itself written with `class` or `extends` is not in the outline.
    let is_standard = ["ABC", "Enum", "String"].contains(&base) || base.ends_with("Exception");
    let may_be_own = base.starts_with(char::is_uppercase) && !is_standard;
    ensure(keyword != "impl" && (outline.is_type(base) || may_be_own))?;
    let hold = format!(
        "Write `struct {ty}` with no base after its name, and give it a field `base: {base}`."
    );
    if !outline.is_type(base) {
        return Some(format!(
            "{hold} The whole hierarchy needs one trait. The methods of the top class are its \
             default methods, and each struct has its overrides in its `impl` of that trait."
        ));
    }
    let name = outline.family_trait(base);
    let top = advice::top_of_the_trait(outline, &name, base);
    Some(format!(
        "{hold} The methods of `{top}` belong in a trait `{name}` as default methods, and the \
         overrides in `impl {name} for {ty}`. {}",
        advice::reach_the_fields(outline, &name, base)
    ))
}
