//! Finds the positions in a line of pasted text.
//!
//! The library's parser is strict and stays so. This file only decides which piece of a line to
//! hand it: the line is cut into words, and a word with slashes is cut into would-be ranks.

use heirloom::chess::{ChessError, Escaquer};
use percent_encoding::percent_decode_str;

pub const OPENING: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

const PIECE_LETTERS: &str = "KQRBNPkqrbnp";

/// A board, or why something that was clearly meant as one is not.
type Found = Result<Escaquer, ChessError>;

/// Every position in the line, in order. A title has none, nor has a line that starts with `#`.
pub fn find(line: &str) -> Vec<Found> {
    let line = unescape(line);
    if line.trim_start().starts_with('#') {
        return Vec::new();
    }
    let mut found = scan(&line);
    if !found.iter().any(Result::is_ok) {
        // Closing gaps can join words that do not belong together, so it is only a second try.
        let mended = scan(&close_gaps(&line));
        if found.is_empty() || mended.iter().any(Result::is_ok) {
            found = mended;
        }
    }
    if found.is_empty() && names_the_opening(&line) {
        found.push(OPENING.parse());
    }
    found.dedup(); // a link often repeats its own text
    found
}

/// Whether the text has an engine's list of moves, as in `moves e2e4`.
pub fn has_moves(text: &str) -> bool {
    text.split("moves ").skip(1).any(|rest| {
        matches!(
            rest.trim_start().as_bytes(),
            [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', ..]
        )
    })
}

/// Undoes what links, JSON, HTML and word processors do to a placement.
fn unescape(line: &str) -> String {
    let mut text = line.to_owned();
    // Twice, for a link inside a link.
    for _ in 0..2 {
        if text.contains('%') {
            text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        }
    }
    if text.contains(['\\', '&']) {
        for slash in [
            "\\/", "\\u002F", "\\u002f", "&#x2F;", "&#x2f;", "&#47;", "&sol;",
        ] {
            text = text.replace(slash, "/");
        }
    }
    text.chars()
        .filter_map(|c| match c {
            // Crazyhouse's mark of a promoted piece, and characters that have no width.
            '~' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
            '\u{2044}' | '\u{2215}' => Some('/'),
            // The full-width forms of ASCII, from East Asian keyboards.
            '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
            _ => Some(c),
        })
        .collect()
}

/// Mends spaces around slashes, backslashes for slashes, and the NULs of stray UTF-16.
fn close_gaps(line: &str) -> String {
    let line = line.replace('\0', "");
    line.split(['/', '\\'])
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("/")
}

fn scan(line: &str) -> Vec<Found> {
    line.split(ends_a_word)
        .filter(|word| word.contains('/'))
        .filter_map(read_word)
        .collect()
}

fn ends_a_word(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace() || c.is_control() || "\"'`“”„‘’«»()[]{}<>=,;:|_+&#\\".contains(c))
}

fn read_word(word: &str) -> Option<Found> {
    let is_rooted = word.starts_with('/');
    let word = word.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    if let Ok(board) = word.parse() {
        return Some(Ok(board));
    }
    let parts: Vec<&str> = word.split('/').collect();

    // In a link or a path, a folder called `b` or `123` is only a folder.
    let is_port = |part: &str| part.len() > 2 && part.parse::<u16>().is_ok();
    let first_folder = parts
        .iter()
        .position(|part| !resembles_rank(tail(part)) || is_port(part));

    for (start, window) in parts.windows(8).enumerate() {
        let is_link = is_rooted || first_folder.is_some_and(|folder| folder < start);
        if !has_ninth_rank(&parts, start, is_link)
            && let Some(board) = read_ranks(window)
        {
            return Some(Ok(board));
        }
    }

    let ranks = without_folders(&parts);
    was_meant_as_placement(&ranks).then(|| ranks.join("/").parse())
}

/// Whether the eight ranks at `start` have a neighbour that could be a rank too. If so, we do not
/// guess which eight are meant.
fn has_ninth_rank(parts: &[&str], start: usize, is_link: bool) -> bool {
    let (earlier, first, last) = (&parts[..start], parts[start], parts[start + 7]);

    let is_rank = if is_link {
        is_whole_rank
    } else {
        resembles_rank
    };

    // Punctuation inside an end rank parts it from its neighbour.
    let before = earlier.last().filter(|_| tail(first) == first);
    let after = parts.get(start + 8).filter(|_| head(last) == last);
    before.is_some_and(|part| is_rank(tail(part)))
        || after.is_some_and(|part| is_rank(head(part)) && !is_pocket(part))
}

