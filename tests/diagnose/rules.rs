//! Each rule against the real compiler. When a new compiler rewords a message, the failure here
//! names the rule that has stopped matching.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rayon::prelude::*;

use crate::run::*;

const PAGES: &str = "docs/book/pitfalls";
const RULES: &str = "src/bin/heirloom/learn/diagnose/rules";
const SAMPLES: &str = "tests/diagnose/samples";
const REVIEW_RULES: &str = "src/bin/heirloom/learn/diagnose/review/rules";
const REVIEW_SAMPLES: &str = "tests/diagnose/reviewed";

fn names(folder: &str) -> BTreeSet<String> {
    let name = |path: &Path| {
        path.file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .replace('_', "-")
    };
    let all = fs::read_dir(folder)
        .unwrap()
        .map(|entry| name(&entry.unwrap().path()));
    all.filter(|name| name != "index" && name != "mod")
        .collect()
}

/// The page of each error, or `None` if the compiler is silent.
fn pages_for(program: &str) -> Option<BTreeSet<String>> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("port.rs"), program).unwrap();
    let rows = finish(
        command()
            .args(["diagnose", "--json", "port.rs"])
            .current_dir(&folder),
    )
    .json();
    let pages = rows.iter().filter_map(|row| row["page"].as_str());
    (!rows.is_empty()).then(|| pages.map(String::from).collect())
}

fn naive_port(page: &str) -> String {
    let text = fs::read_to_string(format!("{PAGES}/{page}.md")).unwrap();
    let section = text.split_once("## The naive port").unwrap().1;
    let block = section.split("```").nth(1).unwrap();
    block.split_once('\n').unwrap().1.to_owned()
}

#[track_caller]
fn assert_no_faults(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_rule_has_a_page_and_samples() {
    assert_eq!(names(RULES), names(SAMPLES));
    assert_eq!(names(REVIEW_RULES), names(REVIEW_SAMPLES));
    assert!((&names(RULES) | &names(REVIEW_RULES)).is_subset(&names(PAGES)));
}

#[test]
fn each_naive_port_leads_to_its_own_page_if_that_has_a_rule() {
    let rules = &names(RULES) | &names(REVIEW_RULES);
    let fault = |page: String| {
        let wanted = rules
            .contains(&page)
            .then(|| BTreeSet::from([page.clone()]));
        let got = pages_for(&naive_port(&page));
        (got != wanted).then(|| format!("rule {page}: its page's naive port gets {got:?}"))
    };
    assert_no_faults(names(PAGES).into_par_iter().filter_map(fault).collect());
}

/// A file of samples holds programs, each under a line `//// habit: ...` or `//// near miss: ...`.
#[test]
fn habits_get_their_page_and_near_misses_get_none() {
    let faults = |rule: String| {
        let text = fs::read_to_string(format!("{SAMPLES}/{rule}.rs")).unwrap();
        let fault = |sample: &str| {
            let (title, program) = sample.split_once('\n').unwrap();
            let wanted = BTreeSet::from_iter(title.starts_with("habit").then(|| rule.clone()));
            let got = pages_for(program);
            (got != (!title.ends_with("only warns")).then_some(wanted))
                .then(|| format!("rule {rule}, {title}: gets {got:?}"))
        };
        Vec::from_iter(text.split("//// ").skip(1).filter_map(fault))
    };
    assert_no_faults(names(SAMPLES).into_par_iter().flat_map(faults).collect());
}

/// These programs compile. Each is under a line `//// bug: ...` or `//// near miss: ...`.
#[test]
fn bugs_get_their_warning_and_near_misses_get_none() {
    let faults = |rule: String| {
        let text = fs::read_to_string(format!("{REVIEW_SAMPLES}/{rule}.rs")).unwrap();
        let (shared, samples) = text.split_once("//// ").unwrap();
        let fault = |sample: &str| {
            let (title, program) = sample.split_once('\n').unwrap();
            let wanted = title
                .starts_with("bug")
                .then(|| BTreeSet::from([rule.clone()]));
            let got = pages_for(&format!("{shared}{program}"));
            (got != wanted).then(|| format!("rule {rule}, {title}: gets {got:?}"))
        };
        samples.split("//// ").filter_map(fault).collect::<Vec<_>>()
    };
    assert_no_faults(
        names(REVIEW_SAMPLES)
            .into_par_iter()
            .flat_map(faults)
            .collect(),
    );
}
