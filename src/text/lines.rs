//! Lines that end in LF, CRLF or a bare CR.

use super::error::{Error, ErrorKind};

/// The limit on a line at the prompt, a record of a file other than a game, and a request.
pub(crate) const LONGEST: usize = 64 * 1024;

pub(crate) const BOM: &[u8] = b"\xef\xbb\xbf";

/// `what` is over the limit of `LONGEST`.
pub(crate) fn too_long(what: &str) -> Error {
    over_limit(what, LONGEST)
}

/// The limit is in bytes, and a whole number of KiB or MiB.
pub(crate) fn over_limit(what: &str, limit: usize) -> Error {
    let (amount, unit) = if limit < 1 << 20 { (limit >> 10, "KiB") } else { (limit >> 20, "MiB") };
    Error::new(ErrorKind::Limit, format!("The {what} is over the limit of {amount} {unit}."))
}

/// Puts `On line N` before the message, unless the fault is on its game's first line.
/// The game starts at byte `start` of the text, on line `line`.
pub(crate) fn with_line(error: Error, text: &[u8], start: usize, line: usize) -> Error {
    match error.span().and_then(|span| text.get(start..span.start)).map(count_breaks) {
        Some(down @ 1..) => error.within(format!("On line {}", line + down)),
        _ => error,
    }
}

pub(crate) fn is_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl Error {
    /// How far below the first line of the text the fault lies.
    pub(crate) fn lines_down(&self, text: impl AsRef<[u8]>) -> usize {
        let above = self.span().and_then(|span| text.as_ref().get(..span.start));
        above.map_or(0, count_breaks)
    }
}

/// The first line, without its ending.
pub(crate) fn first(text: &[u8]) -> &[u8] {
    &text[..memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())]
}

/// The length of the first line with its ending, if it has one.
#[inline]
pub(crate) fn first_length(text: &[u8]) -> Option<usize> {
    let at = memchr::memchr2(b'\n', b'\r', text)?;
    Some(at + 1 + usize::from(text[at..].starts_with(b"\r\n")))
}

/// Each line with its ending. A last line without one counts only at the end of the input.
pub(crate) fn split(mut text: &[u8], is_end: bool) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = first_length(text).or((is_end && !text.is_empty()).then_some(text.len()))?;
        text.split_off(..length)
    })
}

/// Each line of a whole text, without its ending.
pub(crate) fn of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub(crate) fn count_breaks(text: &[u8]) -> usize {
    let bare_returns = memchr::memchr_iter(b'\r', text).filter(|&at| text.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', text).count() + bare_returns.count()
}

/// Without spaces and control characters round it, or the BOM that joining files leaves.
#[inline]
pub(crate) fn trim(line: &[u8]) -> &[u8] {
    let mut line = line.strip_prefix(BOM).unwrap_or(line);
    while let [..=b' ', rest @ ..] | [rest @ .., ..=b' '] = line {
        line = rest;
    }
    line
}

/// Without the line endings at its end.
#[cfg(feature = "scan")]
pub(crate) fn unterminated(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b'\n' | b'\r'] = text {
        text = rest;
    }
    text
}