/// Reads eight ranks, whose ends may touch other text, as in `1.4k3/…/4K3.png`.
fn read_ranks(ranks: &[&str]) -> Option<Escaquer> {
    let mut ranks = ranks.to_vec();
    ranks[0] = tail(ranks[0]);
    ranks[7] = head(ranks[7]);
    ranks.join("/").parse().ok()
}

/// What is left of a malformed placement once the rest of a link or a path is cut away.
fn without_folders<'a>(parts: &[&'a str]) -> Vec<&'a str> {
    let mut ranks = parts.to_vec();
    let folders = ranks
        .iter()
        .take_while(|part| !resembles_rank(tail(part)))
        .count();
    if ranks.len() > 8 || folders > 1 {
        ranks.drain(..folders);
    }
    // Text that touches an end is cut off only if that leaves a whole rank.
    if let Some(first) = ranks.first_mut().filter(|part| is_whole_rank(tail(part))) {
        *first = tail(first);
    }
    if let Some(last) = ranks.last_mut().filter(|part| is_whole_rank(head(part))) {
        *last = head(last);
    }
    ranks
}

/// Tells a mistyped position from a date, a score such as `1/2-1/2`, a path or `K/Q/R/B/N/P`.
fn was_meant_as_placement(parts: &[&str]) -> bool {
    let count = |test: &dyn Fn(&str) -> bool| parts.iter().filter(|part| test(part)).count();
    let has_piece = |part: &str| part.contains(|c| PIECE_LETTERS.contains(c));
    let whole = count(&is_whole_rank);
    let whole_with_pieces = count(&|part| is_whole_rank(part) && has_piece(part));
    let near = count(&|part| resembles_rank(part) && (part.len() > 1 || part == "8"));

    whole >= 4
        || (whole >= 2 && whole_with_pieces >= 1)
        || (near >= 5 && count(&has_piece) >= 1)
        || (parts.len() >= 7 && whole >= 2)
}

fn is_whole_rank(part: &str) -> bool {
    format!("{part}/8/8/8/8/8/8/8").parse::<Escaquer>().is_ok()
}

/// Whether the part is a rank but for a slip or two.
fn resembles_rank(part: &str) -> bool {
    let digits = part.chars().filter(char::is_ascii_digit).count();
    let letters = part.chars().filter(|&c| PIECE_LETTERS.contains(c)).count();
    let others = part.chars().count() - digits - letters;
    let weight = 2 * digits + letters;
    weight > 0 && weight >= 3 * others
}

/// Crazyhouse lists the pieces in hand where a ninth rank would be.
fn is_pocket(part: &str) -> bool {
    part.len() < 7 && part.chars().all(|c| "QRBNPqrbnp".contains(c))
}

/// The part up to its first punctuation.
fn head(part: &str) -> &str {
    part.split(|c: char| !c.is_ascii_alphanumeric())
        .next()
        .unwrap_or(part)
}

/// The part after its last punctuation.
fn tail(part: &str) -> &str {
    part.rsplit(|c: char| !c.is_ascii_alphanumeric())
        .next()
        .unwrap_or(part)
}

/// Whether `startpos` stands as a value or in an engine's command, and not just in a sentence.
fn names_the_opening(line: &str) -> bool {
    let line = line.replace('\0', "").to_ascii_lowercase();
    let line = line.split('#').next().unwrap_or_default(); // the rest is a comment
    let ends_a_field = |c: char| c == '\t' || (ends_a_word(c) && !c.is_whitespace());
    line.split(ends_a_field).any(|field| {
        let words: Vec<&str> = field.split_whitespace().collect();
        let Some(at) = words
            .iter()
            .position(|word| word.trim_end_matches('.') == "startpos")
        else {
            return false;
        };
        let (before, after) = (&words[..at], &words[at + 1..]);
        let is_label = |word: &&str| !word.contains(char::is_alphabetic);
        matches!(before, [.., "position" | "fen"])
            || (before.iter().all(is_label) && matches!(after, [] | ["moves", ..]))
    })
}
