//! Where a grid starts and ends when its lines come one at a time.

use super::{FileLabels, Row, is_cell, is_empty_cell};
use crate::board::{PieceKind, Size};

/// Whether a line is meant as a row of a grid, be it a good one or not.
pub(crate) fn looks_like_row(line: &str, size: Option<Size>) -> bool {
    let row = Row::of(line);
    let (length, good) = (row.cells.len(), row.cells.iter().filter(|&&symbol| is_cell(symbol)).count());
    let has_dot = row.cells.iter().any(|&symbol| is_empty_cell(symbol));
    if good == length {
        let may_be_one_wide = has_dot || row.label.is_some() || size.is_some_and(|size| size.width() == 1);
        return length > 1 || (length == 1 && may_be_one_wide);
    }
    let names_a_piece = line.split(|symbol: char| !symbol.is_alphabetic()).any(|word| PieceKind::named(word).is_some());
    // `1. e4 ...` has dots and piece letters too, but also digits.
    let is_drawing = has_dot && !row.cells.iter().any(char::is_ascii_digit);
    let is_mostly_cells = if is_drawing { 2 * good > length } else { length > 4 && 4 * good >= 3 * length };
    is_mostly_cells && !names_a_piece && !line.contains('/') && !line.trim_start().starts_with('#')
}

/// Whether a line is file labels by themselves, as below a grid that was full.
pub(crate) fn is_spare_labels(line: &str) -> bool {
    FileLabels::of(line).is_some_and(|labels| labels.width > 1)
}

/// What a line is to the grid that is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    Inside,
    Last,
    /// The grid ended before this line.
    Outside,
}

/// Follows one grid from its first row.
#[derive(Clone)]
pub(crate) struct Extent {
    size: Option<Size>,
    rows: usize,
    /// How many rows make it full. A labelled grid goes on to its file labels.
    height: Option<usize>,
}

impl Extent {
    pub fn new(size: Option<Size>) -> Extent {
        Extent { size, rows: 0, height: None }
    }

    pub fn fit(&mut self, line: &str) -> Fit {
        if self.rows > 0 && FileLabels::of(line).is_some() {
            return Fit::Last;
        }
        // Inside a grid, one letter is a row that is too short rather than a stray word.
        if !looks_like_row(line, if self.rows > 0 { Size::new(1, 1) } else { self.size }) {
            return Fit::Outside;
        }
        let row = Row::of(line);
        if self.rows == 0 && row.label.is_none() {
            self.height = Some(self.size.map_or(row.cells.len(), |size| size.height().into()));
        }
        self.rows += 1;
        if Some(self.rows) == self.height { Fit::Last } else { Fit::Inside }
    }
}
