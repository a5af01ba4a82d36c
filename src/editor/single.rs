//! One position from one text: an argument, a request, a string in a program.

use std::str::FromStr;

use super::{Draft, Editor, Event, Mode, Settings};
use crate::board::{Board, Color};
use crate::notation::{Error, Result, size};
use crate::rules::Position;

/// Runs the lines through the evaluator. The first rejection means no position.
pub(crate) fn read_single(text: &str, settings: Settings) -> Result<Draft> {
    let mut editor = Editor::new(settings, Mode::Single);
    let mut events = editor.feed_all(text);
    events.extend(editor.end());

    let mut finished = None;
    for event in events {
        match event {
            Event::Rejected { error, .. } | Event::Refused { error, .. } => return Err(error),
            Event::Finished(_) if finished.is_some() => return Err(second_position()),
            Event::Finished(draft) => finished = Some(*draft),
            Event::Show | Event::Why(_) | Event::Fen | Event::Help | Event::Quit => {
                return Err(Error::new("That is a command of the prompt, not a position."));
            }
            Event::Added(..) | Event::Removed(..) | Event::Changed => {}
        }
    }
    finished
        .ok_or_else(|| Error::new("There is no position. Give piece lines such as 'rook e4 king e8', a FEN or a grid."))
}

pub(super) fn second_position() -> Error {
    Error::new("There is more than one position.").with_hint("For many, use a pipe or 'enprise scan'.".to_owned())
}

impl FromStr for Position {
    type Err = Error;

    /// Reads what the command line takes, without the limits on how many pieces of a kind there are.
    fn from_str(text: &str) -> Result<Position> {
        read_single(text, Settings { no_limits: true, ..Settings::default() }).map(|draft| draft.position)
    }
}

impl Position {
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
    pub fn from_board(board: Board, turn: Color) -> Result<Position> {
        size::playable(board.size().width().into(), board.size().height().into())?;
        Ok(Position::without_rights(board, Some(turn)))
    }
}
