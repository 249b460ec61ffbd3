//! Every picture can be followed without seeing it.

use pulldown_cmark::{Event, Parser, Tag};
use regex_lite::Regex;

use crate::page::Page;

pub fn check(pages: &[Page]) -> Vec<String> {
    let caption = Regex::new(r"^\n\n<figcaption>\n\n(.+\n)+\n</figcaption>\n</figure>").unwrap();
    let mut faults = Vec::new();
    for Page { path, markdown, .. } in pages {
        for (event, range) in Parser::new(markdown).into_offset_iter() {
            let Event::Start(Tag::Image { dest_url, .. }) = event else {
                continue;
            };
            let (before, after) = (&markdown[..range.start], &markdown[range.end..]);
            let picture = format!("{}: {dest_url}", path.display());
            if markdown[range][2..].trim_start().starts_with(']') {
                faults.push(format!("{picture} has no alt text"));
            }
            if !before.ends_with("<figure>\n\n") || !caption.is_match(after) {
                faults.push(format!("{picture} is not in a figure with a caption"));
            }
        }
    }
    faults
}
