//! The book's four class diagrams and tables of overrides are what `inspect` makes today.

use std::fs;

use crate::page::root;
use crate::run;

/// Each module, and the page of the annotated source that opens its hierarchy.
const HIERARCHIES: [(&str, &str); 4] = [
    ("rpg", "personatge"),
    ("plane", "avio"),
    ("chess", "escaquer"),
    ("roulette", "player"),
];

fn read(path: &str) -> String {
    let text = fs::read_to_string(root().join(path)).unwrap();
    text.replace('\r', "")
}

#[test]
fn the_class_diagrams_are_fresh() {
    let folder = tempfile::tempdir().unwrap();
    for (module, _) in HIERARCHIES {
        let source = format!("src/{module}/mod.rs");
        let fresh = folder.path().join(format!("{module}.svg"));
        run::with_args(&["inspect", &source, "--svg", fresh.to_str().unwrap()]).prints("trait");
        let saved = format!("docs/book/pictures/classes-{module}.svg");
        assert!(
            read(&saved) == fs::read_to_string(fresh).unwrap(),
            "run `cargo run -- inspect {source} --svg {saved}`"
        );
    }
}

#[test]
fn the_tables_of_overrides_are_fresh() {
    for (module, page) in HIERARCHIES {
        let printed = run::heirloom(&format!("inspect src/{module}/mod.rs")).out;
        // The page leaves out the trait's line number, which any new comment would change.
        let lines = printed.lines().filter(|line| !line.starts_with("at "));
        let table: Vec<&str> = lines.collect();
        let block = format!("```console\n{}\n```", table.join("\n"));
        let path = format!("docs/book/source/{page}.md");
        assert!(read(&path).contains(&block), "{path} should have\n{block}");
    }
}
