//! What can be asked about the open board.

use super::Help;
use crate::board::Square;
use crate::explain::hint::HintStep;
use crate::rules::Move;

pub(crate) enum Question {
    Best,
    Hint(HintStep),
    Solve,
    Why(Square),
    /// Of the piece on this square, or all.
    Moves(Option<Square>),
    Try(Move),
    /// On the move that led to the board.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the page has it among its findings"))]
    Verdict,
    Review,
    Fen,
    Pgn,
    Commands,
    Help(Box<Help>),
}
