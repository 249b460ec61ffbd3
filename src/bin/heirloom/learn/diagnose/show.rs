//! Writes the messages and what is said about them: for a person, for a program, or for an editor.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::lesson::Finding;
use super::messages::{Line, Message, main_span};
use super::teacher::Remarks;
use crate::output::{self, GREEN, counted, escaped};

const LABEL_WIDTH: usize = 7;

pub type Entry<'a> = (&'a Line, Remarks);

/// The errors, and the warnings that have a lesson.
fn shown<'a>(entries: &'a [Entry]) -> impl Iterator<Item = (&'a Message, &'a Remarks)> {
    let messages = entries
        .iter()
        .filter_map(|(line, remarks)| Some((line.message.as_ref()?, remarks)));
    messages.filter(|(message, remarks)| message.is_error() || remarks.finding.is_some())
}

/// Errors of syntax come first, and each mistake is shown once.
pub fn text(entries: &[Entry], out: &mut dyn Write) -> io::Result<()> {
    let mut repeats: HashMap<Option<usize>, Vec<&Message>> = HashMap::new();
    for (message, remarks) in shown(entries).filter(|(_, remarks)| remarks.is_a_repeat) {
        repeats.entry(remarks.mistake).or_default().push(message);
    }
    let write = |is_bad_syntax: bool, out: &mut dyn Write| {
        let firsts = shown(entries).filter(|(_, remarks)| !remarks.is_a_repeat);
        for (message, remarks) in
            firsts.filter(|(_, remarks)| remarks.is_bad_syntax == is_bad_syntax)
        {
            let diagnostic = &message.diagnostic;
            let rendered = diagnostic.rendered.as_ref().unwrap_or(&diagnostic.message);
            writeln!(out, "{}\n", rendered.trim_end())?;
            let mut parts = remarks.finding.as_ref().map_or(Vec::new(), Finding::parts);
            parts.extend(
                repeats
                    .get(&remarks.mistake)
                    .map(|repeats| ("again", places(repeats))),
            );
            labelled(&parts, out)?;
        }
        io::Result::Ok(())
    };

    write(true, out)?;
    let waiting = shown(entries)
        .filter(|(_, remarks)| remarks.is_waiting)
        .count();
    if waiting > 0 {
        let advice = format!(
            "Fix the syntax above, and run this again. Until then the compiler has to guess at your \
             program, so the lessons for {} are waiting.",
            counted(waiting, "other error")
        );
        labelled(&[("first", advice)], out)?;
    }
    write(false, out)
}

/// Such as "3 more times: src/main.rs:4, 9; src/dog.rs:2".
fn places(repeats: &[&Message]) -> String {
    let spans = repeats
        .iter()
        .filter_map(|message| main_span(&message.diagnostic));
    let mut places: Vec<(&str, usize)> = spans
        .map(|span| (&*span.file_name, span.line_start))
        .collect();
    places.sort_unstable();
    places.dedup();
    let in_one_file = |places: &[(&str, usize)]| {
        let lines: Vec<String> = places.iter().map(|(_, line)| line.to_string()).collect();
        format!("{}:{}", places[0].0, lines.join(", "))
    };
    let files: Vec<String> = places
        .chunk_by(|a, b| a.0 == b.0)
        .map(in_one_file)
        .collect();
    format!(
        "{}: {}",
        counted(repeats.len(), "more time"),
        files.join("; ")
    )
}

fn labelled(parts: &[(&str, String)], out: &mut dyn Write) -> io::Result<()> {
    let width = output::width().saturating_sub(LABEL_WIDTH + 2).max(40);
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    for (label, text) in parts {
        let mut label = *label;
        for line in textwrap::wrap(&escaped(text), &options) {
            writeln!(out, "{GREEN}{label:>LABEL_WIDTH$}{GREEN:#}  {line}")?;
            label = "";
        }
    }
    if parts.is_empty() {
        Ok(())
    } else {
        writeln!(out)
    }
}

#[derive(Serialize)]
struct Row<'a> {
    file: Option<&'a str>,
    line: Option<usize>,
    code: Option<&'a str>,
    message: &'a str,
    page: Option<&'a str>,
}

pub fn json(entries: &[Entry], out: &mut dyn Write) -> io::Result<()> {
    for (message, remarks) in shown(entries) {
        let span = main_span(&message.diagnostic);
        let row = Row {
            file: span.map(|span| span.file_name.as_str()),
            line: span.map(|span| span.line_start),
            code: message.code(),
            message: &message.diagnostic.message,
            page: remarks.finding.as_ref().and_then(Finding::page),
        };
        output::json_line(out, &row)?;
    }
    Ok(())
}

/// Each line as it came, with its lesson as one more help note.
pub fn passed_on(entries: &[Entry], out: &mut dyn Write) -> io::Result<()> {
    for (line, remarks) in entries {
        match remarks.new_finding() {
            Some(finding) => {
                output::json_line(out, &with_help(line.json.clone(), &finding.text()))?
            }
            None => writeln!(out, "{}", line.text)?,
        }
    }
    Ok(())
}

fn with_help(mut json: Value, help: &str) -> Value {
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
    json
}
