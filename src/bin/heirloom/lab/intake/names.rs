//! What the name of a file or folder says, whichever system wrote it.

use unicode_normalization::UnicodeNormalization;

/// The longer of two that end alike comes first. Not all of them can be opened.
const ARCHIVE_ENDINGS: [&str; 12] = [
    ".zip", ".tar.gz", ".tgz", ".tar", ".gz", ".tar.xz", ".xz", ".tar.bz2", ".bz2", ".tar.zst",
    ".rar", ".7z",
];

const EXTRAS: &str = "doc docs documentation documents report notes img images photos screenshots assets backup \
                      documentacion documentacio documentos informe memoria imagenes imatges fotos capturas captures";

pub fn nfc(name: &str) -> String {
    name.nfc().collect()
}

/// The form in which two files' names are compared.
pub fn folded(name: &str) -> String {
    nfc(name).to_lowercase()
}

/// The name without an archive's ending: `mar.vidal` for `mar.vidal.tar.gz`.
pub fn stem(name: &str) -> &str {
    let without = |ending: &&str| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        (!stem.is_empty() && end.eq_ignore_ascii_case(ending)).then_some(stem)
    };
    ARCHIVE_ENDINGS.iter().find_map(without).unwrap_or(name)
}

/// The name without the ending of an archive or of an answer.
pub fn without_ending(name: &str) -> &str {
    stem(name).trim_end_matches(".txt").trim_end_matches(".rs")
}

pub fn is_archive(name: &str) -> bool {
    stem(name) != name
}

/// The name without a file manager's word for a copy: `lab` for `lab - copia (2)` and `Copy of lab`.
pub fn without_copy_word(stem: &str) -> &str {
    let starts = ["Copy of ", "Copia de ", "Còpia de "];
    let stem = starts
        .iter()
        .find_map(|start| stem.strip_prefix(start))
        .unwrap_or(stem);
    match without_number(stem).rsplit_once(' ') {
        Some((name, "copy" | "Copy" | "copia" | "còpia")) => {
            without_copy_word(name.trim_end_matches([' ', '-']))
        }
        _ => stem,
    }
}

/// The same, and without a copy's number: `stats` for `stats-1` and `stats (1)`.
pub fn without_copy_mark(stem: &str) -> &str {
    without_number(without_copy_word(stem))
}

fn without_number(stem: &str) -> &str {
    match stem.trim_end_matches(')').rsplit_once([' ', '-', '(']) {
        Some((name, number)) if number.parse::<u8>().is_ok() => name.trim_end(),
        _ => stem,
    }
}

/// Whether a folder is called what the guide calls a lab, or as the folder around it is.
pub fn is_a_name_for_the_lab(name: &str, outer: &str) -> bool {
    let name = folded(without_copy_mark(stem(name)));
    let word = name.trim_end_matches(|letter: char| !letter.is_alphabetic());
    matches!(word, "lab" | "labs" | "week" | "handout") || name == folded(stem(outer))
}

/// Whether it is a usual name for what a student hands in beside a lab.
pub fn is_a_name_for_extras(name: &str) -> bool {
    let name = deunicode::deunicode(stem(name)).to_lowercase();
    EXTRAS.split(' ').any(|extra| extra == name)
}

/// What an operating system leaves about.
pub fn is_clutter(name: &str) -> bool {
    let clutter = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"];
    name.starts_with("._") || clutter.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Folders that hold no answers, and are never read.
pub fn is_ignored(name: &str) -> bool {
    ["target", ".git", "solutions"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name))
}

/// `a, b, c and 7 more`.
pub fn some_of(names: &[String]) -> String {
    match names.split_at_checked(5) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_archives_ending_is_cut() {
        let names = [
            "mar.vidal.ZIP",
            "mar.vidal.tar.gz",
            "mar.vidal",
            "ñññ",
            ".zip",
        ];
        assert_eq!(
            names.map(stem),
            ["mar.vidal", "mar.vidal", "mar.vidal", "ñññ", ".zip"]
        );
    }

    #[test]
    fn copies_are_marked_in_several_ways() {
        for copy in [
            "a-1",
            "a (2)",
            "a(3)",
            "a 4",
            "a - copia",
            "a - Copy (2)",
            "a copy 2",
            "Copia de a",
        ] {
            assert_eq!(without_copy_mark(copy), "a");
        }
        for original in ["a5", "a-b", "a-2025"] {
            assert_eq!(without_copy_mark(original), original);
        }
    }
}
