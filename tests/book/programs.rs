//! Each program must do what its fence, and the blocks that follow it, say.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Output;

use assert_cmd::Command;
use rayon::prelude::*;
use regex_lite::Regex;

use crate::languages;
use crate::page::{Block, Page};
use crate::rustc::{self, CRATES};

const SET_UP: &str = "#trying-the-examples";

/// A program, the other files that stand right before it, and the blocks up to the next program.
struct Example<'a> {
    modules: Vec<&'a Block>,
    program: &'a Block,
    after: &'a [Block],
}

impl Example<'_> {
    /// The text of the blocks with this fence that follow the program.
    fn followed_by(&self, fence: &str) -> String {
        let blocks = self.after.iter().filter(|block| block.fence == fence);
        blocks.map(|block| &*block.code).collect()
    }

    /// The Rust program as one file, with each module's text in place of its `mod name;`.
    fn rust_source(&self) -> String {
        let mut source = self.program.code.clone();
        for module in self.modules.iter().rev() {
            let name = file_of(module).file_stem().unwrap().display();
            let inline = format!("mod {name} {{\n{}}}", module.code);
            source = source.replace(&format!("mod {name};"), &inline);
        }
        source
    }
}

fn is_program(block: &Block) -> bool {
    block.is_rust() || matches!(&*block.fence, "python" | "java")
}

fn is_module(block: &Block) -> bool {
    block.fence.ends_with(",module")
}

/// A module's first line is a comment that names its file.
fn file_of(module: &Block) -> &Path {
    let comment = module.code.lines().next().unwrap_or_default();
    Path::new(comment.trim_start_matches(['/', '#', ' ']))
}

fn examples(pages: &[Page]) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for page in pages {
        let mut modules = Vec::new();
        for run in page.blocks.chunk_by(|_, next| !is_program(next)) {
            if is_program(&run[0]) {
                examples.push(Example {
                    modules,
                    program: &run[0],
                    after: &run[1..],
                });
            }
            modules = run.iter().filter(|block| is_module(block)).collect();
        }
    }
    examples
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
    let mut faults: Vec<String> = pages.iter().flat_map(misplaced_blocks).collect();
    let mut examples = examples(pages);
    examples.retain(|example| example.program.is_rust());
    faults.par_extend(examples.par_iter().filter_map(|example| {
        let fault = check_example(example).err()?;
        Some(format!("{}: {fault}", example.program.place))
    }));
    faults
}

/// Blocks that would otherwise escape every check.
fn misplaced_blocks(page: &Page) -> Vec<String> {
    let known = Regex::new(
        r"^(rust(,should_panic|,compile_fail(,E\d{4}|,nocode)+)?|(python|java)(,excerpt|,file|,module)?|rs(,file|,expanded|,module)?|input|output|text|diagram|sh|bash|dockerfile|toml|console|json|x86asm)$",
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

fn check_example(example: &Example) -> Result<(), String> {
    let source = example.rust_source();
    if let Some(unused) = example
        .modules
        .iter()
        .find(|module| !source.contains(&module.code))
    {
        return Err(format!("declares no module for {}", unused.place));
    }
    let compiled = rustc::compile_with(&source, &[]);
    let fence = &example.program.fence;
    let wanted: BTreeSet<String> = example.program.errors().map(String::from).collect();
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
    let messages = example.after.iter().filter(|block| block.fence == "text");
    for name in messages.clone().flat_map(quoted) {
        if !compiled.errors.contains(&name) && !compiled.lints.contains(&name) {
            return Err(format!(
                "the message quotes {name}, which this program does not cause"
            ));
        }
    }

    for block in messages {
        let quotes_one = block.code.lines().any(|line| line.starts_with("error: "));
        if quotes_one && !compiled.errors.contains("nocode") {
            return Err("the message quotes an error without a code, and there is none".to_owned());
        }
    }

    let Some(executable) = &compiled.executable else {
        return check_output(example, "");
    };
    if source.contains("#[test]") {
        check_tests(&source)?;
    }
    let output = run(executable, &example.followed_by("input"));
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

fn check_tests(source: &str) -> Result<(), String> {
    let compiled = rustc::compile_with(source, &["--test"]);
    let Some(executable) = &compiled.executable else {
        return Err(format!("its tests do not compile\n{}", compiled.messages));
    };
    let output = run(executable, "");
    if !output.status.success() {
        let report = String::from_utf8_lossy(&output.stdout);
        return Err(format!("its tests fail\n{report}"));
    }
    Ok(())
}

/// The program runs in an empty folder, so it may write files.
fn run(executable: &Path, input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(executable);
    command.current_dir(&folder).write_stdin(input);
    command.output().unwrap()
}

fn check_output(example: &Example, printed: &str) -> Result<(), String> {
    let shown = example.followed_by("output");
    if !printed.lines().eq(shown.lines()) {
        return Err(format!("prints {printed:?}, but the page shows {shown:?}"));
    }
    Ok(())
}

pub fn check_python_and_java(pages: &[Page]) -> Vec<String> {
    let check = |example: Example| {
        let Block {
            place, fence, code, ..
        } = example.program;
        let folder = tempfile::tempdir().unwrap();
        let save = |name: &Path, code: &str| {
            let file = folder.path().join(name);
            fs::write(&file, code).unwrap();
            file
        };
        if example.program.is_rust() {
            return None;
        }
        for module in &example.modules {
            save(file_of(module), &module.code);
        }
        let input = example.followed_by("input");
        let printed = if fence == "python" {
            languages::python(&save(Path::new("example.py"), code), &input)
        } else {
            save(Path::new("Main.java"), code);
            languages::java(folder.path(), &input)
        };
        printed
            .and_then(|printed| check_output(&example, &printed))
            .err()
            .map(|fault| format!("{place}: {fault}"))
    };
    examples(pages).into_par_iter().filter_map(check).collect()
}
