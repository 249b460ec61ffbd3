//! Finds each row's code in its file, and then looks for members that no row has shown.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

use super::files;
use super::listing::{Listing, is_code};
use crate::page::{Block, Page};

/// The lines that a row shows: a path and a line number for each.
type Shown<'a> = BTreeSet<(&'a str, usize)>;

/// `read` returns the text of the file at a path.
pub fn check(pages: &[Page], read: impl Fn(&str) -> String) -> Vec<String> {
    let paths = pages.iter().flat_map(files);
    let listings: BTreeMap<&str, Listing> = paths
        .map(|path| (path, Listing::new(path, &read(path))))
        .collect();

    let mut faults = Vec::new();
    let mut shown = Shown::new();
    for page in pages {
        let quoted: Vec<_> = files(page).map(|path| (path, &listings[path])).collect();
        for block in &page.blocks {
            let found = match &*block.fence {
                "rs" => find_rust(block, &quoted),
                "python,excerpt" | "java,excerpt" => find_twin(block, &quoted),
                _ => continue,
            };
            match found {
                Some(lines) => shown.extend(lines),
                None => faults.push(format!("{}: differs from its file", block.place)),
            }
            if block.code.contains("///") || block.code.contains("/**") {
                faults.push(format!("{}: has a doc comment", block.place));
            }
        }
    }
    for (path, listing) in &listings {
        faults.extend(left_out(path, listing, &shown));
    }
    faults
}

fn find_twin<'a>(block: &Block, files: &[(&'a str, &Listing)]) -> Option<Shown<'a>> {
    files.iter().find_map(|(path, listing)| {
        let numbers = find(&block.code, &listing.code)?;
        Some(numbers.into_iter().map(|number| (*path, number)).collect())
    })
}

/// Each piece of Rust follows a line such as `// avio.rs` or `// avio.rs, in impl Avio`.
fn find_rust<'a>(block: &Block, files: &[(&'a str, &Listing)]) -> Option<Shown<'a>> {
    let label = Regex::new(r"(?m)^// (\w+\.rs)(?:, in (.+))?$").unwrap();
    let mut pieces = label.split(&block.code);
    if pieces.next() != Some("") {
        return None;
    }
    let mut shown = Shown::new();
    for (place, piece) in label.captures_iter(&block.code).zip(pieces) {
        let ending = format!("/{}", &place[1]);
        let (path, listing) = files.iter().find(|(path, _)| path.ends_with(&ending))?;
        let mut code = listing.code.clone();
        if let Some(scope) = place.get(2) {
            let mut scopes = listing.scopes.iter();
            let (_, lines) = scopes.find(|(name, _)| name == scope.as_str())?;
            code.retain(|(number, _)| lines.contains(number));
        }
        shown.extend(find(piece, &code)?.iter().map(|&number| (*path, number)));
    }
    Some(shown)
}

/// The numbers of the excerpt's lines. It may be moved left as a whole, and may skip lines of
/// `code` at a blank line or at `// ...`.
fn find(excerpt: &str, code: &[(usize, String)]) -> Option<Vec<usize>> {
    let lines: Vec<&str> = excerpt.lines().collect();
    ["", "    "].iter().find_map(|indent| {
        let mut numbers = Vec::new();
        let mut rest = code;
        for part in lines.split(|line| !is_code(line) || line.trim() == "// ...") {
            if part.is_empty() {
                continue;
            }
            let start = rest.windows(part.len()).position(|window| {
                let mut pairs = window.iter().zip(part);
                pairs.all(|((_, line), ours)| line.strip_prefix(indent) == Some(ours))
            })?;
            let (matched, after) = rest[start..].split_at(part.len());
            numbers.extend(matched.iter().map(|(number, _)| number));
            rest = after;
        }
        Some(numbers)
    })
}

/// The first missing line of each member that is required, or that is shown in part.
fn left_out(path: &str, listing: &Listing, shown: &Shown) -> Vec<String> {
    let mut faults = Vec::new();
    for member in &listing.members {
        let (present, missing): (Vec<_>, Vec<_>) = listing
            .code
            .iter()
            .filter(|(number, _)| member.lines.contains(number))
            .partition(|(number, _)| shown.contains(&(path, *number)));
        if let Some((number, line)) = missing.first()
            && (member.required || !present.is_empty())
        {
            faults.push(format!("{path}:{number}: in no row: {}", line.trim()));
        }
    }
    faults
}
