//! Compares the cells with the functions that rustc really writes.
//!
//! In the v0 mangling, the symbol of a method in an impl has `NvX` after its `_R`, and that of a
//! trait's default has `NvY`. In LLVM's text, a comment before each function gives its full name.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use rayon::prelude::*;
use regex_lite::Regex;
use serde_json::Value;

use crate::{page, run, rustc};

/// With `link-dead-code`, a method that nothing calls is written too, unless it is generic.
const FLAGS: [&str; 3] = [
    "-Csymbol-mangling-version=v0",
    "-Ccodegen-units=1",
    "-Clink-dead-code",
];

struct Symbol {
    /// Such as `<program::Sale as program::Priced>::price`.
    name: String,
    is_default: bool,
}

#[derive(Default)]
struct Comparison {
    /// The indexes of the cells that a symbol agrees with.
    confirmed: BTreeSet<usize>,
    faults: Vec<String>,
}

/// The methods of the traits that the crate declares.
fn symbols(llvm_ir: &str, crate_name: &str) -> Vec<Symbol> {
    let function = r#"(?m)^; (<.*)\n(?:;.*\n)*define [^@]*@"?_RI?Nv([XY])"#;
    let of_a_local_trait = format!(r"^<[^>]* as {crate_name}::[^>]*>::[^:]+(::)?$");
    let of_a_local_trait = Regex::new(&of_a_local_trait).unwrap();
    let function = Regex::new(function).unwrap();
    let all = function.captures_iter(llvm_ir).map(|found| Symbol {
        name: found[1].to_owned(),
        is_default: &found[2] == "Y",
    });
    all.filter(|symbol| of_a_local_trait.is_match(&without_generics(&symbol.name)))
        .collect()
}

/// `<Vec as Sum>::sum::`, for `<Vec<u8> as Sum>::sum::<u32>`.
fn without_generics(name: &str) -> String {
    let innermost = Regex::new("<[^<>]*>").unwrap();
    let mut rest = name[1..].replace("->", "");
    while innermost.is_match(&rest) {
        rest = innermost.replace_all(&rest, "").into_owned();
    }
    format!("<{rest}")
}

/// A pattern for a name as the compiler spells it: with paths, with no lifetimes, and with a type
/// in the place of each parameter.
fn pattern_of(name: &str, source: &str) -> String {
    let lifetimes = Regex::new(r" \+ '\w+|<'\w+>|'\w+,? ").unwrap();
    let tokens = Regex::new(r"[^ <>,&()\[\];+]+|.").unwrap();
    let translate = |token: &str| {
        let is_declared = || {
            let declaration = Regex::new(&format!(r"(struct|enum|trait) {token}\b")).unwrap();
            declaration.is_match(source)
        };
        if token.len() == 1 && token.starts_with(char::is_uppercase) && !is_declared() {
            ".+".to_owned()
        } else if token.starts_with(char::is_alphabetic) {
            format!("(?:[^ <>,:]+::)*{}", regex_lite::escape(token))
        } else {
            regex_lite::escape(token)
        }
    };
    let name = lifetimes.replace_all(name, "");
    let tokens = tokens.find_iter(&name);
    tokens.map(|token| translate(token.as_str())).collect()
}

fn pattern_of_cell(cell: &Value, source: &str) -> Regex {
    let part = |key: &str| cell[key].as_str().unwrap();
    // A type with two impls of one generic trait has a column such as `Metre as Convert<Foot>`.
    let header = if part("type").contains(" as ") {
        pattern_of(part("type"), source)
    } else {
        let [ty, of_trait] = ["type", "trait"].map(|key| pattern_of(part(key), source));
        format!("{ty} as {of_trait}(<.*>)?")
    };
    Regex::new(&format!("^<{header}>::{}(::<.*>)?$", part("method"))).unwrap()
}

fn compare(cells: &[Value], symbols: &[Symbol], source: &str) -> Comparison {
    let patterns: Vec<_> = cells
        .iter()
        .map(|cell| pattern_of_cell(cell, source))
        .collect();
    let mut comparison = Comparison::default();
    for Symbol { name, is_default } in symbols {
        // A blanket impl's `T` matches every type, so the cell with the longest pattern wins.
        let matching = (0..cells.len()).filter(|&index| patterns[index].is_match(name));
        let Some(index) = matching.max_by_key(|&index| patterns[index].as_str().len()) else {
            comparison.faults.push(format!("no cell for {name}"));
            continue;
        };
        match (cells[index]["runs"].as_str().unwrap(), is_default) {
            ("unknown", _) => {}
            ("default", true) | ("own" | "forwarded", false) => {
                comparison.confirmed.insert(index);
            }
            (runs, _) => comparison.faults.push(format!("{name} is not {runs}")),
        }
    }
    comparison
}

