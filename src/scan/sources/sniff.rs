//! Tells the format of a stream from its first lines.

use super::foreign;
use crate::notation::grid::rows;
use crate::notation::moves::move_syntax;
use crate::notation::pgn::cuts;
use crate::notation::{Given, fen};
use crate::scan::formats::csv::{self, CsvColumns};
use crate::scan::formats::layout::{InputFormat, Layout, is_skipped};
use crate::scan::formats::reader::RecordReader;
use crate::text::{Error, ErrorKind, Result, decoded, lines};

const PGN: Layout = Layout::Pgn { with_gap: false };

/// Reads no further than it must, and leaves the reader at the first record.
pub(crate) fn layout(reader: &mut RecordReader, format: Option<InputFormat>, given: Given) -> Result<Layout> {
    refuse_known_binary(reader)?;
    match format {
        Some(InputFormat::JsonLines) => return Ok(Layout::JsonLines),
        Some(InputFormat::Fen) => return Ok(Layout::Lines),
        Some(InputFormat::Pgn) => return Ok(PGN),
        Some(InputFormat::Grid) => return Ok(Layout::Grids(given.size)),
        Some(InputFormat::Csv) | None => {}
    }
    loop {
        let (head, is_all) = reader.window(lines::LONGEST);
        if let Some(found) = recognise(head, is_all, format.is_some(), given) {
            let (layout, preamble) = found?;
            reader.skip(preamble);
            return Ok(layout);
        }
        if is_all && format.is_some() && !lines::trim(head).is_empty() {
            return Err(Error::new(ErrorKind::Format, "No column is named FEN, and none holds one."));
        }
        if is_all {
            let is_prose_and_game = |line| cuts::holds_game(line) && !fen::looks_like(&decoded(line), given.size);
            return Ok(if lines::split(head, true).any(is_prose_and_game) { PGN } else { Layout::Lines });
        }
        reader.fill();
    }
}

/// Whether a layout was seen in the text that starts so, and is no mere guess.
pub(super) fn shows_chess(layout: &Layout, head: &[u8], given: Given) -> bool {
    let mut lines = lines::split(head, true).map(lines::trim);
    match layout {
        Layout::Csv(_) => true,
        Layout::Lines => lines.any(|line| fen::read(line, given).is_ok()),
        Layout::JsonLines => {
            lines.find(|line| !is_skipped(line)).is_some_and(|line| decoded(line).to_lowercase().contains("\"fen\""))
        }
        Layout::Pgn { .. } => lines.any(cuts::starts_game),
        Layout::Grids(size) => {
            lines.find(|line| !is_skipped(line)).is_some_and(|it| rows::looks_like_row(&decoded(it), *size))
        }
    }
}

/// Waits for the first line.
pub(crate) fn refuse_known_binary(reader: &mut RecordReader) -> Result<()> {
    loop {
        let (head, is_all) = reader.window(lines::LONGEST);
        if is_all || lines::first_length(head).is_some() {
            return foreign::refuse_known_binary(lines::split(head, true).next().unwrap_or_default());
        }
        reader.fill();
    }
}

/// The layout of the first line that shows one, and the length of a CSV file's titles and header.
fn recognise(head: &[u8], is_all: bool, must_be_csv: bool, given: Given) -> Option<Result<(Layout, usize)>> {
    let mut above: Vec<&[u8]> = Vec::new();
    let (mut is_first, mut length) = (true, 0);
    for whole_line in lines::split(head, is_all) {
        let line = lines::trim(whole_line);
        length += whole_line.len();
        if !must_be_csv {
            let awaits_next_line =
                matches!(line, b"[" | b"{") && !is_all && lines::first_length(&head[length..]).is_none();
            match json(line, lines::split(&head[length..], is_all).next()) {
                Some(Ok(layout)) => return Some(Ok((layout, 0))),
                Some(Err(refusal)) if is_first => return Some(Err(refusal)),
                None if is_first && awaits_next_line => return None,
                _ => {}
            }
        }
        if foreign::is_binary(line) && !must_be_csv && fen::read(line, given).is_err() && !cuts::starts_game(line) {
            return Some(Err(foreign::binary(&head[..length])));
        }
        let csv = || {
            CsvColumns::find(&above, whole_line, given).map(|(columns, skip)| (Layout::Csv(Box::new(columns)), skip))
        };
        let whole_file = |layout| Some((layout, 0));
        let found = if csv::is_comment(line) {
            None
        } else if must_be_csv {
            csv()
        } else if line.starts_with(b"[") && cuts::starts_game(line) {
            whole_file(PGN)
        } else if fen::read(line, given).is_ok() {
            // `FEN;score` is also EPD, unless a header above it or a turn in the next cell says otherwise.
            csv()
                .filter(|(layout, _)| matches!(layout, Layout::Csv(it) if it.header.is_some() || it.has_split_fen()))
                .or(whole_file(Layout::Lines))
        } else if let Some(csv) = csv() {
            Some(csv)
        } else if cuts::starts_game(line) || (is_first && may_start_games(line)) {
            whole_file(PGN)
        } else if !line.is_empty() && rows::looks_like_row(&decoded(line), given.size) {
            whole_file(Layout::Grids(given.size))
        } else {
            None
        };
        if found.is_some() {
            return found.map(Ok);
        }
        is_first &= is_skipped(line);
        above.push(whole_line);
    }
    None
}

/// What a line and the one after it are, if they are JSON. A comment of PGN also starts with a brace.
fn json(line: &[u8], next_line: Option<&[u8]>) -> Option<Result<Layout>> {
    let (&opener, rest) = line.split_first()?;
    let inside = if rest.is_empty() { lines::trim(next_line?) } else { lines::trim(rest) };
    let after_key = inside.strip_prefix(b"\"").and_then(|key| key.splitn(2, |&byte| byte == b'"').nth(1));
    let starts_with_key = after_key.is_some_and(|after| lines::trim(after).starts_with(b":"));
    match (opener, inside) {
        (b'[', [b'{' | b'[' | b'"' | b']', ..]) => Some(Err(foreign::json_array())),
        (b'{', _) if starts_with_key && rest.is_empty() => Some(Err(foreign::json_on_many_lines())),
        (b'{', _) if starts_with_key => Some(Ok(Layout::JsonLines)),
        _ => None,
    }
}

/// Whether the first line of a file is PGN, though it is neither a tag nor a numbered first move.
fn may_start_games(line: &[u8]) -> bool {
    match line {
        [b'[' | b'{' | b'%', ..] | [b'1', b'.', ..] | [b';', b' ' | b'A'..=b'z', ..] => true,
        _ => move_syntax::split(line).take(2).filter(|word| move_syntax::looks_like(word)).count() == 2,
    }
}
