//! Each program must do what its fence, and the blocks that follow it, say.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use rayon::prelude::*;
use regex_lite::Regex;

use crate::languages;
use crate::page::{Block, Page};
use crate::rustc::{self, CRATES, Compiled};

const SET_UP: &str = "#trying-the-examples";

/// A program, and the blocks between it and the next one.
struct Example<'a> {
    program: &'a Block,
    after: &'a [Block],
}

fn is_program(block: &Block) -> bool {
    block.is_rust() || matches!(&*block.fence, "python" | "java")
}

fn examples(pages: &[Page]) -> impl Iterator<Item = Example<'_>> {
    let runs = pages
        .iter()
        .flat_map(|page| page.blocks.chunk_by(|_, next| !is_program(next)));
    runs.map(|run| Example {
        program: &run[0],
        after: &run[1..],
    })
    .filter(|example| is_program(example.program))
}

/// The error codes and lint names in a quoted message.
fn quoted(block: &Block) -> Vec<String> {
    let pattern = Regex::new(r"error\[(\w+)\]|#\[warn\((\w+)\)\]").unwrap();
    let found = pattern
        .captures_iter(&block.code)
        .map(|found| found.get(1).or(found.get(2)).unwrap().as_str().to_owned());
    found.collect()
}

pub fn check_rust(pages: &[Page]) -> Vec<String> {
    let mut faults = Vec::from_iter(pages.iter().flat_map(misplaced_blocks));
    let examples =
        Vec::from_iter(examples(pages).filter(|example| example.program.fence.starts_with("rust")));
    let programs = Vec::from_iter(examples.iter().map(|example| &*example.program.code));
    for (example, compiled) in examples.iter().zip(rustc::compile(&programs)) {
        faults.extend(
            check_example(example, &compiled)
                .err()
                .map(|fault| format!("{}: {fault}", example.program.place)),
        );
    }
    faults
}

/// Blocks that would otherwise escape every check.
fn misplaced_blocks(page: &Page) -> Vec<String> {
    let known = Regex::new(
        r"^(rust(,should_panic|,compile_fail(,E\d{4}|,nocode)+)?|(python|java)(,excerpt|,file)?|rs(,file|,expanded)?|output|text|diagram|sh|bash|dockerfile|toml|console|json|x86asm)$",
    )
    .unwrap();
    let mut faults = Vec::new();
    let mut program = "";
    for block in &page.blocks {
        if is_program(block) {
            program = &block.fence;
        }
        if !known.is_match(&block.fence) {
            faults.push(format!("{}: unknown fence {:?}", block.place, block.fence));
        } else if (block.fence == "output" && program.is_empty())
            || (block.fence == "text" && !quoted(block).is_empty() && !program.starts_with("rust"))
        {
            faults.push(format!("{}: no program comes before this", block.place));
        }
    }
    faults
}

fn check_example(example: &Example, compiled: &Compiled) -> Result<(), String> {
    let fence = &example.program.fence;
    let wanted = BTreeSet::from_iter(example.program.errors().map(String::from));
    if compiled.errors != wanted {
        return Err(format!(
            "wanted the errors {wanted:?}, got {:?}\n{}",
            compiled.errors, compiled.messages
        ));
    }
    let Block {
        code, links_before, ..
    } = example.program;
    let uses_a_crate = CRATES
        .iter()
        .any(|name| code.contains(&format!("{name}::")));
    if uses_a_crate && !links_before.iter().any(|link| link.ends_with(SET_UP)) {
        return Err(format!(
            "needs a crate, so the paragraph before it must link to {SET_UP}"
        ));
    }
    for name in example.after.iter().flat_map(quoted) {
        if !compiled.errors.contains(&name) && !compiled.lints.contains(&name) {
            return Err(format!(
                "the message quotes {name}, which this program does not cause"
            ));
        }
    }

    for block in example.after.iter().filter(|block| block.fence == "text") {
        let quotes_one = block.code.lines().any(|line| line.starts_with("error: "));
        if quotes_one && !compiled.errors.contains("nocode") {
            return Err("the message quotes an error without a code, and there is none".to_owned());
        }
    }

    let Some(executable) = &compiled.executable else {
        return check_output(example, "");
    };
    let output = Command::new(executable).output().unwrap();
    match (output.status.success(), fence == "rust,should_panic") {
        (true, true) => Err("should panic, and did not".to_owned()),
        (false, false) => Err(format!(
            "failed when run: {}",
            String::from_utf8_lossy(&output.stderr)
        )),
        (true, false) if output.stdout.is_empty() => Err("prints nothing".to_owned()),
        _ => check_output(example, &String::from_utf8_lossy(&output.stdout)),
    }
}

fn check_output(example: &Example, printed: &str) -> Result<(), String> {
    let shown = String::from_iter(
        example
            .after
            .iter()
            .filter(|block| block.fence == "output")
            .map(|block| &*block.code),
    );
    match printed.lines().eq(shown.lines()) {
        true => Ok(()),
        false => Err(format!("prints {printed:?}, but the page shows {shown:?}")),
    }
}

pub fn check_python_and_java(pages: &[Page]) -> Vec<String> {
    let check = |example: Example| {
        let Block {
            place, fence, code, ..
        } = example.program;
        let folder = tempfile::tempdir().unwrap();
        let save = |name: &str| {
            let file = folder.path().join(name);
            fs::write(&file, code).unwrap();
            file
        };
        let printed = match &**fence {
            "python" => languages::python(&save("example.py")),
            "java" => languages::java(save("Main.java").parent().unwrap()),
            _ => return None,
        };
        printed
            .and_then(|printed| check_output(&example, &printed))
            .err()
            .map(|fault| format!("{place}: {fault}"))
    };
    Vec::from_iter(examples(pages))
        .into_par_iter()
        .filter_map(check)
        .collect()
}
