//! Holds the README and the book to what `docs/book/checks.md` promises.
//!
//! Each check takes pages and returns their faults, so `planted` can show that it finds them.

mod chapters;
mod compiler_facts;
mod enum_dispatch_limits;
mod excerpts;
mod generated;
mod labs;
#[path = "../common/languages.rs"]
mod languages;
mod mentions;
mod page;
mod pictures;
mod plan;
mod planted;
mod programs;
mod questions;
mod references;
mod rustc;
mod search_terms;
mod source;

#[track_caller]
fn assert_no_faults(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn rust_examples_do_what_their_fences_say() {
    assert_no_faults(programs::check_rust(&page::chosen()));
}

#[test]
fn the_choices_of_questions_do_what_their_answers_say() {
    let pages = questions::changed_programs(&page::chosen());
    assert_no_faults(programs::check_rust(&pages));
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn python_and_java_examples_run() {
    assert_no_faults(programs::check_python_and_java(&page::chosen()));
}

#[test]
fn excerpts_match_their_files() {
    assert_no_faults(excerpts::check(&page::chosen()));
}

#[test]
fn chapters_and_pitfalls_have_their_parts() {
    assert_no_faults(chapters::check(&page::chosen()));
}

#[test]
fn the_teaching_plan_adds_up() {
    assert_no_faults(plan::check(&page::all()));
}

#[test]
fn pictures_have_alt_text_and_a_caption() {
    assert_no_faults(pictures::check(&page::chosen()));
}

#[test]
fn references_lead_somewhere() {
    assert_no_faults(references::check(&page::all()));
}

#[test]
fn labs_and_source_files_are_linked_where_they_are_named() {
    assert_no_faults(mentions::check(&page::all()));
}

#[test]
fn the_page_of_labs_is_fresh() {
    assert_no_faults(generated::check(labs::PAGE, &labs::page(&page::all())));
}

#[test]
fn the_search_terms_are_fresh() {
    let script = search_terms::script(&page::all());
    assert_no_faults(generated::check(search_terms::SCRIPT, &script));
}
