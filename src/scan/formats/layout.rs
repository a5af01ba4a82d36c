//! The formats, and where a record of each ends.

use super::csv;
use crate::board::Size;
use crate::notation::grid::rows::{Extent, Fit};
use crate::notation::pgn::{LONGEST_GAME, cuts};
use crate::text::{Error, decoded, lines};

/// The format of a file. It parses from `fen`, `csv`, `pgn`, `grid` or `jsonl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// One FEN or EPD to a line.
    Fen,
    /// A table with a column of FENs.
    Csv,
    /// Games.
    Pgn,
    /// Grids, with blank lines between them.
    Grid,
    /// One JSON object to a line, with the key `fen`.
    JsonLines,
}

impl InputFormat {
    pub(crate) const NAMED: [(InputFormat, &str); 5] = [
        (InputFormat::Fen, "fen"),
        (InputFormat::Csv, "csv"),
        (InputFormat::Pgn, "pgn"),
        (InputFormat::Grid, "grid"),
        (InputFormat::JsonLines, "jsonl"),
    ];
}

impl std::str::FromStr for InputFormat {
    type Err = Error;

    fn from_str(word: &str) -> Result<InputFormat, Error> {
        crate::text::one_named(&InputFormat::NAMED, word, "format")
    }
}

/// A format, with what must be known to cut and read its records.
#[derive(Clone)]
pub(crate) enum Layout {
    /// A record is one line or several.
    Lines,
    JsonLines,
    Csv(Box<csv::CsvColumns>),
    /// A record is one game or several. `with_gap` keeps the blank line after a game with it.
    Pgn {
        with_gap: bool,
    },
    Grids(Option<Size>),
}

impl Layout {
    /// The length of the first record, or `None` if only more input can tell. The text is not empty.
    ///
    /// Lines and games are left together, about `wanted` bytes of them, where that saves reading them here.
    #[inline]
    pub fn record_length(&self, text: &[u8], is_end: bool, wanted: usize) -> Option<usize> {
        let length = match self {
            Layout::Lines | Layout::JsonLines => {
                let wanted =
                    wanted.max(text.iter().take(lines::LONGEST).take_while(|it| it.is_ascii_whitespace()).count());
                let last_break = memchr::memrchr2(b'\n', b'\r', &text[..text.len().min(wanted).min(lines::LONGEST)]);
                let last_line = last_break.unwrap_or(0);
                lines::first_length(&text[last_line..]).map(|length| last_line + length)
            }
            Layout::Csv(columns) => columns.record_length(text, is_end),
            Layout::Pgn { with_gap } => cuts::last_plain_boundary(&text[..text.len().min(wanted)])
                .or_else(|| cuts::first_length(text, is_end, *with_gap)),
            Layout::Grids(size) => grid_length(text, is_end, *size),
        };
        length.or(is_end.then_some(text.len()))
    }

    /// In bytes, line endings at the record's end aside.
    pub fn limit(&self) -> usize {
        if let Layout::Pgn { .. } = self { LONGEST_GAME } else { lines::LONGEST }
    }

    pub fn over_limit(&self) -> Error {
        lines::over_limit(if let Layout::Pgn { .. } = self { "game" } else { "record" }, self.limit())
    }

    /// Whether reading can go on at the start of this line, after a record that was too long.
    pub fn resumes_at(&self, text: &[u8]) -> bool {
        match self {
            Layout::Pgn { .. } => cuts::starts_game(text),
            Layout::Grids(_) => text.first().is_some_and(|&byte| lines::is_break(byte)),
            Layout::Lines | Layout::JsonLines | Layout::Csv(_) => true,
        }
    }
}

/// A line that starts no grid is a record by itself.
fn grid_length(text: &[u8], is_end: bool, size: Option<Size>) -> Option<usize> {
    let (mut extent, mut length) = (Extent::new(size), 0);
    for line in lines::split(text, is_end) {
        match extent.fit(&decoded(lines::trim(line))) {
            Fit::Inside => length += line.len(),
            Fit::Outside if length > 0 => return Some(length),
            Fit::Last | Fit::Outside => return Some(length + line.len()),
        }
    }
    None
}

/// Whether a trimmed line is blank or a comment.
pub(crate) fn is_skipped(line: &[u8]) -> bool {
    matches!(line, [] | [b'#', ..])
}
