//! Plants each kind of fault, and expects it to be found.

use crate::page::Page;
use crate::{chapters, excerpts, mentions, pictures, plan, programs, questions, references};

fn block(fence: &str, code: &str) -> String {
    format!("```{fence}\n{code}\n```\n\n")
}

/// Each case is a page, and part of the one fault that it should have.
#[track_caller]
fn assert_found(check: impl Fn(&[Page]) -> Vec<String>, cases: &[(String, &str)]) {
    let pages = cases
        .iter()
        .enumerate()
        .map(|(number, (text, _))| Page::parse(format!("case-{number}.md"), text));
    let faults = check(&Vec::from_iter(pages));
    for (number, (text, wanted)) in cases.iter().enumerate() {
        let found = Vec::from_iter(
            faults
                .iter()
                .filter(|fault| fault.starts_with(&format!("case-{number}.md"))),
        );
        assert!(
            matches!(found[..], [fault] if fault.contains(wanted)),
            "{text}wanted {wanted:?}, got {found:?}"
        );
    }
}

#[test]
fn faults_in_rust_examples() {
    let (fine, prints) = ("fn main() {}", "fn main() { println!(\"1\"); }");
    let mismatch = "fn main() { let _: u8 = \"\"; }";
    let fails = |code| block("rust,compile_fail,E0308", code);
    assert_found(
        programs::check_rust,
        &[
            (block("rust", mismatch), "got {\"E0308\"}"),
            (
                block("rust", "fn main() { assert_eq!(1, 2); }"),
                "failed when run",
            ),
            (block("rust,should_panic", fine), "should panic"),
            (
                block("rust,compile_fail,E0053", mismatch),
                "got {\"E0308\"}",
            ),
            (fails(fine), "got {}"),
            (fails("fn main() { let }"), "got {\"nocode\"}"),
            (fails("fn main() { let _: u8 = \"\"; typo(); }"), "E0425"),
            (
                fails(mismatch) + &block("text", "error[E0053]: any words"),
                "quotes E0053",
            ),
            (
                block("rust", prints) + &block("text", "`#[warn(dead_code)]`"),
                "quotes dead_code",
            ),
            (
                block("rust", prints) + &block("output", "2"),
                "the page shows \"2\\n\"",
            ),
            (
                block("rust,compile_fail,E0308,nocode", mismatch),
                "got {\"E0308\"}",
            ),
            (
                fails(mismatch) + &block("text", "error: expected `;`"),
                "without a code",
            ),
            (block("rust", prints), "the page shows \"\""),
            (block("text", "error[E0053]: any words"), "no program"),
            (block("output", "1"), "no program"),
            (block("rust", fine), "prints nothing"),
            (
                block("rust", "use heirloom::rpg; fn main() {}"),
                "needs a crate",
            ),
            (
                block("rust,ignore", prints) + &block("output", "1"),
                "unknown fence",
            ),
            (block("", mismatch), "unknown fence"),
        ],
    );
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn faults_in_python_and_java_examples() {
    assert_found(
        programs::check_python_and_java,
        &[
            (block("python", "assert 1 == 2"), "AssertionError"),
            (
                block("python", "print(1)") + &block("output", "2"),
                "the page shows",
            ),
            (
                block(
                    "java",
                    "class Main { public static void main(String[] a) { assert false; } }",
                ),
                "AssertionError",
            ),
        ],
    );
}

#[test]
fn faults_in_excerpts() {
    let from = |fence, code| "From `src/rpg/personatge.rs`:\n\n".to_owned() + &block(fence, code);
    let true_excerpt = from("rs", "fn base(&self) -> &Personatge {\n    self\n}");
    assert_eq!(
        excerpts::check(&[Page::parse("a.md", &true_excerpt)]),
        [""; 0]
    );
    assert_found(
        excerpts::check,
        &[
            (
                from("rs", "fn base(&self) -> &Personatge {\n    other"),
                "differs",
            ),
            (
                from("rs", "fn base(&self) -> &Personatge {\nself"),
                "differs",
            ),
            (
                from(
                    "rs",
                    "impl Character for Personatge {\n// ...\npub struct Personatge {",
                ),
                "differs",
            ),
            (from("python", "self"), "must say `excerpt`"),
            (block("rs", "pub mod rpg;"), "must follow"),
            (block("java,excerpt", "int a;"), "must follow"),
            (
                block("rs,file", "{{#include src/nowhere.rs}}"),
                "whole file",
            ),
            (
                block("rs,file", "{{#include src/lib.rs:1:2}}"),
                "whole file",
            ),
        ],
    );
}

/// A question about a program that prints 1.
fn question(choices: &str, answer: &str) -> String {
    let program = block("rust", "fn main() { println!(\"1\"); }");
    format!("{program}{choices}\n\n<details>\n\n{answer}\n\n</details>\n\n")
}

const CHOICES: &str = "- **A.** a\n- **B.** b";
const REASONS: &str = "**A is right.** a\n\n- **B is wrong.** b\n\n";

#[test]
fn faults_in_chapters() {
    let (python, java) = (block("python", ""), block("java", ""));
    let asking = |second: String| format!("## Questions\n\n{}{second}", question("", ""));
    let questions = asking(question(CHOICES, REASONS));
    let chapter =
        |minutes, rest: &[&str]| format!("# A\n\n*{minutes} minutes.*\n\n{}", rest.concat());
    let with_question = |second| chapter(3, &[&python, &java, &asking(second)]);
    let with_trial =
        |trial| with_question(question(CHOICES, &format!("{REASONS}<!-- {trial} -->")));
    assert_found(
        chapters::check,
        &[
            (chapter(3, &[&python, &questions]), "no Java"),
            (chapter(1, &[&python, &java]), "two questions"),
            (
                chapter(33, &[&python, &java, &questions, &"word ".repeat(3000)]),
                "the most is 30",
            ),
            (
                chapter(3, &[&python, &java, &questions, &"word ".repeat(300)]),
                "takes 6",
            ),
            (with_question(question("", "")), "must offer choices"),
            (
                with_question(question(CHOICES, "**A is right.** a")),
                "why B is wrong",
            ),
            (
                with_question(question(CHOICES, &REASONS.replace("right", "wrong"))),
                "one right choice",
            ),
            (with_trial("C.replace = []"), "no choice C"),
            (with_trial("A.replace = [['2', '3']]"), "for A to replace"),
            (with_trial("A.print = '1'"), "unknown field"),
            (java.clone() + "## The naive port", "no Python"),
        ],
    );
}

#[test]
fn faults_in_choices() {
    let trying = |outcome| {
        let trial = format!("<!-- A = {{ replace = [['1', '2']], {outcome} }} -->");
        format!("## Questions\n\n{}", question(CHOICES, &trial))
    };
    assert_found(
        |pages| programs::check_rust(&questions::changed_programs(pages)),
        &[
            (trying("prints = '1'"), "prints \"2"),
            (trying("errors = ['E0382']"), "wanted the errors"),
            (trying("panics = true"), "should panic"),
        ],
    );
}

#[test]
fn faults_in_whole_programs() {
    let main = "fn main() { println!(\"1\"); }";
    let program = |code: &str| block("rust", &format!("{code} {main}")) + &block("output", "1");
    let module = |code: &str| block("rs,module", &format!("// src/a.rs\n{code}"));
    let echo = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }";
    assert_found(
        programs::check_rust,
        &[
            (program("#[test] fn a() { panic!() }"), "its tests fail"),
            (program("#[test] fn a() { b() }"), "tests do not compile"),
            (module("fn a() { b() }") + &program("mod a;"), "E0425"),
            (module("") + &program(""), "declares no module"),
            (
                block("rust", echo) + &block("input", "2") + &block("output", "1"),
                "prints \"2",
            ),
        ],
    );
}

