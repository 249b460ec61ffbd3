//! Joins a student's code to the pack's tests.
//!
//! A clean exit proves nothing, and neither does any line that the student's code could print. So
//! the joined program takes one secret for each test from standard input before that code runs, and
//! prints a secret only once its test has passed.

use proc_macro2::{TokenStream, TokenTree};

use crate::lab::pack::{Suite, Test};
use crate::lab::tokens::{self, Edits, is_sign, is_word};

/// `any()` is never true, so the compiler drops what this stands on.
const NEVER: &str = "[cfg(any())]";

/// A student's macro of one of these names must not stand in for the real one.
const JUDGES: &[&str] = &[
    "assert",
    "assert_eq",
    "assert_ne",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "matches",
    "panic",
    "unreachable",
];

/// Whether the student's own tests, and all else under `#[cfg(test)]`, are compiled.
#[derive(Clone, Copy, PartialEq)]
pub enum OwnTests {
    Kept,
    Dropped,
}

pub struct Harness {
    /// Random, so that the student's file cannot have anything of this name ready.
    name: String,
}

impl Harness {
    pub fn new() -> Self {
        let name = format!("graded_{:016x}", rand::random::<u64>());
        Self { name }
    }

    /// The name of the one test that the program is asked to run. It calls the others.
    pub fn entry(&self) -> String {
        format!("{}::run", self.name)
    }

    /// A compiler's message without the names that we added.
    pub fn hide_in(&self, message: &str) -> String {
        message
            .replace(&format!("::{}_std::", self.name), "")
            .replace(&format!("{}_std", self.name), "std")
    }

    pub fn source(&self, answer: &str, suite: &Suite, own_tests: OwnTests) -> String {
        let name = &self.name;
        let answer = make_room(answer, suite, own_tests);
        let tests = self.with_real_macros(&suite.code);
        let arm = |(number, test): (usize, &Test)| {
            let (conditions, path, panic) = (&test.conditions, &test.path, &test.wanted_panic);
            format!("{conditions}{number} => passes(|| crate::{path}().report(), {panic:?}),\n")
        };
        let list: String = suite.tests.iter().enumerate().map(arm).collect();
        let driver = include_str!("driver.rs.in").replace("/* tests */", &list);
        // An attribute left hanging at the end of the answer lands on the empty constant.
        format!(
            "{answer}\nconst _: () = ();\nextern crate std as {name}_std;\n{tests}\n\
             mod {name} {{\nuse ::{name}_std as real;\n{driver}}}\n"
        )
    }

    fn with_real_macros(&self, code: &str) -> String {
        let mut edits = Edits::default();
        for level in tokens::levels(tokens::read(code).unwrap_or_default()) {
            for (index, call) in level.windows(3).enumerate() {
                let has_a_path = index > 1
                    && level[index - 2..index]
                        .iter()
                        .all(|sign| is_sign(sign, ':'));
                if let [name, bang, TokenTree::Group(_)] = call
                    && is_word(name, JUDGES)
                    && is_sign(bang, '!')
                    && !has_a_path
                {
                    edits.insert(
                        name.span().byte_range().start,
                        &format!(" ::{}_std::", self.name),
                    );
                }
            }
        }
        edits.apply(code)
    }
}

/// The answer without its copy of the pack's tests.
fn make_room(answer: &str, suite: &Suite, own_tests: OwnTests) -> String {
    let Some(tokens) = tokens::read(answer) else {
        return answer.to_owned(); // the compiler will say what is wrong
    };
    let mut edits = Edits::default();
    for item in tokens::items(tokens.clone()) {
        if suite.identities.contains(&item.identity) {
            edits.replace(item.range, "");
        }
    }
    for level in tokens::levels(tokens) {
        for attribute in tokens::attributes(&level) {
            let is_for_tests = tokens::marks_a_test(attribute) || tokens::is_cfg_test(attribute);
            if is_for_tests && own_tests == OwnTests::Dropped {
                edits.replace(attribute.span().byte_range(), NEVER);
            } else {
                relax_lints(attribute.stream(), &mut edits);
            }
        }
    }
    edits.apply(answer)
}

/// Empties each `deny(…)` and `forbid(…)`, which would judge our code as well as the student's.
fn relax_lints(attribute: TokenStream, edits: &mut Edits) {
    let depth = match attribute.clone().into_iter().next() {
        Some(first) if is_word(&first, &["cfg_attr"]) => usize::MAX,
        _ => 1,
    };
    for level in tokens::levels(attribute).take(depth) {
        for pair in level.windows(2) {
            if let [word, TokenTree::Group(lints)] = pair
                && is_word(word, &["deny", "forbid"])
            {
                edits.replace(lints.span().byte_range(), "()");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_edited_and_never_a_string_or_a_comment() {
        let suite = Suite {
            identities: vec!["mod tests".to_owned()],
            ..Suite::default()
        };
        let answer = "#![cfg_attr(test, deny(unused))] // #[test]\n\
                      const S: &str = \"#[cfg(test)]\"; #[cfg( test )] fn f() {} mod tests {\n}";
        assert_eq!(
            make_room(answer, &suite, OwnTests::Dropped),
            "#![cfg_attr(test, deny())] // #[test]\n\
             const S: &str = \"#[cfg(test)]\"; #[cfg(any())] fn f() {} \n"
        );
        assert!(make_room(answer, &suite, OwnTests::Kept).contains("#[cfg( test )] fn f"));
    }
}
