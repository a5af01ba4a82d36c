//! What is said during a game against the program. None of it names a move that the player should find.

use super::verdict::{Judgement, Verdict};
use crate::analysis::NamedMove;
use crate::board::Color;
use crate::coach::{Mistake, MistakeKind};
use crate::notation::moves::san::NumberedSan;
use crate::opponent::Level;
use crate::rules::{Outcome, Position};

/// A `side` is the player's, unless it is a reply's.
pub(crate) enum Remark {
    Begun {
        side: Color,
        level: Level,
        has_coach: bool,
    },
    Reply {
        side: Color,
        numbered: NumberedSan,
        play: NamedMove,
    },
    /// The player's move is a blunder, for this reason.
    Blunder(Box<Verdict>),
    /// It passes over a mate, or else a gain.
    Oversight {
        played: String,
        is_mate: bool,
    },
    /// The program's move is a blunder.
    Chance,
    TakenBack,
    End {
        outcome: Outcome,
        side: Color,
        level: Level,
    },
}

impl Remark {
    /// Of the move that led to the position.
    pub fn reply(position: &Position) -> Option<Remark> {
        let (before, play) = position.before().zip(position.last_move())?;
        let play = before.named(play);
        Some(Remark::Reply { side: before.turn(), numbered: position.last_numbered()?, play })
    }

    pub fn is_coachs(&self) -> bool {
        matches!(self, Remark::Blunder(_) | Remark::Oversight { .. } | Remark::Chance)
    }
}

/// The game stops only for a mistake whose reason can be told. One that merely lowers the evaluation waits for the
/// review.
pub(crate) fn on_players(mistake: &Mistake) -> Option<Remark> {
    let verdict = mistake.verdict();
    match verdict.judgement {
        Judgement::Lowers(..) | Judgement::Unexplained => None,
        Judgement::Misses { .. } => {
            Some(Remark::Oversight { played: verdict.played, is_mate: mistake.missed.as_ref()?.mate.is_some() })
        }
        _ => Some(Remark::Blunder(Box::new(verdict.without_better()))),
    }
}

/// There is something to find if the player now has a tactic, a saving draw, or a better ending.
pub(crate) fn on_programs(mistake: &Mistake) -> Option<Remark> {
    let is_gift = mistake.kind == MistakeKind::Blunder && !mistake.has_missed_line();
    (is_gift || mistake.reply.is_some()).then_some(Remark::Chance)
}
