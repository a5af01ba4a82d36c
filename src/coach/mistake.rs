//! Whether a move is one that a coach would point at.

use std::fmt;

use serde::{Serialize, Serializer};

use super::evaluation::Advantage;
use super::natural;
use super::outlook::Outlook;
use crate::analysis::NamedMove;
use crate::board::{Color, PieceKind};
use crate::rules::{Move, Position, Status, with_core};
use crate::search::score::{MATE, MATING, Score, later_by};
use crate::tactics::{Interrupted, Search, Tactic, Theme, finder};

/// Another move must come out this much better.
const MARGIN: Score = 2;
/// A lead of this many pawns decides a game.
const DECISIVE: Score = 6;

/// What kind of mistake a move is. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MistakeKind {
    /// It gave the opponent a tactic, and another move came out at least 2 better or avoided the mate.
    Blunder,
    /// It passed over a tactic of the mover's own, and came out at least 2 worse or let the mate go.
    Missed,
    /// Only an engine's evaluations show it.
    Deep,
}

/// A move that a coach would point at. It serialises as the JSON key `mistake`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mistake {
    /// What kind it is.
    pub kind: MistakeKind,
    /// Who made it.
    pub side: Color,
    /// How many pawns worse it came out than the better move, unless either leads to mate.
    pub loss: Option<i32>,
    /// The move to play instead.
    pub better: Option<NamedMove>,
    /// The tactic that it gave the opponent.
    pub reply: Option<Tactic>,
    /// The tactic that the mover had, which starts with `better`.
    pub missed: Option<Tactic>,
    /// The position after it.
    pub(crate) position: Position,
    pub(super) ply: u32,
    /// For a deep one: its side's evaluations before and after it, and the engine's line from `better` on.
    pub(crate) evaluated: Option<([Advantage; 2], Vec<NamedMove>)>,
}

impl Mistake {
    /// The position after it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Which half-move it is, from 1: of the game under review, or else since the position was set up.
    pub fn ply(&self) -> u32 {
        self.ply
    }

    /// The tactic that was allowed or missed.
    pub(crate) fn tactic(&self) -> Option<&Tactic> {
        if self.kind == MistakeKind::Missed { self.missed.as_ref() } else { self.reply.as_ref() }
    }

    pub(super) fn misses_short_mate(&self) -> bool {
        self.missed.as_ref().and_then(|tactic| tactic.mate).is_some_and(|moves| moves <= 2)
    }

    /// The themes of the tactic that was allowed or missed.
    pub fn themes(&self) -> &[Theme] {
        self.tactic().map_or(&[], |tactic| &tactic.themes)
    }
}

impl Search {
    /// What is wrong with the move that led to the position, if a coach would point at it.
    ///
    /// # Errors
    ///
    /// If the interrupt stopped the search.
    pub fn mistake(&self, position: &Position) -> Result<Option<Mistake>, Interrupted> {
        self.unless_interrupted(|search| Outlook::new(position, Some(search)).judge())
    }
}

