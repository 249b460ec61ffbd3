//! Writes a warning as the compiler writes its own, so that people and editors can read both alike.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Value, json};

use super::{Site, Warning};
use crate::learn::diagnose::messages::Line;
use crate::learn::diagnose::program::Program;
use crate::learn::outline::Outline;

/// `lines` are the compiler's. If they are cargo's, the warning names its package and target too.
pub fn as_line(warning: &Warning, program: &Program, lines: &[Line]) -> Result<Line> {
    let outline = &program.outline;
    let krate = outline.names[warning.site.scope].krate;
    let of_the_crate = lines.iter().find_map(|line| {
        let (package, root) = line.local_target()?;
        (program.crate_at(root) == Some(krate)).then_some((package, &line.json))
    });
    // Cargo names files from the root of the workspace, and rustc as it was given the first one.
    let (folder, written) = match of_the_crate {
        Some((package, _)) => {
            let mut folders = package.ancestors();
            let workspace = folders.find(|folder| folder.join("Cargo.lock").is_file());
            (workspace.unwrap_or(package), Path::new(""))
        }
        None => {
            let folder = program
                .root_of(krate)
                .and_then(Path::parent)
                .unwrap_or(Path::new(""));
            (folder, folder)
        }
    };
    let folder = fs::canonicalize(Path::new(".").join(folder))?;
    let file_name = |site: Site| -> PathBuf {
        let file = &outline.file_of(site.scope).path;
        file.strip_prefix(&folder)
            .map_or(file.clone(), |inside| written.join(inside))
    };

    let places = [
        (warning.site, None),
        (warning.call, Some("the difference shows here")),
    ];
    let width = warning
        .site
        .start
        .line
        .max(warning.call.start.line)
        .to_string()
        .len();
    let excerpts =
        places.map(|(site, label)| excerpt(outline, site, &file_name(site), label, width));
    let diagnostic = json!({
        "$message_type": "diagnostic",
        "message": warning.message,
        "code": null,
        "level": "warning",
        "spans": places.map(|(site, label)| span(outline, site, &file_name(site), label)),
        "children": [],
        "rendered": format!(
            "warning: {}\n{}{:width$} = note: if this is intended, write `// heirloom: allow({})` above line {}\n\n",
            warning.message, excerpts.concat(), "", warning.page, warning.site.start.line
        ),
    });
    let line = match of_the_crate {
        Some((_, cargo)) => json!({
            "reason": "compiler-message",
            "package_id": cargo["package_id"],
            "manifest_path": cargo["manifest_path"],
            "target": cargo["target"],
            "message": diagnostic,
        }),
        None => diagnostic,
    };
    Line::read(&line.to_string())
}

/// The place without a label is the main one.
fn excerpt(
    outline: &Outline,
    site: Site,
    file: &Path,
    label: Option<&str>,
    width: usize,
) -> String {
    let (line, bytes) = site.line(outline);
    let shown = |text: &str| crate::output::escaped(text.replace('\t', "    "));
    let room = |text: &str| console::measure_text_width(&shown(text));
    let (arrow, mark) = if label.is_none() {
        ("-->", "^")
    } else {
        (":::", "-")
    };
    let marks = " ".repeat(room(&line[..bytes.start])) + &mark.repeat(room(&line[bytes]));
    let marks = format!("{marks} {}", label.unwrap_or_default());
    let (number, column, margin) = (site.start.line, site.start.column + 1, " ".repeat(width));
    format!(
        "{margin}{arrow} {}:{number}:{column}\n{margin} |\n{number:>width$} | {}\n{margin} | {}\n",
        file.display(),
        shown(line),
        marks.trim_end()
    )
}

fn span(outline: &Outline, site: Site, file: &Path, label: Option<&str>) -> Value {
    let (line, bytes) = site.line(outline);
    let lines_before = outline
        .file_of(site.scope)
        .text
        .split_inclusive('\n')
        .take(site.start.line - 1);
    let offset: usize = lines_before.map(str::len).sum();
    let (start, end) = (site.start.column + 1, line[..bytes.end].chars().count() + 1);
    json!({
        "file_name": file.to_string_lossy(),
        "byte_start": offset + bytes.start,
        "byte_end": offset + bytes.end,
        "line_start": site.start.line,
        "line_end": site.start.line,
        "column_start": start,
        "column_end": end,
        "is_primary": label.is_none(),
        "text": [{ "text": line, "highlight_start": start, "highlight_end": end }],
        "label": label,
        "suggested_replacement": null,
        "suggestion_applicability": null,
        "expansion": null,
    })
}
