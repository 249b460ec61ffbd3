//! The comment that goes beside a grade in Moodle, which shows it as HTML.

use crate::lab::marks::{Mark, Marks};
use crate::lab::report::scores::summary;
use crate::output::escaped;

pub fn html(marks: &Marks) -> String {
    let (mut lines, mut others) = (vec![as_html(&summary(marks))], Vec::new());
    for mark in &marks.exercises {
        let Mark { name, verdict, .. } = mark;
        if !verdict.is_pass() && mark.attempted {
            let (status, cause) = (verdict.status.words(), &verdict.cause);
            lines.push(as_html(&format!("{name}: {status}: {cause}")));
        } else if !verdict.is_pass() {
            others.push(as_html(name));
        }
    }
    if !others.is_empty() {
        lines.push(format!("Missing or not attempted: {}", others.join(", ")));
    }
    lines.join("<br>")
}

/// The text in ASCII, which suits the file in any encoding, and with no quote or backslash,
/// which PHP's reader of CSV can take for the end of the cell.
fn as_html(text: &str) -> String {
    let mut html = String::new();
    for c in escaped(text).chars() {
        // A spreadsheet that splits the line at semicolons must not find a formula after one.
        let is_formula = "=+-@".contains(c) && html.trim_end().ends_with(';');
        if "<>&\"\\".contains(c) || is_formula || !c.is_ascii() {
            html += &format!("&#{};", u32::from(c));
        } else {
            html.push(c);
        }
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_never_markup_or_a_formula() {
        assert_eq!(as_html("<b>&\\\"ç"), "&#60;b&#62;&#38;&#92;&#34;&#231;");
        assert_eq!(as_html("a=1; =2\n"), "a=1; &#61;2&#92;n");
    }
}
