//! One position from one text: an argument, a request, a string in a program.

use std::str::FromStr;

use super::draft::{Draft, Settings};
use super::edit::{self, Edit};
use super::hints;
use super::statements::{Statement, Statements};
use crate::board::{Board, Color, Size};
use crate::notation::{Given, fen, size};
use crate::rules::Position;
use crate::text::{Error, ErrorKind, Result, lines};

/// Reads piece lines, a FEN or a grid, and the edits that may follow them. The first fault means no position.
#[inline]
pub(crate) fn read(text: &str, settings: Settings) -> Result<Draft> {
    // A program may ask about millions of plain FENs, and telling the forms apart costs more than reading one.
    if is_one_plain_line_of_ranks(text.as_bytes())
        && let Ok(line) = fen::read(text.as_bytes(), settings.given)
        && line.operations.is_empty()
    {
        return Ok(Draft::whole(line.position));
    }
    read_statements(text, settings)
}

/// It has no comment and nothing to trim, and a slash in its first word, so it can only be a FEN.
fn is_one_plain_line_of_ranks(text: &[u8]) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b' ' | b'/' | b'-');
    text.len() <= lines::LONGEST
        && text.iter().find(|byte| matches!(byte, b' ' | b'/')) == Some(&b'/')
        && text.iter().fold(true, |all, &byte| all & is_plain(byte))
}

fn read_statements(text: &str, settings: Settings) -> Result<Draft> {
    let mut reader =
        PositionReader { text, settings, draft: Draft::blank(settings.given), earlier: Vec::new(), is_done: false };
    let mut statements = Statements::of_one_board(settings.given.size);
    for (line, number) in lines::of(text).zip(0..) {
        if line.len() > lines::LONGEST {
            return Err(lines::too_long("line").inside(line, text));
        }
        let is_command = |line: &str| is_only(line, "undo") || is_only(line, "done") || Edit::read(line).is_some();
        for statement in statements.feed(line, number, is_command) {
            reader.take(statement)?;
        }
    }
    if let Some(grid) = statements.close_grid() {
        reader.take(grid)?;
    }
    if !reader.draft.is_open() && !reader.is_done {
        let message = "There is no position. Give piece lines such as 'rook e4 king e8', a FEN or a grid.";
        return Err(Error::new(ErrorKind::NoPosition, message));
    }
    reader.draft.refusal().map_or(Ok(reader.draft), Err)
}

#[inline]
pub(crate) fn read_without_limits(text: &str, size: Option<Size>, turn: Option<Color>) -> Result<Draft> {
    size.map(|size| size::playable(size.width().into(), size.height().into())).transpose()?;
    read(text, Settings { given: Given { size, turn }, no_limits: true })
}

fn is_only(line: &str, word: &str) -> bool {
    edit::name_and_arguments(line) == (word.to_owned(), Vec::new())
}

struct PositionReader<'a> {
    text: &'a str,
    settings: Settings,
    draft: Draft,
    earlier: Vec<Draft>,
    is_done: bool,
}

impl PositionReader<'_> {
    fn take(&mut self, statement: Statement) -> Result<()> {
        let outcome = self.apply(&statement);
        outcome.map_err(|error| match &statement {
            Statement::Command(line) | Statement::Fen(line) | Statement::Pieces(line) => error.inside(line, self.text),
            Statement::Grid(grid) => {
                let row = lines::of(self.text).nth(grid.first_line + error.lines_down(&grid.text));
                error.without_span().inside(row.unwrap_or(self.text), self.text)
            }
        })
    }

    fn apply(&mut self, statement: &Statement) -> Result<()> {
        let given = self.settings.given;
        let sets_whole_board = matches!(statement, Statement::Fen(_) | Statement::Grid(_));
        let next = match statement {
            Statement::Fen(line) => Draft::from_fen(line, given)?,
            Statement::Grid(grid) => Draft::from_grid(&grid.text, given)?,
            _ if self.is_done => return Err(second_position()),
            Statement::Pieces(line) => {
                let added = self.draft.with_pieces(line, self.settings);
                added.map_err(|error| hints::for_line(error, line, &self.draft, &edit::NAMES))?.0
            }
            Statement::Command(line) => match Edit::read(line) {
                Some(edit) => self.draft.edited(&edit?, given).map_err(Error::without_span)?,
                None if is_only(line, "undo") => {
                    self.draft = self.earlier.pop().ok_or_else(|| edit::nothing_to("undo"))?;
                    return Ok(());
                }
                None => {
                    self.is_done = true;
                    return Ok(());
                }
            },
        };
        if sets_whole_board && self.draft.is_open() {
            return Err(second_position());
        }
        self.earlier.push(std::mem::replace(&mut self.draft, next));
        Ok(())
    }
}

fn second_position() -> Error {
    Error::new(ErrorKind::SeveralPositions, "There is more than one position.")
}

impl FromStr for Position {
    type Err = Error;

    /// Reads piece lines, a FEN or a grid. There is no limit on how many pieces of a kind there are.
    fn from_str(text: &str) -> Result<Position> {
        Position::parse_with(text, None, None)
    }
}

impl Position {
    /// Reads any form of position, as [`str::parse`] does, with a size and a side to move.
    ///
    /// Piece lines get the size, and a FEN or a grid must have it. The turn overrules a FEN's own.
    ///
    /// ```
    /// use enprise::{Color, Position, Size};
    ///
    /// let position = Position::parse_with("rook a1 king j2", Size::new(10, 2), Some(Color::Black))?;
    /// assert_eq!(position.to_string(), "9k/R9 b - - 0 1");
    /// # Ok::<(), enprise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text does not hold exactly one position, or its board does not have the size given.
    pub fn parse_with(text: &str, size: Option<Size>, turn: Option<Color>) -> Result<Position> {
        read_without_limits(text, size, turn).map(|draft| draft.position)
    }

    /// A position without castling or en passant rights. The board may have any shape up to 26×26.
    ///
    /// ```
    /// use enprise::{Board, Color, Position, Size};
    ///
    /// let position = Position::from_board(Board::empty(Size::new(10, 2).unwrap()), Color::Black)?;
    /// assert_eq!(position.to_string(), "10/10 b - - 0 1");
    /// assert!(Position::from_board(Board::empty(Size::new(27, 2).unwrap()), Color::Black).is_err());
    /// # Ok::<(), enprise::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is wider or higher than 26.
    pub fn from_board(board: Board, turn: Color) -> Result<Position> {
        size::playable(board.size().width().into(), board.size().height().into())?;
        Ok(Position::without_rights(board, Some(turn)))
    }
}
