//! A position in its game, with its searches, each run at most once.

use std::sync::OnceLock;

use crate::board::{PieceKind, SquareSet};
use crate::endings::Value;
use crate::rules::{Move, Position, with_core};
use crate::search::{self, PAWN, Score, later_by};
use crate::tactics::{DrawBy, Estimate, Finding, Search, Solved, Tactic, gain};

/// Results are cached, so every method must be passed the same `Search`. In a game, the moves to and from a position
/// share its situation.
pub(super) struct Situation {
    pub position: Position,
    /// The keys of the positions before it that can still come back, oldest first.
    pub earlier: Vec<u64>,
    glance: OnceLock<Estimate>,
    full: OnceLock<Finding>,
    brief: OnceLock<Finding>,
    verified: OnceLock<(Score, i32)>,
}

impl Situation {
    pub fn new(position: Position, earlier: &[u64]) -> Situation {
        let reversible = position.reversible_plies() as usize;
        let earlier = earlier[earlier.len().saturating_sub(reversible)..].to_vec();
        Situation {
            position,
            earlier,
            glance: OnceLock::new(),
            full: OnceLock::new(),
            brief: OnceLock::new(),
            verified: OnceLock::new(),
        }
    }

    /// `None` is a null move.
    pub fn after(&self, play: impl Into<Option<Move>>) -> Situation {
        Situation::new(self.position.after(play), &[&self.earlier[..], &[self.position.key()]].concat())
    }

    pub fn glance(&self, search: &Search) -> &Estimate {
        self.glance.get_or_init(|| search.glance(&self.position, &self.earlier))
    }

    pub fn full(&self, search: &Search) -> &Finding {
        self.full.get_or_init(|| search.find(&self.position, &self.earlier))
    }

    /// The search by which the move that led here is judged. It is brief where a glance already shows that material
    /// is lost at once, as it is for most of the bad moves in a list.
    pub fn sequel(&self, search: &Search) -> &Finding {
        if search.solves(&self.position) {
            return self.full(search);
        }
        let (glance, taken) = (self.glance(search), self.position.last_move().map_or(0, Move::winnings));
        match glance.score >= 3 * PAWN / 2 && gain::first(&glance.line, taken + 1).is_some_and(|it| it.plies <= 2) {
            true => self.brief.get_or_init(|| search.brief().find(&self.position, &self.earlier)),
            false => self.full(search),
        }
    }

    pub fn solved(&self, search: &Search) -> Option<&Solved> {
        search.solves(&self.position).then(|| self.full(search).solved.as_ref())?
    }

    /// The best move's score and the material that it loses, by the search of the position after it.
    pub fn verified(&self, search: &Search) -> (Score, i32) {
        *self.verified.get_or_init(|| {
            let Some(best) = self.full(search).estimate.best() else { return (0, 0) };
            let after = self.after(best);
            let taken = after.punishment(search).and_then(|reply| reply.gain);
            let score = after.score_of_arrival(search, || &after.sequel(search).estimate);
            // Material that the score does not miss comes back later.
            let missed = ((self.lead() - score) / PAWN + 2).max(0);
            (score, taken.map_or(0, |gain| (gain - best.winnings()).min(missed)))
        })
    }

    /// Whether even the best move loses material, and gets nothing for it.
    pub fn loses_anyway(&self, search: &Search) -> bool {
        let (score, lost) = self.verified(search);
        lost > 0 && score <= self.lead() - PAWN / 2
    }

    /// The mover's tactic, if it mates or wins more than the last move took: two pawns more, if its line goes so far.
    pub fn punishment(&self, search: &Search) -> Option<Tactic> {
        let taken = self.position.last_move().filter(|_| self.draw().is_none())?.winnings();
        let finding = self.sequel(search);
        // What the score credits the mover with, beyond the material as it was before the last move.
        let is_much = finding.estimate.score - self.lead() - taken * PAWN >= 2 * PAWN;
        finding.tactic_winning(taken + 2).filter(|_| is_much).or_else(|| finding.tactic_winning(taken + 1))
    }

    /// The draw that the rules give here, or let a player claim.
    pub fn draw(&self) -> Option<DrawBy> {
        DrawBy::rule(&self.position, &self.earlier)
    }

    /// The draw that an estimate of this position expects.
    pub fn draw_ahead(&self, estimate: &Estimate) -> Option<DrawBy> {
        DrawBy::along(&self.position, &self.earlier, &estimate.line).filter(|_| estimate.score == 0)
    }

    /// That draw, if it saves the mover from a lost game.
    pub fn rescue(&self, estimate: &Estimate) -> Option<DrawBy> {
        let standing = |position: &Position| {
            let sign = if position.turn() == self.position.turn() { 1 } else { -1 };
            with_core!(position, |core| (sign * search::material(core)).min(sign * search::evaluate(core)))
        };
        let mut end = self.position.clone();
        estimate.line.iter().for_each(|&play| end.advance(Some(play)));
        // A side that is behind only in the middle of an exchange is not losing.
        self.draw_ahead(estimate).filter(|&draw| match draw {
            DrawBy::DeadDraw | DrawBy::Stalemate => standing(&self.position) <= -PAWN,
            _ => standing(&self.position).max(standing(&end)) <= -2 * PAWN,
        })
    }

    /// The score of the move that led here, for the side that made it. A draw needs no search.
    pub fn score_of_arrival<'a>(&self, search: &Search, estimate: impl FnOnce() -> &'a Estimate) -> Score {
        const WON: Score = 3 * PAWN;
        let score = || -later_by(estimate().score, 1);
        // Of the endings of three pieces, only a pawn's is one that the search misjudges.
        let has_pawn = with_core!(self.position, |core| !core.pieces().kind(PieceKind::Pawn).is_empty());
        match has_pawn.then(|| search.quick_value(&self.position)).flatten().map(Value::of_arrival) {
            _ if self.draw().is_some() => 0,
            Some(Value::Draw) => 0,
            Some(Value::Win(_)) => score().max(WON),
            Some(Value::Loss(_)) => score().min(-WON),
            None => score(),
        }
    }

    /// The mover's material less the opponent's, in centipawns.
    pub fn lead(&self) -> Score {
        with_core!(self.position, |core| search::material(core))
    }
}
