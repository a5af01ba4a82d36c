//! Lines that end in LF, CRLF or a bare CR.

use super::decode::BOM;

pub(super) fn is_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The length of the first line with its ending, if it has one.
#[inline]
pub(super) fn first_length(text: &[u8]) -> Option<usize> {
    let at = memchr::memchr2(b'\n', b'\r', text)?;
    Some(at + 1 + usize::from(text[at..].starts_with(b"\r\n")))
}

/// Each line with its ending. A last line without one counts only at the end of the input.
pub(super) fn split(mut text: &[u8], is_end: bool) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = first_length(text).or((is_end && !text.is_empty()).then_some(text.len()))?;
        text.split_off(..length)
    })
}

pub(super) fn count_breaks(text: &[u8]) -> usize {
    split(text, false).count()
}

/// Without the line endings at its end.
pub(super) fn unterminated(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b'\n' | b'\r'] = text {
        text = rest;
    }
    text
}

/// Without spaces and control characters round it, or the BOM that joining files leaves.
#[inline]
pub(super) fn trim(line: &[u8]) -> &[u8] {
    let mut line = line.strip_prefix(BOM).unwrap_or(line);
    while let [..=b' ', rest @ ..] | [rest @ .., ..=b' '] = line {
        line = rest;
    }
    line
}

/// Whether a trimmed line is blank or a comment.
pub(super) fn is_skipped(line: &[u8]) -> bool {
    matches!(line, [] | [b'#', ..])
}
