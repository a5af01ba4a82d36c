//! The things that a report can say, one to a line, and which of them a small screen can do without.

use serde::Serialize;

use super::advice::Counsel;
use super::ending::Solution;
use super::exchange::Trade;
use super::haul::Haul;
use super::status::Headline;
use super::tactic::Account;
use crate::analysis::{Forbidden, Hanging, Motif, NamedMove, Target};
use crate::board::{Color, Square};
use crate::coach::choices::Parries;
use crate::rules::{Outcome, Problem};

/// It serialises as the name by which the page lays it out.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Topic {
    Status,
    Best,
    /// A move to play that is no tactic. Only the page has it.
    Advice,
    Danger,
    Problems,
    Urgent,
    CanCapture,
    Exchanges,
    Forbidden,
    Motifs,
    Checks,
}

/// Facts that belong together. It is never empty.
pub(crate) struct Section {
    pub topic: Topic,
    pub facts: Vec<Fact>,
}

/// A square in a fact stands for the piece on it, on the board that is explained.
#[derive(Clone)]
pub(crate) enum Fact {
    Outcome(Outcome),
    Headline(Headline),
    WaysOut(WayOut, Vec<NamedMove>),
    Barred(Vec<Barrier>),
    /// The turn is a guess, and with this side to move it would be stalemate.
    WouldBeStalemate(Color),
    /// A right to castle has its king or its rook off the usual square, which may be an oversight.
    Chess960,
    Best(Account),
    NoTactic(Color),
    Advice(Counsel),
    /// The result of a solved ending, beside its tactic.
    Ending(Solution),
    /// The search has only estimated an ending that `solve` would solve.
    CanSolve,
    Danger(Color, Account, Parries),
    /// The danger is each of these mates in one.
    MateDanger(Color, Vec<NamedMove>, Parries),
    /// The line of the tactic, the advice or the danger above it.
    Line(Vec<NamedMove>),
    Problem(Problem),
    /// `played` is the last move, with its number.
    DroppedMate {
        played: String,
        reply: NamedMove,
    },
    Dropped {
        played: String,
        reply: NamedMove,
        haul: Haul,
    },
    CanMate(Color, Vec<NamedMove>),
    ThreatensMate(Color, Vec<NamedMove>),
    /// The mover's captures that seem to win, and do not.
    Traps(Vec<Trade>),
    /// Each side's pieces stand together.
    Hanging(Vec<Hanging>),
    /// Heads the targets of White's only piece.
    LonePiece {
        has_targets: bool,
    },
    Target(Target),
    /// Heads the trades.
    Exchanges,
    Trade(Trade),
    /// Each side's stand together.
    BadCaptures(Vec<Trade>),
    Forbidden(Forbidden),
    /// Captures that are forbidden only because they leave the check standing.
    IgnoringCheck(Vec<Forbidden>),
    Motif {
        motif: Motif,
        names_owner: bool,
    },
    /// `are_further` if the side has other checks, which have been told.
    Checks {
        side: Color,
        moves: Vec<NamedMove>,
        are_further: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WayOut {
    Capture,
    Block,
    Flee,
}

/// Squares that the same pieces keep the king off.
#[derive(Clone)]
pub(crate) struct Barrier {
    pub by: Vec<Square>,
    pub squares: Vec<Square>,
}

impl Fact {
    /// How readily it is left out for lack of room: the greatest goes first. `None` always stays.
    pub fn expendability(&self, topic: Topic) -> Option<u8> {
        Some(match self {
            Fact::Checks { .. } => 8,
            Fact::BadCaptures(_) => 7,
            Fact::Forbidden(_) | Fact::IgnoringCheck(_) => 6,
            Fact::Motif { .. } => 5,
            Fact::Trade(_) => 4,
            Fact::Line(_) if topic == Topic::Danger => 3,
            Fact::Barred(_) => 2,
            Fact::CanMate(..) | Fact::ThreatensMate(..) | Fact::Traps(_) | Fact::Hanging(_) => 1,
            _ => return None,
        })
    }
}
