//! The user's text, made safe to show.

use std::borrow::Cow;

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
