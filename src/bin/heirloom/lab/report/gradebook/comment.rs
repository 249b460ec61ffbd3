//! The comment that goes beside a grade in Moodle, which shows it as HTML.

use crate::lab::marks::Marks;
use crate::lab::report::scores::summary;
use crate::output::escaped;

pub fn html(marks: &Marks) -> String {
    let failures = marks
        .exercises
        .iter()
        .filter(|mark| !mark.verdict.is_pass());
    let (attempted, others): (Vec<_>, Vec<_>) = failures.partition(|mark| mark.attempted);

    let mut lines = vec![summary(marks)];
    for mark in attempted {
        let (status, cause) = (mark.verdict.status.words(), &mark.verdict.cause);
        lines.push(format!("{}: {status}: {cause}", mark.name));
    }
    if !others.is_empty() {
        let names: Vec<&str> = others.iter().map(|mark| mark.name.as_str()).collect();
        lines.push(format!("Missing or not attempted: {}", names.join(", ")));
    }
    let lines: Vec<String> = lines.iter().map(|line| as_html(line)).collect();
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
