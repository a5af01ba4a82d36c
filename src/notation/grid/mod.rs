//! Boards drawn as rows of letters and dots.

pub(crate) mod rows;

use super::{size, symbols};
use crate::board::{Board, Color, Piece, PieceKind, Size, Square, file_name};
use crate::text::{Error, ErrorKind, Result, counted, quoted};

/// One line of a grid, taken apart.
pub(crate) struct Row<'a> {
    text: &'a str,
    pub label: Option<usize>,
    pub cells: Vec<char>,
}

impl Row<'_> {
    pub fn of(text: &str) -> Row<'_> {
        let line = without_colour(text);
        let line = line.trim();
        let labelled = line.split_once(char::is_whitespace).and_then(|(label, rest)| {
            // Some diagrams repeat the label on the right.
            Some((label.parse().ok()?, rest.strip_suffix(label).unwrap_or(rest)))
        });
        let cells = labelled.map_or(line, |(_, cells)| cells).chars();
        // A coloured report puts signs beside some pieces.
        let is_sign = |symbol| labelled.is_some() && matches!(symbol, '[' | ']' | '!' | '*');
        let cells =
            cells.filter(|&symbol| !symbol.is_whitespace() && symbol != '\u{fe0e}' && !is_sign(symbol)).collect();
        Row { text, label: labelled.map(|(label, _)| label), cells }
    }
}

/// A coloured board has an escape sequence round each cell.
fn without_colour(line: &str) -> String {
    let mut parts = line.split("\x1b[");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after_code = part.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ';');
        plain += after_code.strip_prefix('m').unwrap_or(part);
    }
    plain
}

pub(crate) fn is_empty_cell(symbol: char) -> bool {
    matches!(symbol, '.' | '·')
}

pub(crate) fn is_cell(symbol: char) -> bool {
    is_empty_cell(symbol) || symbols::piece_of_symbol(symbol).is_some()
}

/// A line such as `a b c d`.
pub(crate) struct FileLabels {
    pub width: usize,
    is_reversed: bool,
}

impl FileLabels {
    pub fn of(line: &str) -> Option<FileLabels> {
        let labels: Vec<&str> = line.split_whitespace().take(Size::LONGEST_SIDE).collect();
        let is_in_order = |labels: &mut dyn Iterator<Item = &&str>| {
            labels.zip(0..).all(|(label, file)| label.eq_ignore_ascii_case(&file_name(file)))
        };
        let is_reversed = !is_in_order(&mut labels.iter());
        let are_labels = !labels.is_empty() && (!is_reversed || is_in_order(&mut labels.iter().rev()));
        are_labels.then_some(FileLabels { width: labels.len(), is_reversed })
    }
}

/// Reads a whole grid, with rank and file labels or without.
pub(crate) fn read(text: &str, given: Option<Size>) -> Result<Board> {
    read_rows(text, given).map_err(|error| error.within("Invalid grid"))
}

fn read_rows(text: &str, given: Option<Size>) -> Result<Board> {
    let mut lines: Vec<&str> = text.trim().lines().collect();
    let files = lines.last().and_then(|line| FileLabels::of(line));
    lines.truncate(lines.len() - usize::from(files.is_some()));
    let mut rows: Vec<Row> = lines.into_iter().map(Row::of).collect();
    let is_labelled = rows.iter().any(|row| row.label.is_some());
    refuse_strays(text, &rows, is_cell, "a piece letter or a dot")?;

    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let likeliest = given.map_or(rows.len(), |size| size.width().into());
    let width = files.as_ref().map_or_else(|| size::usual_width(&widths, likeliest), |files| files.width);
    refuse_other_widths(text, &rows, width, "")?;
    if !is_labelled {
        let size = size::confirm(width, rows.len(), given, "row")?;
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let is_check_form = cells().all(|&cell| is_empty_cell(cell) || cell.is_ascii_uppercase())
            && cells().filter(|&&cell| cell == 'K').count() == 1;
        return fill(text, size, &rows, if is_check_form { check_form_piece } else { symbols::piece_of_symbol });
    }

    let size = size::playable(width, rows.len())?;
    let is_upside_down = rows[0].label == Some(1);
    for (index, row) in rows.iter().enumerate() {
        let expected = if is_upside_down { index + 1 } else { rows.len() - index };
        if row.label != Some(expected) {
            let of_rows = counted(rows.len(), "row");
            return Err(in_row(text, &rows, index, format!("should have the label {expected} in a grid of {of_rows}")));
        }
    }
    if is_upside_down && files.is_none() && rows.len() > 1 && width > 1 {
        return Err(Error::new(
            ErrorKind::Grid,
            "It has rank 1 at the top, and no file labels to tell if it is mirrored too.",
        ));
    }
    if is_upside_down {
        rows.reverse();
    }
    if files.is_some_and(|files| files.is_reversed) {
        rows.iter_mut().for_each(|row| row.cells.reverse());
    }
    fill(text, size, &rows, symbols::piece_of_symbol)
}

