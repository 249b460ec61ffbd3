//! The name of a lab, and the path of a file in the annotated source, are links to their pages.

use std::path::Path;

use crate::labs;
use crate::page::Page;

const SOURCE: &str = "docs/book/source";

pub fn check(pages: &[Page]) -> Vec<String> {
    let labs = labs::all();
    let homes = |span: &str| {
        if labs.iter().any(|lab| lab.name == span) {
            return vec![format!("labs.md#{span}")];
        }
        pages_that_show(span, pages)
    };

    let mut faults = Vec::new();
    for page in pages {
        if page.path.starts_with(SOURCE) || page.path == Path::new(labs::PAGE) {
            continue;
        }
        for span in &page.spans {
            let homes = homes(span);
            let leads_home = |(text, link): &&(String, String)| {
                text == span && homes.iter().any(|home| leads_to(link, home))
            };
            let linked = page.linked_spans.iter().filter(leads_home).count();
            let mentioned = page.spans.iter().filter(|other| *other == span).count();
            if !homes.is_empty() && linked < mentioned {
                let (path, homes) = (page.path.display(), homes.join(" or "));
                faults.push(format!("{path}: `{span}` must link to {homes}"));
            }
        }
    }
    faults
}

/// The pages of the annotated source that name this file, from the root of the book.
fn pages_that_show(span: &str, pages: &[Page]) -> Vec<String> {
    if !(span.starts_with("src/") && span.ends_with(".rs")) {
        return Vec::new();
    }
    pages
        .iter()
        .filter(|page| page.path.starts_with(SOURCE) && page.markdown.contains(span))
        .map(|page| format!("source/{}", page.path.file_name().unwrap().display()))
        .collect()
}

fn leads_to(link: &str, home: &str) -> bool {
    link.ends_with(home) || link.contains(&format!("{home}#"))
}
