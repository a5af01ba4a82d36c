//! What a line did, or asks the front end to do.

use super::{OpenBoard, Practice, Question};
use crate::board::{Piece, Square};
use crate::explain::notice::Notice;
use crate::explain::remark::Remark;
use crate::text::Error;

#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the page shows the board, and not each change"))]
pub(crate) enum SessionEvent {
    Added(Square, Piece),
    Removed(Square, Piece),
    /// A move was played, which the position now carries.
    Moved,
    /// The board was set or cleared, its turn or its rights changed, or a change was undone.
    Changed,
    /// A game was loaded, the board went to another place in it, or its variation became the game.
    Navigated,
    Told(Notice),
    /// A game against the program has begun or moved on, with these words.
    Round(Vec<Remark>),
    /// For [`Session::answer`](super::Session::answer), which may take a search.
    Asked(Question),
    Show {
        is_whole: bool,
    },
    Board,
    Flip,
    Save(String),
    Load(String),
    Practise(Practice),
    Quit,
    Finished {
        board: Box<OpenBoard>,
        wants_another: bool,
    },
    /// A line that always gets an object in JSON cannot be obeyed.
    Refused {
        line: usize,
        error: Error,
    },
    Rejected {
        line: usize,
        error: Error,
    },
}

impl SessionEvent {
    /// How many hints the board has had after this, if it had so many before.
    pub(super) fn hints_after(&self, hints: usize) -> usize {
        use SessionEvent::{Added, Asked, Changed, Finished, Moved, Navigated, Removed, Round};
        match self {
            Added(..) | Removed(..) | Moved | Changed | Navigated | Round(_) | Finished { .. } => 0,
            Asked(Question::Hint(_)) => hints.saturating_add(1),
            _ => hints,
        }
    }
}
