//! Tells the format of a stream from its first lines.

use super::csv::{self, Columns};
use super::layout::{InputFormat, Layout};
use super::reader::Reader;
use super::{decode, lines, pgn};
use crate::editor::LONGEST_LINE;
use crate::notation::{Error, Given, Result, fen, grid_lines};

/// Reads no further than it must, and leaves the reader at the first record.
pub(super) fn layout(reader: &mut Reader, format: Option<InputFormat>, given: Given) -> Result<Layout> {
    match format {
        Some(InputFormat::Fen) => return Ok(Layout::Lines),
        Some(InputFormat::Pgn) => return Ok(Layout::Pgn),
        Some(InputFormat::Grid) => return Ok(Layout::Grids(given.size)),
        Some(InputFormat::Csv) | None => {}
    }
    loop {
        let (head, is_all) = reader.window(LONGEST_LINE);
        if let Some((layout, preamble)) = recognise(head, is_all, format.is_some(), given) {
            reader.skip(preamble);
            return Ok(layout);
        }
        if is_all && format.is_some() && !lines::trim(head).is_empty() {
            return Err(Error::new("No column is named FEN, and none holds one."));
        }
        if is_all {
            return Ok(Layout::Lines);
        }
        reader.fill();
    }
}

/// The layout that the first telling line has, and the length of a CSV file's titles and header.
fn recognise(head: &[u8], is_all: bool, must_be_csv: bool, given: Given) -> Option<(Layout, usize)> {
    let mut above: Vec<&[u8]> = Vec::new();
    let mut is_first = true;
    for whole_line in lines::split(head, is_all) {
        let line = lines::trim(whole_line);
        let csv = || Columns::find(&above, whole_line, given).map(|(columns, skip)| (Layout::Csv(columns), skip));
        let whole_file = |layout| Some((layout, 0));
        let found = if csv::is_comment(line) {
            None
        } else if must_be_csv {
            csv()
        } else if pgn::starts_with_tag(line) {
            whole_file(Layout::Pgn)
        } else if fen::read(line, given).is_ok() {
            // `FEN;score` is also EPD, unless a header above it says otherwise.
            csv()
                .filter(|(layout, _)| matches!(layout, Layout::Csv(it) if it.header.is_some()))
                .or(whole_file(Layout::Lines))
        } else if let Some(csv) = csv() {
            Some(csv)
        } else if pgn::starts_game(line) || (is_first && pgn::may_start_file(line)) {
            whole_file(Layout::Pgn)
        } else if !line.is_empty() && grid_lines::looks_like_row(&decode::text(line), given.size) {
            whole_file(Layout::Grids(given.size))
        } else {
            None
        };
        if found.is_some() {
            return found;
        }
        is_first &= lines::is_skipped(line);
        above.push(whole_line);
    }
    None
}
