//! Takes a FEN out of what it comes in: quotes, a URL, a PGN tag, a UCI command.

use super::fen::START;

/// The path segments that come before the FEN in a Lichess URL.
const LICHESS_PAGES: [&str; 5] = ["analysis/", "editor/", "standard/", "chess960/", "fromPosition/"];

pub(super) fn unwrap(text: &str) -> String {
    let mut text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}'));
    if let Some(tag) = text.strip_prefix('[').and_then(|tag| without_word(tag.trim_start(), "fen")) {
        text = tag.trim_end_matches([']', ' ']);
    }
    text = without_word(text, "position").unwrap_or(text);
    text = without_word(text, "fen").unwrap_or(text);
    if let Some(moves) = without_word(text, "startpos") {
        return format!("{START} {moves}");
    }
    let is_quote = |c| matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’');
    let text = match text.strip_prefix(is_quote) {
        Some(opened) => opened.replacen(is_quote, " ", 1),
        None => text.to_owned(),
    };
    let first_word = text.split_whitespace().next().unwrap_or_default();
    if first_word.contains(['_', '%']) || first_word.contains("://") || first_word.contains("lichess.org/") {
        return from_url(first_word) + &text.trim_start()[first_word.len()..];
    }
    // Word processors and web pages swap these in.
    text.trim_start().replace(['–', '—', '−'], "-").replace('\u{a0}', " ")
}

/// The text after a leading word in any case, and after the colon that may follow it.
fn without_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(word.len())?;
    let is_whole_word = head.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric);
    is_whole_word.then(|| rest.trim_start_matches(':').trim_start())
}

fn from_url(url: &str) -> String {
    let parameter = ["?fen=", "&fen="].iter().find_map(|name| url.split_once(name));
    let mut fen = parameter.or_else(|| url.split_once("lichess.org/")).map_or(url, |(_, fen)| fen);
    while let Some(rest) = LICHESS_PAGES.iter().find_map(|page| fen.strip_prefix(page)) {
        fen = rest;
    }
    let fen = fen.split(['?', '&', '#']).next().unwrap_or_default();
    percent_encoding::percent_decode_str(fen).decode_utf8_lossy().replace(['_', '+'], " ")
}
