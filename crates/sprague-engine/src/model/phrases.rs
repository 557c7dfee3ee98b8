//! The pieces that messages and explanations are made of.

use std::fmt;

/// A message shows no more than this many characters of a user's text.
const LONGEST_QUOTE: usize = 60;

/// A user's text for a message: in backticks, short, and unable to command a terminal.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", shortened(text))
}

/// As [`quote`], without the backticks.
pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text),
    }
}

/// The text with its control characters escaped.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The name that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 40;
    let word = String::from_iter(word.chars().take(LONGEST_WORD)).to_lowercase();
    let candidates = names.filter_map(|name| Some((slip_distance(&word, name)?, name)));
    candidates.min().map(|(_, name)| name)
}

/// How far `word` is from `name`, if it is near enough to be a slip for it.
fn slip_distance(word: &str, name: &str) -> Option<usize> {
    /// A word that holds the name, or is held in it, ranks as this many mistyped letters.
    const OVERLAP: usize = 9;
    let distance = strsim::damerau_levenshtein(word, name);
    if distance <= name.len().div_ceil(3) && distance < word.len() {
        Some(distance)
    } else if word.len() >= 3 && (name.contains(word) || word.contains(name)) {
        Some(OVERLAP)
    } else {
        None
    }
}

/// `1 edge` or `2 edges`.
pub(crate) fn plural(count: impl fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// The value of a Nim heap: `0`, `*`, `*2` and so on.
pub(crate) fn nimber(grundy: u128) -> String {
    match grundy {
        0 => "0".into(),
        1 => "*".into(),
        _ => format!("*{grundy}"),
    }
}
