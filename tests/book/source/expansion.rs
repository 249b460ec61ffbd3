//! What a page says that a macro writes must be in the compiler's expansion of the library.

use std::process::Command;

use regex_lite::Regex;

use super::pages;
use crate::page::root;

/// What the pages leave out of the macros' code: attributes, long paths and an empty `where`.
const LEFT_OUT: [&str; 6] = [
    r#"#\[doc="(\\.|[^"\\])*"\]"#,
    r"#\[doc\([^)]*\)\]",
    r"#\[inline\]",
    "::core::convert::",
    "::dyn_clone::__private::",
    r"\bwhere\b",
];

fn expanded_library() -> String {
    let output = Command::new(env!("CARGO"))
        .args(["rustc", "--offline", "--lib", "--no-default-features"])
        .args(["--profile=check", "--target-dir"])
        .arg(format!("{}/expansion", env!("CARGO_TARGET_TMPDIR")))
        .args(["--", "-Zunpretty=expanded"])
        // Lets a stable compiler take the `-Z` flag, for this crate only.
        .env("RUSTC_BOOTSTRAP", "heirloom")
        .current_dir(root())
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "cargo failed:\n{complaint}");
    String::from_utf8(output.stdout).unwrap()
}

fn normalise(code: &str) -> String {
    let code: String = code.split_whitespace().collect();
    let left_out = Regex::new(&LEFT_OUT.join("|")).unwrap();
    let code = left_out.replace_all(&code, "");
    code.replace("::dyn_clone", "dyn_clone")
}

/// Whether `library` has this item. A line `// ...` skips any code.
fn has_item(library: &str, item: &str) -> bool {
    let mut rest = library;
    item.split("// ...").map(normalise).all(|part| {
        let after = rest.split_once(&part).map(|(_, after)| after);
        after.inspect(|after| rest = after).is_some()
    })
}

#[test]
#[ignore = "reads an unstable output of the compiler"]
fn the_macros_write_what_the_pages_show() {
    let library = normalise(&expanded_library());
    let pages = pages();
    let blocks = pages.iter().flat_map(|page| &page.blocks);
    let shown: Vec<_> = blocks
        .filter(|block| block.fence == "rs,expanded")
        .collect();
    assert!(!shown.is_empty());
    for block in shown {
        for item in block.code.split("\n\n") {
            assert!(has_item(&library, item), "{}:\n{item}", block.place);
        }
    }
}
