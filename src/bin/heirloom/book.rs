//! The folder `docs/book/`, built into the command so that it works wherever it is installed.

use include_dir::{Dir, include_dir};

static BOOK: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs/book");

/// The path under `docs/book/` and the text of every file of the book.
pub fn files() -> Vec<(&'static str, &'static str)> {
    let mut files = Vec::new();
    let mut folders = vec![&BOOK];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(
            folder
                .files()
                .filter_map(|file| file.path().to_str().zip(file.contents_utf8().map(with_lf))),
        );
    }
    files
}

/// An editor on Windows may have saved a page with CRLF.
fn with_lf(text: &'static str) -> &'static str {
    if text.contains('\r') {
        text.replace("\r\n", "\n").leak()
    } else {
        text
    }
}