fn cells_of(file: &Path) -> Vec<Value> {
    let run = run::with_args(&["inspect", "--json", file.to_str().unwrap()]);
    assert_eq!(run.code, 0, "{run:#?}");
    run.json()
}

#[track_caller]
fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
}

fn cells_and_symbols(source: &str) -> (Vec<Value>, Vec<Symbol>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("program.rs");
    fs::write(&file, source).unwrap();
    succeed(
        Command::new("rustc")
            .args(["program.rs", "--edition=2024", "--emit=llvm-ir"])
            .args(FLAGS)
            .args(rustc::library_flags())
            .current_dir(&folder),
    );
    let llvm_ir = fs::read_to_string(file.with_extension("ll")).unwrap();
    (cells_of(&file), symbols(&llvm_ir, "program"))
}

#[test]
#[ignore = "compiles the library again"]
fn every_cell_of_the_library_agrees_with_the_compiler() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("symbols");
    let llvm_ir = scratch.join("heirloom.ll");
    succeed(
        Command::new(env!("CARGO"))
            .args(["rustc", "--offline", "--lib", "--no-default-features"])
            .args(["--config=profile.dev.debug=false", "--target-dir"])
            .arg(&scratch)
            .arg("--")
            .arg(format!("--emit=llvm-ir={}", llvm_ir.display()))
            .args(FLAGS)
            .current_dir(page::root())
            .env("RUSTFLAGS", ""),
    );
    let symbols = symbols(&fs::read_to_string(llvm_ir).unwrap(), "heirloom");
    let cells = cells_of(&page::root().join("src/lib.rs"));

    let Comparison { confirmed, faults } = compare(&cells, &symbols, "");
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    for (index, cell) in cells.iter().enumerate() {
        assert!(confirmed.contains(&index), "no symbol confirms {cell}");
    }
    println!("{} cells of the library confirmed", confirmed.len());
    assert!(confirmed.len() >= 130);
}

#[test]
#[ignore = "compiles many of the book's programs again"]
fn the_books_programs_agree_with_the_compiler() {
    let declares_a_trait = Regex::new(r"(?m)^ *(pub\S* )?trait ").unwrap();
    let programs: Vec<_> = page::all()
        .into_iter()
        .flat_map(|page| page.blocks)
        .filter(|block| block.is_rust() && block.errors().next().is_none())
        .filter(|block| declares_a_trait.is_match(&block.code))
        .collect();
    let check = |block: &page::Block| {
        let (cells, symbols) = cells_and_symbols(&block.code);
        (cells.len(), compare(&cells, &symbols, &block.code))
    };
    let results: Vec<_> = programs.par_iter().map(check).collect();

    let (mut cells, mut confirmed, mut faults) = (0, 0, Vec::new());
    for (block, (count, comparison)) in programs.iter().zip(results) {
        cells += count;
        confirmed += comparison.confirmed.len();
        for fault in comparison.faults {
            faults.push(format!("{}: {fault}", block.place));
        }
    }
    let programs = programs.len();
    println!("{confirmed} of {cells} cells confirmed, in {programs} programs");
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    assert!(confirmed >= 150);
}

#[test]
#[ignore = "builds the crates that the book's programs use"]
fn a_wrong_cell_and_a_missing_one_are_caught() {
    let source = "
        trait Priced { fn price(&self) -> u32 { 10 } }
        struct Book;
        impl Priced for Book {}
        struct Sale<P>(P);
        impl<P: Priced> Priced for Sale<P> { fn price(&self) -> u32 { self.0.price() / 2 } }
        fn main() { Sale(Book).price(); }";
    let (cells, symbols) = cells_and_symbols(source);
    let faults = |cells: &[Value]| compare(cells, &symbols, source).faults;
    assert_eq!((cells.len(), faults(&cells).len()), (2, 0));

    for (index, wrong) in [(0, "own"), (0, "forwarded"), (1, "default")] {
        let mut changed = cells.clone();
        changed[index]["runs"] = wrong.into();
        assert!(faults(&changed)[0].ends_with(&format!("is not {wrong}")));
        changed.remove(index);
        assert!(faults(&changed)[0].starts_with("no cell for"));
    }
}
