//! Says in one line why an answer did not compile, or did not pass.

use std::time::Duration;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};

use super::process::Ending;

/// The errors in what rustc wrote, each with its line of JSON.
pub fn errors(output: &str) -> impl Iterator<Item = (Diagnostic, &str)> {
    let messages = output.lines();
    let messages =
        messages.filter_map(|line| Some((serde_json::from_str::<Diagnostic>(line).ok()?, line)));
    messages
        .filter(|(error, _)| matches!(error.level, DiagnosticLevel::Error | DiagnosticLevel::Ice))
}

/// Whether the output holds an error of the operating system's, such as a full disk.
pub fn quotes_the_system(output: &str) -> bool {
    let signs = ["Os { code", "os error", "failed to map", "failed to mmap"];
    signs.iter().any(|sign| output.contains(sign))
}

/// Whether the error is for want of another file: a module, an `include!`, or a `lib.rs`.
pub fn needs_a_file(error: &Diagnostic, library: &str) -> bool {
    match error.code.as_ref().map(|code| code.code.as_str()) {
        Some("E0432" | "E0433" | "E0463") => {
            error.message.split(['`', ':']).any(|name| name == library)
        }
        Some(code) => code == "E0583",
        None => error.message.starts_with("couldn't read"),
    }
}

/// Such as `line 3: error[E0609]: no field …`. The answer is the first `students_lines` of `file`.
pub fn of_compiler(ending: Ending, output: &str, file: &str, students_lines: usize) -> String {
    let Some((error, _)) = errors(output).next() else {
        return match ending {
            Ending::TimedOut => format!("still compiling after {:?}", super::COMPILER_LIMITS.time),
            Ending::TooMuchOutput => "the compiler printed more than its limit of 1 MiB".to_owned(),
            _ if output.contains("memory allocation of") || output.contains("out of memory") => {
                "the compiler went over its limit of 4 GiB of memory".to_owned()
            }
            _ if output.contains("overflowed its stack") || output.contains("SIGSEGV") => {
                "the compiler overflowed its stack".to_owned()
            }
            Ending::Crashed(why) => format!("the compiler {why}"),
            _ => "the compiler stopped, and named no error".to_owned(),
        };
    };

    let mut text = match &error.code {
        Some(code) if code.code.starts_with('E') => {
            format!("error[{}]: {}", code.code, error.message)
        }
        _ => format!("error: {}", error.message),
    };
    let span = error.spans.iter().find(|span| span.is_primary);
    // The linker's complaint is in the last note, after its whole command line.
    let mut notes = error.children.iter();
    let note = notes.rfind(|note| note.level == DiagnosticLevel::Note);
    let detail = span.map_or(note.map(|note| &note.message), |span| span.label.as_ref());
    if let Some(detail) = detail.filter(|detail| !text.contains(*detail)) {
        text += &format!(": {detail}");
    }
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match span.and_then(|span| line_in(file, span)) {
        None | Some(0) => text,
        Some(line) if line <= students_lines => format!("line {line}: {text}"),
        // An unclosed brace shows only after the student's last line.
        Some(_) if error.message.contains("unclosed delimiter") => {
            format!("at the end of the file: {text}")
        }
        Some(_) => format!("in the tests: {text}"),
    }
}

/// For a place inside a library's macro, this is the line that calls the macro.
fn line_in(file: &str, span: &DiagnosticSpan) -> Option<usize> {
    let mut spans = std::iter::successors(Some(span), |span| Some(&span.expansion.as_ref()?.span));
    Some(spans.find(|span| span.file_name == file)?.line_start)
}

/// Why the test or the `main` called `name` did not pass, given what it printed.
///
/// Our own packs write `assert_eq!(got, wanted)`. Another's may have those either way round.
pub fn of_program(
    name: &str,
    ending: Ending,
    output: &str,
    timeout: Duration,
    is_ours: bool,
) -> String {
    let report = output.rsplit_once("\nthread '").map(|(_, report)| report);
    // An `Err` that was returned, or our own word on a `should_panic` test, comes after any panic.
    let mut last_lines = report.unwrap_or(output).lines();
    let after = last_lines.rfind(|line| line.starts_with("Error: "));
    let mut lines = report.unwrap_or_default().lines().map(str::trim);
    let (heading, message) = (lines.next(), lines.next().unwrap_or_default());
    let mut value = |side: &str| lines.next()?.strip_prefix(side);
    match (heading, value("left: ").zip(value("right: ")), ending) {
        (.., Ending::TimedOut) => format!("still running after {timeout:?}"),
        (.., Ending::TooMuchOutput) => "printed more than 1 MiB".to_owned(),
        (.., Ending::Killed) => format!("{name}: the program was killed"),
        _ if output.contains("memory allocation of") => "ran out of memory".to_owned(),
        (Some(heading), ..) if heading.ends_with("overflowed its stack") => {
            format!("{name}: overflowed its stack")
        }
        _ if let Some(line) = after => format!("{name}: {line}"),
        (_, Some((left, _)), _) if message.starts_with("assertion `left != right`") => {
            format!("{name}: both values are {left}, and they should differ")
        }
        (_, Some((left, right)), _) if is_ours => format!("{name}: got {left}, wanted {right}"),
        (_, Some((left, right)), _) => format!("{name}: {message}: left {left}, right {right}"),
        (Some(_), ..) => format!("{name}: {message}"),
        (.., Ending::Crashed(why)) => format!("{name}: the program {why}"),
        _ if name == "main" => "main ended with a failing exit status".to_owned(),
        _ => "ended before the tests had finished".to_owned(),
    }
}
