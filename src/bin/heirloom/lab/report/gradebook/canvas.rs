//! Finds students, by their user id, and the assignment in a Canvas gradebook.

use anyhow::{Context, Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::sheet::Sheet;
use super::{Layout, Person};
use crate::lab::student::{Site, Student};

/// N/A stands where the assignment was not set for this student.
pub const EXCUSED: [&str; 2] = ["EX", "N/A"];
pub const ADVICE: &str = "in Canvas, show this assignment's grade as points: as Complete/Incomplete, \
    any score above 0 is complete. Fill a fresh export, since an old one undoes later changes";

pub fn wrote(sheet: &Sheet) -> bool {
    sheet.first(&["student", "lastname"]) == Some(0)
}

pub fn layout(sheet: &Sheet, title: Option<&str>, students: &[&Student]) -> Result<Layout> {
    let mut sites = students.iter().flat_map(|student| &student.site);
    ensure!(
        !sites.any(|site| matches!(site, Site::CanvasAnonymous { .. })),
        "the download is anonymous, and Canvas's anonymous ids are in no gradebook. Download \
         the submissions again once names are shown, or use --csv"
    );
    let grade = assignment(sheet, title)?;
    let is_points = |row: &usize| sheet.cell(*row, 0).eq_ignore_ascii_case("Points Possible");
    let points_row = (1..sheet.cells.len()).find(is_points);
    let points_row = points_row.context("it has no Points Possible row to scale the marks to")?;
    sheet.check_length(points_row)?;
    Ok(Layout {
        id: sheet.first(&["id"]).context("it has no ID column")?,
        name: Some(0),
        grade,
        maximum: grade,
        points_row: Some(points_row),
        ..Layout::default()
    })
}

pub fn find(user: &str, people: &[Person]) -> Vec<usize> {
    let has_the_id = |&index: &usize| people[index].id == user;
    (0..people.len()).filter(has_the_id).collect()
}

/// The one column headed `Title (id)` that `wanted` names, with or without the id.
fn assignment(sheet: &Sheet, wanted: Option<&str>) -> Result<usize> {
    let wanted = wanted.map(|title| title.trim().to_lowercase().nfc().collect::<String>());
    let (mut all, mut found) = (Vec::new(), Vec::new());
    for column in 0..sheet.cells[0].len() {
        let header = sheet.cell(0, column);
        let lower = header.to_lowercase();
        if let Some(title) = without_id(&lower) {
            all.push(format!("\"{header}\""));
            if wanted.iter().all(|name| name == title || *name == lower) {
                found.push(column);
            }
        }
    }
    let choices = all.join(", ");
    match found[..] {
        [column] => Ok(column),
        [] if all.is_empty() => bail!("it has no assignment: no column is headed \"Title (id)\""),
        [] => bail!("it has no assignment of that name. --column takes {choices}"),
        _ => bail!("name the assignment with --column, as one of {choices}"),
    }
}

fn without_id(header: &str) -> Option<&str> {
    let (title, id) = header.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title.trim_end())
}
