use crate::run::*;

fn explain(question: &str) -> Run {
    with_args(&["explain", question])
}

/// The titles of the pages that were printed in full.
fn titles(run: &Run) -> Vec<&str> {
    Vec::from_iter(run.out.lines().filter_map(|line| line.strip_prefix("── ")))
}

/// The names in a list of matches.
fn listed(run: &Run) -> Vec<&str> {
    let lines = run.out.lines().filter_map(|line| line.strip_prefix("  "));
    let names = lines.filter_map(|line| Some(line.split_once("  ")?.0));
    Vec::from_iter(names.filter(|name| !name.is_empty()))
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for question in [
        "E0225",
        "e0225",
        "0225",
        "225",
        "error[E0225]: only auto traits",
    ] {
        let run = explain(question);
        assert_eq!(
            titles(&run),
            ["One trait object for two traits"],
            "{question}"
        );
        run.prints("    error[E0225]: only").prints("The fix");
    }
}

#[test]
fn several_matches_are_listed_best_first() {
    let run = explain("E0277");
    run.prints("more: add a word").prints("`heirloom diagnose`");
    assert_eq!(listed(&run).len(), 8);
    assert!(titles(&run).is_empty());

    let run = explain("error[E0277]: `Cat` doesn't implement `std::fmt::Display`");
    assert_eq!(listed(&run)[0], "printing-an-object");
}

#[test]
fn several_words_need_no_quotes() {
    heirloom("explain multiple inheritance").prints("One trait object for two traits");
}

#[test]
fn a_row_of_the_phrasebook_is_shown() {
    let run = explain("StringBuffer");
    run.prints("Java    `StringBuilder`").prints("`push_str`");
    assert!(run.out.lines().count() < 12, "{}", run.out);
}

#[test]
#[ignore = "runs explain for every page"]
fn every_page_is_listed_and_can_be_read_by_name() {
    let list = heirloom("explain");
    for entry in walkdir::WalkDir::new("docs/book") {
        let path = entry.unwrap().into_path();
        if path.extension().is_none_or(|ending| ending != "md") {
            continue;
        }
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.starts_with("docs/book/source") || ["SUMMARY", "index"].contains(&name) {
            continue;
        }
        list.prints(&format!(" {name} "));
        let markdown = std::fs::read_to_string(&path).unwrap();
        let run = explain(name);
        assert_eq!(titles(&run), [&markdown.lines().next().unwrap()[2..]]);
        for markup in ["<!--", "<details>", "|---", "```"] {
            let shows = |line: &str| line.starts_with(markup);
            assert!(!run.out.lines().any(shows), "{name} shows {markup}");
        }
    }
    assert!(!list.out.contains("SUMMARY") && !list.out.contains(" index "));
}

#[test]
fn an_anchor_prints_one_section() {
    for name in ["casting-down#the-fix", "casting-down/the-fix"] {
        let run = explain(name);
        assert!(run.out.starts_with("The fix\n"), "{run:?}");
        assert!(!run.out.contains("The habit"));
    }
}

#[test]
fn prose_in_a_pipe_is_eighty_columns_wide() {
    let run = explain("casting-down");
    let prose = run.out.lines().filter(|line| !line.starts_with("    "));
    let widest = prose.map(|line| line.chars().count()).max().unwrap();
    assert!((70..=80).contains(&widest), "{widest}");
}

#[test]
fn an_unknown_word_gets_the_nearest() {
    explain("supre").complains(1, "nearest are: super");
    explain("E0054")
        .complains(1, "nearest are: E00")
        .complains(1, "rustc --explain E0054");
    explain("???").complains(1, "no page about \"???\"");
}

#[test]
fn a_huge_word_is_refused_and_not_repeated() {
    // Windows allows a command about 32,000 characters.
    let run = explain(&"a".repeat(30_000));
    run.complains(1, "30000 characters");
    assert!(run.err.len() < 200);
}
