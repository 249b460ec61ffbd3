//! Finds the tests in a pack's files.

use proc_macro2::Span;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Attribute, Item, LitStr, Meta, Visibility};

use super::Check;
use crate::lab::tokens::{self, Edits};

const PRIVATE_MODULE: &str = "private_tests";

/// Tests, with their helpers.
#[derive(Default)]
pub struct Suite {
    /// The pack's code, with each test made visible to the rest of the file.
    pub code: String,
    /// What `code` declares at its top level. A student's items of these names give way to it.
    pub identities: Vec<String>,
    /// In the order in which they are written, without those marked `#[ignore]`.
    pub tests: Vec<Test>,
}

pub struct Test {
    pub name: String,
    /// From the top of the file, such as `tests::a_draw`.
    pub path: String,
    /// Its `#[cfg(…)]` attributes, and those of the modules around it.
    pub conditions: String,
    /// For `#[should_panic]`, the text that the panic must hold. It may be empty.
    pub wanted_panic: Option<String>,
}

/// The items of a file that are there for its tests.
pub fn test_code(file: &str) -> Option<String> {
    let items = tokens::items(tokens::read(file)?).into_iter();
    let items = items.filter(|item| item.is_for_tests);
    let texts: Vec<_> = items
        .map(|item| format!("{}\n", &file[item.range]))
        .collect();
    Some(texts.join("\n"))
}

/// `starter` is empty for an exercise with `test = false`.
pub fn checks(starter: &str, private: Option<String>) -> Result<Vec<Check>, String> {
    let code = test_code(starter).ok_or("a bracket, a string or a comment is left open")?;
    let public = Suite::read(&code, starter)?;
    let mut checks = if public.tests.is_empty() {
        vec![Check::Main]
    } else {
        vec![Check::Tests(public)]
    };
    if let Some(private) = private {
        let module = format!("mod {PRIVATE_MODULE} {{\n{private}\nuse super::*;\n}}\n");
        let code = code + &module;
        // The cause reaches students, so it must not quote the file.
        let mut suite = Suite::read(&code, &code).map_err(
            |_| "its file in private/ does not parse, or has a test that is no plain `#[test] fn`",
        )?;
        suite
            .tests
            .retain(|test| test.path.starts_with(PRIVATE_MODULE));
        if suite.tests.is_empty() {
            return Err("its file in private/ has no `#[test]`".to_owned());
        }
        checks.push(Check::PrivateTests(suite));
    }
    Ok(checks)
}

impl Suite {
    /// `code` must hold every test that the file `whole` has.
    pub fn read(code: &str, whole: &str) -> Result<Self, String> {
        let file = syn::parse_file(code).map_err(|error| {
            format!("the tests do not parse ({error}), and the grader replaces a student's own")
        })?;
        let mut finder = Finder::default();
        finder
            .search(&file.items, "", "")
            .map_err(|error| error.to_string())?;

        // To pass over a test in silence would be to pass wrong answers.
        let levels: Vec<_> = tokens::levels(tokens::read(whole).unwrap_or_default()).collect();
        let attributes = levels.iter().flat_map(|level| tokens::attributes(level));
        let marked = attributes.filter(|group| tokens::marks_a_test(group));
        if marked.count() != finder.seen {
            return Err(
                "each test must be a plain `#[test] fn`, not made by a macro, at the top \
                        of the file or within a `#[cfg(test)]` module there"
                    .to_owned(),
            );
        }
        let items = tokens::items(tokens::read(code).unwrap_or_default());
        Ok(Self {
            code: finder.edits.apply(code),
            identities: items.into_iter().map(|item| item.identity).collect(),
            tests: finder.tests,
        })
    }
}

#[derive(Default)]
struct Finder {
    tests: Vec<Test>,
    /// Counts the ignored ones too.
    seen: usize,
    edits: Edits,
}

impl Finder {
    fn search(&mut self, items: &[Item], path: &str, conditions: &str) -> syn::Result<()> {
        let with_own = |attributes: &[Attribute]| {
            let own = attributes.iter().filter(|own| own.path().is_ident("cfg"));
            let own: String = own.map(|own| own.to_token_stream().to_string()).collect();
            format!("{conditions}{own}")
        };
        for item in items {
            match item {
                Item::Mod(module) if let Some((_, items)) = &module.content => {
                    self.make_visible(&module.vis, module.mod_token.span);
                    let path = format!("{path}{}::", module.ident);
                    self.search(items, &path, &with_own(&module.attrs))?;
                }
                Item::Fn(function) if find(&function.attrs, "test").is_some() => {
                    self.seen += 1;
                    if find(&function.attrs, "ignore").is_some() {
                        continue;
                    }
                    self.make_visible(&function.vis, function.sig.span());
                    let name = function.sig.ident.to_string();
                    let panic = find(&function.attrs, "should_panic");
                    self.tests.push(Test {
                        path: format!("{path}{name}"),
                        name,
                        conditions: with_own(&function.attrs),
                        wanted_panic: panic.map(wanted_text).transpose()?,
                    });
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn make_visible(&mut self, visibility: &Visibility, next: Span) {
        let end = next.byte_range().start;
        let start = match visibility {
            Visibility::Inherited => end,
            written => written.span().byte_range().start,
        };
        self.edits.replace(start..end, "pub(crate) ");
    }
}

fn find<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|found| found.path().is_ident(name))
}

/// Reads `#[should_panic]`, `#[should_panic = "…"]` and `#[should_panic(expected = "…")]`.
fn wanted_text(attribute: &Attribute) -> syn::Result<String> {
    let value = match &attribute.meta {
        Meta::Path(_) => return Ok(String::new()),
        Meta::NameValue(pair) => pair.value.clone(),
        Meta::List(_) => attribute.parse_args::<syn::MetaNameValue>()?.value,
    };
    Ok(syn::parse2::<LitStr>(value.to_token_stream())?.value())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn public(starter: &str) -> Result<Suite, String> {
        match checks(starter, None)?.remove(0) {
            Check::Tests(suite) => Ok(suite),
            _ => Err("no tests".to_owned()),
        }
    }

    #[test]
    fn tests_are_found_in_a_starter_that_does_not_parse() {
        let suite = public(
            r#"fn hole() -> ??? {} // #[test]
            #[test] fn top() {}
            #[cfg(test)] mod checks {
                #[test] #[ignore] fn slow() {}
                #[cfg(unix)] mod inner { #[test] #[should_panic(expected = "é")] fn deep() {} }
            }"#,
        );
        let [top, deep] = &suite.unwrap().tests[..] else {
            panic!("not two tests")
        };
        assert_eq!((&*top.path, &top.wanted_panic), ("top", &None));
        assert_eq!(deep.path, "checks::inner::deep");
        assert_eq!(deep.wanted_panic.as_deref(), Some("é"));
        assert!(deep.conditions.contains("unix"));
    }

    #[test]
    fn no_test_is_passed_over() {
        for hidden in [
            "#[cfg(test)] macro_rules! case { ($n:ident) => { #[test] fn $n() {} } }",
            "#[tokio::test] async fn b() {}",
            "mod shapes { #[test] fn b() {} }",
        ] {
            let fault = public(&format!("#[test] fn a() {{}} {hidden}")).err();
            assert!(fault.unwrap().contains("plain `#[test] fn`"), "{hidden}");
        }
    }
}