#[test]
fn faults_in_the_teaching_plan() {
    let faults = |plan| {
        let chapter = Page::parse("a.md", "# A\n\n*5 minutes.*");
        plan::check(&[chapter, Page::parse("teaching.md", plan)]).concat()
    };
    let wrong_sum = "Read [A](a.md): 6 minutes. The lab takes 9.\n\n| [b](b) | 10 |";
    assert!(faults(wrong_sum).contains("the sums are 5 and 10"));
    assert!(faults("").contains("leaves out (a.md)"));
}

#[test]
fn faults_in_pictures() {
    let figure = |alt, caption| {
        format!(
            "<figure>\n\n![{alt}](a.svg)\n\n<figcaption>\n\n{caption}\n\n</figcaption>\n</figure>"
        )
    };
    assert_found(
        pictures::check,
        &[
            (figure("", "The point."), "no alt text"),
            (figure("A box", ""), "with a caption"),
            ("![A box](a.svg)".to_owned(), "with a caption"),
        ],
    );
}

#[test]
fn faults_in_references() {
    let cases = [
        ("[a](nowhere.md)", "broken link"),
        ("![a](nowhere.svg)", "broken link"),
        ("# Here\n[a](#here) [b](#there)", "#there"),
        ("`src/lib.rs` and `src/nowhere.rs`", "src/nowhere.rs"),
        ("That is E0999.", "E0999"),
    ];
    assert_found(
        references::check,
        &cases.map(|(text, wanted)| (text.to_owned(), wanted)),
    );

    let mut pages = crate::page::all();
    pages.push(Page::parse(
        "docs/book/pitfalls/new.md",
        "[a](../../../README.md)",
    ));
    let faults = references::check(&pages).join("\n");
    for wanted in [
        "missing from docs/book/SUMMARY.md",
        "missing from docs/book/pitfalls/index.md",
        "link to README.md",
    ] {
        assert!(faults.contains(wanted), "{faults}");
    }
}

#[test]
fn faults_in_mentions() {
    let check = |pages: &[Page]| {
        let source = Page::parse("docs/book/source/avio.md", "`src/plane/avio.rs`");
        let copies = pages
            .iter()
            .map(|page| Page::parse(&page.path, &page.markdown));
        let pages: Vec<Page> = copies.chain([source]).collect();
        mentions::check(&pages)
    };
    let cases = [
        ("`first_struct`", "labs.md#first_struct"),
        ("[Labs](labs.md#first_struct): `first_struct`", "must link"),
        ("[`first_struct`](teaching.md)", "must link"),
        ("[`first_struct`](labs.md#stat_table)", "must link"),
        ("From `src/plane/avio.rs`:", "source/avio.md"),
        ("[`src/plane/avio.rs`](source/juego.md)", "source/avio.md"),
    ];
    assert_found(
        check,
        &cases.map(|(text, wanted)| (text.to_owned(), wanted)),
    );
}

#[test]
fn a_linked_path_starts_an_excerpt() {
    let text = "From [`src/lib.rs`](a.md):\n\n".to_owned() + &block("rs", "mod nowhere;");
    assert_found(excerpts::check, &[(text, "differs from src/lib.rs")]);
}
