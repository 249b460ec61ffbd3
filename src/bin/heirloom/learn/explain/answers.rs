//! Holds the search to good answers from the real book.
//!
//! Most tests name no chapter. They say what the first answer must mention.

use super::search::{Found, Index};
use super::sections::{Section, moved, named, read_book};

fn read_list(name: &str) -> String {
    std::fs::read_to_string(format!("tests/command/explain/{name}.txt")).unwrap()
}

fn first<'a>(found: &Found<'a>) -> &'a Section {
    found.clear_match.unwrap_or_else(|| found.others[0])
}

/// What the reader sees first: a row's translation, and the page that is printed or heads the list.
fn first_answer(found: &Found) -> String {
    let row = found.rows.first().map_or("", |row| &row.cells[2].markdown);
    let page = first(found);
    // A page of rows mentions everything.
    let text = if page.rows.is_empty() {
        &*page.text
    } else {
        ""
    };
    format!("{row} {text}")
}

/// Each line has some words, and after the arrow what Rust has for them.
#[test]
fn special_methods_keywords_and_library_names_have_an_answer() {
    let book = read_book().unwrap();
    let index = Index::new(&book);
    let spellings = read_list("spellings");
    let mut wrong = Vec::new();
    for line in spellings.lines() {
        let (words, wanted) = line.split_once(" -> ").unwrap();
        let fits = |found: Found| first_answer(&found).contains(wanted);
        wrong.extend(
            words
                .split(' ')
                .filter(|word| !index.search(word).is_some_and(fits)),
        );
    }
    assert!(wrong.is_empty(), "no fitting answer for {wrong:?}");
}

#[test]
fn every_word_of_the_phrasebook_shows_its_row_and_lists_its_link() {
    let book = read_book().unwrap();
    let index = Index::new(&book);
    let phrasebook = book
        .iter()
        .filter(|section| section.path == "phrasebook.md");
    let rows: Vec<_> = phrasebook.flat_map(|section| &section.rows).collect();
    assert!(
        rows.len() > 100,
        "the phrasebook's tables were not recognised"
    );

    let mut wrong = Vec::new();
    for row in rows {
        let fits = |found: Found| {
            let mut sections = found.clear_match.iter().chain(&found.others);
            let has_link = row
                .see
                .as_ref()
                .is_none_or(|see| sections.any(|found| found.name == *see));
            has_link && found.rows.iter().any(|shown| std::ptr::eq(*shown, row))
        };
        let terms = row.cells[..2].iter().flat_map(|cell| cell.terms());
        wrong.extend(terms.filter(|term| !index.search(term).is_some_and(fits)));
    }
    assert!(wrong.is_empty(), "these miss their rows: {wrong:?}");
}

#[test]
fn every_code_in_the_book_leads_to_a_page_about_it() {
    let book = read_book().unwrap();
    let index = Index::new(&book);
    for section in &book {
        for code in section
            .text
            .split(|c: char| !c.is_alphanumeric())
            .chain(section.shown_codes.iter().map(String::as_str))
        {
            if super::code::is_code(code) {
                let found = index
                    .search(code)
                    .unwrap_or_else(|| panic!("nothing for {code}"));
                assert!(first(&found).markdown.contains(code), "{code}");
            }
        }
    }
}

#[test]
fn every_pitfall_has_keywords() {
    for section in read_book().unwrap() {
        if section.is_page() && section.is_in_pitfall() {
            assert!(!section.terms.keywords.is_empty(), "{}", section.name);
        }
    }
}

/// Each line has a question, and after the arrow the pages that may come first, or `nothing`.
/// The questions and their pages are model-labelled.
#[test]
fn nine_questions_in_ten_get_a_right_first_answer() {
    let book = read_book().unwrap();
    let index = Index::new(&book);
    let questions = read_list("questions");
    let mut wrong = Vec::new();
    for line in questions.lines() {
        let (question, pages) = line.split_once(" -> ").unwrap();
        let answer = index
            .search(question)
            .map_or("nothing", |found| &first(&found).name);
        if !pages
            .split(' ')
            .any(|page| answer.split('/').next() == Some(page))
        {
            assert_ne!(pages, "nothing", "{question} found {answer}");
            wrong.push(format!("{question}: {answer}"));
        }
    }
    assert!(10 * wrong.len() <= questions.lines().count(), "{wrong:#?}");
}

/// Folders of labs that are already handed out have these names in their hints.
#[test]
fn every_released_name_still_opens() {
    let book = read_book().unwrap();
    let names = read_list("released-names");
    for name in names.lines() {
        assert!(
            named(&book, name).or(moved(&book, name)).is_some(),
            "{name}"
        );
    }
}
