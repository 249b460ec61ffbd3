//! The teaching plan sets every chapter, and its minutes are the sums of theirs and of the labs'.

use regex_lite::Regex;

use crate::chapters::stated_minutes;
use crate::page::Page;

pub fn check(pages: &[Page]) -> Vec<String> {
    let plan = pages.iter().find(|page| page.path.ends_with("teaching.md"));
    let plan = plan.unwrap().markdown.replace('\n', " ");
    let reading = Regex::new(r"Read (.*?): (\d+) minutes\.(?: The labs? takes? (\d+)\.)?").unwrap();
    let lab = Regex::new(r"\) \| (\d+) \|").unwrap();
    let mut unread: Vec<(String, usize)> = pages
        .iter()
        .filter_map(|page| {
            let link = format!("({})", page.path.file_name()?.display());
            Some((link, stated_minutes(page)?))
        })
        .collect();

    let mut faults = Vec::new();
    for part in plan.split("### ") {
        let Some(stated) = reading.captures(part) else {
            continue;
        };
        let chapters = unread.extract_if(.., |(link, _)| stated[1].contains(&*link));
        let to_read: usize = chapters.map(|(_, minutes)| minutes).sum();
        let labs = lab.captures_iter(part);
        let to_solve: usize = labs.map(|row| row[1].parse::<usize>().unwrap()).sum();
        let for_labs = stated.get(3).map_or("0", |minutes| minutes.as_str());
        if stated[2] != to_read.to_string() || for_labs != to_solve.to_string() {
            faults.push(format!(
                "the sums are {to_read} and {to_solve}: {}",
                &stated[0]
            ));
        }
    }
    faults.extend(
        unread
            .iter()
            .map(|(link, _)| format!("the plan leaves out {link}")),
    );
    faults
}
