//! Small pieces of English, and input made safe to show.

use std::borrow::Cow;
use std::fmt::Display;

use super::{Error, ErrorKind, Result};

/// Whether a character could steer a terminal, or break or reorder a line.
pub(crate) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with a space for each tab or line break, and U+FFFD for any other control character.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if text.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'))
        || !text.contains(is_unprintable)
    {
        return text.into();
    }
    let harmless = |character: char| match character {
        '\t' | '\n' | '\r' => ' ',
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(harmless).collect()
}

/// A piece of the input for a message: printable, cut short, and in quotes.
pub(crate) fn quoted(text: impl AsRef<[u8]>) -> String {
    const LONGEST: usize = 40;
    let text = String::from_utf8_lossy(text.as_ref());
    let cut = text.char_indices().nth(LONGEST).map(|(at, _)| at);
    format!("'{}{}'", printable(&text[..cut.unwrap_or(text.len())]), if cut.is_some() { "..." } else { "" })
}

/// `1 rank`, `7 ranks`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `two`, and from 11 on the digits.
pub(crate) fn in_words(count: usize) -> String {
    const WORDS: [&str; 11] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    WORDS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// The value with this name, in any case. The error calls it a `noun`, and lists the names.
pub(crate) fn one_named<T: Copy>(named: &[(T, &str)], word: &str, noun: &str) -> Result<T> {
    let found = named.iter().find(|(_, name)| name.eq_ignore_ascii_case(word.trim()));
    found.map(|&(value, _)| value).ok_or_else(|| {
        let names = named.iter().map(|&(_, name)| name);
        let message = format!("{} is no {noun}. Choose from: {}.", quoted(word), joined(names.clone(), ", "));
        Error::new(ErrorKind::Usage, message)
            .with_hint(closest(word, names).map(|name| format!("Did you mean '{name}'?")))
    })
}

pub(crate) fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at_checked(1).unwrap_or(("", text));
    first.to_uppercase() + rest
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The choice that a word is most likely a slip for.
pub(crate) fn closest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let allowed_slips = match word.len() {
        0..=2 | 16.. => return None,
        3..=4 => 1,
        _ => 2,
    };
    let word = word.to_ascii_lowercase();
    let scored = choices.into_iter().map(|choice| (strsim::osa_distance(&word, choice), choice));
    scored.filter(|&(slips, _)| slips <= allowed_slips).min_by_key(|&(slips, _)| slips).map(|(_, choice)| choice)
}
