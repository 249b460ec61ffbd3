//! Each rule against the real compiler. When a new compiler rewords a message, the failure here
//! names the rule that has stopped matching. Set `RULES` to a list such as `null,factory` to try
//! only those.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use rayon::prelude::*;
use serde_json::Value;

use crate::run::*;
use crate::samples::{self, Followed, Sample};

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

fn chosen(folder: &str) -> Vec<String> {
    let list = std::env::var("RULES").ok();
    let is_chosen = |name: &String| {
        list.as_ref()
            .is_none_or(|list| list.split(',').any(|word| word == name))
    };
    names(folder).into_iter().filter(is_chosen).collect()
}

/// What `diagnose` says about a program.
#[derive(Debug, Default)]
struct Diagnosis {
    has_errors: bool,
    pages: BTreeSet<String>,
    /// The `write` of each lesson.
    advice: Vec<String>,
}

fn diagnose(program: &str) -> Diagnosis {
    let folder = folder_with(&[("port.rs", program)]);
    let arguments = ["diagnose", "--message-format", "json", "port.rs"];
    let run = finish(command().args(arguments).current_dir(&folder));
    let mut diagnosis = Diagnosis {
        has_errors: run.code != 0,
        ..Diagnosis::default()
    };
    let last_note = |message: &Value| {
        Some(
            message["children"].as_array()?.last()?["message"]
                .as_str()?
                .to_owned(),
        )
    };
    for note in run.json().iter().filter_map(last_note) {
        for line in note.lines() {
            diagnosis.pages.extend(
                line.strip_prefix("more: heirloom explain ")
                    .map(String::from),
            );
            diagnosis
                .advice
                .extend(line.strip_prefix("write: ").map(String::from));
        }
    }
    diagnosis
}

fn naive_port(page: &str) -> String {
    let text = fs::read_to_string(format!("{PAGES}/{page}.md")).unwrap();
    let section = text.split_once("## The naive port").unwrap().1;
    let block = section.split("```").nth(1).unwrap();
    block.split_once('\n').unwrap().1.to_owned()
}

/// The advice without the learner's names, up to the end of its first sentence.
fn form_of(advice: &str) -> String {
    let words: Vec<&str> = advice.split('`').step_by(2).collect();
    let text = words.join("_");
    text.split(". ")
        .next()
        .unwrap()
        .trim_end_matches('.')
        .to_owned()
}

fn printed_by(program: &str) -> String {
    let folder = folder_with(&[("port.rs", program)]);
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "port.rs"])
        .current_dir(&folder);
    let built = rustc.output().unwrap();
    if !built.status.success() {
        return String::from_utf8_lossy(&built.stderr).into_owned();
    }
    let run = Command::new(folder.path().join("port")).output().unwrap();
    String::from_utf8_lossy(&run.stdout).trim_end().to_owned()
}

/// `check` is given a rule's name, whether it is about errors, and its samples. It returns their faults.
#[track_caller]
fn assert_no_faults(check: impl Fn(&str, bool, &[Sample]) -> Vec<String> + Sync) {
    let files = [SAMPLES, REVIEW_SAMPLES]
        .map(|folder| chosen(folder).into_iter().map(move |rule| (folder, rule)));
    let files: Vec<_> = files.into_iter().flatten().collect();
    let faults_of = |(folder, rule): (&str, String)| {
        let faults = check(
            &rule,
            folder == SAMPLES,
            &samples::read(&format!("{folder}/{rule}.rs")),
        );
        faults
            .into_iter()
            .map(|fault| format!("{folder}/{rule}.rs, {fault}"))
            .collect::<Vec<_>>()
    };
    let faults: Vec<String> = files.into_par_iter().flat_map(faults_of).collect();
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
        let wanted: BTreeSet<String> = rules.get(&page).cloned().into_iter().collect();
        let got = diagnose(&naive_port(&page)).pages;
        (got != wanted).then(|| format!("{page}: its naive port gets {got:?}"))
    };
    let faults: Vec<String> = chosen(PAGES).into_par_iter().filter_map(fault).collect();
    assert_eq!(faults, [""; 0]);
}

/// An error that fires two rules gets no lesson, so this also shows that no sample fires two.
#[test]
fn samples_get_their_page_and_each_form_of_advice_is_followed_somewhere() {
    assert_no_faults(|rule, is_about_errors, samples| {
        let followed = samples.iter().filter_map(|sample| sample.followed.as_ref());
        let tested: Vec<String> = followed.map(|followed| form_of(&followed.advice)).collect();
        let fault = |Sample {
                         title,
                         program,
                         followed,
                     }: &Sample| {
            let got = diagnose(program);
            let is_a_near_miss = title.starts_with("near miss");
            let has_errors = is_about_errors && !title.ends_with("only warns");
            let wanted: BTreeSet<String> = (!is_a_near_miss)
                .then(|| rule.to_owned())
                .into_iter()
                .collect();
            let is_quoted = |followed: &Followed| {
                got.advice
                    .iter()
                    .any(|advice| advice.starts_with(&followed.advice))
            };
            if got.pages != wanted || has_errors != got.has_errors {
                Some(format!("{title}: gets {got:?}"))
            } else if !followed.iter().all(is_quoted) {
                Some(format!("{title}: the advice is now {:?}", got.advice))
            } else {
                let untested = got
                    .advice
                    .iter()
                    .find(|advice| !tested.contains(&form_of(advice)))?;
                Some(format!("{title}: no sample follows {untested:?}"))
            }
        };
        samples.iter().filter_map(fault).collect()
    });
}

#[test]
fn following_the_advice_gives_the_output_of_the_classes() {
    assert_no_faults(|_, _, samples| {
        let fault = |sample: &Sample| {
            let followed = sample.followed.as_ref()?;
            let printed = printed_by(&followed.program);
            let is_right = printed == followed.prints && !printed.is_empty();
            (!is_right).then(|| format!("{}: after the advice, it gives\n{printed}", sample.title))
        };
        samples.iter().filter_map(fault).collect()
    });
}
