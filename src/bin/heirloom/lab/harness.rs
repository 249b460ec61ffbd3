//! Joins a student's code to our copy of the tests, and reads what the result printed.
//!
//! A clean exit proves nothing, and neither does any line that the student's code could print. So
//! the joined program takes a secret from standard input before that code runs, and prints it only
//! once every test has returned.

pub struct Harness {
    /// Random, so that the student's file cannot have a module of this name ready.
    module: String,
    pub secret: String,
    pub source: String,
    students_lines: usize,
}

impl Harness {
    pub fn new(answer: &str, tests: &str) -> Self {
        let module = format!("graded_{:016x}", rand::random::<u64>());
        // `any()` is never true, so the student's own tests are dropped, in whatever state they are.
        let answer = answer.replace("#[cfg(test)]", "#[cfg(any())]");

        let names = tests
            .split("#[test]")
            .skip(1)
            .filter_map(|test| test.split_once("fn ")?.1.split_once('('));
        let list = String::from_iter(
            names.map(|(name, _)| format!("(\"{name}\", tests::{name} as fn()), ")),
        );
        let mut tests = tests
            .replace("#[test]", "pub")
            .replace("use super::*;", "use crate::*;");
        // A macro of the student's could hide a standard one of the same name.
        for name in ["assert!", "assert_eq!", "assert_ne!", "matches!"] {
            tests = tests.replace(name, &format!("super::real_std::{name}"));
        }

        let source = format!(
            "{answer}
mod {module} {{
    extern crate std as real_std;
    {tests}
    #[test]
    fn run() {{
        let secret = real_std::io::read_to_string(real_std::io::stdin()).unwrap();
        for (name, test) in [{list}] {{
            let thread = real_std::thread::Builder::new().name(name.to_owned());
            if thread.spawn(test).unwrap().join().is_err() {{
                real_std::process::exit(1);
            }}
        }}
        real_std::println!(\"{{}}\", secret);
    }}
}}
"
        );
        let secret = format!("{:032x}", rand::random::<u128>());
        Self {
            module,
            secret,
            source,
            students_lines: answer.lines().count(),
        }
    }

    /// The name of the one test to run.
    pub fn entry(&self) -> String {
        format!("{}::run", self.module)
    }

    /// The first error in rustc's short format, such as `line 3: error[E0609]: no field …`.
    pub fn compile_error(&self, output: &str) -> String {
        let first = output
            .lines()
            .find(|line| line.starts_with("error") || line.contains(": error"));
        let first = first.unwrap_or("the compiler stopped without naming an error");
        let first = first.replace(&format!("{}::", self.module), "");
        let Some((place, message)) = first.split_once(": error") else {
            return first;
        };
        // The short format ends with a label, which often repeats part of the message.
        let repeats = message
            .rsplit_once(": ")
            .filter(|(start, label)| start.contains(label));
        let message = repeats.map_or(message, |(start, _)| start);
        match place
            .split(':')
            .nth(1)
            .and_then(|line| line.parse::<usize>().ok())
        {
            Some(line) if line <= self.students_lines => format!("line {line}: error{message}"),
            // A syntax error has no code. An unclosed brace shows only after the student's last line.
            Some(_) if !message.starts_with('[') => {
                format!("at the end of the file: error{message}")
            }
            Some(_) => format!("in the tests: error{message}"),
            None => first,
        }
    }
}

/// Why a run did not print the secret. Each test runs in a thread of its own name.
pub fn failure(output: &str) -> String {
    if let Some(line) = output
        .lines()
        .find(|line| line.starts_with("memory allocation of"))
    {
        return format!("ran out of memory: {line}");
    }
    let Some((_, report)) = output.rsplit_once("\nthread '") else {
        return "ended before the tests had finished".to_owned();
    };
    let mut lines = report.lines().map(str::trim);
    let heading = lines.next().unwrap_or_default();
    let test = heading.split('\'').next().unwrap_or_default();
    if heading.ends_with("overflowed its stack") {
        return format!("{test}: overflowed its stack");
    }
    let message = lines.next().unwrap_or_default();
    let mut value = |side: &str| lines.next()?.strip_prefix(side);
    match (value("left: "), value("right: ")) {
        (Some(left), Some(right)) => format!("{test}: got {left}, wanted {right}"),
        _ => format!("{test}: {message}"),
    }
}
