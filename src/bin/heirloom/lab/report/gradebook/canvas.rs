//! Finds students, by their user id, and the assignment in a Canvas gradebook.

use anyhow::{Context, Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::sheet::Sheet;
use super::{Entry, Join, read_maximum};
use crate::lab::student::{Site, Student};

const NAME: &[&str] = &["student", "lastname"];
pub const ID: &[&str] = &["id"];

pub fn wrote(sheet: &Sheet) -> bool {
    sheet.column(NAME).is_some() && sheet.column(ID).is_some()
}

pub fn join(sheet: &Sheet, title: Option<&str>, students: &[&Student]) -> Result<Join> {
    let is_anonymous = |it: &&Student| matches!(it.site, Some(Site::CanvasAnonymous { .. }));
    ensure!(
        !students.iter().any(is_anonymous),
        "the download is anonymous, and Canvas's anonymous ids are in no gradebook. Download \
         the submissions again once names are shown, or use --csv"
    );
    let name_column = sheet.column(NAME).context("it has no Student column")?;
    let id_column = sheet.column(ID).context("it has no ID column")?;
    let grade_column = assignment(sheet, title)?;

    let is_points = |row: &usize| {
        sheet
            .cell(*row, name_column)
            .eq_ignore_ascii_case("Points Possible")
    };
    let points_row = sheet.rows().find(is_points);
    let points_row = points_row.context("it has no Points Possible row to scale the marks to")?;
    sheet.check_length(points_row)?;
    let points = sheet.cell(points_row, grade_column);
    let maximum = read_maximum(&points).with_context(|| sheet.cell(0, grade_column))?;

    let mut entries = Vec::new();
    for row in sheet.rows() {
        let id = sheet.cell(row, id_column);
        if id.is_empty() {
            continue;
        }
        sheet.check_length(row)?;
        let name = format!("{} (id {id})", sheet.cell(row, name_column));
        let site = Some(Site::Canvas { user: id });
        let grade = sheet.cell(row, grade_column).to_uppercase();
        entries.push(Entry {
            row,
            name,
            maximum,
            students: Vec::from_iter((0..students.len()).filter(|&it| students[it].site == site)),
            // N/A stands where the assignment was not set for this student.
            is_excused: grade == "EX" || grade == "N/A",
        });
    }
    Ok(Join {
        entries,
        grade_column,
        comment_column: None,
        // Canvas reads either, so the file's own suits the teacher's spreadsheet as well.
        decimal_mark: if points.rfind(',') > points.rfind('.') {
            ","
        } else {
            "."
        },
    })
}

/// The column headed `Title (id)` that `wanted` names, with or without the id.
fn assignment(sheet: &Sheet, wanted: Option<&str>) -> Result<usize> {
    let headers = Vec::from_iter(sheet.titles());
    let all = Vec::from_iter((0..headers.len()).filter(|&it| without_id(&headers[it]).is_some()));
    ensure!(
        !all.is_empty(),
        "it has no assignment, which is a column headed \"Title (id)\""
    );
    let listed = |columns: &[usize]| {
        Vec::from_iter(columns.iter().map(|&it| format!("\"{}\"", headers[it]))).join(", ")
    };

    let Some(wanted) = wanted else {
        ensure!(
            all.len() == 1,
            "name the assignment with --column: {}",
            listed(&all)
        );
        return Ok(all[0]);
    };
    let lower = String::from_iter(wanted.trim().nfc()).to_lowercase();
    let found = all.iter().copied().filter(|&column| {
        let header = headers[column].to_lowercase();
        header == lower || without_id(&header) == Some(&lower)
    });
    match Vec::from_iter(found)[..] {
        [column] => Ok(column),
        [] => bail!(
            "it has no assignment \"{wanted}\". --column takes {}",
            listed(&all)
        ),
        ref several => bail!(
            "\"{wanted}\" is ambiguous: give --column one of {}",
            listed(several)
        ),
    }
}

fn without_id(header: &str) -> Option<&str> {
    let (title, id) = header.strip_suffix(')')?.rsplit_once('(')?;
    id.parse::<u64>().is_ok().then_some(title.trim_end())
}
