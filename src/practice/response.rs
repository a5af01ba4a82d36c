//! What an answer gets: its grade, the reason, and the defence.

use serde::Serialize;

use super::conclusion::Conclusion;
use crate::analysis::NamedMove;
use crate::board::Square;
use crate::coach::Mistake;
use crate::tactics::Tactic;

/// How good an answer is. It serialises as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// It is as good as the solution.
    Right,
    /// It is good, and the solution is better. That is no failure, and it gets another try.
    Good,
    /// It fails. It gets another try, unless it has let the rules draw an ending.
    Wrong,
}

/// What an answer to an exercise gets.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Response {
    /// How good it is.
    pub grade: Grade,
    /// The move, unless the answer was squares.
    pub play: Option<NamedMove>,
    /// The defence that was played after a right move.
    pub reply: Option<NamedMove>,
    pub(crate) objection: Option<Objection>,
    pub(crate) conclusion: Option<Conclusion>,
}

/// Why an answer is not right. None of these gives the solution away.
#[derive(Clone, Debug)]
pub(crate) enum Objection {
    Blunder(Box<Mistake>),
    /// The opponent's tactic, though the move is no blunder in a game that is decided.
    Allows(Box<Tactic>, NamedMove),
    Stalemate,
    /// After this defence there is no mate in the moves that are left, which may be none.
    NoMate {
        defence: NamedMove,
        moves_left: u32,
    },
    /// The search finds no gain, or no draw, after this reply.
    Fruitless {
        reply: Option<NamedMove>,
        seeks_draw: bool,
    },
    SlowerMate,
    /// It wins, and the task is to mate.
    NoMateButWins,
    Weaker,
    /// It keeps the gain in hand, which can be had at once.
    Indirect,
    PutsOff,
    /// This square is not among the answers.
    Stray(Square),
    TooFew,
    /// The answer was `none`.
    NotNone,
}
