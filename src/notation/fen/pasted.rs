//! Takes a FEN out of what it comes in: quotes, a URL, a PGN tag, a UCI command.

use percent_encoding::percent_decode_str;

use crate::board::Size;
use crate::notation::{START, size};
use crate::text::{Error, ErrorKind, Result};

/// The path segments that come before the FEN in a Lichess URL.
const LICHESS_PAGES: [&str; 5] = ["analysis", "editor", "standard", "chess960", "fromPosition"];

pub(crate) struct Unwrapped {
    pub fen: String,
    /// The address of enprise's own page tells it.
    pub size: Option<Size>,
}

pub(crate) fn unwrap(text: &str) -> Result<Unwrapped> {
    let mut text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}'));
    if let Some(tag) = text.strip_prefix('[').and_then(|tag| without_word(tag.trim_start(), "fen")) {
        text = tag.trim_end_matches([']', ' ']);
    }
    text = without_word(text, "position").unwrap_or(text);
    text = without_word(text, "fen").unwrap_or(text);
    if let Some(moves) = without_word(text, "startpos") {
        return Ok(Unwrapped { fen: format!("{START} {moves}"), size: None });
    }
    let is_quote = |c| matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’');
    let text = match text.strip_prefix(is_quote) {
        Some(opened) => opened.replacen(is_quote, " ", 1),
        None => text.to_owned(),
    };
    let text = &with_ranks_joined(text.trim_start());
    let (first_word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    if is_link(first_word) || first_word.contains(['_', '%']) {
        let mut unwrapped = from_url(first_word)?;
        unwrapped.fen += rest;
        return Ok(unwrapped);
    }
    // Word processors and web pages swap these in.
    Ok(Unwrapped { fen: text.replace(['–', '—', '−'], "-").replace('\u{a0}', " "), size: None })
}

/// Without the spaces or line breaks round the slashes of its placement.
fn with_ranks_joined(mut text: &str) -> String {
    let mut joined = String::new();
    while let Some((word, rest)) = text.split_once(char::is_whitespace) {
        let next = rest.split_whitespace().next().unwrap_or_default();
        // A placement may end in a slash, and the turn follow it.
        let goes_on = next.starts_with('/') || (word.ends_with('/') && !is_link(word) && !matches!(next, "w" | "b"));
        if !goes_on {
            break;
        }
        joined += word;
        text = rest.trim_start();
    }
    joined + text
}

/// The text after a leading word in any case, and after the colon that may follow it.
fn without_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(word.len())?;
    let is_whole_word = head.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric);
    is_whole_word.then(|| rest.trim_start_matches(':').trim_start())
}

fn is_link(word: &str) -> bool {
    ["://", "lichess.org/", "chess.com/", "?fen=", "?position="].iter().any(|part| word.contains(part))
}

/// A link, or the part of one that holds the FEN.
fn from_url(word: &str) -> Result<Unwrapped> {
    let no_position = || {
        Error::new(ErrorKind::NoPosition, "That link holds no position.")
            .with_hint("Open it, and copy the FEN of the position or the PGN of the game.".to_owned())
    };
    // A full parser of URLs would bring the tables of Unicode into the page, for a host name that is not needed.
    let without_fragment = word.split('#').next().unwrap_or(word);
    let (address, query) = without_fragment.split_once('?').unwrap_or((without_fragment, ""));
    let path = address.split_once("://").map_or(address, |(_, rest)| rest.split_once('/').map_or("", |(_, path)| path));
    let pairs: Vec<(String, String)> = serde_urlencoded::from_str(query).map_err(|_| no_position())?;
    let parameter = |name| pairs.iter().find(|(key, _)| key == name).map(|(_, value)| value.replace('_', " "));
    if let Some(fen) = parameter("fen").or_else(|| parameter("position")) {
        return Ok(Unwrapped { fen, size: parameter("size").and_then(|text| size::read(&text).ok()) });
    }

    let is_before_fen = |segment: &&str| segment.ends_with("lichess.org") || LICHESS_PAGES.contains(segment);
    let segments: Vec<&str> = path.split('/').skip_while(is_before_fen).collect();
    let path = percent_decode_str(&segments.join("/")).decode_utf8_lossy().replace(['_', '+'], " ");
    let is_lichess = word.contains("lichess.org/");
    let fen = match path.strip_prefix("pgn/") {
        Some(moves) if is_lichess => format!("{START} moves {moves}"),
        _ if is_link(word) && (!is_lichess || path.matches('/').count() < 4) => return Err(no_position()),
        _ => path,
    };
    Ok(Unwrapped { fen, size: None })
}
