//! Reads the JSON that cargo and rustc write, one object a line.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan, DiagnosticSpanLine};
use proc_macro2::LineColumn;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

const HOW_TO_GET_JSON: &str = "pipe in `cargo check --message-format json`, or the standard error of \
                               `rustc --error-format json`";

pub struct Line {
    pub text: String,
    /// `Null` for other text, such as cargo's progress.
    pub json: Value,
    pub message: Option<Message>,
}

pub struct Message {
    pub diagnostic: Diagnostic,
    /// What its file names are relative to.
    pub folder: PathBuf,
    /// The first file of its crate. Only cargo tells.
    pub root: Option<PathBuf>,
}

pub fn read(stream: &str) -> Result<Vec<Line>> {
    let texts: Vec<&str> = stream.trim_start_matches('\u{feff}').lines().collect();
    let read = |(index, text): (usize, &str)| {
        let number = index + 1;
        Line::read(text)
            .with_context(|| format!("line {number} is not one of the compiler's JSON messages"))
    };
    let lines: Vec<Result<Line>> = texts.into_par_iter().enumerate().map(read).collect();
    let lines: Vec<Line> = lines.into_iter().collect::<Result<_>>()?;
    let is_the_compilers = |line: &Line| {
        !line.json["reason"].is_null()
            || !line.json["$message_type"].is_null()
            || line.message.is_some()
    };
    ensure!(
        stream.trim().is_empty() || lines.iter().any(is_the_compilers),
        "this text is not the compiler's JSON: {HOW_TO_GET_JSON}"
    );
    Ok(lines)
}

impl Line {
    pub fn read(text: &str) -> Result<Self> {
        let json: Value = if text.starts_with("{\"") {
            serde_json::from_str(text)?
        } else {
            Value::Null
        };
        let path = |value: &Value| value.as_str().map(PathBuf::from);
        let diagnostic = if json["reason"] == "compiler-message" {
            Some(&json["message"])
        } else {
            json.get("spans").and(Some(&json))
        };
        let message = diagnostic
            .map(Diagnostic::deserialize)
            .transpose()?
            .map(|diagnostic| Message {
                folder: folder_of(&diagnostic, path(&json["manifest_path"]).as_deref()),
                root: path(&json["target"]["src_path"]),
                diagnostic,
            });
        Ok(Self {
            text: text.to_owned(),
            json,
            message,
        })
    }

    /// The package's folder and the crate's first file, if cargo says that it checked a local crate.
    pub fn local_target(&self) -> Option<(&Path, &Path)> {
        let is_local = self.json["package_id"].as_str()?.contains("path+file:");
        let is_a_script =
            self.json["target"]["kind"][0] == "custom-build" && self.message.is_none();
        let manifest = Path::new(self.json["manifest_path"].as_str()?);
        let root = Path::new(self.json["target"]["src_path"].as_str()?);
        (is_local && !is_a_script).then_some((manifest.parent()?, root))
    }

    pub fn ends_the_build(&self) -> bool {
        self.json["reason"] == "build-finished"
    }

    pub fn says_the_build_failed(&self) -> bool {
        self.ends_the_build() && self.json["success"] == false
    }
}

/// Cargo names files from the root of the workspace, which is at or above the package.
fn folder_of(diagnostic: &Diagnostic, manifest: Option<&Path>) -> PathBuf {
    let found = manifest
        .zip(main_span(diagnostic))
        .and_then(|(manifest, span)| {
            let mut folders = manifest.ancestors().skip(1);
            folders.find(|folder| folder.join(&span.file_name).is_file())
        });
    found.map(Path::to_owned).unwrap_or_default()
}

impl Message {
    /// The closing "aborting due to 2 previous errors" is not one more.
    pub fn is_error(&self) -> bool {
        matches!(
            self.diagnostic.level,
            DiagnosticLevel::Error | DiagnosticLevel::Ice
        ) && !self.diagnostic.message.starts_with("aborting due to")
    }

    pub fn code(&self) -> Option<&str> {
        Some(&self.diagnostic.code.as_ref()?.code)
    }

    /// Whether it is a warning about the code, and not the closing count of warnings.
    pub fn is_warning(&self) -> bool {
        self.diagnostic.level == DiagnosticLevel::Warning && !self.diagnostic.spans.is_empty()
    }

    /// The file that it points into.
    pub fn file(&self) -> Option<PathBuf> {
        Some(self.folder.join(&main_span(&self.diagnostic)?.file_name))
    }
}

pub fn main_span(diagnostic: &Diagnostic) -> Option<&DiagnosticSpan> {
    let mut spans = diagnostic.spans.iter();
    spans.find(|span| span.is_primary).map(as_written)
}

/// The compiler counts columns from 1, and the parser from 0.
pub fn position(span: &DiagnosticSpan) -> LineColumn {
    LineColumn {
        line: span.line_start,
        column: span.column_start.saturating_sub(1),
    }
}

/// The code that a span marks in its first line.
pub fn text_of(span: &DiagnosticSpan) -> String {
    span.text.first().map(marked).unwrap_or_default()
}

/// The code that a span marks in all its lines, joined into one.
pub fn whole_text_of(span: &DiagnosticSpan) -> String {
    span.text
        .iter()
        .map(|line| marked(line).trim().to_owned())
        .collect()
}

/// The same, without a `&`, `&mut` or `*` before it.
pub fn borrowed_text(span: &DiagnosticSpan) -> String {
    whole_text_of(span)
        .trim_start_matches('&')
        .trim_start_matches("mut ")
        .trim_start_matches('*')
        .to_owned()
}

fn marked(line: &DiagnosticSpanLine) -> String {
    let start = line.text.chars().take(line.highlight_end.saturating_sub(1));
    start.skip(line.highlight_start.saturating_sub(1)).collect()
}

/// For a span inside a macro from another file, the learner's call of that macro.
pub fn as_written(span: &DiagnosticSpan) -> &DiagnosticSpan {
    let outer = span.expansion.as_ref().map(|call| as_written(&call.span));
    outer
        .filter(|outer| outer.file_name != span.file_name)
        .unwrap_or(span)
}
