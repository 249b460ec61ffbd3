//! A file that is made from other files, and committed so that `mdbook build` needs no other step.

use std::{env, fs};

use crate::page::root;

pub fn read(path: &str) -> String {
    let text = fs::read_to_string(root().join(path)).unwrap();
    text.replace('\r', "")
}

/// With the variable `REFRESH` set, this writes the file instead of finding a fault.
pub fn check(path: &str, fresh: &str) -> Vec<String> {
    if read(path) == fresh {
        return Vec::new();
    }
    if env::var_os("REFRESH").is_some() {
        fs::write(root().join(path), fresh).unwrap();
        return Vec::new();
    }
    vec![format!(
        "{path} is out of date: run `cargo test --test book fresh` with the variable REFRESH set"
    )]
}
