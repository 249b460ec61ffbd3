//! Compares `docs/pictures/compiler.json`, from which sizes and vtables are drawn, with rustc.
//!
//! A program that contains the `plane` module prints the sizes. Its LLVM text has the vtables.
#![cfg(target_arch = "x86_64")]

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::process::Command;

use regex_lite::Regex;
use serde_json::{Value, json};

use crate::page::root;
use crate::rustc;

const MAIN: &str = r#"
use plane::*;

fn address<T>(value: &T) -> usize { std::ptr::from_ref(value).addr() }

fn main() {
    let (avio, res) = (Avio::new("", 1).unwrap(), AvioRes::new("", 1).unwrap());
    let cat = AvioCat::new("", 1, 1).unwrap();
    let _vtables: [&dyn Plane; 3] = [&avio, &res, &cat];

    // The debug form of a raw pointer shows both of its halves.
    let before: &dyn Reservable = &cat;
    let after: &dyn Plane = before;
    let halves = [format!("{:?}", before as *const _), format!("{:?}", after as *const _)];
    assert!(halves[0].contains("metadata"));
    assert_eq!(halves[0], halves[1], "the picture of an upcast keeps both halves");

    macro_rules! print_sizes {
        ($($type:ty),*) => { $(println!("sizes/{}/{}", stringify!($type), size_of::<$type>());)* };
    }
    print_sizes!(Avio, AvioRes, AvioCat, AnyPlane, Box<dyn Plane>, Vec<AvioCat>);
    for any in &[AnyPlane::from(avio), res.into(), cat.into()] {
        let (name, start) = match any {
            AnyPlane::Avio(plane) => ("Avio", address(plane)),
            AnyPlane::AvioRes(plane) => ("AvioRes", address(plane)),
            AnyPlane::AvioCat(plane) => ("AvioCat", address(plane)),
            _ => unreachable!(),
        };
        println!("offsets in AnyPlane/{name}/{}", start - address(any));
    }
}"#;

#[track_caller]
fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
    String::from_utf8(output.stdout).unwrap()
}

/// What the program prints, and its LLVM text.
fn compile_and_run() -> (String, String) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program.rs");
    let module = root().join("src/plane/mod.rs");
    fs::write(&program, format!("#[path = {module:?}] mod plane;{MAIN}")).unwrap();
    output_of(
        Command::new("rustc")
            .args(["program.rs", "--edition=2024", "--emit=llvm-ir,link", "-g"])
            .args(["-Csymbol-mangling-version=v0", "-Ccodegen-units=1"])
            .args(rustc::library_flags())
            .current_dir(&folder),
    );
    (
        output_of(&mut Command::new(program.with_extension(EXE_EXTENSION))),
        fs::read_to_string(program.with_extension("ll")).unwrap(),
    )
}

/// The groups of the first match.
#[track_caller]
fn find<'a, const N: usize>(pattern: &str, text: &'a str) -> [&'a str; N] {
    let found = Regex::new(pattern).unwrap().captures(text);
    found.expect(pattern).extract().1
}

/// The bytes of an LLVM string, in which `\08` stands for 8.
fn bytes_of(text: &str) -> Vec<u8> {
    let byte = |written: &str| match written.strip_prefix('\\') {
        Some("\\") => b'\\',
        Some(hex) => u8::from_str_radix(hex, 16).unwrap(),
        None => written.as_bytes()[0],
    };
    let each = Regex::new(r"\\\\|\\..|.").unwrap();
    each.find_iter(text)
        .map(|found| byte(found.as_str()))
        .collect()
}

/// The name of the slot that holds `symbol`, and what kind of code that is.
fn slot(symbol: &str, llvm_ir: &str) -> [String; 2] {
    // The slot that a second supertrait adds points at data: that trait's own vtable.
    if !symbol.starts_with("_R") {
        find::<0>(&format!(r"(?m)^@{symbol} = .*8DynClone"), llvm_ir);
        return ["as DynClone".into(), "a vtable".into()];
    }
    let function = format!(r"(?m)^; (.*)\n(?:;.*\n)*define [^@\n]*@{symbol}\(((?s).*?)\n\}}");
    let [name, body] = find(&function, llvm_ir);
    if name.starts_with("core::ptr::drop_in_place") {
        return ["drop".into(), "clean-up".into()];
    }
    let [of_trait, method] = find(r"(\w+)>::(\w+)$", name);
    let has = |pattern: String, text| Regex::new(&pattern).unwrap().is_match(text);
    let kind = if !["Plane", "Reservable"].contains(&of_trait) {
        of_trait
    } else if symbol.starts_with("_RNvY") {
        "default"
    } else if has(format!(r"call .*{of_trait}>::{method}\n"), body) {
        "forwarded"
    } else if has(format!(r"@_RNvY\w*\d{method}"), llvm_ir) {
        "override"
    } else {
        "own"
    };
    [method.into(), kind.into()]
}

fn vtable(plane: &str, of_trait: &str, llvm_ir: &str) -> Vec<[String; 2]> {
    // The trait's own methods come last, and a symbol has the length before each name.
    let [plane, of_trait] = [plane, of_trait].map(|name| format!("{}{name}", name.len()));
    let line = format!(r"(?m)^@vtable.*?> <\{{ (.*@\w*{plane}\w*{of_trait}\w* )\}}>");
    let [contents] = find(&line, llvm_ir);

    let symbols = Regex::new(r"ptr @([\w.]+)").unwrap();
    let mut slots: Vec<_> = symbols
        .captures_iter(contents)
        .map(|found| slot(&found[1], llvm_ir))
        .collect();
    let [numbers] = find(r#"^ptr @\w+, \[16 x i8\] c"([^"]*)""#, contents);
    let numbers = bytes_of(numbers);
    for (index, name) in ["size", "align"].into_iter().enumerate() {
        let number = u64::from_le_bytes(numbers.as_chunks().0[index]);
        slots.insert(1 + index, [name.into(), number.to_string()]);
    }
    slots
}

#[test]
#[ignore = "reads text that may change with any release of rustc"]
fn the_pictures_agree_with_the_compiler() {
    let (printed, llvm_ir) = compile_and_run();
    let mut facts = json!({});
    for line in printed.lines() {
        let [group, name, bytes] = find("(.*)/(.*)/(.*)", line);
        facts[group][name] = bytes.parse().unwrap();
    }
    for (plane, of_trait) in [
        ("Avio", "Plane"),
        ("AvioCat", "Plane"),
        ("AvioCat", "Reservable"),
    ] {
        facts["vtables"][format!("{plane} as {of_trait}")] =
            json!(vtable(plane, of_trait, &llvm_ir));
    }

    let file = fs::read_to_string(root().join("docs/pictures/compiler.json")).unwrap();
    let drawn: Value = serde_json::from_str(&file).unwrap();
    // A later compiler that agrees leaves the label true.
    facts["compiler"] = drawn["compiler"].clone();
    assert!(drawn == facts, "the compiler says:\n{facts:#}");
}
