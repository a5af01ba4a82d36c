//! The 64 cells in one flat array, and their printed form.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::board::{Size, Square};
use crate::queens;
use crate::text::{Error, ErrorKind, Result, counted, joined, lines, quoted};

const SIDE: u16 = Size::STANDARD.width();
const COLUMNS: &str = "A B C D E F G H";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    X,
    O,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::X { Side::O } else { Side::X }
    }

    /// Row 1 is printed at the top, so X moves down the page.
    pub fn forward(self) -> i16 {
        if self == Side::X { 1 } else { -1 }
    }

    pub fn crowning_row(self) -> u16 {
        if self == Side::X { SIDE - 1 } else { 0 }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckersCell {
    Unreachable,
    Free,
    Man(Side),
    King(Side),
}

const SYMBOLS: [(CheckersCell, char); 6] = [
    (CheckersCell::Unreachable, '.'),
    (CheckersCell::Free, '-'),
    (CheckersCell::Man(Side::X), 'X'),
    (CheckersCell::Man(Side::O), 'O'),
    (CheckersCell::King(Side::X), 'K'),
    (CheckersCell::King(Side::O), 'Q'),
];

impl CheckersCell {
    pub fn owner(self) -> Option<Side> {
        if let CheckersCell::Man(side) | CheckersCell::King(side) = self { Some(side) } else { None }
    }

    fn symbol(self) -> char {
        SYMBOLS.iter().find(|(cell, _)| *cell == self).map_or('?', |&(_, symbol)| symbol)
    }
}

/// A square of the board as it is typed: `A3`.
pub(super) fn name(square: Square) -> queens::Square {
    queens::Square(square)
}

/// Every square, row by row from A1.
pub(super) fn squares() -> impl Iterator<Item = Square> {
    (0..SIDE * SIDE).map(|index| Square::new(index % SIDE, index / SIDE))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CheckersBoard([CheckersCell; 64]);

impl CheckersBoard {
    pub fn start() -> CheckersBoard {
        let mut board = CheckersBoard([CheckersCell::Unreachable; 64]);
        for square in squares().filter(|square| square.is_dark()) {
            board[square] = match square.rank() {
                0..3 => CheckersCell::Man(Side::X),
                3..5 => CheckersCell::Free,
                _ => CheckersCell::Man(Side::O),
            };
        }
        board
    }

    /// Reads the printed form. The lines above the rows and the labels may be left out.
    pub fn read(text: &str) -> Result<CheckersBoard> {
        let mut board = CheckersBoard::start();
        let (mut row, mut last_line) = (0, &text[..0]);
        for line in lines::of(text).map(str::trim).filter(|line| !is_heading(line)) {
            board.read_row(line, row).map_err(|error| error.inside(line, text))?;
            (row, last_line) = (row + 1, line);
        }
        if row < SIDE {
            let rows = counted(row.into(), "row");
            return Err(fault(format!("The board ends after {rows} of {SIDE}.")).inside(last_line, text));
        }
        Ok(board)
    }

    fn read_row(&mut self, line: &str, row: u16) -> Result<()> {
        let number = row + 1;
        if row == SIDE {
            return Err(fault(format!("{} follows the last row.", quoted(line))));
        }
        let cells = line.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let label = &line[cells.len()..];
        let cells = cells.chars().filter(|symbol| !symbol.is_whitespace()).map(|symbol| {
            let known = SYMBOLS.iter().find(|(_, known)| known.eq_ignore_ascii_case(&symbol));
            let stray = || fault(format!("{} is not one of . - X O K Q.", quoted(symbol.to_string())));
            known.map(|&(cell, _)| cell).ok_or_else(stray)
        });
        let cells = cells.collect::<Result<Vec<CheckersCell>>>()?;
        if cells.len() != usize::from(SIDE) {
            return Err(fault(format!("Row {number} has {} instead of {SIDE}.", counted(cells.len(), "square"))));
        }
        if !label.is_empty() && label != number.to_string() {
            return Err(fault(format!("Row {number} has the label {}.", quoted(label))));
        }
        for (square, cell) in (0..).map(|column| Square::new(column, row)).zip(cells) {
            match (square.is_dark(), cell == CheckersCell::Unreachable) {
                (true, true) => {
                    return Err(fault(format!("{} can be reached, so it is '-' or a piece.", name(square))));
                }
                (false, false) => {
                    return Err(fault(format!("{} can never be reached, so it is '.'.", name(square))));
                }
                _ => self[square] = cell,
            }
        }
        Ok(())
    }
}

/// Blank lines, comments, and what the program prints above the rows.
fn is_heading(line: &str) -> bool {
    let bare = |text: &str| text.replace(char::is_whitespace, "").to_ascii_uppercase();
    let is_rule = line.len() > usize::from(SIDE) && line.bytes().all(|byte| byte == b'-');
    let is_known = ["", COLUMNS, "Board is:", "Welcome to Checkers."].map(bare).contains(&bare(line));
    is_rule || is_known || line.starts_with('#')
}

impl Index<Square> for CheckersBoard {
    type Output = CheckersCell;

    /// Off the board, every square is unreachable.
    fn index(&self, square: Square) -> &CheckersCell {
        if Size::STANDARD.contains(square) { &self.0[flat(square)] } else { &CheckersCell::Unreachable }
    }
}

impl IndexMut<Square> for CheckersBoard {
    fn index_mut(&mut self, square: Square) -> &mut CheckersCell {
        &mut self.0[flat(square)]
    }
}

fn flat(square: Square) -> usize {
    (square.rank() * SIDE + square.file()).into()
}

impl fmt::Display for CheckersBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "--------------\nBoard is:\n{COLUMNS}")?;
        for (cells, number) in self.0.chunks(SIDE.into()).zip(1..) {
            writeln!(f, "{} {number}", joined(cells.iter().map(|cell| cell.symbol()), " "))?;
        }
        Ok(())
    }
}

fn fault(message: String) -> Error {
    Error::new(ErrorKind::Grid, message)
}