impl Board {
    /// Reads the grid that `chess_check` takes: square, of any size, with `.` for an empty square.
    /// `K` is Black's king, and `P`, `N`, `B`, `R` and `Q` are White's.
    ///
    /// ```
    /// use enprise::{Board, Color, Square};
    ///
    /// assert_eq!(Board::from_check_grid("K.\n.P\n")?.king(Color::Black), Some(Square::new(0, 1)));
    /// assert!(Board::from_check_grid("K.\n.").unwrap_err().to_string().contains("Row 2"));
    /// # Ok::<(), enprise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the grid is empty, too large or not square, or has another character or a second king.
    pub fn from_check_grid(text: &str) -> Result<Board> {
        let lines = text.trim_end_matches(['\r', '\n']).lines();
        let rows: Vec<Row> = lines.map(|line| Row { text: line, label: None, cells: line.chars().collect() }).collect();
        refuse_strays(text, &rows, |symbol| ".KPRBQN".contains(symbol), "one of K, P, R, B, Q, N and a dot")?;
        // Blame the row whose width differs from the others. If all agree but the grid is not square, blame the first.
        let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
        for width in [size::usual_width(&widths, rows.len()), rows.len()] {
            refuse_other_widths(text, &rows, width, ", so the grid is not square")?;
        }
        let size = Size::new(rows.len(), rows.len())
            .ok_or_else(|| Error::new(ErrorKind::Size, format!("A grid has 1 to {} rows.", Size::LONGEST_SIDE)))?;
        fill(text, size, &rows, check_form_piece)
    }
}

fn check_form_piece(symbol: char) -> Option<Piece> {
    let kind = symbols::piece_of_symbol(symbol)?.kind;
    Some(kind.of(if kind == PieceKind::King { Color::Black } else { Color::White }))
}

fn refuse_strays(text: &str, rows: &[Row], is_allowed: impl Fn(char) -> bool, allowed: &str) -> Result<()> {
    for (index, row) in rows.iter().enumerate() {
        if let Some(stray) = row.cells.iter().find(|&&symbol| !is_allowed(symbol)) {
            let fault = format!("has the character {}, which is not {allowed}", quoted(stray.to_string()));
            let hint = (*stray == '\\').then(|| "A shell turns \\n into a newline only inside $'...'.".to_owned());
            return Err(in_row(text, rows, index, fault).with_hint(hint));
        }
    }
    Ok(())
}

fn refuse_other_widths(text: &str, rows: &[Row], width: usize, consequence: &str) -> Result<()> {
    let Some(index) = rows.iter().position(|row| row.cells.len() != width) else { return Ok(()) };
    Err(in_row(
        text,
        rows,
        index,
        format!("has {} instead of {width}{consequence}", counted(rows[index].cells.len(), "square")),
    ))
}

fn fill(text: &str, size: Size, rows: &[Row], piece_of: fn(char) -> Option<Piece>) -> Result<Board> {
    let mut board = Board::empty(size);
    for (index, (row, rank)) in rows.iter().zip((0..size.height()).rev()).enumerate() {
        for (file, piece) in (0..).zip(&row.cells).filter_map(|(file, &symbol)| Some((file, piece_of(symbol)?))) {
            let second_king =
                |_| in_row(text, rows, index, format!("has a second king ({})", row.cells[usize::from(file)]));
            board.place(Square::new(file, rank), piece).map_err(second_king)?;
        }
    }
    Ok(board)
}

fn in_row(text: &str, rows: &[Row], index: usize, fault: String) -> Error {
    Error::new(ErrorKind::Grid, format!("Row {} {fault}.", index + 1)).inside(rows[index].text, text)
}
