//! Writes a message and its lesson: for a person, for a program, or for an editor.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::lesson::Finding;
use super::messages::{Line, Message, main_span};
use crate::output::{self, GREEN, escaped};

const LABEL_WIDTH: usize = 7;

pub fn text(message: &Message, finding: Option<&Finding>, out: &mut dyn Write) -> io::Result<()> {
    let diagnostic = &message.diagnostic;
    let rendered = diagnostic.rendered.as_ref().unwrap_or(&diagnostic.message);
    writeln!(out, "{}\n", rendered.trim_end())?;
    let Some(parts) = finding.and_then(Finding::parts) else {
        return Ok(());
    };
    let width = output::width().saturating_sub(LABEL_WIDTH + 2).max(40);
    for (mut label, text) in parts {
        for line in textwrap::wrap(
            &escaped(text),
            textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation),
        ) {
            writeln!(out, "{GREEN}{label:>LABEL_WIDTH$}{GREEN:#}  {line}")?;
            label = "";
        }
    }
    writeln!(out)
}

#[derive(Serialize)]
struct Row<'a> {
    file: Option<&'a str>,
    line: Option<usize>,
    code: Option<&'a str>,
    message: &'a str,
    page: Option<&'a str>,
}

pub fn json(message: &Message, finding: Option<&Finding>, out: &mut dyn Write) -> io::Result<()> {
    let span = main_span(&message.diagnostic);
    let row = Row {
        file: span.map(|span| span.file_name.as_str()),
        line: span.map(|span| span.line_start),
        code: message.code(),
        message: &message.diagnostic.message,
        page: finding.map(|finding| finding.page),
    };
    output::json_line(out, &row)
}

/// The line as it came, with the lesson as one more help note.
pub fn passed_on(line: &Line, finding: Option<&Finding>, out: &mut dyn Write) -> io::Result<()> {
    let Some(help) = finding.and_then(Finding::text) else {
        return writeln!(out, "{}", line.text);
    };
    let mut json = line.json.clone();
    let diagnostic = match json.get("reason") {
        Some(_) => &mut json["message"],
        None => &mut json,
    };
    if let Value::String(rendered) = &mut diagnostic["rendered"] {
        let indented = help.replace('\n', "\n          ");
        *rendered = format!("{}\n  = help: {indented}\n\n", rendered.trim_end());
    }
    if let Value::Array(notes) = &mut diagnostic["children"] {
        notes.push(json!({
            "message": help, "level": "help", "code": null, "spans": [], "children": [], "rendered": null,
        }));
    }
    output::json_line(out, &json)
}
