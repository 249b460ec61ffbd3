//! The folder `docs/`, built into the command so that it works wherever it is installed.

use include_dir::{Dir, File, include_dir};

static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");

/// The text of a file, by its path under `docs/`.
pub fn text(path: &str) -> Option<&'static str> {
    DOCS.get_file(path).and_then(File::contents_utf8)
}

/// The path and text of every file of the book, which leaves out the labs, mdBook's settings and
/// hidden files.
pub fn book() -> Vec<(&'static str, &'static str)> {
    let mut files = Vec::new();
    let mut folders = vec![&DOCS];
    while let Some(folder) = folders.pop() {
        folders.extend(
            folder
                .dirs()
                .filter(|inner| !inner.path().ends_with("labs")),
        );
        files.extend(
            folder
                .files()
                .filter_map(|file| file.path().to_str().zip(file.contents_utf8())),
        );
    }
    files.retain(|(path, _)| !path.starts_with("book.") && !path.starts_with('.'));
    files
}
