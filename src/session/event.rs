//! What a line did, or asks the front end to do.

use super::help::Help;
use crate::board::{Piece, Square};
use crate::setup::Draft;
use crate::text::Error;

#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the page shows the board, and not each change"))]
pub(crate) enum Event {
    Added(Square, Piece),
    Removed(Square, Piece),
    /// A move was played, which the position now carries.
    Moved,
    /// The board was set or cleared, its turn or its rights changed, or a change was undone.
    Changed,
    Show {
        is_whole: bool,
    },
    Best,
    Why(Square),
    /// Of the piece on this square, or all.
    Moves(Option<Square>),
    /// The board as it would be after the move.
    Tried(Box<Draft>),
    Board,
    Flip,
    Fen,
    Save(String),
    Load(String),
    /// On one word, or else on the commands.
    Help(Option<Box<Help>>),
    Quit,
    Finished {
        board: Box<OpenBoard>,
        wants_another: bool,
    },
    /// A report that was asked for cannot be given.
    Refused {
        line: usize,
        error: Error,
    },
    Rejected {
        line: usize,
        error: Error,
    },
}

pub(crate) struct OpenBoard {
    pub draft: Draft,
    /// The line of the input that began it.
    pub first_line: Option<usize>,
}