impl Outlook<'_> {
    /// The search's judgement of the move that led to the position.
    pub(super) fn judge(&self) -> Option<Mistake> {
        let (search, after) = (self.search?, self.study.position());
        let (before, played) = (after.before().filter(|before| !before.is_illegal())?, after.last_move()?);
        let glance = |position: &Position, nodes, probing| {
            with_core!(position, |core| finder::glance(core, search, nodes, probing))
        };
        let worth = |play: Move, position: &Position, reply: Option<(Move, Score)>| match (position.status(), reply) {
            (Status::Checkmate, _) => MATE - 1,
            (Status::Stalemate, _) => 0,
            (_, Some((_, score))) if score.abs() > MATING => -later_by(score, 1),
            (_, reply) => play.winnings() - reply.map_or(0, |(_, score)| score),
        };

        // 1. Most moves are innocent, which a glance shows. A pawn's difference is often the first sign of more.
        let [of_before, of_after] = self.findings().map(|findings| &findings.glance);
        let first_glance = |position| glance(position, search.nodes / 6, search.nodes / 5);
        let (expected, hoped) = (*of_before.get_or_init(|| first_glance(&before)))?;
        let feared = worth(played, after, *of_after.get_or_init(|| first_glance(after)));
        let is_decided = |best, got| after.status() != Status::Stalemate && stays_decided(lead(&before), best, got);
        if !falls_short(hoped, feared, if expected == played { MARGIN } else { 1 })
            || (hoped < MATING && is_decided(hoped + 1, feared - 1))
        {
            return None;
        }

        // 2. A suspect gets the full search, before and after.
        let had = self.finding_before();
        let (better, mut best) = had.best.filter(|&(best, _)| best != played)?;
        let gave = self.finding();
        let mut got = worth(played, after, gave.best);
        if !falls_short(best, got, MARGIN) {
            return None;
        }

        // 3. The better move is then searched as deeply as the one that was played, lest a horizon part them.
        let worth_of = |play: Move| {
            let mut other = before.clone();
            other.advance(Some(play));
            worth(play, &other, glance(&other, search.nodes / 2, 0))
        };
        if best < MATING {
            best = best.min(worth_of(better));
        }
        let missed = had.tactic.as_ref().filter(|tactic| tactic.play.play == better);
        if got < -MATING && gave.tactic.as_ref().is_none_or(|reply| reply.mate.is_none()) {
            got = played.winnings() - gave.tactic.as_ref()?.gain?;
        }
        let misses_short_mate =
            missed.and_then(|tactic| tactic.mate).is_some_and(|moves| moves <= 2 && (moves == 1 || got < MATING));
        if !misses_short_mate && (!falls_short(best, got, MARGIN) || is_decided(best, got)) {
            return None;
        }

        // 4. Only what a tactic explains is named.
        let reply = gave.tactic.as_ref().filter(|_| got < 0);
        let kind = match (reply, missed) {
            (Some(_), Some(_)) if got > -MATING && best > -got => MistakeKind::Missed,
            (Some(_), _) => MistakeKind::Blunder,
            (None, missed) => missed.map(|_| MistakeKind::Missed)?,
        };

        // 5. Where the better move only avoids the loss, many may do so.
        let rivals = missed.is_none().then(|| with_core!(before, |core| natural::rivals(core, better, best, search)));
        let mut rivals = rivals.into_iter().flatten().filter(|&play| play != played).take(3);
        let better = rivals.find(|&play| worth_of(play) >= best).unwrap_or(better);
        Some(Mistake {
            kind,
            side: before.turn(),
            loss: (best.abs().max(got.abs()) < MATING).then_some(best - got),
            better: Some(with_core!(before, |core| NamedMove::new(core, better))),
            reply: reply.cloned(),
            missed: missed.cloned(),
            position: after.clone(),
            ply: after.ply(),
            evaluated: None,
        })
    }
}

/// A mate in one must be played. Any other mate may be slower, as long as it is not let go.
fn falls_short(best: Score, got: Score, margin: Score) -> bool {
    match (best, got) {
        _ if best == MATE - 1 => got < best,
        (MATING.., MATING..) => false,
        _ => best > -MATING && best - got >= margin,
    }
}

/// The mover's material less the opponent's.
fn lead(position: &Position) -> Score {
    with_core!(position, |core| {
        let pieces = core.pieces().on(core.pieces().occupied() & !core.pieces().kind(PieceKind::King));
        pieces.map(|(_, piece)| if piece.color == core.turn() { piece.kind.value() } else { -piece.kind.value() }).sum()
    })
}

fn stays_decided(lead: Score, best: Score, got: Score) -> bool {
    lead + got >= DECISIVE || lead + best <= -DECISIVE
}

impl MistakeKind {
    pub(crate) fn name(self) -> &'static str {
        ["blunder", "missed", "deep"][self as usize]
    }
}

impl fmt::Display for MistakeKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for MistakeKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
